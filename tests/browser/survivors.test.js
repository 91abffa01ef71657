import { expect, test } from 'vitest';
import { figure, frames, openPage, PHONE, picture, slideFinger } from './site.js';

/** A loaded machine slows the game, in which standing still is fatal in about 11 seconds. */
const SLOW_MS = 300_000;

const position = async (page) => (await page.textContent('#position')).split(',').map(Number);

test(
  'a player who stands still scores, is overrun, and can play again',
  async () => {
    const page = await openPage('survivors/', { viewport: { width: 480, height: 640 } });
    await expect.poll(() => figure(page, 'enemies')).toBe(2500);
    await page.click('#play');
    await expect.poll(() => page.textContent('#verdict'), { timeout: SLOW_MS }).toBe('Overrun');
    await frames(page, 1);
    expect(await figure(page, 'health')).toBe(0);
    const score = await figure(page, 'score');
    expect(score).toBeGreaterThan(20);
    expect(await page.textContent('#advice')).toContain(score.toLocaleString('en'));

    await page.keyboard.press('Enter');
    await expect.poll(() => figure(page, 'health')).toBe(100);
    expect(await figure(page, 'score')).toBeLessThan(score);
    expect(await page.isVisible('#curtain')).toBe(false);
  },
  2 * SLOW_MS,
);

test('the keyboard moves and pauses, and the overlay draws', async () => {
  const page = await openPage('survivors/');
  await page.keyboard.press('Enter');
  await page.keyboard.down('d');
  await expect.poll(async () => (await position(page))[0]).toBeGreaterThan(20);
  await page.keyboard.up('d');
  await page.keyboard.down('ArrowUp');
  await expect.poll(async () => (await position(page))[1]).toBeLessThan(-20);

  await page.keyboard.press('p');
  await expect.poll(() => page.textContent('#verdict')).toBe('Paused');
  const still = await picture(page);
  expect(await picture(page)).toBe(still);
  await page.keyboard.press('o');
  await expect.poll(() => picture(page)).not.toBe(still);
  expect(await page.isChecked('#debug')).toBe(true);
});

test('a finger moves the player, pauses and restarts', async () => {
  const page = await openPage('survivors/', PHONE);
  await page.tap('#play');
  const lift = await slideFinger(page, -60, 0);
  await expect.poll(async () => (await position(page))[0]).toBeLessThan(-20);
  await lift();
  await page.tap('#pause');
  expect(await page.textContent('#verdict')).toBe('Paused');
  await page.tap('#restart');
  await expect.poll(() => page.textContent('#position')).toBe('0, 0');
});
