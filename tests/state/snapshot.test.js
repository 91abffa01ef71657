// What snapshot() and restore() do to the objects that a game holds.
import { describe, expect, test } from 'vitest';
import { codeOf, SPACES } from '../world/spaces.js';
import { propertiesOf, times } from './game.js';

describe.each(SPACES)('$name', (space) => {
  const { World, ball, block, point, place } = space;
  const shape = ball(1);

  function logEvents(world) {
    const events = [];
    for (const type of ['enter', 'stay', 'exit']) {
      world.on(type, 'default', 'default', (a, b) => events.push(`${type} ${a.id} ${b.id}`));
    }
    return events;
  }

  test('the same body objects are back, with every property, those removed since included', () => {
    const world = new World();
    const bodies = times(3, (x) => world.add({ shape, x: 10 * x, layer: 'old' }));
    const before = bodies.map(propertiesOf);
    const snapshot = world.snapshot();
    const changes = { ...place([7, 8, 9]), ...space.turn(1), scale: 2, layer: 'new' };
    for (const body of bodies) {
      Object.assign(body, changes, { isStatic: true, sensor: true, fast: true });
    }
    bodies[1].remove();
    world.restore(snapshot);

    for (const [id, body] of bodies.entries()) expect(world.body(id)).toBe(body);
    expect(bodies.map(propertiesOf)).toEqual(before);
    bodies[1].x = 50;
    expect(world.queryPoint(...point(50))[0]).toBe(bodies[1]);
  });

  test('bodies added since are removed and can be read, and a later snapshot brings them back', () => {
    const world = new World();
    const first = world.add({ shape, data: 'first' });
    const early = world.snapshot();
    first.remove();
    const big = block(3, 3, 3);
    const later = times(2, (i) => world.add({ shape: big, layer: 'late', fast: true, data: i }));
    const late = world.snapshot();
    for (const body of later) body.x = 5;
    const before = later.map(propertiesOf);

    for (let round = 0; round < 2; round++) {
      world.restore(early);
      expect([first, ...later].map(({ removed }) => removed)).toEqual([false, true, true]);
      expect(later.map(propertiesOf)).toEqual(before);
      expect(later.map((body) => [body.shape === big, body.data])).toEqual(
        times(2, (i) => [true, i]),
      );
      expect(codeOf(() => Object.assign(later[0], { x: 1 }))).toBe('REMOVED_BODY');
      later[0].remove();
      expect([world.bodyCount, first.x]).toEqual([1, 0]);

      world.restore(late);
      expect([first, ...later].map(({ removed }) => removed)).toEqual([true, false, false]);
      expect([first.data, later[0].x]).toEqual(['first', 0]);
      for (const body of later) body.x = 5;
    }
  });

  test('data is held by reference', () => {
    const world = new World();
    const data = { hp: 3 };
    const [changed, removed] = times(2, () => world.add({ shape, data }));
    const snapshot = world.snapshot();
    data.hp = 2;
    changed.data = removed.data = 'other';
    removed.remove();
    world.restore(snapshot);
    expect(changed.data).toBe(data);
    expect(removed.data).toBe(data);
    expect(data.hp).toBe(2);
  });

  test('shapes are back, even once the world has let go of them and reused their memory', () => {
    const world = new World();
    const shapes = times(20, (i) => ball(1 + i));
    const bodies = shapes.map((each, i) => world.add({ shape: each, y: 100 * i }));
    const reach = () => bodies.map(({ y }) => world.raycast(...point(32, y), ...point(0, y)).x);
    const snapshot = world.snapshot();
    for (let round = 0; round < 2; round++) {
      for (const body of bodies) body.shape = ball(0.5);
      expect(reach()).toEqual(times(20, () => 0.5));
      for (const body of bodies.slice(10)) body.remove();
      world.restore(snapshot);
      for (const body of bodies) expect(body.shape).toBe(shapes[body.id]);
      expect(reach()).toEqual(times(20, (i) => 1 + i));
    }
  });

  test('it fires nothing, handlers stay, and the next step fires what it would have', () => {
    const world = new World();
    const [, , parting, , leaver, , comer] = [0, 1, 10, 11, 20, 21, 40].map((x) =>
      world.add({ shape, x }),
    );
    world.step();
    parting.x = -10;
    comer.x = 22;
    leaver.remove();
    const snapshot = world.snapshot();
    const events = logEvents(world);
    for (let round = 0; round < 2; round++) {
      world.step();
      expect(events).toEqual(['stay 0 1', 'enter 5 6', 'exit 2 3', 'exit 4 5']);
      world.clear();
      world.step();
      events.length = 0;
      world.restore(snapshot);
      expect(events).toEqual([]);
      expect(world.contacts.map(({ a, b }) => `${a.id} ${b.id}`)).toEqual(['0 1', '2 3']);
    }
  });

  test('a body that is owed its exit is again as it was when it was removed', () => {
    const world = new World();
    const [, leaver] = times(2, () => world.add({ shape, data: 'early' }));
    world.step();
    const present = world.snapshot();
    leaver.remove();
    const owed = world.snapshot();
    world.restore(present);
    Object.assign(leaver, { x: 1, data: 'late', shape: ball(2) });
    world.restore(owed);
    expect([leaver.removed, leaver.x, leaver.data]).toEqual([true, 0, 'early']);
    expect(leaver.shape).toBe(shape);
  });

  test('a body whose contact is back is owed its exit again', () => {
    const world = new World();
    const [, mover, bystander] = [0, 1, 50].map((x) => world.add({ shape, x }));
    world.step();
    const snapshot = world.snapshot();
    mover.x = 10;
    world.step();
    bystander.remove();
    world.restore(snapshot);
    const events = logEvents(world);
    mover.remove();
    expect(world.add({ shape, x: 20 }).id).toBe(3);
    world.step();
    expect(events).toEqual(['exit 0 1']);
  });

  test('a sweep starts where it would have', () => {
    const world = new World();
    world.add({ shape, x: 10, isStatic: true });
    const bullet = world.add({ shape, fast: true });
    bullet.x = 16;
    const snapshot = world.snapshot();
    world.step();
    world.restore(snapshot);
    world.step();
    expect(world.contacts.map(({ t }) => t)).toEqual([0.5]);
  });

  test('inside a handler all four calls throw BUSY, and afterwards they work', () => {
    const world = new World();
    const [body] = times(2, () => world.add({ shape }));
    const snapshot = world.snapshot();
    const bytes = world.toBytes();
    const calls = [
      () => world.snapshot(),
      () => world.restore(snapshot),
      () => world.toBytes(),
      () => World.fromBytes(bytes),
    ];
    const codes = [];
    world.on('enter', 'default', 'default', () => body.remove());
    world.on('exit', 'default', 'default', () => {
      codes.push(...calls.map(codeOf));
      throw new Error('A handler failed.');
    });
    expect(() => world.step()).toThrow('A handler failed.');
    expect(codes).toEqual(times(4, () => 'BUSY'));
    expect(calls.map(codeOf)).toEqual(times(4, () => 'nothing was thrown'));
    expect(world.toBytes()).toEqual(bytes);
  });

  test("another world's snapshot is refused, even that of a copy", () => {
    const world = new World();
    world.add({ shape });
    const copy = World.fromBytes(world.toBytes());
    world.add({ shape });
    expect(codeOf(() => world.restore(copy.snapshot()))).toBe('INVALID_ARGUMENT');
    expect(() => world.restore(copy.snapshot())).toThrow(/another world.*toBytes/);
    expect(() => world.restore(copy.toBytes())).toThrow(/snapshot\(\)/);
    expect(world.bodyCount).toBe(2);
  });
});

describe('2D', () => {
  const [{ World, box }] = SPACES;

  test.for(['kept', 'removed'])('each snapshot has its own tiles of a map that is %s', (fate) => {
    const world = new World();
    const map = world.addTilemap({ tiles: new Uint8Array(100 * 100), columns: 100, tileSize: 1 });
    const edits = [
      [0, 0, 1],
      [99, 99, 300],
      [1, 0, -2],
      [50, 50, 2 ** 40],
    ];
    const snapshots = edits.map((edit) => {
      map.set(...edit);
      return world.snapshot();
    });
    for (const last of [1, 3, 0, 2, 2, 0]) {
      for (const [column, row] of edits) map.set(column, row, last % 2);
      if (fate === 'removed') map.remove();
      world.restore(snapshots[last]);
      expect(world.body(0)).toBe(map);
      const ids = edits.map(([, , id], i) => (i <= last ? id : 0));
      expect(edits.map(([column, row]) => map.get(column, row))).toEqual(ids);
      const found = edits.map(([column, row]) => world.queryPoint(column + 0.5, row + 0.5).length);
      expect(found).toEqual(ids.map((id) => (id > 0 ? 1 : 0)));
    }
  });

  test.for([
    [false, -2],
    [true, -1.25],
  ])('a rising platform lifts a rider as it would have (dropping: %s)', ([dropThrough, y]) => {
    const world = new World();
    const platform = world.add({ shape: box(8, 1), isStatic: true, oneWay: true });
    const rider = world.add({ shape: box(2, 2), y: -1.5 });
    world.moveAndSlide(rider, 0, 0.25, { dropThrough });
    platform.y = -0.5;
    const snapshot = world.snapshot();
    world.step();
    rider.teleport(100, 0);
    world.moveAndSlide(rider, 0, 0, { dropThrough: !dropThrough });
    world.restore(snapshot);

    for (const each of [World.fromBytes(world.toBytes()), world]) {
      each.moveAndSlide(each.body(rider.id), 0, 0);
      expect(each.body(rider.id).y).toBeCloseTo(y, 9);
    }
  });
});
