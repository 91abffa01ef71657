import { beforeAll, expect, test } from 'vitest';
import world2d from '../../js/generated/world2d.js';
import { compile } from '../../js/runtime/wasm.js';
import { Recorder } from './recorder.js';
import { simulate } from './simulation.js';

let result;
beforeAll(() => {
  result = simulate();
});

test('the simulation gives the pinned hash (after a deliberate change: make pin)', async () => {
  await expect(`${result.hash}\n`).toMatchFileSnapshot('./pinned-hash.txt');
});

test("Emscripten's project, and no other, runs Emscripten's build", ({ task }) => {
  const imports = WebAssembly.Module.imports(compile(world2d)).map(({ name }) => name);
  const isEmscripten = task.file.projectName === 'emscripten';
  expect(imports).toEqual(isEmscripten ? ['emscripten_notify_memory_growth'] : []);
});

test('the simulation meets every kind of result, many times', () => {
  const inWorlds = ['contact', 'strike', 'exit', 'hit', 'bytes'].flatMap((kind) => [
    `2D ${kind}`,
    `3D ${kind}`,
  ]);
  for (const kind of [...inWorlds, 'floor', 'wall', 'ceiling', 'platformer bytes']) {
    expect(result.counts[kind], kind).toBeGreaterThan(20);
  }
});

test('the hash tells apart the last bit, the sign of zero and the order', () => {
  const inputs = [
    [0, 1],
    [0, 1 + Number.EPSILON],
    [-0, 1],
    [1, 0],
    [0, 1, 0],
  ];
  const hashes = inputs.map((numbers) => {
    const recorder = new Recorder();
    recorder.record('numbers', numbers);
    return recorder.hash;
  });
  expect(new Set(hashes).size).toBe(inputs.length);
});
