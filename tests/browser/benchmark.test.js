import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { openPage, PHONE } from './site.js';

const SHORT = 'benchmark/?max=32&samples=1';

const textOf = (page, selector) => expect.poll(() => page.textContent(selector));
const column = (page, table) => page.locator(`${table} tbody th`).allTextContents();
const pixels = (page, id) => page.$eval(id, (canvas) => canvas.toDataURL());

async function exported(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(button)]);
  return readFile(await download.path(), 'utf8');
}

test('shows the recorded run, then its own by keyboard, and exports it', async () => {
  const page = await openPage(SHORT, { isolated: false });
  await textOf(page, '#verdict-source').toContain('Recorded by this project on Node');
  await textOf(page, '#credit').toContain('WangZi');
  expect(await column(page, '#table')).toHaveLength(10);
  expect(await page.isDisabled('#export-json')).toBe(true);
  const recorded = await pixels(page, '#time-chart');

  await page.press('#run', 'Enter');
  await textOf(page, '#status').toContain('Done');
  expect(await page.evaluate(() => document.activeElement.id)).toBe('run');
  expect(await page.textContent('#verdict')).toMatch(/^At 32 objects, .* won in /);
  expect(await column(page, '#table')).toEqual(['16', '32']);
  expect(await pixels(page, '#time-chart')).not.toBe(recorded);
  expect(new URL(page.url()).search).toBe('?max=32&samples=1&run=article');

  const run = JSON.parse(await exported(page, '#export-json'));
  expect(run.browser.userAgent).toContain('Chrome');
  expect(run.settings).toMatchObject({ max: 32, samples: 1 });
  expect(run.timing.batchMs).toBeGreaterThanOrEqual(10 * run.timing.timerStepMs);
  expect(run.rows[1].timings.filter(({ ms }) => ms > 0)).toHaveLength(10);
  expect((await exported(page, '#export-csv')).trim().split('\r\n')).toHaveLength(21);
});

test('a link starts the run, results come as they are found, and Cancel ends the worker', async () => {
  const page = await openPage('benchmark/?run=article');
  await textOf(page, '#verdict-source').toBe('Measured in this browser.');
  expect(await page.$eval('#progress', ({ value }) => value)).toBeGreaterThan(0);
  await page.click('#cancel');
  await expect.poll(() => page.workers()).toEqual([]);
  expect(await page.textContent('#status')).toBe('Cancelled.');
  expect(await page.isDisabled('#export-csv')).toBe(true);
  expect(await page.isEnabled('#run')).toBe(true);
});

test('a disagreement is a failure, with no time and no export', async () => {
  // This hides the contents of the JS hash's cells from it.
  const fault = `{ const get = Map.prototype.get;
    Map.prototype.get = function (key) { return /^\\d+,\\d+$/.test(key) ? undefined : get.call(this, key); }; }`;
  const before = (page) =>
    page.context().route('**/assets/worker-*.js', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: fault + (await response.text()) });
    });
  const page = await openPage('benchmark/?max=128&samples=1&run=article', { before });
  await textOf(page, '#status').toBe('Failed.');
  expect(await page.textContent('#failure')).toMatch(
    /at 128: .* disagree: .* JS hash found "0 pairs/,
  );
  expect(await column(page, '#table')).not.toContain('128');
  expect(await page.isDisabled('#export-json')).toBe(true);
});

test('a bad value in the link gets a message, as text', async () => {
  const page = await openPage('benchmark/?scene=<b>moon</b>&samples=3&run=scene');
  await textOf(page, '#problems').toContain('scene is "<b>moon</b>", but must be one of article');
  expect(await page.inputValue('#samples')).toBe('3');
  expect(page.workers()).toEqual([]);
  await page.selectOption('#scene', 'cubes');
  expect(new URL(page.url()).search).toBe('?samples=3&scene=cubes');
  expect(await page.isHidden('#problems')).toBe(true);
});

test('races a scene against the peers and threads, and pictures it', async () => {
  const page = await openPage('benchmark/?samples=1&scene=mixed&threads=true&run=scene');
  await textOf(page, '#scene-status').toContain('Done');
  expect(await page.textContent('#scene-skips')).toContain('the same 25,539 pairs');
  const names = await column(page, '#scene-table');
  expect(names).toEqual(expect.arrayContaining(['bvh', 'Flatbush', 'box-intersect', 'RBush']));
  expect(names.join()).toMatch(/threads: \d/);

  const mixed = await pixels(page, '#whole');
  await page.selectOption('#scene', 'infinite');
  expect(await pixels(page, '#whole')).not.toBe(mixed);
  expect(await page.textContent('#scene-verdict')).toContain('No times yet');
  expect(await page.isDisabled('#scene-export-json')).toBe(true);
});

test('says what it skipped, and why there are no threads', async () => {
  const path = 'benchmark/?samples=1&scene=line&n=40000&threads=true&run=scene';
  const page = await openPage(path, { isolated: false });
  await textOf(page, '#scene-status').toContain('Done');
  expect(await page.textContent('#scene-skips')).toContain('Skipped brute on line at 40,000');
  expect(await page.isDisabled('#threads')).toBe(true);
  expect(await page.isVisible('#threads-note')).toBe(true);
});

test('measures every claim', async () => {
  const page = await openPage('benchmark/?samples=1');
  await page.click('#claims-run');
  await page.waitForSelector('#claims-export-csv:enabled', { timeout: 110_000 });
  expect(await page.textContent('#claims-source')).toBe('Measured in this browser.');
  const verdicts = await page.locator('#claims-table b').allTextContents();
  expect(verdicts).toHaveLength(12);
  expect(verdicts.at(-1)).toBe('fails');
});

test('fits a phone, sharply, and follows the legend and the colour scheme', async () => {
  const page = await openPage('benchmark/', PHONE);
  await textOf(page, '#verdict').not.toBe('');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(await page.$eval('#time-chart', (c) => c.width / c.clientWidth)).toBeCloseTo(2, 1);
  const all = await pixels(page, '#time-chart');
  await page.getByLabel('JS hash').press('Space');
  const fewer = await pixels(page, '#time-chart');
  expect(fewer).not.toBe(all);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => pixels(page, '#time-chart')).not.toBe(fewer);
});
