// Compounds and flips in a world, in both dimensions.
import { describe, expect, test } from 'vitest';
import { createRandom, SPACES } from './spaces.js';

describe.each(SPACES)('$name', (space) => {
  const { World, ball, compound, collide, point, place, positionOf, normalOf } = space;
  const block = (width, height) => space.block(width, height, 4);
  /** A body, a head and a sword that points along +x. */
  const knight = compound([block(2, 4), { shape: ball(1), y: -2.5 }, { shape: block(4, 1), x: 3 }]);

  test('events and contacts name the part of each body, in the order asked for', () => {
    const world = new World();
    const [victim, fencer] = [
      [5.5, 2.5, 'b'],
      [0, 0, 'a'],
    ].map(([x, y, layer]) => world.add({ shape: knight, x, y, layer }));
    const seen = [];
    for (const layers of ['ab', 'ba'])
      world.on('enter', ...layers, (_a, _b, { partA, partB }) => seen.push([partA, partB]));
    victim.y = 2.75;
    world.step();
    expect(seen).toEqual([
      [2, 1],
      [1, 2],
    ]);
    expect(world.contacts).toMatchObject([{ a: victim, b: fencer, partA: 1, partB: 2 }]);
  });

  test('a flip mirrors a body at once, and leaves the last contacts as they were', () => {
    const world = new World();
    const body = world.add({ shape: knight, x: 10 });
    world.add({ shape: ball(1), x: 15.5 });
    world.step();
    body.flipX = true;
    expect([body.bounds.minX, body.bounds.maxX]).toEqual([5, 11]);
    expect(world.queryPoint(...point(6))).toEqual([body]);
    expect(world.contacts).toMatchObject([{ depth: 0.5, normalX: -1, partA: 2 }]);
    world.step();
    expect([...world.pairs('exit', 'default', 'default')]).toEqual([0, 1]);
  });

  test('each choice of flips is the shape made of mirrored parts', () => {
    const random = createRandom(5);
    const centres = [
      [3, 1, 2],
      [-1, 2, 0.5],
    ];
    const ballsAt = (signs) =>
      compound(
        centres.map((centre) => ({
          shape: ball(1),
          ...place(centre.map((at, i) => at * signs[i])),
        })),
      );
    for (let bits = 0; bits < 2 ** space.axes.length; bits++) {
      const signs = [1, 2, 4].map((bit) => (bits & bit ? -1 : 1));
      const flips = Object.fromEntries(
        space.axes.map((axis, i) => [`flip${axis.toUpperCase()}`, signs[i] < 0]),
      );
      const pose = { x: 1, scale: 2, ...space.randomTurn(random) };
      const [world, twin] = [new World(), new World()];
      const flipped = Object.assign(world.add({ shape: ballsAt([1, 1, 1]), ...pose }), flips);
      twin.add({ shape: ballsAt(signs), ...pose });
      for (let i = 0; i < 20; i++) {
        const probe = space.randomPoint(random, 20, -10);
        const expected = twin.closest(...probe).distance;
        expect(world.closest(...probe).distance).toBeCloseTo(expected, 12);
        expect(space.distance(flipped, { shape: ball(0), ...place(probe) }).distance).toBeCloseTo(
          expected,
          12,
        );
      }
    }
  });

  test.each([1, 8])(
    'a fast, flipped compound strikes with its leading part (%d substeps)',
    (substeps) => {
      const world = new World();
      const wall = world.add({
        shape: compound([block(1, 1), { shape: block(0.1, 40), x: -100 }]),
        isStatic: true,
      });
      const body = world.add({ shape: knight, x: -50, fast: true, flipX: true, flipY: true });
      Object.assign(body, { x: -250, ...space.turn(1e-9) });
      world.step({ substeps });
      expect(world.contacts).toMatchObject([
        { a: wall, partA: 1, partB: 2, t: expect.closeTo(44.95 / 200, 6) },
      ]);
    },
  );

  test('a cast and a ray name their parts, and a gap between parts is empty', () => {
    const world = new World();
    const gate = compound([-5, 5].map((y) => ({ shape: block(2, 2), y })));
    world.add({ shape: gate, x: 20, isStatic: true });
    expect(world.raycast(...point(0), ...point(40))).toBeNull();
    expect(world.queryBounds(...point(0, -3, -9), ...point(40, 3, 9))).toEqual([]);
    expect(world.raycast(...point(0, 5), ...point(40, 5))).toMatchObject({
      x: 19,
      part: 1,
      moverPart: 0,
    });
    expect(world.cast({ shape: knight, y: -5 }, ...point(40))).toMatchObject({
      t: 14 / 40,
      part: 0,
      moverPart: 2,
    });
  });

  test('separate keeps a crowd of compounds in a room of overlapping walls, and finds it room', () => {
    const random = createRandom(3);
    const world = new World();
    const walls = space.axes.flatMap((axis) =>
      [-20, 20].map((at) => ({
        shape: space.block(...space.axes.map((each) => (each === axis ? 0.5 : 44))),
        [axis]: at,
      })),
    );
    const room = world.add({ shape: compound(walls), isStatic: true });
    const bodies = Array.from({ length: 24 }, () =>
      world.add({
        shape: knight,
        ...place(space.randomPoint(random, 20, -10)),
        ...space.randomTurn(random),
      }),
    );
    for (let frame = 0; frame < 300; frame++) {
      for (const body of frame < 150 ? bodies : [])
        for (const axis of space.axes) body[axis] += 0.3;
      world.separate();
      for (const body of bodies) {
        expect(Math.max(...positionOf(body).map(Math.abs))).toBeLessThan(20);
        expect(collide(body, room)?.depth ?? 0).toBeLessThan(1e-6);
      }
    }
    world.step();
    expect(Math.max(0, ...world.contacts.map(({ depth }) => depth))).toBeLessThan(0.1);
  });

  test('separate draws a long sword back out of a thin wall that a flip put it through', () => {
    const world = new World();
    world.add({ shape: space.block(0.25, 40, 40), x: -1.625, isStatic: true });
    const shape = compound([{ shape: block(12, 0.5), x: 7 }, block(2, 4)]);
    const body = world.add({ shape, flipX: true });
    world.separate();
    expect(positionOf(body)).toEqual(point(11.5, 0).map((at) => expect.closeTo(at, 9)));
  });

  test('a floor of flush and overlapping parts pushes straight up, wherever a body sinks in', () => {
    const world = new World();
    const floor = compound([-12, -8, -4, -1, 2, 6].map((x) => ({ shape: block(4, 10), x, y: 5 })));
    world.add({ shape: floor, isStatic: true });
    for (const shape of [
      ball(0),
      ball(0.5),
      space.block(1, 1, 1),
      compound([-0.5, 0.5].map((x) => ({ shape: space.block(1, 1, 1), x }))),
    ]) {
      const half = Math.max(
        ...Object.values(world.add({ shape, enabled: false }).bounds).slice(-space.axes.length + 1),
      );
      for (let x = -10; x <= 4; x += 0.25) {
        const body = world.add({ shape, x, y: 0.75 });
        world.step();
        expect(normalOf(world.contacts[0])).toEqual(point(0, 1).map((at) => expect.closeTo(at, 9)));
        world.separate();
        expect(positionOf(body)).toEqual(point(x, -half).map((at) => expect.closeTo(at, 9)));
        body.remove();
      }
    }
  });
});
