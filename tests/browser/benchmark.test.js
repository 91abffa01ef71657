import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { HASH_FINDS_NOTHING, HASH_NEVER_RETURNS } from '../bench/faults.js';
import { openPage, PHONE } from './site.js';

const SHORT = 'benchmark/?max=32&samples=1';

const textOf = (page, selector) => expect.poll(() => page.textContent(selector));
const column = (page, table) => page.locator(`${table} tbody th`).allTextContents();
const pixels = (page, id) => page.$eval(id, (canvas) => canvas.toDataURL());

const query = (page) => new URL(page.url()).search;

/** The table's figures for a count, the first column's first. */
const figuresAt = (page, n) =>
  page.locator(`#table tr:has(th:text-is("${n}")) td`).allTextContents();
const TIME = expect.stringMatching(/^[\d.]+ [nµm]s$/);

/** Options of `openPage` that run a script in the worker before its own. */
const withFault = (fault) => ({
  before: (page) =>
    page.context().route('**/assets/worker-*.js', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: fault + (await response.text()) });
    }),
});

function isOnScreen(page, selector) {
  return page.$eval(selector, (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return top >= 0 && left >= 0 && top < bottom && bottom <= innerHeight && right <= innerWidth;
  });
}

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
  expect(await page.textContent('#verdict')).toMatch(
    /^At 32 circles, .* fastest JavaScript method/,
  );
  const beside = (n) => figuresAt(page, n).then((cells) => cells.slice(0, 5));
  expect(await beside(32)).toEqual([TIME, TIME, '17.2 µs', TIME, '30 µs']);
  expect(await beside(64)).toEqual(['–', '–', '1.7 µs', '–', '41.4 µs']);
  expect(await pixels(page, '#time-chart')).not.toBe(recorded);
  expect(query(page)).toBe('?max=32&samples=1&run=article');

  const run = JSON.parse(await exported(page, '#export-json'));
  expect(run.source).toContain('this browser');
  expect(run.browser.userAgent).toContain('Chrome');
  expect(run.settings).toMatchObject({ max: 32, samples: 1 });
  expect(run.timing.batchMs).toBeGreaterThanOrEqual(10 * run.timing.timerStepMs);
  expect(run.rows[1].timings.filter(({ ms }) => ms > 0)).toHaveLength(10);
  const csv = await exported(page, '#export-csv');
  expect([csv.match(/this browser/g).length, csv.match(/WangZi/g).length]).toEqual([20, 20]);
});

test.for([
  ['article', '', 'max=32&samples=1', 'up to 32 circles, 1 sample'],
  ['scene', 'scene-', 'samples=1&n=50', 'clusters at 50 boxes, 1 sample'],
])('the %s run is not "Done" under other settings', async ([task, prefix, settings, words]) => {
  const link = `?${settings}&run=${task}`;
  const page = await openPage(`benchmark/${link}`);
  await textOf(page, `#${prefix}status`).toContain('Done');
  await page.fill('#claims-samples', '2');
  expect(await page.inputValue(`#${prefix}samples`)).toBe('2');
  expect(await page.textContent(`#${prefix}status`)).toMatch(
    new RegExp(`^The settings have changed.*${words}`),
  );
  expect(query(page)).not.toContain('run=');
  expect(await page.getAttribute(`#${prefix}link`, 'href')).toBe(link);
  const run = JSON.parse(await exported(page, `#${prefix}export-json`));
  expect([run.settings.samples, new URL(run.link).search]).toEqual([1, link]);

  await page.fill(`#${prefix}samples`, '1');
  expect(await page.textContent(`#${prefix}status`)).toContain('Done');
  expect(query(page)).toBe(link);
});

test('the tests chart shows the count in its dropdown', async () => {
  const page = await openPage(SHORT);
  await textOf(page, '#tests-caption').toContain('Recorded in Node: at 128 circles');
  await page.click('#run');
  await textOf(page, '#status').toContain('Done');
  expect(await page.textContent('#tests-caption')).toContain('This browser: at 32 circles');
  expect(await page.inputValue('#tests-count')).toBe('32');
  expect(await page.locator('#tests-count :enabled').allTextContents()).toEqual(['16', '32']);
  await page.selectOption('#tests-count', '16');
  expect(await page.textContent('#tests-caption')).toContain('at 16 circles');
});

test('the time chart starts with six lines, before a run and after it', async () => {
  const page = await openPage(SHORT);
  const label = () => page.getAttribute('#time-chart', 'aria-label');
  await expect.poll(label).toContain('6 lines');
  await page.click('#run');
  await textOf(page, '#status').toContain('Done');
  expect(await label()).toContain('6 lines');
  await page.getByLabel('bvh').check();
  await page.getByLabel('Recorded in Node').check();
  expect(await label()).toContain('12 lines');
});

test('a call that never returns is stopped, and the run goes on', async () => {
  const page = await openPage(`${SHORT}&run=article`, withFault(HASH_NEVER_RETURNS));
  await textOf(page, '#status').toContain('Done');
  expect(await page.textContent('#skips')).toContain(
    'JS hash on article at 32 (a call was stopped after 3 s)',
  );
  expect((await figuresAt(page, 32)).slice(0, 4)).toEqual([TIME, TIME, '17.2 µs', 'skipped']);
  await expect.poll(() => page.workers()).toEqual([]);
});

test('a link starts the run, results come as they are found, and Cancel ends the worker', async () => {
  const page = await openPage('benchmark/?run=article');
  await textOf(page, '#verdict-source').toContain('Measured in this browser');
  expect(await page.$eval('#progress', ({ value }) => value)).toBeGreaterThan(0);
  await page.click('#cancel');
  await expect.poll(() => page.workers()).toEqual([]);
  expect(await page.textContent('#status')).toBe('Cancelled.');
  expect(await page.textContent('#verdict-source')).toContain('incomplete');
  expect(query(page)).toBe('');
  expect(await page.isDisabled('#export-csv')).toBe(true);
  expect(await page.isEnabled('#run')).toBe(true);
});

test('a disagreement is a failure, with no time and no export', async () => {
  const page = await openPage(
    'benchmark/?max=128&samples=1&run=article',
    withFault(HASH_FINDS_NOTHING),
  );
  await textOf(page, '#status').toBe('Failed.');
  expect(await page.textContent('#failure')).toMatch(
    /at 128: .* disagree: .* JS hash found "0 pairs/,
  );
  expect((await figuresAt(page, 128)).slice(0, 2)).toEqual(['–', '–']);
  expect(await page.isDisabled('#export-json')).toBe(true);
});

test('a bad value in the link gets a message, as text', async () => {
  const page = await openPage('benchmark/?scene=<b>moon</b>&samples=3&run=scene');
  await textOf(page, '#problems').toContain('scene is "<b>moon</b>", but must be one of article');
  expect(await page.inputValue('#samples')).toBe('3');
  expect(page.workers()).toEqual([]);
  await page.selectOption('#scene', 'cubes');
  expect(query(page)).toBe('?samples=3&scene=cubes');
  expect(await page.isHidden('#problems')).toBe(true);
});

test.for([
  ['', 'samples=0&max=16', '#samples', '1'],
  ['scene-', 'samples=1&n=0#scenes', '#n', '50'],
])(
  '%s%s gets a message in view, and the next click starts the run',
  async ([prefix, link, field, value]) => {
    const page = await openPage(`benchmark/?${link}`, { viewport: { width: 390, height: 844 } });
    await textOf(page, '#problems').toContain('is "0", but must be');
    await page.locator(`#${prefix}run`).scrollIntoViewIfNeeded();
    expect(await isOnScreen(page, '#problems')).toBe(true);
    await page.fill(field, value);
    await page.click(`#${prefix}run`);
    await textOf(page, `#${prefix}status`).toContain('Done');
  },
);

test('a 3D scene says which libraries index two axes', async () => {
  const page = await openPage('benchmark/?samples=1&scene=cubes&n=50');
  await textOf(page, '#scene-axes').toMatch(/Flatbush and RBush .* x and y only/);
  await page.click('#scene-run');
  await textOf(page, '#scene-status').toContain('Done');
  const marked = (await column(page, '#scene-table')).filter((name) => name.endsWith('(2D)'));
  expect(marked.sort()).toEqual(['Flatbush (2D)', 'RBush (2D)']);
  await page.selectOption('#scene', 'uniform');
  expect(await page.isHidden('#scene-axes')).toBe(true);
});

test('races a scene against the peers and threads, and pictures it', async () => {
  const page = await openPage('benchmark/?samples=1&scene=mixed&threads=true&run=scene');
  await textOf(page, '#scene-status').toContain('Done');
  expect(await page.textContent('#scene-skips')).toContain('the same pairs: 25,539');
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
  const path = 'benchmark/?samples=1&limit=1&scene=line&n=40000&threads=true&run=scene';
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
  expect(await page.textContent('#claims-source')).toBe('Measured in this browser, for 3 samples.');
  const verdicts = await page.locator('#claims-list b.badge').allTextContents();
  expect(verdicts).toHaveLength(12);
  expect(verdicts.at(-1)).toBe('fails');
  expect(await page.locator('#S1 .parts li').allTextContents()).toEqual([
    expect.stringMatching(/^Candidates must be 23,400 to 28,600.*25,539 exact.*holds$/),
    expect.stringMatching(/must be 0.585% to 0.715%.*1.28% exact.*fails$/),
  ]);
  expect(await page.textContent('#G4 .parts li')).toMatch(/at least 1×[\d.]+× [\d.]+× to [\d.]+×/);
  await page.fill('#claims-samples', '5');
  expect(await page.textContent('#claims-status')).toContain('The settings have changed');
});

test('the smallest phone shows a wasm column, and a way to the others', async () => {
  const page = await openPage('benchmark/', { ...PHONE, viewport: { width: 320, height: 568 } });
  const heading = (text) => `#table th:text-is("${text}")`;
  await page.locator('#table thead').evaluate((head) => head.scrollIntoView({ block: 'center' }));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await isOnScreen(page, heading('auto'))).toBe(true);
  expect(await isOnScreen(page, heading('interval-tree'))).toBe(false);
  await textOf(page, '#table-cue').toContain('More columns');
  await expect
    .poll(() => page.tap('#table-cue').then(() => isOnScreen(page, heading('interval-tree'))))
    .toBe(true);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect.poll(() => page.isHidden('#table-cue')).toBe(true);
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
