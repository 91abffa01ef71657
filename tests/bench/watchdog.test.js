import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { jobsFor } from '../../bench/section.js';
import { race } from '../../bench/timing.js';
import { runWatched, supervise } from '../../bench/watchdog.js';
import { createBench } from './fake-clock.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const never = () => new Promise(() => {});
const stuck = { name: 'stuck', run: never };
const reasons = ({ timings }) => timings.map(({ skipped }) => skipped);

/** Supervises a job for each entry, which makes its contenders. This thread plays both sides. */
function start(jobs, { limitMs = 100, ...oversight } = {}) {
  const { clock, contender, calls } = createBench();
  const section = {
    jobs: () =>
      jobsFor(Object.keys(jobs), [0], async ({ scene }, options) => ({
        scene,
        timings: await race(await jobs[scene](contender), options),
      })),
    report: () => ({ tables: [] }),
  };
  const threads = [];
  function launch(checkpoint, receive) {
    const options = { clock, limitMs, batchMs: 1, warmups: 0, samples: 1 };
    const request = { selection: {}, options, checkpoint: structuredClone(checkpoint) };
    Promise.resolve().then(() => runWatched(section, request, receive));
    threads.push(vi.fn());
    return threads.at(-1);
  }
  return { outcome: supervise(launch, oversight), threads, calls };
}

test('a call is stopped after twice the limit and a second, and the others are timed', async () => {
  const { outcome, threads } = start({ only: (contender) => [stuck, contender('quick', 2)] });
  await vi.advanceTimersByTimeAsync(1199);
  expect(threads[0]).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(100);
  expect((await outcome).rows[0].timings).toMatchObject([
    { ms: null, skipped: 'a call was stopped after 1.2 s' },
    { ms: 2 },
  ]);
  expect(threads.map((stop) => stop.mock.calls.length)).toEqual([1, 1]);
  expect(vi.getTimerCount()).toBe(0);
});

test('so is one that hangs only once it is being timed', async () => {
  const runs = [async () => {}, never];
  const { outcome } = start({ only: () => [{ name: 'late', run: () => runs.shift()() }] });
  await vi.runAllTimersAsync();
  expect(reasons((await outcome).rows[0])).toEqual(['a call was stopped after 1.2 s']);
});

test('a new thread repeats no finished job and no slow call, and progress never falls', async () => {
  const progress = [];
  const jobs = {
    first: (contender) => [contender('early', 1)],
    broken: () => Promise.reject(new Error('No scene.')),
    second: (contender) => [contender('quick', 1), contender('slow', 300), stuck],
    third: (contender) => [contender('slow', 1), contender('stuck', 1)],
  };
  const { outcome, calls } = start(jobs, { onProgress: (done) => progress.push(done) });
  await vi.runAllTimersAsync();
  const { rows, failures } = await outcome;
  expect(failures).toEqual(['broken: No scene.']);
  expect(rows.map(reasons)).toEqual([
    [undefined],
    [undefined, expect.stringContaining('took 300 ms'), expect.stringContaining('stopped')],
    [undefined, undefined],
  ]);
  expect(calls.join(' ')).toBe('early early quick slow slow quick quick slow stuck slow stuck');
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
});

test('progress moves while a new thread repeats the first calls', async () => {
  const progress = [];
  const jobs = { only: (contender) => [contender('a', 1), contender('b', 1), stuck] };
  const { outcome, calls } = start(jobs, {
    onProgress: (done) => progress.push([calls.length, done]),
  });
  await vi.runAllTimersAsync();
  await outcome;
  const afterCalls = new Map(progress);
  expect(calls.join('')).toBe('ababab');
  expect(afterCalls.get(3)).toBeGreaterThan(afterCalls.get(2));
});

test('a set-up that hangs fails its job alone', async () => {
  const jobs = { endless: never, next: (contender) => [contender('quick', 1)] };
  const { outcome } = start(jobs, { setUpMs: 5000 });
  await vi.runAllTimersAsync();
  expect(await outcome).toMatchObject({
    failures: ['endless: Setting up was stopped after 5 s.'],
    rows: [{ scene: 'next' }],
  });
});

test('a watched contender is tried, not skipped on a guess', async () => {
  const { outcome } = start({ only: (contender) => [contender('a', 2, { skip: 'hopeless' })] });
  expect((await outcome).rows[0].timings).toMatchObject([{ ms: 2, skipped: undefined }]);
});

test('with no limit nothing is stopped, until the run is cancelled', async () => {
  const abort = new AbortController();
  const oversight = { limitMs: Number.POSITIVE_INFINITY, setUpMs: 5000, signal: abort.signal };
  const { outcome, threads } = start({ only: () => [stuck] }, oversight);
  await vi.advanceTimersByTimeAsync(1e6);
  expect(threads[0]).not.toHaveBeenCalled();
  abort.abort();
  await expect(outcome).rejects.toThrow(/abort/);
  expect(threads.map((stop) => stop.mock.calls.length)).toEqual([1]);
});
