// The declarations, as strict TypeScript sees them from outside. Nothing is skipped or ambient.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { ROOT, run, USERS_MODULES } from './commands.js';
import { writeProgram } from './consumer.js';
import {
  BODIES_3D,
  MANUAL,
  parallelSample,
  README_PAIRS,
  samplesIn,
  TILED_MAP,
} from './samples.js';

const typeScriptSamples = MANUAL.flatMap(samplesIn).filter(({ kind }) => kind === 'ts');
const programs = [README_PAIRS, BODIES_3D, parallelSample(2), TILED_MAP, ...typeScriptSamples];

const COMPILERS = {
  newest: join(ROOT, 'node_modules/typescript/bin/tsc'),
  5.3: join(USERS_MODULES, 'typescript/bin/tsc'),
};

/** All that the programs use of their host, for a project without the DOM's types. */
const HOST = 'declare const console: { log(...values: unknown[]): void };';

const read = (name) => readFileSync(new URL(name, import.meta.url));

test.for([
  { version: 'newest', module: 'nodenext', moduleResolution: 'nodenext', hasDom: true },
  { version: 'newest', module: 'esnext', moduleResolution: 'bundler', hasDom: false },
  { version: '5.3', module: 'nodenext', moduleResolution: 'nodenext', hasDom: false },
  { version: '5.3', module: 'esnext', moduleResolution: 'bundler', hasDom: true },
  { version: '5.3', module: 'esnext', moduleResolution: 'node10', hasDom: true },
])(
  'the types hold in $version, under $moduleResolution, with the DOM $hasDom',
  async ({ version, hasDom, ...resolution }) => {
    const compilerOptions = {
      ...resolution,
      target: 'es2020',
      lib: hasDom ? ['es2020', 'dom'] : ['es2020'],
      strict: true,
      declaration: true,
      outDir: 'out',
      types: [],
    };
    const folder = writeProgram({
      ...Object.fromEntries(programs.map(({ code }, i) => [`sample-${i}.ts`, code])),
      'usage.ts': read('./usage.ts'),
      ...(hasDom ? { 'usage-dom.ts': read('./usage-dom.ts') } : { 'host.d.ts': HOST }),
      'tsconfig.json': JSON.stringify({ compilerOptions }),
    });
    expect(await run(COMPILERS[version], [], folder)).toEqual([]);
  },
);

test('no internal class is declared', () => {
  const folder = join(inject('package').consumer, 'node_modules/sweepbox/js/generated/types');
  const classes = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.d.ts'))
    .flatMap(
      (name) => readFileSync(join(folder, name), 'utf8').match(/(?<=declare class )\w+/g) ?? [],
    );
  expect([...new Set(classes)].sort().join(' ')).toBe(
    'BaseBody BaseShape BaseWorld Body2D Body3D BroadPhase ParallelBroadPhase Snapshot ' +
      'SweepboxError Tilemap World',
  );
});
