import { execFileSync } from 'node:child_process';
import workerThreads from 'node:worker_threads';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { hardScenes } from '../../bench/scenes/hard-scenes.js';
import { scenes } from '../../bench/scenes/scenes.js';
import { ParallelBroadPhase } from '../../js/parallel.js';
import { ALGORITHMS, expectPairs, holding } from '../broad/helpers.js';
import { pairSet } from '../oracle/pairs.js';

async function create(options) {
  const broad = await ParallelBroadPhase.create({ threads: 2, ...options });
  onTestFinished(() => broad.close());
  return broad;
}

/** Lists each new worker. The second runs `source` instead, if that is given. */
function watchWorkers(source) {
  const workers = [];
  class Watched extends workerThreads.Worker {
    constructor(own, options) {
      super(workers.length === 1 ? (source ?? own) : own, options);
      workers.push(this);
    }
  }
  const { Worker } = workerThreads;
  workerThreads.Worker = Watched;
  onTestFinished(() => Object.assign(workerThreads, { Worker }));
  return workers;
}

afterEach(() => vi.unstubAllGlobals());

const COUNT = 30_001;
const cases = Object.entries({ ...scenes, ...hardScenes }).map(([name, scene]) => {
  const { boxes, dim } = scene(COUNT);
  const single = holding(boxes, { dimensions: dim });
  const within = pairSet(single.findPairs(COUNT));
  return { name, boxes, dim, within, between: pairSet(single.findPairsBetween(9000, 21_001)) };
});

describe.each([1, 2, 3, 8])('on %i threads, the single thread’s pairs', (threads) => {
  test.each([2, 3])('of every %iD scene', async (dimensions) => {
    const broad = await create({ capacity: COUNT, dimensions, threads });
    expect(broad.threads).toBe(threads);
    for (const { name, boxes, within, between } of cases.filter(({ dim }) => dim === dimensions)) {
      broad.boxes.set(boxes);
      expectPairs(await broad.findPairs(COUNT), within, name);
      expect(broad.stats.pairs).toBe(within.length);
      expectPairs(await broad.findPairsBetween(9000, 21_001), between, name);
    }
  });

  test('with each algorithm, a margin and skipped rows', async () => {
    const options = { margin: 2, invalid: 'skip' };
    const { boxes, circles } = scenes.uniform(COUNT);
    const [x, y, radius] = [0, 1, 2].map((k) => circles.filter((_, i) => i % 3 === k));
    for (let row = 7; row < COUNT; row += 1000) boxes[4 * row] = x[row] = NaN;
    const single = holding(boxes, options);
    const broad = await create({ capacity: COUNT, threads, ...options });
    broad.boxes.set(boxes);
    for (const search of [
      (own) => own.findPairs(COUNT),
      (own) => own.findCirclePairs(y, y.toReversed(), 9),
      (own) => own.findSpherePairs(x, y, y.toReversed(), radius),
    ]) {
      const expected = pairSet(search(single));
      for (const algorithm of ALGORITHMS) {
        broad.algorithm = algorithm;
        expectPairs(await search(broad), expected, algorithm);
        expect(broad.stats.skipped).toBe(single.stats.skipped);
      }
    }
  });
});

// The hybrid cuts other strips when it has threads to feed.
const NAMED = ALGORITHMS.filter((name) => name !== 'auto' && name !== 'hybrid');

describe.each(NAMED)('%s on threads', (algorithm) => {
  test.each(['uniform', 'cross', 'cubes'])('makes the tests of one thread on %s', async (name) => {
    const { boxes, dim: dimensions, within, between } = cases.find((own) => own.name === name);
    const single = holding(boxes, { dimensions, algorithm });
    const broad = await create({ capacity: COUNT, dimensions, algorithm, threads: 3 });
    broad.boxes.set(boxes);
    for (const [search, expected] of [
      [(own) => own.findPairs(COUNT), within],
      [(own) => own.findPairsBetween(9000, 21_001), between],
    ]) {
      search(single);
      expectPairs(await search(broad), expected, name);
      expect(broad.stats).toEqual(single.stats);
    }
  });

  test('stops at maxPairs', async () => {
    const { boxes, within } = cases.find(({ name }) => name === 'uniform');
    const search = async (maxPairs) => {
      const broad = await create({ capacity: COUNT, algorithm, maxPairs });
      broad.boxes.set(boxes);
      return broad.findPairs(COUNT);
    };
    expect(await search(within.length)).toHaveLength(2 * within.length);
    await expect(search(within.length - 1)).rejects.toMatchObject({ code: 'TOO_MANY_PAIRS' });
  });
});

test('brute force on threads tests every pair of circles', async () => {
  const x = Float32Array.from({ length: 10_000 }, (_, i) => 3 * i);
  const broad = await create({ capacity: x.length, algorithm: 'brute' });
  await broad.findCirclePairs(x, x, 1);
  expect(broad.stats.tests).toBe((10_000 * 9999) / 2);
});

test('errors reject, and leave it usable', async () => {
  const broad = await create({ capacity: 50_000, maxPairs: 100_000 });
  await expect(broad.findPairs(50_001)).rejects.toMatchObject({ code: 'CAPACITY' });
  await expect(broad.findPairs(50_000)).rejects.toMatchObject({ code: 'TOO_MANY_PAIRS' });
  broad.boxes.set(scenes.article(50_000).boxes);
  await expect(broad.findPairs(50_000)).rejects.toMatchObject({ code: 'TOO_MANY_PAIRS' });
  broad.boxes[4 * 30_000] = broad.boxes[4 * 45_000] = NaN;
  await expect(broad.findPairs(50_000)).rejects.toMatchObject({
    code: 'INVALID_ROW',
    index: 30_000,
  });
  expect((await broad.findPairs(8192)).length).toBe(2 * 13_418);
});

test('many pairs, and reserve, leave the rows as they were', async () => {
  const broad = await create({ capacity: 2000 });
  const { boxes } = broad;
  boxes.fill(1);
  expect((await broad.findPairs(2000)).length).toBe(2000 * 1999);
  expect(broad.boxes).toBe(boxes);
  broad.reserve(20_000);
  expect(broad.boxes).toEqual(new Float32Array(80_000).fill(1, 0, 8000));
  broad.boxes.set(scenes.islands(20_000).boxes);
  expect((await broad.findPairs(20_000)).length).toBe(2 * 32_347);
});

/** Lists the `maximum` of each new shared memory, in MiB. */
function watchMaxima() {
  const maxima = [];
  class Memory extends WebAssembly.Memory {
    constructor(limits) {
      super(limits);
      maxima.push(limits.maximum / 16);
    }
  }
  vi.stubGlobal('WebAssembly', Object.create(WebAssembly, { Memory: { value: Memory } }));
  return maxima;
}

test('it asks for no more memory than its capacity and maxPairs need', async () => {
  const maxima = watchMaxima();
  await create({ capacity: 1000 });
  await create({ capacity: 100_000, maxPairs: 1e6 });
  await create({ capacity: 1e6, threads: 8 });
  for (const [i, most] of [10, 80, 700].entries()) expect(maxima[i]).toBeLessThan(most);
});

test('a row at a time, reserve seldom needs a new memory', async () => {
  const broad = await create({ capacity: 1 });
  const maxima = watchMaxima();
  for (let capacity = 2; capacity <= 4096; capacity++) broad.reserve(capacity);
  expect(maxima).toHaveLength(2);
  expect(await broad.findPairs(4096)).toHaveLength(4096 * 4095);
});

test.for([1, 32])('its memory holds any capacity on %i threads', async (threads) => {
  for (const dimensions of [2, 3]) {
    const broad = await create({ capacity: 0, dimensions, threads, maxPairs: 1 });
    for (let capacity = 1024; capacity <= 2 ** 22; capacity *= 4) {
      broad.reserve(capacity);
      expect([broad.capacity, ...(await broad.findPairs(2))]).toEqual([capacity, 0, 1]);
    }
    broad.close();
  }
});

test('a second call is BUSY, and any after close is CLOSED', async () => {
  const broad = await create({ capacity: 2 });
  const first = broad.findPairs(2);
  expect(() => broad.reserve(9)).toThrow(expect.objectContaining({ code: 'BUSY' }));
  await expect(broad.findPairs(1)).rejects.toMatchObject({ code: 'BUSY' });
  expect([...(await first)]).toEqual([0, 1]);
  const pending = broad.findPairs(2);
  broad.close();
  await expect(pending).rejects.toMatchObject({ code: 'CLOSED' });
  await expect(broad.findPairs(2)).rejects.toMatchObject({ code: 'CLOSED' });
});

test('without shared memory it works on one thread', async () => {
  vi.stubGlobal('crossOriginIsolated', false);
  const broad = await create({ capacity: 2, threads: 4 });
  expect(broad.threads).toBe(1);
  expect([...(await broad.findPairs(2))]).toEqual([0, 1]);
});

test.each(['throw new Error("no")', 'process.exit(3)'])(
  'a worker that starts with %s',
  async (source) => {
    watchWorkers(source);
    await expect(create({ capacity: 2 })).rejects.toMatchObject({ code: 'UNSUPPORTED' });
  },
);

test.each([0, 1])('the death of worker %i rejects the call', async (victim) => {
  const workers = watchWorkers();
  const broad = await create({ capacity: 400_000, algorithm: 'interval-tree' });
  broad.boxes.set(scenes.uniform(400_000).boxes);
  const searchForEver = async () => {
    for (;;) await broad.findPairs(400_000);
  };
  const searching = searchForEver();
  workers[victim].terminate();
  await expect(searching).rejects.toMatchObject({
    code: 'CLOSED',
    message: expect.stringContaining('died'),
  });
});

test('idle workers do not keep Node alive, and busy ones do', () => {
  const entry = new URL('../../js/parallel.js', import.meta.url);
  const program = `import { ParallelBroadPhase } from '${entry}';
    const broad = await ParallelBroadPhase.create({ capacity: 3, threads: 2 });
    console.log((await broad.findPairs(3)).length);`;
  const options = { encoding: 'utf8', timeout: 60_000 };
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', program], options)).toBe(
    '6\n',
  );
});
