import { readdirSync, readFileSync } from 'node:fs';
import { expect, inject, test } from 'vitest';
import { openPage, PHONE } from './site.js';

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
  const page = await openPage('manual/', { ...PHONE, viewport: { width: 320, height: 568 } });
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
