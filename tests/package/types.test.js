// The declarations, as strict TypeScript sees them from outside. Nothing is skipped or ambient.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { run, tool } from './commands.js';
import { writeProgram } from './consumer.js';
import {
  BODIES_3D,
  MANUAL,
  parallelSample,
  README_PAIRS,
  samplesIn,
  TILED_MAP,
} from './samples.js';

const typeScriptSamples = MANUAL.flatMap(samplesIn).filter(({ isTypeScript }) => isTypeScript);
const programs = [README_PAIRS, BODIES_3D, parallelSample(2), TILED_MAP, ...typeScriptSamples];

test.for([
  { module: 'nodenext', moduleResolution: 'nodenext' },
  { module: 'esnext', moduleResolution: 'bundler' },
])('the types hold under $moduleResolution', async (resolution) => {
  const compilerOptions = {
    ...resolution,
    target: 'es2022',
    strict: true,
    noEmit: true,
    types: [],
  };
  const folder = writeProgram({
    ...Object.fromEntries(programs.map(({ code }, i) => [`sample-${i}.ts`, code])),
    'usage.ts': readFileSync(new URL('./usage.ts', import.meta.url)),
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  expect(await run(tool('tsc'), [], folder)).toEqual([]);
});
