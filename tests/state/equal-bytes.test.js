// Equal states give equal bytes, by whatever route they were reached, and others give other bytes.
import { describe, expect, test } from 'vitest';
import { SPACES } from '../world/spaces.js';
import { times } from './game.js';

/** The bytes of a new world, after `build` has had it. */
function bytesOf({ World }, build, options) {
  const world = new World(options);
  build(world);
  return Buffer.from(world.toBytes()).toString('hex');
}

describe.each(SPACES)('$name', (space) => {
  const { World, ball, block, place, point } = space;
  const bytes = (build, options) => bytesOf(space, build, options);
  const addPair = (world) => {
    for (const layer of ['b', 'a']) world.add({ shape: ball(1), layer });
    world.step();
  };

  test('open layers may be named first in any order, or named and never used', () => {
    const subscribed = bytes((world) => {
      world.on('stay', 'z', 'a', () => {});
      world.add({ shape: ball(1), layer: 'gone' }).remove();
      addPair(world);
    });
    expect(subscribed).toBe(bytes(addPair));
    expect(bytes(addPair, { layers: ['c', 'a'] })).toBe(bytes(addPair));
  });

  test('closed layers may be listed in any order, either way round, and twice', () => {
    const meet = (...pairs) => pairs.map((pair) => [...pair]);
    expect(bytes(addPair, { meet: meet('cc', 'ba', 'ab'), layers: ['e', 'a', 'd'] })).toBe(
      bytes(addPair, { meet: meet('ab', 'cc'), layers: ['d', 'e'] }),
    );
  });

  test('all 32 layers keep their names, whatever those are', () => {
    const odd = ['', '__proto__', '"\\\n', '\ud800', '\ufeffa', '🙂', '10', '9'];
    const names = [...odd, ...times(24, (i) => `layer ${i}`)];
    const addAll = (world) => names.map((layer) => world.add({ shape: ball(1), layer }));
    const saved = bytes(addAll);
    expect(bytes(addAll, { layers: names.toReversed() })).toBe(saved);
    const copy = World.fromBytes(Buffer.from(saved, 'hex'));
    expect(Array.from(copy.bodies, ({ layer }) => layer)).toEqual(names);
  });

  test('shapes may be shared or only equal', () => {
    const shared = [ball(1), block(1, 2, 3)];
    const addAll = (shapeOf) => (world) => times(6, (i) => world.add({ shape: shapeOf(i % 2) }));
    expect(bytes(addAll((i) => (i ? block(1, 2, 3) : ball(1))))).toBe(
      bytes(addAll((i) => shared[i])),
    );
  });

  test('-0 is 0', () => {
    const build = (zero) => (world) => {
      const turn = space.name === '2D' ? { angle: zero } : { rotation: [zero, zero, zero, 1] };
      const pose = { ...place([zero, zero, zero]), ...turn };
      world.add({ shape: ball(zero), ...pose, fast: true });
      Object.assign(world.add({ shape: block(zero, 1, zero), x: 1 }), pose);
      world.add({ shape: ball(1), fast: true }).teleport(...point(zero, zero, zero));
      world.step();
    };
    expect(bytes(build(-0), { margin: -0 })).toBe(bytes(build(0)));
  });

  test('a body may be given its properties at once, or one by one, after others', () => {
    const properties = { shape: block(1, 2, 3), x: 4, ...space.turn(1), scale: 2, sensor: true };
    const roundabout = bytes((world) => {
      times(100, () => world.add({ shape: ball(3), fast: true }));
      world.step();
      world.clear();
      world.step();
      const body = world.add({ shape: ball(2), x: -9, fast: true, isStatic: true, data: 'own' });
      Object.assign(body, properties, { fast: false, isStatic: false });
      body.teleport(...point(4));
    });
    expect(roundabout).toBe(bytes((world) => world.add(properties)));
  });

  test('every part of the state shows in the bytes', () => {
    const changes = [
      { shape: ball(2) },
      ...space.axes.map((axis) => ({ [axis]: Number.MIN_VALUE })),
      space.turn(1),
      { scale: 2 },
      { layer: 'other' },
      { isStatic: true },
      { sensor: true },
      { fast: true },
      { mass: 2 },
      { group: 1 },
      { fast: true, x: 1 },
      { x: 1, fast: true },
      {},
    ];
    const add = (world) => world.add({ shape: ball(1) });
    const all = [
      ...changes.map((change) => bytes((world) => Object.assign(add(world), change))),
      bytes((world) => add(world).teleport(...point(Number.MIN_VALUE))),
      bytes(add, { margin: 1 }),
      bytes(add, { meet: [['default', 'default']] }),
      bytes(add, { meet: [], layers: ['default'] }),
      bytes((world) => [add(world), add(world)][0].remove()),
      bytes((world) => [add(world), add(world)]),
      bytes((world) => [add(world), add(world), world.step()]),
    ];
    expect(new Set(all).size).toBe(all.length);
  });
});

describe('2D', () => {
  const [space] = SPACES;
  const { polygon } = space;
  const mapBytes = (options, edit) =>
    bytesOf(space, (world) => {
      const map = world.addTilemap({ tileSize: 2, ...options });
      edit?.(map);
    });
  const tiles = [0, 1, 2, 3];

  test('an outline may come in any form', () => {
    const pairs = [
      [-0, 0],
      [2, -0],
      [0, 2],
    ];
    const forms = [pairs, pairs.map(([x, y]) => ({ x, y })), Int8Array.from(pairs.flat())];
    const asBodies = forms.map((form) =>
      bytesOf(space, (world) => world.add({ shape: polygon(form) })),
    );
    const asKinds = forms.map((form) => mapBytes({ tiles: [[1]], kinds: { 1: form } }));
    expect([new Set(asBodies).size, new Set(asKinds).size]).toEqual([1, 1]);
  });

  test('tiles may come in any array, or by edits', () => {
    const expected = mapBytes({ tiles, columns: 2 });
    for (const Type of [Uint8Array, Int16Array, Uint32Array, Float64Array]) {
      expect(mapBytes({ tiles: Type.from(tiles), columns: 2 })).toBe(expected);
    }
    expect(mapBytes({ tiles: [[-0, 1], Uint8Array.of(2, 3)] })).toBe(expected);
    const edit = (map) => times(2, (column) => map.set(column, 0, column || -0));
    expect(mapBytes({ tiles: [2 ** 40, -1, 2, 3], columns: 2 }, edit)).toBe(expected);
    expect(mapBytes({ tiles: [0, 1, 2, 4], columns: 2 })).not.toBe(expected);
  });

  test('kinds may come in any order and form', () => {
    const list = [null, [0, 0, 2, 0, 0, 2], 'one-way', [0, 0, 2, 0, 2, 2], 'solid'];
    const forms = [list, { ...list, 9: undefined }, new Map([...list.entries()].reverse())];
    expect(new Set(forms.map((kinds) => mapBytes({ tiles, columns: 2, kinds }))).size).toBe(1);
  });

  test('moves that every mover has seen leave no trace, however many there were', () => {
    const play = (frames) => (world) => {
      const lift = world.add({ shape: space.box(8, 2), y: frames, isStatic: true });
      const riders = [-2, 2].map((x) => world.add({ shape: space.box(2, 2), x, y: frames - 2 }));
      for (let i = 0; i < frames; i++) {
        lift.y--;
        for (const rider of i % 2 ? riders : riders.toReversed()) world.moveAndSlide(rider, 0, 1);
      }
      world.step();
    };
    expect(bytesOf(space, play(9))).toBe(bytesOf(space, play(2)));
  });

  test('equal maps stay two, so that an edit of one leaves the other', () => {
    const world = new space.World();
    times(2, () => world.addTilemap({ tiles: [[1]], tileSize: 2 }));
    const copy = space.World.fromBytes(world.toBytes());
    copy.body(0).set(0, 0, 0);
    expect(copy.queryPoint(1, 1).map(({ id }) => id)).toEqual([1]);
  });
});
