// Rollback play leaks nothing, and a call that finds no memory loses nothing.
import { setFlagsFromString } from 'node:v8';
import { afterEach, describe, expect, test } from 'vitest';
import { codeOf, createRandom, openWorld, SPACES } from '../world/spaces.js';
import { times } from './game.js';

const ACCEPTED = 'nothing was thrown';

/** Caps every wasm memory in this process, in pages of 64 KiB. */
const limitMemory = (pages) => setFlagsFromString(`--wasm-max-mem-pages=${pages}`);

afterEach(() => limitMemory(65_536));

/** Takes all of an instance's free memory, and returns the blocks in order of address. */
function exhaust({ malloc, memory }) {
  limitMemory(memory.buffer.byteLength / 65536);
  const blocks = [];
  for (const bytes of [2048, 64, 8]) {
    for (let block = malloc(bytes); block; block = malloc(bytes)) blocks.push(block);
  }
  return blocks.sort((a, b) => a - b);
}

describe.each(SPACES)('$name', (space) => {
  const { World, ball, block, point } = space;
  const isFlat = space.name === '2D';
  const isSame = (a, b) => Buffer.compare(a, b) === 0;
  const addMap = (world, side) =>
    isFlat &&
    world.addTilemap({ tiles: times(side * side, (i) => i % 3), columns: side, tileSize: 1 });

  /** A row of bodies, each with a shape of its own. */
  function fill(world, count, layer) {
    times(count, (i) => world.add({ shape: i % 2 ? ball(2) : block(4, 4, 4), x: 3 * i, layer }));
    addMap(world, 40);
    world.step();
  }

  test.for(['snapshot', 'restore', 'toBytes'])(
    '%s is refused whole until there is room',
    (name) => {
      const { world, exports } = openWorld(space);
      fill(world, 300, 'early');
      const early = { snapshot: world.snapshot(), bytes: world.toBytes() };
      // Queries build the index, which then has no room for the bodies that a restore brings back.
      times(300, () => world.queryPoint(...point(0)));
      world.clear();
      world.step();
      fill(world, 100, 'late');
      const late = world.toBytes();
      const bodies = [...world.bodies];
      exports.free(exports.malloc(2 ** 19));

      const spare = exports.malloc(4096);
      const blocks = exhaust(exports);
      let refusals = 0;
      let result;
      const call = () => {
        result = world[name](early.snapshot);
      };
      // A call that gets part of the way gives back what it took.
      exports.free(spare);
      expect(codeOf(call)).toBe('CAPACITY');
      expect(exports.malloc(4096)).toBe(spare);

      for (let code = codeOf(call); code !== ACCEPTED; code = codeOf(call)) {
        expect(code).toBe('CAPACITY');
        expect(bodies.filter((body) => world.body(body.id) !== body)).toEqual([]);
        expect([world.bodyCount, bodies[99].x]).toEqual([bodies.length, 297]);
        expect(blocks.length).toBeGreaterThan(0);
        exports.free(blocks.pop());
        refusals++;
      }
      expect(refusals).toBeGreaterThan(3);

      limitMemory(65_536);
      if (name === 'snapshot') world.restore(result);
      const bytes = name === 'toBytes' ? result : world.toBytes();
      expect(isSame(bytes, name === 'restore' ? early.bytes : late)).toBe(true);
      world.restore(early.snapshot);
      expect(isSame(world.toBytes(), early.bytes)).toBe(true);
      expect(world.queryBounds(...point(-9, -9, -9), ...point(999, 9, 9))).toHaveLength(
        300 + isFlat,
      );
    },
  );

  test.for([
    ['bodies', (world) => fill(world, 2000)],
    ...(isFlat
      ? [
          [
            'tiles',
            (world) =>
              world.addTilemap({ tiles: new Uint8Array(2 ** 16), columns: 256, tileSize: 1 }),
          ],
        ]
      : []),
  ])('fromBytes calls a lack of memory for %s CAPACITY, and never bad data', ([, build]) => {
    const world = new World();
    build(world);
    const bytes = world.toBytes();
    const codes = new Set();
    let copy;
    for (let pages = 3; !copy && pages < 100; pages++) {
      limitMemory(pages);
      codes.add(
        codeOf(() => {
          copy = World.fromBytes(bytes);
        }),
      );
    }
    expect([...codes]).toEqual(['CAPACITY', ACCEPTED]);
    limitMemory(65_536);
    expect(isSame(copy.toBytes(), bytes)).toBe(true);
  });

  test('memory stays flat over long rollback play', () => {
    const random = createRandom(1);
    const { world, exports } = openWorld(space);
    const add = () => world.add({ ...space.randomPlaced(random, 20), fast: random() < 0.2 });
    const snapshots = [];
    const frame = (i) => {
      snapshots[i % 8] = world.snapshot();
      for (const body of world.bodies) if (random() < 0.3) body.remove();
      if (i % 4 === 0) addMap(world, 4);
      while (world.bodyCount < 12) add();
      world.step();
      if (i % 3 === 0) world.restore(random.pick(snapshots));
      if (i % 10 === 0) world.toBytes();
    };
    times(500, frame);
    const settled = exports.memory.buffer.byteLength;
    times(8000, frame);
    expect(exports.memory.buffer.byteLength).toBeLessThanOrEqual(settled + 65536);
  });
});
