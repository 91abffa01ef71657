// The minified files, for a page that has no bundler.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { ISOLATION_HEADERS } from '../../scripts/site/serve.js';
import { BUNDLES, expectPageToPrint, fromBundles, pageWith } from './browser.js';
import { writeProgram } from './consumer.js';
import {
  BODIES_3D,
  MANUAL,
  parallelSample,
  README_PAIRS,
  README_WORLD,
  samplesIn,
  TILED_MAP,
} from './samples.js';

const BROAD_ALONE = {
  ...README_PAIRS,
  code: README_PAIRS.code.replace("'sweepbox'", "'sweepbox/broad'"),
};

/** The names of the package's files that a page fetches, in printing what it should. */
async function filesFor(files, prints) {
  const options = { headers: ISOLATION_HEADERS };
  const scripts = await expectPageToPrint(writeProgram(files), prints, options);
  return scripts.filter((path) => path.startsWith('/node_modules')).map((path) => basename(path));
}

test.for([
  [['sweepbox.min.js'], README_WORLD],
  [['sweepbox-broad.min.js'], BROAD_ALONE],
  [['sweepbox-3d.min.js'], BODIES_3D],
  [['sweepbox-parallel.min.js'], parallelSample(2)],
  [['sweepbox.min.js', 'sweepbox-tiled.min.js'], TILED_MAP],
])('a module script fetches only %j', async ([fetched, { code, prints }]) => {
  const files = { 'main.js': fromBundles(code), 'index.html': pageWith('./main.js') };
  expect(await filesFor(files, prints)).toEqual(fetched);
});

test.for(MANUAL.flatMap(samplesIn).filter(({ kind }) => kind === 'html'))(
  'the page at $place fetches one file',
  async ({ code, prints }) => {
    const page = code.replace('./node_modules', '/node_modules');
    const files = { 'index.html': `<!doctype html><link rel="icon" href="data:,">${page}` };
    expect(await filesFor(files, prints)).toHaveLength(1);
  },
);

test('a CDN is told to serve the main file', () => {
  const installed = join(inject('package').consumer, 'node_modules/sweepbox/package.json');
  const { unpkg, jsdelivr } = JSON.parse(readFileSync(installed, 'utf8'));
  for (const file of [unpkg, jsdelivr]) {
    expect(join('/node_modules/sweepbox', file)).toBe(`${BUNDLES}/sweepbox.min.js`);
  }
});
