// The manual's recipe for Jest, with every entry, in both of its environments.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, USERS_MODULES } from './commands.js';
import { withTools, writeProgram } from './consumer.js';
import {
  BODIES_3D,
  parallelSample,
  README_PAIRS,
  README_WORLD,
  sample,
  samplesIn,
  TILED_MAP,
} from './samples.js';

const RECIPE = samplesIn('docs/install.md').filter(({ kind }) => kind === 'jest');

/** These need what jsdom takes away, and pass typed arrays between its realm and Node's. */
const TEXT = sample(`
  import { circle, World } from 'sweepbox';

  const world = new World();
  const body = world.add({ shape: circle(1), layer: 'héros' });
  console.log(World.fromBytes(world.toBytes()).body(0).layer); // => héros
  try {
    body.x = NaN;
  } catch (error) {
    console.log(error.code); // => INVALID_ARGUMENT
  }`);

const PROGRAMS = [README_PAIRS, README_WORLD, BODIES_3D, parallelSample(2), TILED_MAP, TEXT];

const testOf = ({ prints }, i) => `
  test('program ${i}', async () => {
    const printed = await new Promise((resolve) => {
      const lines = [];
      console.log = (...values) => {
        if (lines.push(require('node:util').format(...values)) === ${prints.length}) resolve(lines);
      };
      require('./${i}.js');
    });
    expect(printed).toEqual(${JSON.stringify(prints)});
  }, 60_000);`;

function runJest(folder, environment) {
  const flags = ['--json', '--env', environment, '--cacheDirectory', join(folder, 'cache')];
  return run(join(USERS_MODULES, '.bin/jest'), flags, withTools(folder, ['@babel']));
}

test.for(['jsdom', 'node'])('the recipe works under %s', async (environment) => {
  const folder = writeProgram({
    ...Object.fromEntries(RECIPE.map(({ fileName, code }) => [fileName, code])),
    ...Object.fromEntries(PROGRAMS.map(({ code }, i) => [`${i}.js`, code])),
    'game.test.js': PROGRAMS.map(testOf).join(''),
    'package.json': '{}',
  });
  const [report] = await runJest(folder, environment);
  expect(JSON.parse(report)).toMatchObject({ success: true, numPassedTests: PROGRAMS.length });
});

test('without the set-up file, the error under jsdom names it', async () => {
  const folder = writeProgram({
    ...Object.fromEntries(RECIPE.map(({ fileName, code }) => [fileName, code])),
    'jest.setup.cjs': '',
    'game.test.js': "test('a world', () => void new (require('sweepbox').World)());",
    'package.json': '{}',
  });
  await expect(runJest(folder, 'jsdom')).rejects.toThrow(/SweepboxError: .*set-up file/);
});
