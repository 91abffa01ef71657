import { expect, test } from 'vitest';
import { figure, frames, openPage, PHONE, picture, slideFinger } from './site.js';

test('bodies collide and stay in the room, and their contacts show', async () => {
  const page = await openPage('tumble/');
  await page.fill('#count', '300');
  await expect.poll(() => figure(page, 'count-text')).toBe(300);
  await expect.poll(() => figure(page, 'collisions')).toBeGreaterThan(100);
  await page.click('#pause');
  expect(await figure(page, 'inside')).toBe(300);

  const marked = await picture(page);
  await frames(page, 5);
  expect(await picture(page)).toBe(marked);
  await page.uncheck('#marks');
  expect(await picture(page)).not.toBe(marked);

  const collisions = await figure(page, 'collisions');
  await page.click('#restart');
  await expect.poll(() => figure(page, 'collisions')).toBeLessThan(collisions);
});

test('a room that starts paused has red bodies, which the page counts and explains', async () => {
  const page = await openPage('tumble/', { reducedMotion: 'reduce' });
  await expect.poll(() => figure(page, 'just-hit')).toBeGreaterThanOrEqual(2);
  expect(await page.textContent('.lede')).toMatch(/turns\s+red/);
  const marked = await picture(page);
  await page.uncheck('#marks');
  expect(await picture(page)).not.toBe(marked);
});

test('a finger and the arrows turn the view', async () => {
  const page = await openPage('tumble/', { ...PHONE, reducedMotion: 'reduce' });
  const first = await picture(page);
  expect(await picture(page)).toBe(first);
  const lift = await slideFinger(page, 50, 20);
  await lift();
  await expect.poll(() => picture(page)).not.toBe(first);

  const second = await picture(page);
  await page.keyboard.down('ArrowLeft');
  await expect.poll(() => picture(page)).not.toBe(second);
});
