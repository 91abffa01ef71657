import { expect, test } from 'vitest';
import { Disagreement, digest, median, msOf, race, timerStep } from '../../bench/timing.js';
import { createBench } from './fake-clock.js';

test('median takes the middle, or the mean of the two there', () => {
  expect([median([10, 9, 100]), median([4, 1, 3, 2]), median([7])]).toEqual([10, 2.5, 7]);
});

test('digest ignores order, and tells apart sets with the same size and sums', () => {
  expect(digest([0, 3, 1, 2])).toBe(digest([2, 1, 3, 0]));
  expect(digest([0, 3, 1, 2])).not.toBe(digest([0, 2, 1, 3]));
  expect(digest([0, 1, 0, 1, 2, 3])).not.toBe(digest([0, 1, 2, 3, 2, 3]));
});

test('timerStep finds the step of a coarse clock', () => {
  let reads = 0;
  expect(timerStep(() => Math.floor(reads++ / 50) / 4)).toBe(0.25);
});

test('batches resolve calls far shorter than a 1 ms timer step', async () => {
  const { clock, contender } = createBench(1);
  const contenders = [contender('quick', 0.003), contender('slow', 40)];
  const [quick, slow] = await race(contenders, { clock, batchMs: 15 });
  expect(quick.ms / 0.003).toBeCloseTo(1, 1);
  expect(slow).toMatchObject({ ms: 40, samples: 11 });
});

test('a pause in the warm-up does not leave the batches too short for the timer', async () => {
  const { clock, contender } = createBench(1);
  const costs = [1, 500];
  const paused = contender('paused', () => costs.shift() ?? 0.003);
  const [{ ms }] = await race([paused], { clock, batchMs: 15, budgetMs: 100 });
  expect(Math.abs(ms / 0.003 - 1)).toBeLessThan(0.1);
});

test('contenders take turns, and none always goes first', async () => {
  const { clock, contender, calls } = createBench();
  const options = { clock, batchMs: 1, calls: 1, warmups: 0, samples: 3 };
  await race([contender('a', 1), contender('b', 1), contender('c', 1)], options);
  expect(calls.slice(3).join('')).toBe('abcbcacab');
});

test('neither warm-up nor a pause changes the time', async () => {
  const { clock, contender } = createBench();
  const costs = [90, 50, 50, 2, 500, 2];
  const options = { clock, batchMs: 1, calls: 1, warmups: 2, samples: 3 };
  const [{ ms }] = await race([contender('a', () => costs.shift())], options);
  expect(ms).toBe(2);
});

test('a disagreement stops the race before anything is timed', async () => {
  const { clock, contender, calls } = createBench();
  const contenders = [
    contender('a', 1, { answer: () => 1 }),
    contender('b', 1, { answer: () => 2 }),
  ];
  const error = await race(contenders, { clock, batchMs: 1 }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Disagreement);
  expect(error.message).toContain('a found 1, but b found 2');
  expect(calls).toEqual(['a', 'b']);
});

test('a slow contender is skipped with a reason, and gives no ratio', async () => {
  const { clock, contender, calls } = createBench();
  const contenders = [contender('slow', 300), contender('never', 1, { skip: 'hopeless' })];
  const timings = await race(contenders, { clock, batchMs: 1, limitMs: 100 });
  expect(timings.map(({ skipped }) => skipped)).toEqual([
    'a call took 300 ms, and the limit is 100 ms',
    'hopeless',
  ]);
  expect(msOf(timings, 'slow')).toBeNaN();
  expect(calls).toEqual(['slow', 'slow']);
});

test.for([[[900]], [[5, 4, 3, 2, 2]], [[0.5, 900]]])(
  'a fast contender whose first calls take %j ms is not skipped',
  async ([cold]) => {
    const { clock, contender } = createBench();
    const warming = contender('warming', () => cold.shift() ?? 0.25);
    const timings = await race([warming], { clock, batchMs: 1, limitMs: 1 });
    expect(timings).toMatchObject([{ ms: 0.25, skipped: undefined }]);
  },
);

test('progress moves after each first call and each turn', async () => {
  const { clock, contender, calls } = createBench();
  const progress = new Map();
  const onProgress = (done) => progress.set(done, calls.length);
  const options = { clock, batchMs: 1, calls: 1, warmups: 0, samples: 2, onProgress };
  await race([contender('a', 1), contender('b', 1)], options);
  expect([...progress.values()]).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

test('a spent budget leaves three samples, and progress reaches the end', async () => {
  const { clock, contender } = createBench();
  const progress = [];
  const options = { clock, batchMs: 1, budgetMs: 60, onProgress: (done) => progress.push(done) };
  const timings = await race([contender('slow', 50), contender('quick', 1)], options);
  expect(timings.map(({ samples }) => samples)).toEqual([3, 11]);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
});

test('promises are awaited, and preparation is not timed', async () => {
  const { clock, contender } = createBench();
  const { run } = contender('late', 4);
  const late = { name: 'late', run: () => Promise.resolve().then(run) };
  const prepared = contender('prepared', 2, { prepare: contender('prepare', 100).run });
  const timings = await race([late, prepared], { clock, batchMs: 8 });
  expect(timings.map(({ ms }) => ms)).toEqual([4, 2]);
});
