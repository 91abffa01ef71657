// Usage: node scripts/startup.js [checkout…]
// Prints the time from import to first result in Chromium, for a minified bundle that has already
// been fetched. Each run has a browser context of its own, so no compiled code is reused. Other
// checkouts take turns with this one, and get a column each.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { launchChromium } from './site/chromium.js';

const RUNS = 11;
const twoBodies = (/** @type {string} */ shape) => `
  const world = new World();
  for (const x of [0, 1]) world.add({ shape: ${shape}(1), x });
  world.step();
  export default world.contacts.length;`;

// Each exports the number of pairs that it found. The first shows what any import costs.
const PROGRAMS = {
  'No library': 'export default 1;',
  BroadPhase: `import { BroadPhase } from 'sweepbox';
    const broad = new BroadPhase({ capacity: 10_000 });
    broad.boxes.set([0, 0, 2, 2, 1, 1, 3, 3]);
    export default broad.findPairs(2).length / 2;`,
  '2D World': `import { circle, World } from 'sweepbox'; ${twoBodies('circle')}`,
  '3D World': `import { sphere, World } from 'sweepbox/3d'; ${twoBodies('sphere')}`,
};

/** Runs in the page. @param {string} code */
async function timeImport(code) {
  const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const start = performance.now();
  const { default: pairs } = await import(url);
  if (pairs !== 1) throw new Error(`The program found ${pairs} pairs instead of 1.`);
  return performance.now() - start;
}

/** @type {(contents: string, resolveDir: string) => Promise<string>} */
async function bundle(contents, resolveDir) {
  const options = { stdin: { contents, resolveDir }, bundle: true, minify: true };
  return (await build({ ...options, format: 'esm', write: false })).outputFiles[0].text;
}

const checkouts = [fileURLToPath(new URL('..', import.meta.url)), ...process.argv.slice(2)];
const entrants = await Promise.all(
  Object.entries(PROGRAMS).flatMap(([name, contents]) =>
    checkouts.map(async (folder) => ({
      name,
      code: await bundle(contents, resolve(folder)),
      times: /** @type {number[]} */ ([]),
    })),
  ),
);

const browser = await launchChromium();
console.log(`Chromium ${browser.version()}, median of ${RUNS}`);
for (let run = 0; run < RUNS; run++) {
  for (const { code, times } of entrants) {
    const page = await browser.newPage();
    // A new page is busy for a while, and its first import also starts the module loader.
    await page.waitForTimeout(1000);
    await page.evaluate(timeImport, PROGRAMS['No library']);
    times.push(await page.evaluate(timeImport, code));
    await page.close();
  }
}
await browser.close();

for (const program of Object.keys(PROGRAMS)) {
  const medians = entrants
    .filter(({ name }) => name === program)
    .map(({ times }) => times.sort((a, b) => a - b)[RUNS >> 1]);
  console.log(program.padEnd(12), ...medians.map((ms) => `${ms.toFixed(1).padStart(5)} ms`));
}
