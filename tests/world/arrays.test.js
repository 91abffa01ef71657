// The array calls, held against the calls that take one body, event or ray.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusal } from '../misuse/harness.js';
import { times } from '../state/game.js';
import { codeOf, createRandom, SPACES } from './spaces.js';

const TYPES = ['enter', 'stay', 'exit'];
const LAYERS = ['a', 'b', 'c'];
const SEEDS = fc.integer({ min: 1 });

describe.each(SPACES)('$name', (space) => {
  const { World, axes, ball, point, positionOf } = space;
  const side = space.side / 2;

  function crowd(seed) {
    const random = createRandom(seed);
    const world = new World();
    const bodies = times(150, () =>
      world.add({
        ...space.randomPlaced(random, side),
        layer: random.pick(LAYERS),
        fast: random() < 0.2,
        isStatic: random() < 0.3,
        sensor: random() < 0.2,
      }),
    );
    return { random, world, bodies };
  }

  test('setPositions does what the setters do, from any kind of array', () => {
    const forms = [Array, Float64Array, Float32Array];
    const idForms = [Array, Uint32Array, Int32Array, Uint16Array, Uint8Array, Float64Array];
    const property = (seed) => {
      const [{ random, world }, twin] = [crowd(seed), crowd(seed)];
      for (let frame = 0; frame < 6; frame++) {
        const ids = times(random.pick([0, 1, 7, 200]), () => Math.floor(150 * random()));
        const column = (length, most) =>
          random.pick(forms).from(times(length, () => random.pick([-0, most * random()])));
        const columns = axes.map(() => column(ids.length + random.pick([0, 0, 3]), side));
        const turns = times(ids.length, () => Object.values(space.randomTurn(random))[0]);
        const isTurned = random() < 0.5;
        world.setPositions(
          random.pick(idForms).from(ids),
          ...columns,
          isTurned ? turns.flat() : undefined,
        );
        for (const [i, id] of ids.entries()) {
          const body = Object.assign(
            twin.world.body(id),
            space.place(columns.map((each) => each[i])),
          );
          if (isTurned) body[axes.length === 2 ? 'angle' : 'rotation'] = turns[i];
        }
        for (const each of [world, twin.world]) each.step({ substeps: 2 });
        expect(Buffer.compare(world.toBytes(), twin.world.toBytes())).toBe(0);
      }
    };
    fc.assert(fc.property(SEEDS, property), { numRuns: 15 });
  });

  test('getPositions fills plain and typed arrays, and leaves the rest of them alone', () => {
    const { world, bodies } = crowd(1);
    world.separate();
    const columns = [[], Float64Array.of(7, 7, 7), [7, 7, 7]].slice(0, axes.length);
    world.getPositions(Uint32Array.of(9, 2), ...columns);
    for (const [i, id] of [9, 2].entries()) {
      expect(columns.map((column) => column[i])).toEqual(positionOf(bodies[id]));
    }
    expect([columns[0].length, columns[1][2]]).toEqual([2, 7]);
  });

  test('a bad item is named, and nothing changes', () => {
    const { world, bodies } = crowd(1);
    world.step();
    const gone = world.contacts[0].b;
    gone.remove();
    const before = world.toBytes();
    const ok = bodies.find((body) => !body.removed).id;
    const set = (ids, y) => () =>
      world.setPositions(ids, [1, 2, 3], y, ...axes.slice(2).map(() => [0, 0, 0]));
    const cases = [
      [set([ok, ok, ok], Float64Array.of(0, NaN, 0)), 'INVALID_ARGUMENT', /^y\[1\] is NaN/, 1],
      [set([ok, ok, ok], [0, 0, '1']), 'INVALID_ARGUMENT', /^y\[2\] is "1"/, 2],
      [set([ok, ok], [0, 1e31]), 'INVALID_ARGUMENT', /^y\[1\] is 1e\+31/, 1],
      [set([ok, 150], [0, 0]), 'INVALID_ARGUMENT', /^ids\[1\] is 150/, 1],
      [set(Int32Array.of(-1), [0]), 'INVALID_ARGUMENT', /^ids\[0\] is -1/, 0],
      [set([ok, ok + 2 ** 32], [0, 0]), 'INVALID_ARGUMENT', /^ids\[1\]/, 1],
      [set([bodies[0]], [0]), 'INVALID_ARGUMENT', /^ids\[0\] is an object/, 0],
      [set([ok, gone.id], [0, 0]), 'REMOVED_BODY', /has been removed/, 1],
      [set([ok, ok], [0]), 'INVALID_ARGUMENT', /^y is .* at least 2 numbers/, undefined],
    ];
    for (const [call, code, message, index] of cases) {
      expect(refusal(call, code)).toMatchObject({ message: expect.stringMatching(message), index });
    }
    expect(world.toBytes()).toEqual(before);

    const columns = axes.map(() => [7, 7]);
    refusal(() => world.getPositions([ok, gone.id], ...columns), 'REMOVED_BODY');
    for (const bad of [new Int32Array(2), new Float64Array(1), Object.freeze([0, 0]), null]) {
      refusal(() => world.getPositions([ok, ok], ...columns.with(1, bad)), 'INVALID_ARGUMENT');
    }
    expect(columns.flat()).toEqual(Array(2 * axes.length).fill(7));
  });

  test('pairs lists what handlers are told, whether or not there are any', () => {
    const kinds = TYPES.flatMap((type) => LAYERS.flatMap((a) => LAYERS.map((b) => [type, a, b])));
    const property = (seed) => {
      const [listened, silent] = [crowd(seed), crowd(seed)];
      const told = kinds.map(() => []);
      for (const [i, kind] of kinds.entries())
        listened.world.on(...kind, (a, b) => told[i].push(a.id, b.id));
      for (let frame = 0; frame < 8; frame++) {
        for (const { random, world } of [listened, silent]) {
          for (const body of world.bodies) {
            body.x += random.between(-2, 2);
            if (random() < 0.05) body.enabled = !body.enabled;
            if (random() < 0.02) body.layer = random.pick(LAYERS);
            if (random() < 0.02) body.remove();
          }
          world.step();
        }
        const expected = told.map((ids) => ids.splice(0));
        expect(expected.flat().length).toBeGreaterThan(20);
        for (const { world } of [listened, silent]) {
          // All are borrowed at once.
          expect(kinds.map((kind) => world.pairs(...kind)).map((ids) => [...ids])).toEqual(
            expected,
          );
        }
      }
    };
    fc.assert(fc.property(SEEDS, property), { numRuns: 8 });
  });

  test('pairs outlasts the growth of the world, and is empty before a step and after a restore', () => {
    const world = new World();
    for (const layer of ['a', 'b']) world.add({ shape: ball(1), layer });
    expect([...world.pairs('enter', 'b', 'a')]).toEqual([]);
    world.step();
    const pairs = world.pairs('enter', 'b', 'a');
    times(20_000, (x) => world.add({ shape: ball(0), x }));
    expect([pairs, world.pairs('enter', 'a', 'unused').length]).toEqual([Uint32Array.of(1, 0), 0]);
    expect(world.pairs('enter', 'b', 'a')).toBe(pairs);
    world.restore(world.snapshot());
    expect(world.pairs('enter', 'b', 'a')).toHaveLength(0);
  });

  test('pairs refuses layers that never meet, and a call from a handler', () => {
    const world = new World({ meet: [['a', 'b']] });
    for (const layer of ['a', 'b']) world.add({ shape: ball(1), layer });
    expect(() => world.pairs('enter', 'a', 'a')).toThrow(/never meet/);
    world.on('enter', 'a', 'b', () => world.pairs('enter', 'a', 'b'));
    expect(codeOf(() => world.step())).toBe('BUSY');
  });

  test('raycastMany gives the t and the body that raycast does', () => {
    const property = (seed, offset) => {
      const { random, world, bodies } = crowd(seed);
      if (world.addTilemap) {
        const tiles = times(100, () => random.pick([0, 0, 1, 2]));
        world.addTilemap({ tiles, columns: 10, tileSize: 2, kinds: { 1: 'solid', 2: 'one-way' } });
      }
      for (const body of world.bodies) body.x = Math.round(body.x) + offset;
      const end = () =>
        space
          .randomPoint(random, 2 * side, -side / 2)
          .map((at, axis) => random.pick([at, Math.round(at)]) + (axis ? 0 : offset));
      const rays = times(200, end).map((from) => [...from, ...(random() < 0.1 ? from : end())]);
      const filters = [
        undefined,
        { layer: 'a' },
        { exclude: bodies.slice(0, 90) },
        { sensors: false, touching: false },
      ];
      for (const filter of filters) {
        const hits = rays.map((ray) => world.raycast(...ray, filter));
        expect(
          world.raycastMany(random.pick([Array, Float64Array]).from(rays.flat()), filter),
        ).toEqual({
          t: Float64Array.from(hits, (hit) => hit?.t ?? 1),
          ids: Int32Array.from(hits, (hit) => hit?.body.id ?? -1),
        });
      }
    };
    fc.assert(fc.property(SEEDS, fc.constantFrom(0, 1e9), property), { numRuns: 10 });
  });

  test('raycastMany names a bad number, and refuses half a ray', () => {
    const world = new World();
    const rays = [...point(0), ...point(1), ...point(0), ...point(1, Infinity)];
    const error = refusal(() => world.raycastMany(rays), 'INVALID_ARGUMENT');
    expect([error.index, error.message.split(';')[0]]).toEqual([
      1,
      `rays[${3 * axes.length + 1}] is Infinity`,
    ]);
    expect(() => world.raycastMany(point(0))).toThrow(/for each ray/);
    expect(world.raycastMany([]).t).toHaveLength(0);
  });
});

test('setPositions refuses the turns that the setters do', () => {
  const [flat, solid] = SPACES;
  const world = new flat.World();
  const map = world.addTilemap({ tiles: [[1]], tileSize: 1 });
  expect(() => world.setPositions([0], [1], [1], [0.5])).toThrow(/tilemap/);
  world.setPositions([0], [2], [3], [0]);
  expect([map.x, map.y]).toEqual([2, 3]);
  const other = new solid.World();
  other.add({ shape: solid.ball(1) });
  expect(() => other.setPositions([0], [1], [1], [1], [0, 0, 0, 0])).toThrow(/not all 0/);
});
