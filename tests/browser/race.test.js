import { expect, test } from 'vitest';
import { figure, frames, openPage, PHONE, SMALL_PHONE } from './site.js';

const PAUSED = { reducedMotion: 'reduce' };
const MS_IN = { ns: 1e-6, µs: 1e-3, ms: 1, s: 1e3 };

/** Waits until the race has all its rounds, and returns each method's row. */
async function readRace(page) {
  await frames(page, 2);
  await page.waitForSelector('#results[aria-busy=false]', { timeout: 100_000 });
  const rows = await page.$$eval('.lane', (all) =>
    all.map((row) => ({
      texts: Array.from(row.cells, (cell) => cell.textContent),
      length: Number.parseFloat(row.querySelector('.length').style.width),
      mark: row.querySelector('.mark:not([hidden])')?.title,
    })),
  );
  return Object.fromEntries(
    rows.map(({ texts: [name, , time, ratio], length, mark }) => {
      const [, sign, value, unit] = time.match(/^(≈ )?([\d.]+) (.+)$/);
      const times = Number.parseFloat(ratio.replaceAll(',', ''));
      return [name, { ms: value * MS_IN[unit], isEstimate: !!sign, times, length, mark }];
    }),
  );
}

/** The pairs of methods, the faster first, between which no noise could decide. */
const clearLeads = (race, factor) =>
  Object.keys(race).flatMap((a) =>
    Object.keys(race).flatMap((b) => (factor * race[a].ms < race[b].ms ? `${a} < ${b}` : [])),
  );

test('every method has a time, a ratio and a bar for the frame on the stage', async () => {
  const page = await openPage('', PAUSED);
  const race = await readRace(page);
  const methods = await page.$$eval('#method option', (all) => all.map(({ value }) => value));
  expect(Object.keys(race).sort()).toEqual(methods.sort());
  expect(await figure(page, 'lead')).toBe(await figure(page, 'pairs'));
  for (const [name, { ms, times, length, isEstimate }] of Object.entries(race)) {
    // Each of the three figures is rounded to two digits.
    expect(Math.abs(Math.log((times * race.auto.ms) / ms)), name).toBeLessThan(0.15);
    for (const other of Object.values(race))
      expect(other.ms >= ms || other.length < length).toBe(true);
    expect(isEstimate).toBe(false);
  }

  await page.selectOption('#method', 'bvh');
  expect(await readRace(page)).toEqual(race);
  expect(await page.textContent('.chosen th')).toBe('bvh');
});

test("the article's figures are marked at its counts, and estimates say that they are", async () => {
  const page = await openPage('', PAUSED);
  const having = (race, key) =>
    Object.entries(race).flatMap(([name, row]) => (row[key] ? `${name}: ${row[key]}` : []));
  await page.fill('#count', '3');
  expect(having(await readRace(page), 'mark')).toEqual([
    'JS double loop: The article: 8.1 µs',
    'JS hash: The article: 52.2 µs',
  ]);
  expect(await page.textContent('#crossover')).toMatch(
    /^At 128 .* 6.4× as slow as the loop in the/,
  );

  await page.fill('#count', '10');
  const race = await readRace(page);
  expect(having(race, 'mark')).toEqual([]);
  expect(having(race, 'isEstimate')).toEqual(['JS double loop: true', 'brute: true']);
});

test('a long round is abandoned when the count changes', async () => {
  const page = await openPage('', PAUSED);
  await readRace(page);
  const [worker] = page.workers();
  await page.evaluate(async () => {
    for (const value of [13, 0]) {
      Object.assign(document.querySelector('#count'), { value }).dispatchEvent(new Event('input'));
      await new Promise(requestAnimationFrame);
    }
  });
  await readRace(page);
  expect(await page.textContent('#crossover')).toMatch(/^At 16 /);
  await expect.poll(() => page.workers().includes(worker)).toBe(false);
});

test.each([true, false])(
  'the paused ranking agrees with the running one; isolated: %s',
  async (isolated) => {
    const page = await openPage('', { isolated });
    await page.fill('#count', '6');
    // A busy machine can spoil a reading. Timing one cold call spoils them all.
    const disagreements = async () => {
      const leads = clearLeads(await readRace(page), 3);
      await page.click('#pause');
      const paused = clearLeads(await readRace(page), 1);
      await page.click('#pause');
      return [...leads, 'hybrid < brute', 'auto < JS hash'].filter(
        (lead) => !paused.includes(lead),
      );
    };
    await expect.poll(disagreements, { timeout: 60_000 }).toEqual([]);
  },
);

test('with a coarse timer, no time reads as nothing', async () => {
  const page = await openPage('', { isolated: false });
  await page.fill('#count', '0');
  for (const { ms } of Object.values(await readRace(page))) expect(ms).toBeGreaterThan(0);
  await expect.poll(() => page.textContent('#total')).toMatch(/ms$/);
  expect(await page.innerText('.arena')).not.toMatch(/(?<![\d.])0(\.0+)? [nµm]?s\b/);
});

test.each([
  ['a phone', PHONE],
  ['a small phone', SMALL_PHONE],
  ['a phone held sideways', { ...PHONE, viewport: { width: 667, height: 375 } }],
])('the first screen of %s has the headline figure', async (_, device) => {
  const page = await openPage('', { ...device, ...PAUSED });
  await expect.poll(() => figure(page, 'lead')).toBeGreaterThan(0);
  const { y, height } = await page.locator('#lead').boundingBox();
  expect(y + height).toBeLessThan(device.viewport.height);
});
