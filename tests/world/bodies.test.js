import { describe, expect, test } from 'vitest';
import { codeOf, idsOf, SPACES } from './spaces.js';

describe.each(SPACES)('$name bodies', (space) => {
  const { World, ball, block, point, place, turn } = space;
  const settings = () => ({
    shape: block(2, 3),
    ...place([1.5, -2.5, 3.5]),
    ...turn(0.5),
    scale: 2,
    layer: 'other',
    isStatic: true,
    sensor: true,
    fast: true,
    ...(space.name === '2D' && { oneWay: true }),
    data: 7,
  });
  const read = (body, like) => Object.fromEntries(Object.keys(like).map((k) => [k, body[k]]));

  test('have defaults', () => {
    const body = new World().add({ shape: ball(1) });
    const defaults = { ...place([]), ...turn(0), scale: 1, layer: 'default', data: undefined };
    const flags = { isStatic: false, sensor: false, fast: false, removed: false };
    expect(read(body, { ...defaults, ...flags })).toEqual({ ...defaults, ...flags });
  });

  test('keep what they were given or set to, as the world grows and after removal', () => {
    const world = new World();
    const given = settings();
    const bodies = [world.add(given), Object.assign(world.add({ shape: ball(1) }), given)];
    for (let i = 0; i < 5000; i++) world.add({ shape: ball(1), x: 3 * i });
    for (const body of bodies) {
      expect(read(body, given)).toEqual(given);
      body.remove();
      world.add({ shape: ball(1), x: 99 });
      expect(read(body, given)).toEqual(given);
      expect(body.shape).toBe(given.shape);
    }
  });

  test('a removed body never acts on the one that took its slot', () => {
    const world = new World();
    const old = world.add({ shape: ball(1), data: 0 });
    old.remove();
    const fresh = world.add({ shape: ball(1), x: 5, data: 1 });
    for (const [name, value] of Object.entries(settings())) {
      expect(codeOf(() => Object.assign(old, { [name]: value }))).toBe('REMOVED_BODY');
    }
    expect(codeOf(() => old.teleport(...point(1, 1)))).toBe('REMOVED_BODY');
    old.remove();
    expect([old.removed, fresh.removed, fresh.x, world.bodyCount]).toEqual([true, false, 5, 1]);
    expect(idsOf(world.queryPoint(...point(5, 0), { exclude: old }))).toEqual([1]);
    expect(world.cast(old, ...point(9, 0)).body).toBe(fresh);
  });

  test('a bad value throws at once and changes nothing', () => {
    const world = new World({ meet: [['a', 'b']] });
    const body = world.add({ shape: ball(1), x: 1, layer: 'a' });
    const bad = [
      { x: NaN },
      { y: Infinity },
      { x: '1' },
      { scale: 0 },
      { layer: 'c' },
      { fast: 1 },
    ];
    for (const values of [...bad, { shape: {} }, turn(NaN)]) {
      expect(codeOf(() => Object.assign(body, values))).toBe('INVALID_ARGUMENT');
      expect(codeOf(() => world.add({ shape: ball(1), layer: 'a', ...values }))).toBe(
        'INVALID_ARGUMENT',
      );
    }
    expect(() => world.add({ shape: ball(1), static: true })).toThrow(/no option "static"/);
    expect(() => world.add({ shape: ball(1) })).toThrow(/"default".*"a", "b"/);
    expect([body.x, body.scale, body.layer, world.bodyCount]).toEqual([1, 1, 'a', 1]);
  });

  test('a loop over the bodies may remove and add', () => {
    const world = new World();
    const bodies = [0, 1, 2, 3].map((data) => world.add({ shape: ball(1), data }));
    const seen = [];
    for (const body of world.bodies) {
      seen.push(body.data);
      bodies[2].remove();
      body.remove();
      world.add({ shape: ball(1), data: 9 });
    }
    expect(seen).toEqual([0, 1, 3]);
    expect(idsOf(world.bodies)).toEqual([9, 9, 9]);
    world.clear();
    expect([[...world.bodies], world.bodyCount, world.nearest(...point())]).toEqual([[], 0, []]);
  });

  test('bodiesIn() lists the bodies of some layers', () => {
    const world = new World();
    const bodies = [...'abca'].map((layer, data) => world.add({ shape: ball(1), layer, data }));
    world.step();
    bodies[0].remove();
    expect([idsOf(world.bodiesIn('a')), idsOf(world.bodiesIn(['b', 'c']))]).toEqual([[3], [1, 2]]);
  });

  test('a shape outlives the first of its bodies, and serves several worlds', () => {
    const shape = block(4, 4);
    const [world, other] = [new World(), new World()];
    const first = world.add({ shape });
    const second = world.add({ shape, x: 10, data: 1 });
    other.add({ shape }).remove();
    first.remove();
    second.shape = shape;
    for (let i = 0; i < 20; i++) world.queryShape({ shape: block(i, i) });
    expect(idsOf(world.queryPoint(...point(12, 2)))).toEqual([1]);
    expect(world.queryPoint(...point(12.1, 2))).toEqual([]);
  });

  test('there are 32 layers, and a query makes none', () => {
    const world = new World();
    expect(world.queryPoint(...point(), { layer: 'unused' })).toEqual([]);
    for (let i = 0; i < 32; i++) world.add({ shape: ball(1), layer: `l${i}`, data: i });
    expect(codeOf(() => world.add({ shape: ball(1), layer: 'more' }))).toBe('CAPACITY');
    expect(idsOf(world.queryPoint(...point(), { layer: ['l31', 'l0'] }))).toEqual([0, 31]);
    world.step();
    expect(world.contacts).toHaveLength((32 * 31) / 2);
  });
});

test('a 3D rotation is copied and normalised', () => {
  const rotation = [0, 0, 3, 4];
  const body = new SPACES[1].World().add({ shape: SPACES[1].ball(1), rotation });
  rotation[2] = 9;
  body.rotation[2] = 9;
  expect(body.rotation).toEqual([0, 0, expect.closeTo(0.6, 15), 0.8]);
});
