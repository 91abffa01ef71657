// Opens the built site's pages in Chromium.
import { hash } from 'node:crypto';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/site/chromium.js';

/** Options of `openPage` for a small touch screen. */
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Those for the narrowest screen in use. */
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

let launched;
afterAll(async () => (await launched)?.close());

/**
 * Opens a Playwright page that lasts for the running test. The test fails if the page throws, logs
 * an error or asks another host for anything.
 * @param path From the top of the site: '' or 'benchmark/?scene=cross'.
 * @param options `isolated: false` leaves out the isolation headers. `before(page)` runs ahead of
 *   loading. Errors that match `expected` are allowed. The rest go to Playwright's `newContext`.
 */
export async function openPage(path, { isolated = true, before, expected, ...options } = {}) {
  launched ??= launchChromium();
  const url = new URL(path, inject('site')[isolated ? 'isolated' : 'plain']);
  const browser = await launched;
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const problems = [];
  onTestFinished(async () => {
    await context.close();
    expect(problems.filter((problem) => !expected?.test(problem))).toEqual([]);
  });
  context.on('weberror', (event) => problems.push(event.error().stack));
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(`${message.text()} ${message.location().url}`);
  });
  await context.route(
    ({ protocol, origin }) => protocol.startsWith('http') && origin !== url.origin,
    (route) => {
      problems.push(`Request to another host: ${route.request().url()}`);
      return route.abort();
    },
  );
  const page = await context.newPage();
  await before?.(page);
  await page.goto(url.href);
  return page;
}

/** The first number in the element with this id, or NaN while it shows none. */
export async function figure(page, id) {
  return Number.parseFloat((await page.textContent(`#${id}`)).replace(/,(?=\d)/g, ''));
}

/** Waits until the page has drawn this many more frames. */
export function frames(page, count) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

/** The picture on the stage, as a short digest. */
export async function picture(page) {
  await frames(page, 2);
  return hash('sha1', await page.$eval('#stage', (canvas) => canvas.toDataURL()));
}

/** Puts a finger on the middle of the stage and slides it. Returns a function that lifts it. */
export async function slideFinger(page, dx, dy) {
  const box = await page.locator('#stage').boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  await touch('touchMove', { x: x + dx, y: y + dy });
  return () => touch('touchEnd');
}
