// Objects from another world or dimension, removed ones, and arguments that act when they are read.
import { describe, expect, test } from 'vitest';
import { createWorld, SPACES } from './fixtures.js';
import { refusal } from './harness.js';

describe.each(SPACES)('$name', (space) => {
  const { point, round } = space;
  const otherSpace = SPACES.find((other) => other !== space);
  const path = [...point(-30, 0), ...point(30, 1)];
  const queries = (world) => [
    (filter) => world.queryPoint(...point(1, 1), filter),
    (filter) => world.queryBounds(...point(-9, -9), ...point(9, 9), filter),
    (filter) => world.queryShape({ shape: round(3) }, filter),
    (filter) => world.nearest(...point(1, 1), filter),
    (filter) => world.raycast(...path, filter),
    (filter) => world.raycastAll(...path, filter),
    (filter) => world.cast({ shape: round(1), x: -30 }, ...point(60, 0), filter),
  ];

  test("another world's body cannot be excluded or moved", () => {
    const { world, state } = createWorld(space);
    const before = state();
    for (const { hero } of SPACES.map((each) => createWorld(each))) {
      for (const query of queries(world))
        refusal(() => query({ exclude: hero }), 'INVALID_ARGUMENT');
      if (world.moveAndSlide) refusal(() => world.moveAndSlide(hero, 1, 1), 'INVALID_ARGUMENT');
      expect(hero.x).toBe(0);
    }
    expect(state()).toEqual(before);
  });

  test("another world's body serves as a placed shape, and stands for no body here", () => {
    const { world, hero } = createWorld(space);
    const twin = createWorld(space).hero;
    expect(world.queryShape(twin).includes(hero)).toBe(true);
    expect(world.cast(twin, ...point(1, 0), { exclude: [...world.bodies][1] }).body).toBe(hero);
    expect(space.collide(twin, hero).depth).toBe(4);
  });

  test("the other dimension's shapes and bodies are refused, by name", () => {
    const { world, hero, verify } = createWorld(space);
    const alien = createWorld(otherSpace).hero;
    for (const misuse of [
      () => world.add({ shape: alien.shape, layer: 'hero' }),
      () => Object.assign(hero, { shape: alien.shape }),
      () => world.queryShape(alien),
      () => world.cast(alien, ...point(1, 0)),
      () => space.collide(hero, alien),
      () => space.cast(alien, ...point(1, 0), hero),
    ]) {
      expect(refusal(misuse, 'INVALID_ARGUMENT').message).toContain(otherSpace.name);
    }
    verify();
  });

  test('a removed body never acts on the one that takes its place', () => {
    const { world, hero, state } = createWorld(space);
    hero.remove();
    world.step();
    const heir = world.add({ shape: round(2), layer: 'hero' });
    const before = state();
    const changes = { ...space.place(1, 1), ...space.turn, scale: 2, shape: round(1), data: 1 };
    Object.assign(changes, { layer: 'wall', isStatic: true, sensor: true, fast: true });
    for (const [name, value] of Object.entries(changes)) {
      refusal(() => Object.assign(hero, { [name]: value }), 'REMOVED_BODY');
    }
    refusal(() => hero.teleport(...point(1, 1)), 'REMOVED_BODY');
    if (world.moveAndSlide) refusal(() => world.moveAndSlide(hero, 1, 1), 'REMOVED_BODY');
    hero.remove();
    expect(world.queryPoint(...point(-1, 0), { exclude: hero })[0]).toBe(heir);
    expect(state()).toEqual(before);
  });

  test('a getter that empties and refills the world during a call does no harm', () => {
    const { world, verify } = createWorld(space);
    let added = 0;
    const meddle = (object, name, value) =>
      Object.defineProperty(object, name, {
        enumerable: true,
        get() {
          world.clear();
          // Enough to grow the memory, and more each time.
          added += 500;
          for (let i = 0; i < added; i++)
            world.add({ shape: round(1), x: 3 * i, layer: 'scenery' });
          return value;
        },
      });
    const placed = () => meddle({ shape: round(1.5) }, 'x', 3);
    const xs = (bodies) => bodies.map(({ x }) => x).sort();
    expect(xs(world.queryShape(placed()))).toEqual([3]);
    expect(xs(world.queryShape({ shape: round(3) }, meddle({}, 'layer', 'scenery')))).toEqual([
      0, 3,
    ]);
    expect(world.cast(placed(), ...point(1, 0)).body.x).toBe(3);
    expect(xs(world.nearest(...point(1, 0), meddle({}, 'count', 2)))).toEqual([0, 3]);
    expect(world.add(meddle({ shape: round(1), x: 7 }, 'layer', 'hero')).x).toBe(7);
    verify();
  });
});
