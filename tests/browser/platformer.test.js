import { expect, test } from 'vitest';
import { playLevel, startPlay } from '../demos/platformer-play.js';
import { advance, fingersOn, middleOf, position, startGame, travel } from './games.js';
import { figure, PHONE } from './site.js';

const START = [112, 369];

/** In the page: holds each step's keys for a frame, and gives all that the panel said meanwhile. */
function replay(log) {
  const seen = new Set();
  let held = [];
  for (const { run, jump, drop } of log) {
    const keys = { ArrowLeft: run < 0, ArrowRight: run > 0, Space: jump, ArrowDown: drop };
    for (const [code, isDown] of Object.entries(keys)) {
      if (isDown === held.includes(code)) continue;
      dispatchEvent(new KeyboardEvent(isDown ? 'keydown' : 'keyup', { code }));
    }
    held = Object.keys(keys).filter((code) => keys[code]);
    globalThis.nextFrame();
    for (const id of ['floor', 'sentry']) seen.add(document.getElementById(id).textContent);
  }
  for (const code of held) dispatchEvent(new KeyboardEvent('keyup', { code }));
  return [...seen];
}

test('the keys play the level from start to goal, and then play again', async () => {
  const script = await startPlay();
  playLevel(script);
  const page = await startGame('platformer');
  const floors = ['45° slope', '27° slope', 'plank', 'ferry', 'stairs', 'crusher', 'lift'];
  expect(await page.evaluate(replay, script.log)).toEqual(
    expect.arrayContaining([...floors, 'sees you']),
  );
  expect([await figure(page, 'bricks'), await figure(page, 'falls')]).toEqual([1, 0]);
  const seconds = script.state.time.toFixed(1);
  expect(await page.textContent('#advice')).toBe(`23 of 23 coins in ${seconds} seconds.`);

  await page.press('#play', 'Enter');
  await advance(page, 1);
  expect([await figure(page, 'coins'), await position(page)]).toEqual([0, START]);
  await page.keyboard.down('Space');
  await advance(page, 10);
  expect((await position(page))[1]).toBeLessThan(START[1] - 50);
});

test('time runs back while Z is held', async () => {
  const page = await startGame('platformer');
  await page.keyboard.down('d');
  await advance(page, 12);
  const earlier = await position(page);
  await advance(page, 30);
  await page.keyboard.down('z');
  await advance(page, 30);
  expect([await position(page), await figure(page, 'time')]).toEqual([earlier, 0.2]);
  await page.keyboard.up('z');
  expect(await travel(page)).toBeGreaterThan(10);
});

test('a thumb slides between the arrows, while another jumps and rewinds', async () => {
  const page = await startGame('platformer', { ...PHONE, viewport: { width: 844, height: 390 } });
  const fingers = await fingersOn(page);
  const button = (name) => middleOf(page.getByRole('button', { name, exact: true }));
  await fingers.put(1, await button('Right'));
  expect(await travel(page)).toBeGreaterThan(10);
  await fingers.put(1, await button('Left'));
  expect(await travel(page)).toBeLessThan(-10);
  expect(await page.locator('.held').allTextContents()).toEqual(['←']);

  await fingers.put(2, await button('Jump'));
  expect(await travel(page)).toBeLessThan(-10);
  expect((await position(page))[1]).toBeLessThan(START[1] - 50);
  await fingers.lift(2);
  await fingers.put(2, await button('Rewind'));
  await advance(page, 60);
  expect(await position(page)).toEqual(START);

  await fingers.lift(2);
  await fingers.lift(1);
  expect(await travel(page)).toBe(0);
});
