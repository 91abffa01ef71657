// ParallelBroadPhase takes bad arguments just as BroadPhase does, but by rejecting.
import { BroadPhase, SweepboxError } from 'sweepbox';
import { ParallelBroadPhase } from 'sweepbox/parallel';
import { expect, onTestFinished, test } from 'vitest';
import { refusal, show, spoilt } from './harness.js';

const CENTRES = [0, 1, 9];
const ROWS = [0, 0, 2, 2, 1, 1, 3, 3, 8, 8, 9, 9];

/** The sorted pairs that a call finds, or the error that refuses it. */
async function outcomeOf(call) {
  try {
    const pairs = (await call()) ?? [];
    return Array.from(
      { length: pairs.length / 2 },
      (_, i) => `${pairs[2 * i]}-${pairs[2 * i + 1]}`,
    ).sort();
  } catch (error) {
    if (!(error instanceof SweepboxError)) throw error;
    return { code: error.code, index: error.index };
  }
}

async function create(options) {
  const broad = await ParallelBroadPhase.create(options);
  onTestFinished(() => broad.close());
  return broad;
}

test.each([
  ['findPairs', [3]],
  ['findPairsBetween', [1, 2]],
  ['findCirclePairs', [CENTRES, CENTRES, [1, 1, 1], 3]],
  ['findSpherePairs', [CENTRES, CENTRES, CENTRES, 1, 3]],
  ['reserve', [5]],
])('%s', async (name, validArgs) => {
  const single = new BroadPhase({ capacity: 3 });
  const parallel = await create({ capacity: 3, threads: 2 });
  for (const broad of [single, parallel]) broad.boxes.set(ROWS);
  for (const args of spoilt(validArgs)) {
    const expected = await outcomeOf(() => single[name](...args));
    expect(await outcomeOf(() => parallel[name](...args)), show(args)).toEqual(expected);
  }
  expect([...(await parallel.findPairs(3))]).toEqual([0, 1]);
});

test('create refuses the options that BroadPhase does', async () => {
  const valid = {
    capacity: 3,
    dimensions: 2,
    algorithm: 'grid',
    cellSize: 2,
    margin: 1,
    invalid: 'skip',
    maxPairs: 9,
  };
  let refused = 0;
  for (const [options] of spoilt([valid])) {
    const { code } = await outcomeOf(() => new BroadPhase(options).findPairs(0));
    if (!code) continue;
    await expect(create(options), show(options)).rejects.toMatchObject({ code });
    refused++;
  }
  expect(refused).toBeGreaterThan(200);
  refusal(() => new ParallelBroadPhase(valid), 'INVALID_ARGUMENT');
});

test('threads is a whole number above 0, and never more than 32', async () => {
  for (const threads of [0, -1, 1.5, NaN, Infinity, '2', null, 2n, [2]]) {
    await expect(create({ capacity: 3, threads })).rejects.toMatchObject({
      code: 'INVALID_ARGUMENT',
    });
  }
  const broad = await create({ capacity: 3, threads: 2 ** 53 });
  broad.boxes.set(ROWS);
  expect([broad.threads, ...(await broad.findPairs(3))]).toEqual([32, 0, 1]);
});
