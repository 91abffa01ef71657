import { expect, test } from 'vitest';
import { crossover, describeCrossover } from '../../bench/article.js';
import { formatOutcome, formatSummary } from '../../bench/cli/print.js';
import { JS_BRUTE, JS_HASH } from '../../bench/contenders/contenders.js';
import { time } from '../../bench/format.js';
import { describeWinner, ON_BOXES, ON_CIRCLES } from '../../bench/headline.js';
import { target } from '../../bench/report.js';
import { jobsFor, runSection } from '../../bench/section.js';
import { suite } from '../../bench/sections/boxes.js';
import { parallel } from '../../bench/sections/parallel.js';

const row = (n, times, scene = 'article') => ({
  scene,
  n,
  timings: Object.entries(times).map(([name, ms]) => ({ name, ms, skipped: ms ? '' : 'slow' })),
});

test('times keep three digits and change unit as they round up', () => {
  const texts = [0.0004, 0.0009996, 0.01234, 0.9996, 16.66, 999.6, null].map(time);
  expect(texts).toEqual(['400 ns', '1 µs', '12.3 µs', '1 ms', '16.7 ms', '1 s', '–']);
});

test('a crossover is where the lines meet on log-log axes', () => {
  const rows = [16, 64, 256, 1024].map((n) => row(n, { [JS_BRUTE]: n * n, [JS_HASH]: 100 * n }));
  const { n, ms } = crossover(rows, JS_HASH);
  expect(n).toBeCloseTo(100);
  expect(ms).toBeCloseTo(10_000);
  expect(describeCrossover(rows, JS_HASH)).toBe('from about 100 circles');
  expect(describeCrossover(rows.slice(2), JS_HASH)).toBe('at every count');
  expect(describeCrossover(rows.slice(0, 2), JS_HASH)).toBe('not by 64 circles');
  expect(describeCrossover(rows, 'absent')).toBe('at no count where both were timed');
});

const TOOK = "At 8,192 circles, sweepbox's default, auto, took 2 ms";

test.for([
  [
    { [JS_BRUTE]: 9, [JS_HASH]: 6, auto: 2, grid: 3 },
    `${TOOK}: 3× as fast as the fastest JavaScript method, JS hash (6 ms).`,
  ],
  [
    { [JS_HASH]: 6, auto: 2, grid: 1.9 },
    `${TOOK}: 3× as fast as the fastest JavaScript method, JS hash (6 ms).`,
  ],
  [
    { [JS_HASH]: 6, auto: 2, grid: 1 },
    `${TOOK}: 3× as fast as the fastest JavaScript method, JS hash (6 ms). sweepbox's grid (1 ms) was faster than auto.`,
  ],
  [
    { [JS_BRUTE]: 1, auto: 2 },
    `${TOOK}: 2× as slow as the fastest JavaScript method, JS double loop (1 ms).`,
  ],
  [
    { [JS_BRUTE]: null, [JS_HASH]: 2.1, auto: 2 },
    `${TOOK}: too close to call against the fastest JavaScript method that was timed, JS hash (2.1 ms).`,
  ],
  [{ [JS_BRUTE]: null, auto: 2 }, `${TOOK}; every JavaScript method was skipped.`],
  [
    { [JS_BRUTE]: 1, auto: null },
    "At 8,192 circles, JS double loop (1 ms) was the fastest; sweepbox's auto has no time.",
  ],
  [{ [JS_BRUTE]: null, auto: null }, 'At 8,192 circles, every contender was skipped.'],
])('the headline for %j', ([times, sentence]) => {
  expect(describeWinner(row(8192, times), ON_CIRCLES)).toBe(sentence);
});

test('the headline of a scene calls a peer the fastest library, not the fastest of all', () => {
  expect(describeWinner(row(50, { auto: 1, grid: 2, RBush: 9, Flatbush: 8 }), ON_BOXES)).toMatch(
    /^At 50 boxes, .* 8× as fast as the fastest JavaScript library, Flatbush/,
  );
});

test('a target is judged by its worst case, and lists every miss', () => {
  const cases = Object.entries({ a: 3, b: 1, c: 2, d: Number.NaN });
  const judged = (goal) => target('lead', cases, goal)[0];
  expect(judged({ atLeast: 1 })).toMatchObject({ met: true, measured: '1× (b)' });
  expect(judged({ atLeast: 2.5 })).toMatchObject({ met: false, measured: '1× (b), 2× (c)' });
  expect(judged({ atMost: 2 })).toMatchObject({ met: false, measured: '3× (a)' });
  expect(target('lead', cases.slice(3), { atLeast: 1 })).toEqual([]);
});

test('the suite is judged against the faster peer and the best fixed algorithm', () => {
  const times = { auto: 2, grid: 1, sweep: 5, Flatbush: 100, 'box-intersect': 40, RBush: 10 };
  const report = suite.report([row(8192, times)]);
  const outcome = { title: 'Suite', method: '', failures: [], ...report };
  expect(formatOutcome(outcome)).toMatch(/^met .*at least 15×\): 20× \(article 8,192\)$/m);
  expect(formatOutcome(outcome)).toMatch(/^MISSED .*at most 1.2×\): 2× \(article 8,192\)$/m);
  expect(formatOutcome(outcome, true)).toContain('| article | 8,192 | – | 2 ms | 1 ms |');
  expect(formatSummary([outcome])).toBe('Targets met: 1 of 2. No answers disagreed.');
});

test("the serial share and the estimate follow Amdahl's law", () => {
  const measured = { ...row(1e6, { auto: 100, 'threaded auto': 60 }), threads: 2 };
  const [cells] = parallel.report([measured]).tables[0].body;
  expect(cells.slice(-3)).toEqual(['1.67×', '20%', '3.33×']);
});

test('a section runs the selected jobs, and goes on past one that fails', async () => {
  const section = {
    jobs: () =>
      jobsFor(['a', 'b', 'c'], [1000], async ({ scene }) => {
        if (scene === 'a') throw new Error('They disagree.');
        return scene;
      }),
    report: (rows) => ({ tables: [], notes: rows }),
  };
  expect(await runSection(section, { scenes: ['a', 'c'] }, {})).toMatchObject({
    notes: ['c'],
    failures: ['a at 1,000: They disagree.'],
  });
});
