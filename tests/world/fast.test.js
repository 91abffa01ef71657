import { describe, expect, test } from 'vitest';
import { contactKeys, createRandom, keyOf, SPACES, scanPairs } from './spaces.js';

describe.each(SPACES)('$name fast bodies', (space) => {
  const { World, ball, block, point, place, turn, cast, collide, positionOf, normalOf } = space;
  const timesOf = (world, options) => {
    world.step(options);
    return world.contacts.map(({ t }) => t);
  };
  /** A wall from x = 9 to 11, and a fast ball of radius 1 at the origin. */
  function createRange(options) {
    const world = new World(options);
    world.add({ shape: block(2, 100), x: 10, isStatic: true, layer: 'wall' });
    return { world, shot: world.add({ shape: ball(1), fast: true, layer: 'shot' }) };
  }

  test('200 bullets all hit a thin wall, and nothing behind it', () => {
    const world = new World({
      meet: [
        ['bullet', 'enemy'],
        ['bullet', 'wall'],
      ],
    });
    world.add({ shape: block(20, 1000), x: 312, layer: 'enemy' });
    world.add({ shape: block(2, 1000), x: 300, layer: 'wall', isStatic: true });
    const hits = { enemy: 0, wall: 0 };
    for (const layer in hits) {
      world.on('enter', 'bullet', layer, (bullet) => {
        hits[layer]++;
        bullet.remove();
      });
    }
    const bullets = Array.from({ length: 200 }, (_, i) =>
      world.add({ shape: ball(1), x: i / 4, y: i, layer: 'bullet', fast: true }),
    );
    for (let frame = 0; frame < 10; frame++) {
      for (const bullet of bullets) if (!bullet.removed) bullet.x += 50;
      world.step();
    }
    expect(hits).toEqual({ enemy: 0, wall: 200 });
  });

  test('the contact is the first touch, and the step moves nothing', () => {
    const { world, shot } = createRange();
    const seen = [];
    world.on('enter', 'shot', 'wall', (_a, _b, c) => seen.push(c.t, c.x, c.depth, normalOf(c)));
    shot.x = 100;
    world.step();
    expect([seen, shot.x]).toEqual([[0.08, 9, 0, point(-1)], 100]);
    expect(timesOf(world)).toEqual([]);
  });

  test('a teleport, or a move before it was fast, is not swept', () => {
    const { world, shot } = createRange();
    shot.teleport(...point(100));
    expect(timesOf(world)).toEqual([]);
    Object.assign(shot, { fast: false, x: 0 }).fast = true;
    expect(timesOf(world)).toEqual([]);
    shot.x = 16;
    world.queryPoint(...point());
    expect(timesOf(world)).toEqual([0.5]);
  });

  test('a bullet that a handler puts back is swept from there', () => {
    const { world, shot } = createRange();
    world.on('enter', 'shot', 'wall', () => Object.assign(shot, { x: 5 }));
    shot.x = 16;
    expect([timesOf(world), timesOf(world)]).toEqual([[0.5], []]);
  });

  test('a move of 1e9 finds what is on its way, in order', () => {
    const world = new World();
    const shape = ball(1);
    const shot = world.add({ shape, fast: true, layer: 'shot' });
    for (let i = 2000; i > 0; i--) {
      world.add({ shape, x: i * 4e5, y: i * 4e5 + (i % 500 && 9), isStatic: i % 3 > 0, data: i });
    }
    const met = [];
    world.on('enter', 'shot', 'default', (_, body) => met.push(body.data));
    Object.assign(shot, { x: 1e9, y: 1e9 });
    world.step();
    expect(met).toEqual([500, 1000, 1500, 2000]);
  });

  test('a negative margin demands depth of a sweep too', () => {
    const { world, shot } = createRange({ margin: -0.5 });
    shot.x = 8.25;
    expect(timesOf(world)).toEqual([]);
    shot.x = 100;
    expect(timesOf(world)).toHaveLength(1);
    expect(world.contacts[0].depth).toBeGreaterThanOrEqual(0.5);
  });

  test('substeps follow a turning blade', () => {
    for (const substeps of [1, 32]) {
      const world = new World();
      world.add({ shape: ball(1), y: 8, isStatic: true });
      const blade = world.add({ shape: block(20, 1, 1), ...turn(0.6), fast: true });
      Object.assign(blade, turn(2.5));
      expect(timesOf(world, { substeps })).toEqual(substeps > 1 ? [expect.closeTo(0.43, 1)] : []);
    }
  });

  test.each([0, 1e7, 1e9])('meet as cast() says, in order of t, at %d', (offset) => {
    for (let seed = 0; seed < 4; seed++) {
      const random = createRandom(seed);
      const world = new World();
      const bodies = Array.from({ length: 70 }, (_, data) => {
        const isStatic = random() < (seed % 2 ? 0.8 : 0.2);
        const placed = space.randomPlaced(random, space.side, offset);
        return world.add({ ...placed, isStatic, fast: !isStatic && random() < 0.6, data });
      });
      const order = [];
      world.on('enter', 'default', 'default', (_a, _b, { t }) => order.push(t));
      const starts = bodies.map(positionOf);
      for (const body of bodies)
        for (const axis of space.axes) body[axis] += random.between(-15, 15);
      world.step();

      const moveOf = (body) => positionOf(body).map((v, i) => v - starts[body.data][i]);
      const isSwept = (body, other) =>
        body.fast || Math.hypot(...moveOf(body)) <= 2 * Math.hypot(...moveOf(other));
      const motionOf = (body, other) => (isSwept(body, other) ? moveOf(body) : point());
      const atStart = (body, other) => {
        const { shape, angle, rotation, scale } = body;
        const start = isSwept(body, other) ? starts[body.data] : positionOf(body);
        return { shape, angle, rotation, scale, ...place(start) };
      };
      const times = new Map();
      const expected = scanPairs(bodies, (a, b) => {
        if (a.isStatic && b.isStatic) return false;
        const motion = motionOf(a, b).map((v, i) => v - motionOf(b, a)[i]);
        const hit = a.fast || b.fast ? cast(atStart(a, b), ...motion, atStart(b, a)) : null;
        times.set(keyOf(a, b), hit?.t ?? 1);
        return hit ?? collide(a, b);
      });
      expect(contactKeys(world)).toEqual(expected);
      for (const { a, b, t } of world.contacts) expect(t).toBeCloseTo(times.get(keyOf(a, b)), 4);
      expect(order).toEqual(world.contacts.map(({ t }) => t).sort((a, b) => a - b));
    }
  });
});
