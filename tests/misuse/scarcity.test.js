// When the engine refuses memory or an instance, the error is CAPACITY and nothing is lost.
import { setFlagsFromString } from 'node:v8';
import { BroadPhase, findPairs, polygon, SweepboxError } from 'sweepbox';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { SPACES } from './fixtures.js';
import { refusal } from './harness.js';

/** Caps every wasm memory in this process, in pages of 64 KiB. */
const limitMemory = (pages) => setFlagsFromString(`--wasm-max-mem-pages=${pages}`);

afterEach(() => {
  limitMemory(65_536);
  vi.unstubAllGlobals();
});

/** The result of `work`, or `undefined` if it was refused for lack of memory. */
function unlessFull(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof SweepboxError && error.code === 'CAPACITY')) throw error;
  }
}

test('a BroadPhase that cannot grow keeps its rows', () => {
  limitMemory(64);
  const broad = new BroadPhase({ capacity: 2 });
  const { boxes } = broad;
  boxes.set([0, 0, 2, 2, 1, 1, 3, 3]);
  expect(refusal(() => broad.reserve(1e6), 'CAPACITY').cause).toBeInstanceOf(RangeError);
  refusal(() => new BroadPhase({ capacity: 1e6 }), 'CAPACITY');
  refusal(() => findPairs(new Float32Array(4e6)), 'CAPACITY');

  expect(broad.boxes).toBe(boxes);
  expect([broad.capacity, ...boxes]).toEqual([2, 0, 0, 2, 2, 1, 1, 3, 3]);
  expect([...broad.findPairs(2), ...findPairs(boxes)]).toEqual([0, 1, 0, 1]);
});

test('an outline too large for the memory left is refused', () => {
  const comb = (teeth) =>
    Array.from({ length: teeth }, (_, i) => [i, 1 + (i % 2)]).concat([[teeth / 2, -teeth]]);
  limitMemory(48);
  refusal(() => polygon(comb(60_000)), 'CAPACITY');
  const [{ collide, round }] = SPACES;
  expect(collide({ shape: polygon(comb(100)) }, { shape: round(1), x: 50 })).not.toBeNull();
});

describe.each(SPACES)('$name', ({ World, round, block, point }) => {
  // Each cap makes a different allocation the first to fail.
  const caps = Array.from({ length: 10 }, (_, i) => 40 + 5 * i);

  test.each(caps)('a world that fills %d pages stays whole', (pages) => {
    limitMemory(pages);
    const world = new World();
    const open = new Set();
    const faults = [];
    const keyOf = (a, b) => `${Math.min(a.data, b.data)} ${Math.max(a.data, b.data)}`;
    world.on('enter', 'default', 'default', (a, b) => {
      if (open.has(keyOf(a, b))) faults.push(`a second enter of ${keyOf(a, b)}`);
      open.add(keyOf(a, b));
    });
    world.on('exit', 'default', 'default', (a, b) => {
      if (!open.delete(keyOf(a, b))) faults.push(`an exit of ${keyOf(a, b)} with no enter`);
    });

    // A row in which each body touches its two neighbours. Every call is either refused or right.
    const bodies = [];
    const useWorld = () => {
      const count = bodies.length;
      const far = 3 * count;
      const answers = [
        () => {
          world.step();
          return Math.min(open.size, world.contacts.length) + 1;
        },
        () => world.queryBounds(...point(-9, -9), ...point(far, 9)).length,
        () => world.raycastAll(...point(-9, 0), ...point(far, 0)).length,
        () => world.nearest(...point(0, 0), { count }).length,
        () => world.queryShape({ shape: block(2 * far) }).length,
      ].map((ask) => unlessFull(ask));
      expect(answers.map((answer) => answer ?? count)).toEqual(answers.map(() => count));
      return answers;
    };
    for (let i = 0; ; i++) {
      const body = unlessFull(() =>
        world.add({
          shape: i % 2 ? block(4) : round(2),
          x: 3 * i,
          isStatic: i % 3 === 0,
          fast: i % 5 === 0,
          data: i,
        }),
      );
      if (!body) break;
      if (bodies.push(body) % 1000 === 0) useWorld();
    }
    useWorld();
    expect([...world.bodies].filter(({ x, data }) => x === 3 * data)).toHaveLength(bodies.length);

    // Changes to a full world: each may be refused, but none may lose a body.
    for (const body of bodies) unlessFull(() => Object.assign(body, { isStatic: false }));
    useWorld();

    for (const body of bodies.splice(20)) body.remove();
    expect(useWorld()).not.toContain(undefined);
    expect([open.size, ...faults]).toEqual([19]);
  });

  test('a world that gets no instance leaves the others working', () => {
    const world = new World();
    const cause = new RangeError('Out of memory: Cannot allocate Wasm memory for new instance');
    const Instance = class {
      constructor() {
        throw cause;
      }
    };
    vi.stubGlobal('WebAssembly', Object.create(WebAssembly, { Instance: { value: Instance } }));
    expect(refusal(() => new World(), 'CAPACITY').cause).toBe(cause);
    expect(refusal(() => new BroadPhase({ capacity: 1 }), 'CAPACITY').cause).toBe(cause);
    for (const x of [0, 1]) world.add({ shape: round(1), x });
    world.step();
    expect(world.contacts).toHaveLength(1);
  });
});
