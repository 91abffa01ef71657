// Runs the programs that `make examples` links against the libraries of `make lib`.
import { describe, expect, test } from 'vitest';
import { ROOT, run } from './commands.js';

const RUN_WASI = `
  import { readFileSync } from 'node:fs';
  import { WASI } from 'node:wasi';

  const wasi = new WASI({ version: 'preview1' });
  const module = new WebAssembly.Module(readFileSync(process.argv[1]));
  process.exitCode = wasi.start(new WebAssembly.Instance(module, wasi.getImportObject()));`;

describe.for(['wasi-sdk', 'emscripten'])('the libraries for %s', (toolchain) => {
  test.for([
    ['pairs-2d', '0 overlaps 2'],
    ['pairs-3d', '0 overlaps 2'],
    ['bullet-2d', '2D hit at x = 41.0, t = 0.40'],
    ['bullet-3d', '3D hit at x = 41.0, t = 0.40'],
  ])('run %s', async ([example, line]) => {
    const program = `build/examples/${toolchain}/${example}.wasm`;
    const args = ['--input-type=module', '--eval', RUN_WASI, program];
    expect(await run(process.execPath, args, ROOT)).toEqual([line]);
  });
});
