import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeBounds, judge, judgePart, TOO_CLOSE } from '../../bench/claims/claim.js';
import { gridClaims } from '../../bench/claims/grid-article.js';
import { sweepClaims } from '../../bench/claims/sweep-article.js';
import { claimsInMarkdown } from '../../bench/cli/record.js';
import { JS_BRUTE } from '../../bench/contenders/contenders.js';
import { MARGIN, speedOver } from '../../bench/estimate.js';
import { percent } from '../../bench/format.js';
import recorded from '../../bench/results/claims.json' with { type: 'json' };
import { cycle } from '../../bench/scenes/frames.js';
import { runSection } from '../../bench/section.js';
import { claims, testClaim } from '../../bench/sections/claims.js';
import { race } from '../../bench/timing.js';
import { createBench } from './fake-clock.js';

/** Tests "new is at least twice as fast as old", where a call of new always takes 10 ms. */
function testTwiceAsFast(oldTimes, samples = oldTimes.length) {
  const { clock, contender } = createBench();
  const claim = {
    rules: { lead: { what: 'Lead', unit: 'ratio', atLeast: 2 } },
    async measure(options) {
      const timings = await race(
        [contender('new', 10), contender('old', cycle(oldTimes))],
        options,
      );
      return { figures: { lead: speedOver(...timings) } };
    },
  };
  return testClaim('X', claim, { clock, batchMs: 1, calls: 1, warmups: 0, samples });
}

test.for([
  ['steady and well above', [25, 25, 25, 25, 25], 'holds'],
  ['the same median, but scattered', [15, 18, 25, 30, 40], TOO_CLOSE],
  ['the same median, with one stray sample each way', [1, 25, 25, 25, 900], 'holds'],
  ['steady, but above by less than the margin', [21, 21, 21, 21, 21], TOO_CLOSE],
  ['steady, but below by less than the margin', [19, 19, 19, 19, 19], TOO_CLOSE],
  ['steady and well below', [15, 15, 15, 15, 15], 'fails'],
  ['the same median, but scattered', [12, 14, 15, 24, 30], TOO_CLOSE],
])('%s: %j', async ([, times, verdict]) => {
  expect((await testTwiceAsFast(times)).verdict).toBe(verdict);
});

test('a range is the middle half of the samples, widened by the margin', async () => {
  const [{ value, low, high }] = (await testTwiceAsFast([15, 18, 25, 30, 40])).parts;
  expect([value, low, high]).toEqual([2.5, 1.8 / (1 + MARGIN), 3 * (1 + MARGIN)]);
});

test('one sample would show no spread, so a claim takes three', async () => {
  expect((await testTwiceAsFast([30, 30, 10], 1)).verdict).toBe(TOO_CLOSE);
});

test('a count has no margin, each bound counts, and a missing figure is no verdict', () => {
  const rule = { what: 'Pairs', unit: 'count', atLeast: 100, atMost: 200 };
  const verdicts = [99, 100, 200, 201].map((value) => judgePart(rule, value).verdict);
  expect(verdicts).toEqual(['fails', 'holds', 'holds', 'fails']);
  expect(judgePart(rule, { value: 150, low: 50, high: 400 }).verdict).toBe(TOO_CLOSE);
  expect(() => judgePart(rule, Number.NaN)).toThrow('"Pairs" was not measured');
  expect(describeBounds(rule)).toBe('100 to 200');
});

test.for([
  [['holds', 'holds'], 'holds'],
  [['fails', 'fails'], 'fails'],
  [['holds', 'fails'], 'partly'],
  [['holds', TOO_CLOSE], TOO_CLOSE],
  [['fails', TOO_CLOSE], TOO_CLOSE],
  [[TOO_CLOSE, 'fails', 'holds'], 'partly'],
])('parts %j make a claim %s', ([parts, verdict]) => {
  expect(judge(parts.map((verdict) => ({ verdict })))).toBe(verdict);
});

test.for([
  [2000, 2000, 'holds'],
  [1050, 1050, TOO_CLOSE],
  [400, 400, 'fails'],
  [50, 128, 'fails'],
  [50_000, 8192, 'fails'],
])('lines that cross at %d put the crossover at %d: %s', async ([at, shown, verdict]) => {
  let n = 64;
  const referee = async (contenders) => {
    n *= 2;
    return contenders.map(({ name }) => ({ name, ms: name === JS_BRUTE ? n * n : at * n }));
  };
  const { parts } = await testClaim('G1', gridClaims.G1, { referee });
  expect(parts[0]).toMatchObject({ value: expect.closeTo(shown), verdict });
});

test('every claim is measured, and a dead heat decides none', async () => {
  let ticks = 0;
  const options = { warmups: 0, samples: 1, calls: 1, clock: () => ticks++ };
  const { rows, failures } = await runSection(claims, {}, options);
  expect(failures).toEqual([]);
  expect(rows.map(({ id }) => id).join()).toBe('G1,G2,G3,G4,G5,S1,S2,S3,S4,S5,S6,S7');
  expect(claimsInMarkdown({ environment: '', rows })).not.toMatch(/NaN|undefined|–[ |]/);
  const byId = Object.fromEntries(rows.map((row) => [row.id, row]));
  expect(byId.S1).toMatchObject({ verdict: 'partly', parts: [{ value: 25_539 }, {}] });
  expect(byId.S7).toMatchObject({ verdict: 'fails', parts: [{ value: 1 }, { value: 21_686 }] });
  for (const id of ['G2', 'G5', 'S4', 'S6']) expect(byId[id].verdict).toBe(TOO_CLOSE);
});

test('the recorded claims have the present rules', () => {
  const bounds = (rule) => [rule.what, describeBounds(rule)];
  const present = Object.entries({ ...gridClaims, ...sweepClaims });
  expect(recorded.rows.map((r) => [r.id, r.claim, r.setUp, r.parts.map(bounds)])).toEqual(
    present.map(([id, c]) => [id, c.text, c.setUp, Object.values(c.rules).map(bounds)]),
  );
});

test('the manual has the recorded tables and the present margin', () => {
  const manual = readFileSync('docs/claims.md', 'utf8');
  expect(manual).toContain(claimsInMarkdown(recorded));
  expect(manual).toContain(`a margin of ${percent(MARGIN)}`);
});
