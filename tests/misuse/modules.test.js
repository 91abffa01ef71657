import { findPairs, useCompiledModule } from 'sweepbox';
import { expect, test } from 'vitest';
import { refusal, spoilt } from './harness.js';

const EMPTY_WASM = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

test("useCompiledModule takes only the package's own modules", () => {
  const others = [[new WebAssembly.Module(EMPTY_WASM)], [EMPTY_WASM], ...spoilt([0])];
  for (const args of others) refusal(() => useCompiledModule(...args), 'INVALID_ARGUMENT');
  expect([...findPairs([0, 0, 1, 1, 1, 1, 2, 2])]).toEqual([0, 1]);
});
