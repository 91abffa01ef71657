import { expect, test } from 'vitest';
import { figure, frames, openPage, PHONE, picture, SMALL_PHONE, slideFinger } from './site.js';

// The page starts paused for those who ask for less motion, on a scene that is always the same.
const PAUSED = { reducedMotion: 'reduce' };
const RACE_WORKERS = 1;

/** Waits for the search that follows a change of settings. */
async function pairsFound(page) {
  await expect.poll(() => figure(page, 'pairs')).toBeGreaterThanOrEqual(0);
  return figure(page, 'pairs');
}

async function step(page, times) {
  for (let k = 0; k < times; k++) {
    await expect.poll(() => page.textContent('#ran')).not.toBe('…');
    const frame = await figure(page, 'frame');
    await page.keyboard.press('n');
    await expect.poll(() => figure(page, 'frame')).toBe(frame + 1);
  }
}

/** The share of the stage that particles cover. */
const coverage = (page) =>
  page.$eval('#stage', (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let alpha = 0;
    for (let k = 3; k < data.length; k += 4) alpha += data[k];
    return alpha / 255 / (data.length / 4);
  });

test('runs by itself, with live figures whose parts add up', async () => {
  const page = await openPage('');
  await page.fill('#count', '11');
  await expect.poll(() => figure(page, 'total')).toBeGreaterThan(0);
  const shown = await page.$$eval('.controls [id]', (all) =>
    Object.fromEntries(
      all.map((e) => [e.id, Number.parseFloat(e.textContent.replace(/[,<]/g, ''))]),
    ),
  );
  expect(shown.frame).toBeGreaterThan(0);
  expect(shown.rate).toBeGreaterThan(0);
  expect(shown.pairs).toBeGreaterThan(0);
  expect(shown.tests).toBeGreaterThanOrEqual(shown.pairs);
  const sum = shown['detection-ms'] + shown['response-ms'] + shown['drawing-ms'];
  expect(Math.abs(sum - shown.total)).toBeLessThan(0.25);

  await page.click('#pause');
  expect(await page.textContent('#detection-ms')).toBe('–');
});

test('pauses, steps one frame at a time, and restarts', async () => {
  const page = await openPage('');
  await expect.poll(() => figure(page, 'frame')).toBeGreaterThan(0);
  await page.click('#pause');
  const still = await picture(page);
  await frames(page, 10);
  expect(await picture(page)).toBe(still);
  await step(page, 2);
  expect(await picture(page)).not.toBe(still);
  await page.click('#restart');
  await page.click('#step');
  await expect.poll(() => figure(page, 'frame')).toBe(1);
});

test('a dropdown that has the focus leaves the letter keys to the demo', async () => {
  const page = await openPage('', PAUSED);
  await page.focus('#preset');
  await page.keyboard.press('p');
  await expect.poll(() => page.textContent('#pause')).toBe('Pause');
  expect(await page.inputValue('#preset')).toBe('gas');
  await page.keyboard.press('ArrowDown');
  expect(await page.inputValue('#preset')).toBe('clusters');
});

test.each(['gas', 'clusters', 'mixed', 'pile'])('all methods agree on %s', async (preset) => {
  const page = await openPage('', PAUSED);
  await page.fill('#count', '7');
  await page.selectOption('#preset', preset);
  await page.check('#overlay');
  await step(page, 4);
  const pairs = await pairsFound(page);
  expect(pairs).toBeGreaterThan(0);
  const methods = await page.$$eval('#method option', (all) => all.map(({ value }) => value));
  expect(methods).toHaveLength(10);
  for (const method of methods.slice(1)) {
    await page.selectOption('#method', method);
    expect(await pairsFound(page), method).toBe(pairs);
    expect(await page.textContent('#ran')).toBe(method);
    if (/brute|loop/.test(method)) expect(await figure(page, 'tests')).toBe((2048 * 2047) / 2);
  }
});

test('draws few particles and many in their true share of the stage', async () => {
  const page = await openPage('', PAUSED);
  for (const [stop, count] of [
    ['0', 16],
    ['7', 2048],
    ['10', 20_000],
  ]) {
    await page.fill('#count', stop);
    await pairsFound(page);
    expect(await figure(page, 'count-text')).toBe(count);
    expect(await coverage(page)).toBeCloseTo(0.2, 1);
  }
});

test('particles that are smaller than a pixel keep their full colour', async () => {
  const page = await openPage('', { ...PHONE, ...PAUSED, colorScheme: 'dark' });
  await page.fill('#count', '13');
  await pairsFound(page);
  expect(await coverage(page)).toBeGreaterThan(0.4);
});

test('a falling pile leaves no trail', async () => {
  const page = await openPage('', PAUSED);
  await page.fill('#count', '7');
  await page.selectOption('#preset', 'pile');
  await page.click('#pause');
  await expect.poll(() => figure(page, 'frame')).toBeGreaterThan(200);
  await page.click('#pause');
  const moved = await picture(page);
  // Another size starts the buffer afresh.
  await page.setViewportSize({ width: 1000, height: 800 });
  await frames(page, 3);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect.poll(() => picture(page)).toBe(moved);
});

test.each(['JS double loop', 'brute'])('%s at 200,000 leaves the page running', async (method) => {
  const page = await openPage('', PAUSED);
  await page.fill('#count', '13');
  await page.selectOption('#method', method);
  await expect.poll(() => page.isVisible('#waiting')).toBe(true);
  await frames(page, 3);
  expect(await page.textContent('#pairs')).toBe('…');

  await page.selectOption('#method', 'auto');
  await pairsFound(page);
  await expect.poll(() => page.workers().length).toBe(RACE_WORKERS);
  expect(await page.isVisible('#waiting')).toBe(false);
});

test('each method has its own overlay, which says when it is a sketch', async () => {
  const page = await openPage('', PAUSED);
  await pairsFound(page);
  const pictures = new Set([await picture(page)]);
  await page.check('#overlay');
  const methods = [
    'JS hash',
    'brute',
    'JS typed grid',
    'grid',
    'sweep',
    'hybrid',
    'bvh',
    'interval-tree',
  ];
  for (const [k, method] of methods.entries()) {
    await page.selectOption('#method', method);
    await pairsFound(page);
    pictures.add(await picture(page));
    expect((await page.textContent('#caption')).includes('sketch'), method).toBe(k >= 2);
  }
  expect(pictures.size).toBe(1 + methods.length);
});

test('a finger stirs the particles', async () => {
  const page = await openPage('', { ...PHONE, ...PAUSED });
  const run = async (stirs) => {
    await page.$eval('#restart', (button) => button.click());
    const lift = stirs ? await slideFinger(page, 30, 0) : undefined;
    await step(page, 2);
    await lift?.();
    await step(page, 1);
    return picture(page);
  };
  const undisturbed = await run(false);
  expect(await run(false)).toBe(undisturbed);
  expect(await run(true)).not.toBe(undisturbed);
});

test('turning a phone keeps the scene, and it fills the stage', async () => {
  const page = await openPage('', { ...PHONE, ...PAUSED });
  await step(page, 3);
  const before = await picture(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await frames(page, 3);
  expect(await coverage(page)).toBeCloseTo(0.2, 1);
  await page.setViewportSize(PHONE.viewport);
  await expect.poll(() => picture(page)).toBe(before);
  expect(await figure(page, 'frame')).toBe(3);
});

test('on the narrowest phone, no figure runs into another', async () => {
  const page = await openPage('', { ...SMALL_PHONE, ...PAUSED });
  await page.fill('#count', '11');
  await page.selectOption('#method', 'brute');
  await pairsFound(page);
  await expect.poll(() => page.textContent('#lanes')).toContain('≈');
  const spilling = await page.$$eval('dd, dt, #lanes th, #lanes td', (all) =>
    all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent),
  );
  expect(spilling).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('a stage with no size is no error', async () => {
  const page = await openPage('');
  await page.$eval('.stage', (stage) => stage.toggleAttribute('hidden'));
  await frames(page, 3);
  await page.click('#restart');
  await expect.poll(() => figure(page, 'frame')).toBeGreaterThan(0);
  await page.$eval('.stage', (stage) => stage.toggleAttribute('hidden'));
  await expect.poll(() => coverage(page)).toBeCloseTo(0.2, 1);
});

test('threads find the same pairs', async () => {
  const page = await openPage('', PAUSED);
  await page.fill('#count', '12');
  await page.selectOption('#preset', 'clusters');
  const pairs = await pairsFound(page);
  await page.check('#threads');
  expect(await pairsFound(page)).toBe(pairs);
  expect(await page.textContent('#ran')).toMatch(/× \d+$/);
  await step(page, 2);
  await page.uncheck('#threads');
  await expect.poll(() => page.workers().length).toBe(RACE_WORKERS);
});

test('brute force on threads tests all pairs, as its overlay says', async () => {
  const page = await openPage('', PAUSED);
  await page.fill('#count', '10');
  await page.selectOption('#method', 'brute');
  await page.check('#threads');
  await pairsFound(page);
  expect(await figure(page, 'tests')).toBe((20_000 * 19_999) / 2);
});

test('without isolation it runs, and says why there are no threads', async () => {
  const page = await openPage('', { isolated: false });
  await expect.poll(() => figure(page, 'frame')).toBeGreaterThan(0);
  expect(await page.isDisabled('#threads')).toBe(true);
  expect(await page.textContent('#remark')).toContain('cross-origin isolation');
});
