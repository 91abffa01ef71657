import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildSite, serveSite } from '../../scripts/site/serve.js';
import { ROOT, run } from '../package/commands.js';
import { TILED_MAP } from '../package/samples.js';
import { startFirefox, startWebKit } from './browsers.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

const PINNED = read('tests/determinism/pinned-hash.txt').trim();
const SIMULATION = './tests/determinism/simulation.js';
const THREADS = './tests/engines/threads.js';
const SITE = 'build/site';
/** Each with a figure that rises above 0 once it plays. */
const DEMOS = [
  ['', 'lead'],
  ['platformer/', 'snapshots'],
  ['survivors/', 'score'],
  ['tumble/', 'collisions'],
];

const FOUND = 'found 69999,129999,199999,3999790';
const OLD_BUNS = join(ROOT, 'build/old-bun/node_modules/@oven');

// Bun 1.3.3 has the engine of Safari 26.2. Node 20.12 is the oldest that the package runs in.
describe.for([
  ['Bun', 'bun', ['--eval'], 2],
  ['Bun 1.3.3', join(OLD_BUNS, readdirSync(OLD_BUNS)[0], 'bin/bun'), ['--eval'], 2],
  ['Deno', 'deno', ['eval'], 2],
  ['Node 20.12', join(ROOT, 'build/old-node/bin/node'), ['--input-type=module', '--eval'], 1],
])('%s', ([, runtime, flags, threads]) => {
  const quiet = { DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
  const printedBy = (code) => run(runtime, [...flags, code], ROOT, quiet);

  test('gives the pinned hash', async () => {
    const code = `import { simulate } from '${SIMULATION}'; console.log(simulate().hash);`;
    expect(await printedBy(code)).toEqual([PINNED]);
  });

  test('adds a Tiled map', async () => {
    expect(await printedBy(TILED_MAP.code)).toEqual(TILED_MAP.prints);
  });

  test('searches on the threads that it has', async () => {
    const code = `import { searchOnThreads } from '${THREADS}'; console.log(await searchOnThreads());`;
    expect(await printedBy(code)).toEqual([`${threads} ${FOUND}`]);
  });
});

describe('in a browser', () => {
  let site;
  let isolatedSite;
  beforeAll(async () => {
    await buildSite();
    const watcher = `<script>${read('tests/engines/watch-page.js')}</script>`;
    for (const file of readdirSync(join(ROOT, SITE), { recursive: true })) {
      if (!file.endsWith('.html')) continue;
      const page = join(SITE, file);
      writeFileSync(join(ROOT, page), read(page).replace('<head>', `$&${watcher}`));
    }
    await build({
      absWorkingDir: ROOT,
      entryPoints: { simulation: SIMULATION, threads: THREADS },
      bundle: true,
      format: 'esm',
      outdir: SITE,
    });
    site = await serveSite({ isolated: false });
    isolatedSite = await serveSite({ isolated: true });
    return () => Promise.all([site.close(), isolatedSite.close()]);
  });

  // WebKitGTK has no shared memory, even on an isolated page.
  describe.for([
    ['Firefox', startFirefox, 2],
    ['WebKit', startWebKit, 1],
  ])('%s', ([, start, threads]) => {
    let browser;
    beforeAll(async () => {
      browser = await start();
    });
    afterAll(() => browser?.close());

    /** Waits until an expression holds, or the page has a problem; fails on a problem. */
    async function expectSoon(condition) {
      const settled = () => browser.evaluate(`watched.problems.length > 0 || ${condition}`);
      await expect.poll(settled, { timeout: 90_000, interval: 250 }).toBe(true);
      expect(await browser.evaluate('watched.problems')).toEqual([]);
    }

    async function callModule({ url }, name, call) {
      await browser.open(`${url}benchmark/`);
      return browser.evaluate(`import('${url}${name}.js').then((module) => module.${call})`);
    }

    test('gives the pinned hash', async () => {
      expect(await callModule(site, 'simulation', 'simulate().hash')).toBe(PINNED);
    });

    test('searches on the threads that it has', async () => {
      const found = await callModule(isolatedSite, 'threads', 'searchOnThreads()');
      expect(found).toBe(`${threads} ${FOUND}`);
    });

    test.for(DEMOS)('plays the demo at /%s', async ([path, id]) => {
      await browser.open(site.url + path);
      await expectSoon('watched.frames > 1');
      await browser.evaluate("document.querySelector('#play')?.click()");
      const figure = `parseInt(document.querySelector('#${id}').textContent)`;
      await expectSoon(`(watched.frames > 30 && ${figure} > 0)`);
    });

    test('runs the benchmark', async () => {
      await browser.open(`${site.url}benchmark/?max=32&samples=1&run=article`);
      const status = "document.querySelector('#status').textContent";
      await expectSoon(`/Done|Failed/.test(${status})`);
      expect(await browser.evaluate(status)).toContain('Done');
    });
  });
});
