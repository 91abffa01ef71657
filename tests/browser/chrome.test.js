import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { frames, openPage, PHONE, picture } from './site.js';

test('the navigation reaches every page from a sub-path, and each fits a phone', async () => {
  const page = await openPage('', { ...PHONE, isolated: false, reducedMotion: 'reduce' });
  const home = page.url();
  for (const [label, path] of [
    ['Platformer', 'platformer/'],
    ['Survivors', 'survivors/'],
    ['3D', 'tumble/'],
    ['Benchmark', 'benchmark/'],
    ['Manual', 'manual/'],
    ['Particles', ''],
  ]) {
    await page.getByRole('navigation', { name: 'Site' }).getByText(label).click();
    await page.waitForURL(({ origin, pathname }) => origin + pathname === home + path);
    await frames(page, 2);
    expect(await page.textContent('.masthead [aria-current=page]')).toBe(label);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width, label).toBe(PHONE.viewport.width);
  }
});

test("a stage has the screen's density, and follows the colour scheme", async () => {
  const page = await openPage('', { deviceScaleFactor: 2, reducedMotion: 'reduce' });
  const light = await picture(page);
  expect(await page.$eval('#stage', (canvas) => canvas.width / canvas.clientWidth)).toBe(2);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => picture(page)).not.toBe(light);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(() => picture(page)).toBe(light);
});

const DEMOS = [
  ['', 'particles/physics.js'],
  ['platformer/', 'platformer/game.js'],
  ['survivors/', 'survivors/game.js'],
  ['tumble/', 'tumble/room.js'],
];

test.each(DEMOS)('the demo at /%s shows its own rules', async (path, file) => {
  const page = await openPage(path, { reducedMotion: 'reduce' });
  expect(`${await page.textContent('#rules .code')}\n`).toBe(readFileSync(`demo/${file}`, 'utf8'));
});

test.each(DEMOS)('the demo at /%s says so when there is no WebAssembly', async (path) => {
  const page = await openPage(path, {
    before: (own) => own.addInitScript(() => delete globalThis.WebAssembly),
    expected: /WebAssembly/,
  });
  await expect.poll(() => page.isVisible('#failure')).toBe(true);
  expect(await page.textContent('#failure')).toContain('needs an engine with wasm SIMD');
});
