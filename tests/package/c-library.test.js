// Runs the programs that `make examples` links against the libraries of `make lib`.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT, run } from './commands.js';
import { writeProgram } from './consumer.js';

const RUN_WASI = `
  import { readFileSync } from 'node:fs';
  import { WASI } from 'node:wasi';

  const wasi = new WASI({ version: 'preview1' });
  const module = new WebAssembly.Module(readFileSync(process.argv[1]));
  process.exitCode = wasi.start(new WebAssembly.Instance(module, wasi.getImportObject()));`;

const printedByWasi = (program) =>
  run(process.execPath, ['--input-type=module', '--eval', RUN_WASI, program], ROOT);

describe.for(['wasi-sdk', 'emscripten'])('the libraries for %s', (toolchain) => {
  test.for([
    ['pairs-2d', '0 overlaps 2'],
    ['pairs-3d', '0 overlaps 2'],
    ['bullet-2d', '2D hit at x = 41.0, t = 0.40'],
    ['bullet-3d', '3D hit at x = 41.0, t = 0.40'],
    ['rollback-2d', '2D x = 9, rolled back to 1, loaded as 1'],
    ['rollback-3d', '3D x = 9, rolled back to 1, loaded as 1'],
    ['2d/walker-2d', 'stopped at 76.0, 26.0 by the wall in column 5'],
  ])('run %s', async ([example, line]) => {
    const program = `build/examples/${toolchain}/${example}.wasm`;
    expect(await printedByWasi(program)).toEqual([line]);
  });
});

test.for([2, 3])('C++ can include the header and call the %iD library', async (dimensions) => {
  const folder = writeProgram({
    'main.cpp': `
      #include "sweepbox.h"
      int main() {
        sb_world_destroy(sb_world_create(nullptr));
        sb_shape_destroy(nullptr);
        return sb_broad_bytes(SB_DIM, 1) == 0;
      }`,
  });
  const library = join(ROOT, 'build/lib/emscripten');
  const compile = ['-Wall', '-Wextra', '-Werror', `-DSB_DIM=${dimensions}`, `-I${library}/include`];
  const link = [`-L${library}`, dimensions === 2 ? '-lsweepbox' : '-lsweepbox3d'];
  await run(
    process.env.EMCC ?? 'emcc',
    ['main.cpp', ...compile, ...link, '-o', 'main.wasm'],
    folder,
  );
  expect(await printedByWasi(join(folder, 'main.wasm'))).toEqual([]);
});
