import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { run } from '../package/commands.js';
import { README_PAIRS } from '../package/samples.js';
import { openPage, SMALL_PHONE } from './site.js';

const BUILT = readdirSync('build/site', { recursive: true })
  .filter((file) => file.endsWith('index.html'))
  .map((file) => file.replace(/index\.html$/, ''));

test('every link on the site leads to a file, and to the heading that it names', async () => {
  const page = await openPage('manual/');
  const top = inject('site').isolated;
  const { broken, count } = await page.evaluate(
    async (addresses) => {
      const load = async (url) => {
        const response = await fetch(url);
        return response.ok && new DOMParser().parseFromString(await response.text(), 'text/html');
      };
      const loaded = new Map();
      const found = { broken: [], count: 0 };
      for (const address of addresses) {
        for (const link of (await load(address)).querySelectorAll('a, img')) {
          const url = new URL(link.getAttribute('href') ?? link.getAttribute('src'), address);
          if (url.origin !== location.origin) continue;
          if (!loaded.has(url.pathname)) loaded.set(url.pathname, await load(url));
          const target = loaded.get(url.pathname);
          const id = decodeURIComponent(url.hash.slice(1));
          if (!target || (id && !target.getElementById(id))) found.broken.push([address, url.href]);
          found.count++;
        }
      }
      return found;
    },
    BUILT.map((route) => top + route),
  );
  expect(broken).toEqual([]);
  expect(count).toBeGreaterThan(300);
});

test('each file in docs is a chapter, with its headings listed, and fits a small phone', async () => {
  const page = await openPage('manual/', SMALL_PHONE);
  const top = page.url();
  for (const file of readdirSync('docs').filter((name) => name.endsWith('.md'))) {
    await page.goto(top + file.replace('.md', '/'));
    const text = readFileSync(`docs/${file}`, 'utf8');
    const headings = Array.from(text.matchAll(/^###? (.*)/gm), ([, own]) =>
      own.replaceAll('`', ''),
    );
    expect(await page.locator('.sections a').allTextContents(), file).toEqual(headings);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), file).toBe(320);
  }
});

test('a sample is coloured, and keeps its text, markup and all', async () => {
  const page = await openPage('manual/tiled/');
  const [, sample] = readFileSync('docs/tiled.md', 'utf8').match(/```js\n(.*?)\n```/s);
  expect(sample).toContain('<map');
  const code = page.locator('.code').first();
  expect(await code.textContent()).toBe(sample);
  const colors = await code.evaluate((block) =>
    Array.from(block.querySelectorAll('span'), (span) => getComputedStyle(span).color),
  );
  expect(new Set(colors).size).toBeGreaterThan(3);
});

test("the first page's download, command and sample work together", async () => {
  const page = await openPage('', { reducedMotion: 'reduce' });
  const folder = mkdtempSync(join(tmpdir(), 'sweepbox-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('[download]')]);
  await download.saveAs(join(folder, download.suggestedFilename()));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'main.js'), await page.textContent('.about .code'));

  const [program, ...args] = (await page.textContent('#install')).split(' ');
  await run(program, [...args, '--no-audit', '--prefer-offline'], folder);
  expect(await run(process.execPath, ['main.js'], folder)).toEqual(README_PAIRS.prints);
});
