// Opens a game's page with its clock in the test's hands, so that a slow machine plays the same.
import { expect } from 'vitest';
import { rng } from '../../bench/scenes/scenes.js';
import { openPage } from './site.js';

/** In the page. */
function takeOverFrames() {
  let now = 0;
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => {
    globalThis.nextFrame = (hertz = 60) => {
      now += 1000 / hertz;
      callback(now);
    };
  };
}

/** Opens it at its first curtain. The options are those of `openPage`. */
export async function openGame(name, { before, ...options } = {}) {
  const page = await openPage(`${name}/`, {
    viewport: { width: 480, height: 640 },
    ...options,
    async before(blank) {
      await before?.(blank);
      await blank.addInitScript(takeOverFrames);
      await blank.addInitScript(`Math.random = (${rng})(7);`);
    },
  });
  await expect.poll(() => page.evaluate(() => 'nextFrame' in globalThis)).toBe(true);
  await advance(page, 1);
  return page;
}

/** Opens it and presses Play. */
export async function startGame(name, options) {
  const page = await openGame(name, options);
  await page.locator('#play')[options?.hasTouch ? 'tap' : 'click']();
  return page;
}

export function advance(page, frames) {
  return page.evaluate((left) => {
    while (left-- > 0) globalThis.nextFrame();
  }, frames);
}

export const position = async (page) =>
  (await page.textContent('#position')).split(',').map(Number);

/** How far the player goes along x, in the last few of some frames. */
export async function travel(page) {
  await advance(page, 15);
  const [from] = await position(page);
  await advance(page, 5);
  return (await position(page))[0] - from;
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Numbered fingers on a touch screen. Each call resolves once the page has had its event. */
export async function fingersOn(page) {
  const client = await page.context().newCDPSession(page);
  const points = new Map();
  await page.evaluate(() => {
    globalThis.touches = 0;
    for (const type of ['touchstart', 'touchmove', 'touchend']) {
      addEventListener(type, () => globalThis.touches++);
    }
  });
  const count = () => page.evaluate(() => globalThis.touches);
  async function send(type, touchPoints) {
    const before = await count();
    await client.send('Input.dispatchTouchEvent', { type, touchPoints });
    await expect.poll(count).toBeGreaterThan(before);
  }
  return {
    /** Puts a finger down, or slides one that is. */
    put(id, place) {
      const type = points.has(id) ? 'touchMove' : 'touchStart';
      points.set(id, { id, ...place });
      return send(type, [...points.values()]);
    },
    lift(id) {
      const point = points.get(id);
      points.delete(id);
      return send('touchEnd', [point]);
    },
  };
}

/**
 * Draws frames at a screen's rate. Gives for each where on the canvas the world's origin is, and the
 * last mark that a method of the context made with this third argument, which is its radius.
 */
export function traceFrames(page, { hertz, frames, method, radius }) {
  return page.evaluate(
    ([rate, length, name, size]) => {
      const context = document.getElementById('stage').getContext('2d');
      let mark;
      context[name] = (x, y, third, ...rest) => {
        if (third === size) mark = context.getTransform().transformPoint({ x, y }).x;
        CanvasRenderingContext2D.prototype[name].call(context, x, y, third, ...rest);
      };
      return Array.from({ length }, () => {
        globalThis.nextFrame(rate);
        return { origin: context.getTransform().e, mark };
      });
    },
    [hertz, frames, method, radius],
  );
}

/** The most that a move from one value to the next differs from the move before. */
export function shake(values) {
  const changes = values.slice(2).map((value, i) => value - 2 * values[i + 1] + values[i]);
  return Math.max(...changes.map(Math.abs));
}
