import { expect, test } from 'vitest';
import { playLevel, startPlay, T, TMX } from '../demos/platformer-play.js';
import { advance, fingersOn, middleOf, openGame, position, startGame, travel } from './games.js';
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

test('the picture follows an edit of the map, in each of the ways that a tile can be flipped', async () => {
  const lowSlope = 5;
  const tiles = Array.from({ length: 8 }, (_, flips) => flips * 0x20000000 + lowSlope);
  const row = tiles.map((id) => `${id},0,`).join('');
  const edit = (text) => text.replace(/(?<=encoding=.{6,12})(0,){16}/s, row);
  const page = await openGame('platformer', {
    viewport: { width: 1280, height: 800 },
    before: (blank) =>
      blank.route('**/*.js', async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: edit(await response.text()) });
      }),
  });

  // Points of the top row that are well inside the ground, or well clear of it.
  const { world } = await startPlay(edit(TMX));
  const isSolid = (x, y) => world.queryPoint(x, y, { layer: 'ground' }).length > 0;
  const points = [];
  for (let x = 2; x < 16 * T; x += 4) {
    for (let y = 4; y < T; y += 4) {
      const around = [-1.5, 1.5].flatMap((dx) => [-3.5, 3.5].map((dy) => isSolid(x + dx, y + dy)));
      if (new Set(around).size === 1) points.push({ x, y, isSolid: around[0] });
    }
  }
  const drawn = await page.evaluate((places) => {
    const context = document.getElementById('stage').getContext('2d');
    return places.map(({ x, y }) => {
      const pixel = context.getTransform().transformPoint({ x, y });
      return { x, y, isSolid: context.getImageData(pixel.x, pixel.y, 1, 1).data[3] > 127 };
    });
  }, points);
  expect(points.filter((point) => point.isSolid).length).toBeGreaterThan(30);
  expect(drawn).toEqual(points);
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
