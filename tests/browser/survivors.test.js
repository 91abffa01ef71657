import { expect, test } from 'vitest';
import {
  advance,
  fingersOn,
  openGame,
  position,
  shake,
  startGame,
  traceFrames,
  travel,
} from './games.js';
import { figure, PHONE } from './site.js';

test('a player who stands still scores, is overrun, and can play again', async () => {
  const page = await openGame('survivors');
  expect(await figure(page, 'enemies')).toBe(2500);
  await page.click('#play');
  await page.evaluate(() => {
    const curtain = document.getElementById('curtain');
    for (let frame = 0; frame < 30 * 20 && curtain.hidden; frame++) globalThis.nextFrame(20);
  });
  expect(await page.textContent('#verdict')).toBe('Overrun');
  expect(await figure(page, 'health')).toBe(0);
  const score = await figure(page, 'score');
  expect(score).toBeGreaterThan(20);
  expect(await page.textContent('#advice')).toContain(score.toLocaleString('en'));

  await page.keyboard.press('Enter');
  await advance(page, 1);
  expect([await figure(page, 'health'), await figure(page, 'score')]).toEqual([100, 0]);
  expect(await page.isVisible('#curtain')).toBe(false);
});

test('the keyboard starts and moves', async () => {
  const page = await openGame('survivors');
  await page.keyboard.press('Space');
  await page.keyboard.down('d');
  await advance(page, 12);
  await page.keyboard.up('d');
  await page.keyboard.down('ArrowUp');
  await advance(page, 6);
  expect(await position(page)).toEqual([34, -17]);
});

test('an enemy moves evenly at 144 Hz', async () => {
  const page = await startGame('survivors');
  await advance(page, 40);
  const trace = await traceFrames(page, { method: 'arc', radius: 6, hertz: 144, frames: 10 });
  const places = trace.map(({ mark }) => mark);
  expect(Math.abs(places[0] - places.at(-1))).toBeGreaterThan(0.2);
  expect(shake(places)).toBeLessThan(0.02);
});

test('the latest thumb steers, and hands back to the first when it lifts', async () => {
  const page = await startGame('survivors', PHONE);
  const fingers = await fingersOn(page);
  await fingers.put(1, { x: 100, y: 600 });
  await fingers.put(1, { x: 40, y: 600 });
  expect(await travel(page)).toBeLessThan(-10);
  await fingers.put(2, { x: 280, y: 600 });
  await fingers.put(2, { x: 340, y: 600 });
  expect(await travel(page)).toBeGreaterThan(10);
  await fingers.lift(2);
  expect(await travel(page)).toBeLessThan(-10);
  await fingers.lift(1);
  expect(await travel(page)).toBe(0);

  await page.tap('#pause');
  await page.tap('#restart');
  await advance(page, 1);
  expect(await position(page)).toEqual([0, 0]);
});
