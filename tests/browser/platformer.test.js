import { expect, test } from 'vitest';
import { figure, openPage, PHONE } from './site.js';

const T = 32;
const position = async (page) => (await page.textContent('#position')).split(',').map(Number);

/** In the page: hands the frames over to `nextFrame()`, so that a slow machine plays the same. */
function takeOverFrames() {
  let now = 0;
  let pending;
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => {
    pending = callback;
  };
  globalThis.nextFrame = () => {
    now += 1000 / 60;
    pending(now);
    return now / 1000;
  };
}

/**
 * In the page: holds each leg's keys until the panel shows a place past `x`, the floor `on`, or the
 * clock reaches `time`. Returns all that the player stood on, and that the sentry did.
 */
function follow(route) {
  const text = (id) => document.getElementById(id).textContent;
  const seen = new Set();
  for (const leg of route) {
    const send = (type) => {
      for (const code of leg.keys ?? []) dispatchEvent(new KeyboardEvent(type, { code }));
    };
    send('keydown');
    for (let frame = 0; ; frame++) {
      const time = globalThis.nextFrame();
      seen.add(text('floor')).add(text('sentry'));
      const x = Number.parseFloat(text('position'));
      if (x >= leg.x || text('floor') === leg.on || time >= leg.time) break;
      if (frame > 600) throw new Error(`Stuck at ${text('position')}: ${JSON.stringify(leg)}`);
    }
    send('keyup');
  }
  return [...seen];
}

const [RIGHT, JUMP, DROP] = ['ArrowRight', 'Space', 'ArrowDown'];
const TO_THE_CHECKPOINT = [
  { keys: [RIGHT], x: 7.2 * T },
  { keys: [JUMP], on: 'ground' },
  { keys: [RIGHT], x: 24.5 * T },
  { keys: [JUMP], on: 'plank' },
  { keys: [DROP], on: 'ground' },
  { keys: [RIGHT], x: 29 * T },
  { time: 5.8 },
  { keys: [RIGHT], x: 31 * T },
  { time: 8.9 },
  { keys: [RIGHT], x: 42 * T },
];
const TO_THE_GOAL = [
  { keys: [RIGHT], x: 58.2 * T },
  { keys: [RIGHT, JUMP], x: 60 * T },
  { time: 15 },
  { keys: [RIGHT], time: 17 },
];

const openScripted = () =>
  openPage('platformer/', {
    viewport: { width: 480, height: 640 },
    before: (page) => page.addInitScript(takeOverFrames),
  });

test('a script plays the level from start to goal', async () => {
  const page = await openScripted();
  const seen = await page.evaluate(follow, [...TO_THE_CHECKPOINT, ...TO_THE_GOAL]);
  expect(seen).toEqual(
    expect.arrayContaining(['45° slope', '27° slope', 'plank', 'ferry', 'lift', 'sees you']),
  );
  expect([await figure(page, 'bricks'), await figure(page, 'falls')]).toEqual([1, 0]);
  expect(await figure(page, 'coins')).toBeGreaterThan(4);
  expect(await page.textContent('#result')).toMatch(/coins in 16\.\d seconds/);

  // The won game stands still, so only the overlay can change its picture.
  const pictures = [];
  for (const keys of [[], [], ['KeyO']]) {
    await page.evaluate(follow, [{ keys, time: 0 }]);
    pictures.push(await page.$eval('#stage', (canvas) => canvas.toDataURL()));
  }
  expect(pictures.map((picture) => picture === pictures[0])).toEqual([true, true, false]);

  await page.dispatchEvent('#again', 'click');
  await page.evaluate(follow, [{ on: 'ground' }]);
  expect(await figure(page, 'coins')).toBe(0);
  expect(await page.isVisible('#won')).toBe(false);
});

test('bricks hide the player from the sentry, who shoots one in the open', async () => {
  const page = await openScripted();
  await page.evaluate(follow, [...TO_THE_CHECKPOINT, { keys: [RIGHT], x: 43.6 * T }, { time: 10 }]);
  expect(await page.evaluate(follow, [{ time: 12 }])).toEqual(['ground', 'searching']);
  await page.evaluate(follow, [{ keys: [RIGHT], x: 49 * T }, { time: 15 }]);
  expect(await figure(page, 'falls')).toBe(1);
  expect((await position(page))[0]).toBe(41.5 * T);
});

test('real keys move the player and switch the overlay', async () => {
  const page = await openPage('platformer/');
  await page.keyboard.down('a');
  await expect.poll(() => position(page)).toEqual([T + 10, 12 * T - 15]);
  await page.keyboard.press('o');
  await expect.poll(() => page.isChecked('#debug')).toBe(true);
});

test('the touch buttons move the player', async () => {
  const page = await openPage('platformer/', PHONE);
  const { x, y, width, height } = await page.getByLabel('Left').boundingBox();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
  });
  await expect.poll(async () => (await position(page))[0]).toBe(T + 10);
});
