// What both games' pages must do.
import { describe, expect, test } from 'vitest';
import {
  advance,
  fingersOn,
  middleOf,
  openGame,
  position,
  shake,
  startGame,
  traceFrames,
  travel,
} from './games.js';
import { PHONE } from './site.js';

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

// The marks are the player's eye, and the player.
describe.for([
  { name: 'platformer', mark: { method: 'ellipse', radius: 2 }, runUp: 50, buttons: 6 },
  { name: 'survivors', mark: { method: 'arc', radius: 11 }, runUp: 2, buttons: 1 },
])('$name', ({ name, mark, runUp, buttons }) => {
  test.for([75, 144])('the player and the ground move evenly at %d Hz', async (hertz) => {
    const page = await startGame(name);
    await page.keyboard.down('ArrowRight');
    await advance(page, runUp - 1);
    const trace = await traceFrames(page, { ...mark, hertz, frames: 10 });
    const origins = trace.map(({ origin }) => origin);
    expect(origins[0] - origins.at(-1)).toBeGreaterThan(5);
    expect(shake(origins)).toBeLessThan(0.1);
    expect(shake(trace.map((frame) => frame.mark))).toBeLessThan(0.1);
  });

  test('it pauses when it loses the focus, stands quite still, and resumes by Space', async () => {
    const page = await startGame(name);
    await page.keyboard.down('ArrowRight');
    await advance(page, 10);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    expect(await page.textContent('#verdict')).toBe('Paused');
    await page.keyboard.up('ArrowRight');
    await page.keyboard.down('ArrowLeft');
    const trace = await traceFrames(page, { ...mark, hertz: 144, frames: 10 });
    expect(trace).toEqual(trace.map(() => trace[0]));

    await page.keyboard.press('Space');
    expect(await travel(page)).toBeLessThan(-10);
  });

  test.for(['Enter', 'Space'])('after Restart by %s, Space does not restart again', async (key) => {
    const page = await startGame(name);
    await advance(page, 1);
    const start = await position(page);
    await page.keyboard.down('ArrowRight');
    await advance(page, 10);
    await page.keyboard.up('ArrowRight');
    await page.press('#restart', key);
    await advance(page, 1);
    expect(await position(page)).toEqual(start);

    await page.keyboard.down('ArrowRight');
    await advance(page, 10);
    await page.keyboard.press('Space');
    await advance(page, 1);
    expect((await position(page))[0]).toBeGreaterThan(start[0] + 20);
  });

  test('the arrows are left to scroll the page, except during play', async () => {
    const page = await openGame(name);
    const scrolls = () =>
      page.evaluate(() =>
        dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowDown', cancelable: true })),
      );
    expect(await scrolls()).toBe(true);
    await page.click('#play');
    expect(await scrolls()).toBe(false);
    await page.click('#pause');
    expect(await scrolls()).toBe(true);
  });

  test('the overlay draws, and its switch gives the keys back to the game', async () => {
    const page = await startGame(name);
    await page.press('#debug', 'Space');
    await page.keyboard.press('Space');
    expect(await page.isChecked('#debug')).toBe(true);

    const pictures = [];
    for (const key of ['p', 'x', 'o']) {
      await page.keyboard.press(key);
      await advance(page, 1);
      pictures.push(await page.$eval('#stage', (canvas) => canvas.toDataURL()));
    }
    expect(pictures.map((picture) => picture === pictures[0])).toEqual([true, true, false]);
  });

  test.for([
    [844, 390],
    [667, 375],
    [390, 844],
    [320, 568],
  ])(
    'on a %d by %d phone, every button is on the screen and off the player',
    async ([width, height]) => {
      const page = await openGame(name, { ...PHONE, viewport: { width, height } });
      const isOnScreen = (box) =>
        box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
      expect(isOnScreen(await page.locator('#play').boundingBox())).toBe(true);
      await page.tap('#play');

      const picture = await page.locator('#stage').boundingBox();
      expect(isOnScreen(picture)).toBe(true);
      expect(picture.width * picture.height).toBeGreaterThan((width * height) / 2);
      // The survivor is always in the middle, and the platformer's player may be anywhere.
      const middle = { x: width / 2 - 80, y: height / 2 - 80, width: 160, height: 160 };
      const shown = await page.locator('.stage button:visible').all();
      expect(shown).toHaveLength(buttons);
      for (const button of shown) {
        const box = await button.boundingBox();
        const covers = overlap(box, name === 'survivors' ? middle : picture);
        expect([isOnScreen(box), covers], await button.textContent()).toEqual([true, false]);
      }
    },
  );

  test('a second thumb can pause', async () => {
    const page = await startGame(name, PHONE);
    const fingers = await fingersOn(page);
    await fingers.put(1, await middleOf(page.locator('#stage')));
    await fingers.put(2, await middleOf(page.locator('#pause')));
    await fingers.lift(2);
    expect(await page.textContent('#verdict')).toBe('Paused');
  });
});
