import { describe, expect, test } from 'vitest';
import { contactKeys, createRandom, keyOf, SPACES, scanPairs } from './spaces.js';

const LAYERS = ['a', 'b', 'c', 'd'];

describe.each(SPACES)('$name contacts', (space) => {
  const { World, ball, block, point, collide, normalOf, positionOf } = space;
  const contactsOf = (bodies, options) => {
    const world = new World(options);
    for (const body of bodies) world.add(body);
    world.step();
    return world.contacts;
  };

  test.each([0, 1e7, 1e9])('are those of a scan, as a scene at %d changes', (offset) => {
    for (let seed = 0; seed < 5; seed++) {
      const random = createRandom(seed);
      const meet = LAYERS.flatMap((a) => LAYERS.map((b) => [a, b])).filter(() => random() < 0.35);
      const meets = (a, b) =>
        meet.some((pair) => `${pair}` === `${a},${b}` || `${pair}` === `${b},${a}`);
      const world = new World({ meet, layers: LAYERS });
      const staticShare = random.pick([0, 0.2, 0.9]);
      const settings = () => ({
        ...space.randomPlaced(random, space.side / 2.5, offset),
        layer: random.pick(LAYERS),
        isStatic: random() < staticShare,
        sensor: random() < 0.2,
      });
      let data = 0;
      for (let frame = 0; frame < 4; frame++) {
        for (const body of world.bodies) {
          const [name, value] = random.pick(Object.entries(settings()));
          if (random() < 0.1) body.remove();
          else if (random() < 0.5) body[name] = value;
        }
        while (world.bodyCount < 70) world.add({ ...settings(), data: data++ });
        world.step();
        const expected = scanPairs(
          [...world.bodies],
          (a, b) => !(a.isStatic && b.isStatic) && meets(a.layer, b.layer) && collide(a, b),
        );
        expect(contactKeys(world)).toEqual(expected);
        for (const contact of world.contacts) {
          const { depth, ...rest } = collide(contact.a, contact.b);
          expect(contact.depth).toBeCloseTo(depth, 9);
          expect(normalOf(contact)).toEqual(normalOf(rest).map((v) => expect.closeTo(v, 9)));
          expect(contact.t).toBe(1);
        }
      }
    }
  });

  test.each([0, 1.5, -0.5])('of many balls follow a margin of %d, at any offset', (margin) => {
    for (const offset of [0, 1e7, -1e9]) {
      const random = createRandom(3);
      const world = new World({ margin });
      const balls = Array.from({ length: 500 }, (_, data) => {
        const radius = random.pick([0.5, 1, 1, 2, data % 100 ? 1 : 20]);
        const at = space.randomPoint(random, space.side).map((v) => Math.round(v * 4) / 4);
        const position = space.place(at.map((v) => v + offset));
        world.add({ shape: ball(radius), ...position, isStatic: data % 3 === 0, data });
        return { at, radius, data };
      });
      world.step();
      const touch = (a, b) =>
        (a.data % 3 || b.data % 3) &&
        a.at.reduce((sum, v, i) => sum + (v - b.at[i]) ** 2, 0) <=
          (a.radius + b.radius + margin) ** 2;
      expect(contactKeys(world)).toEqual(scanPairs(balls, touch));
    }
  });

  test('boxes side by side touch, unless the margin is negative', () => {
    const boxes = [0, 10].map((x) => ({ shape: block(10, 10), x }));
    expect(contactsOf(boxes).map(({ depth }) => depth)).toEqual([0]);
    expect(contactsOf(boxes, { margin: -1e-6 })).toEqual([]);
    boxes[1].x = 12;
    expect(contactsOf(boxes, { margin: 2 }).map(({ depth }) => depth)).toEqual([-2]);
  });

  test('a flat box far from a ball does not touch it', () => {
    const flatBox = { shape: block(20, 0), x: 1000, y: 1000 };
    expect(contactsOf([flatBox, { shape: ball(20), x: 50, y: 50 }])).toEqual([]);
  });

  test('a ball inside a box leaves by the nearest side', () => {
    const [contact] = contactsOf([{ shape: ball(2), x: 30, y: 4 }, { shape: block(100, 20) }]);
    expect([contact.depth, normalOf(contact)]).toEqual([8, point(0, 1)]);
  });

  test('balls with one centre have a unit normal, and separate() parts them', () => {
    const world = new World();
    const [a, b] = [1, 2].map((radius) => world.add({ shape: ball(radius) }));
    world.step();
    const [contact] = world.contacts;
    expect([contact.depth, Math.hypot(...normalOf(contact))]).toEqual([3, 1]);
    world.separate();
    expect(collide(a, b).depth).toBe(0);
    for (const body of [a, b]) expect(Math.hypot(...positionOf(body))).toBeCloseTo(1.5, 14);
  });

  test('stay as the step found them, less those of removed bodies', () => {
    const world = new World();
    const bodies = [0, 1, 2].map((data) => world.add({ shape: ball(1), x: data * 2, data }));
    expect(world.contacts).toEqual([]);
    world.step();
    bodies[1].x = 50;
    const all = world.contacts;
    expect(world.contacts).toBe(all);
    bodies[0].remove();
    world.add({ shape: ball(1), data: 3 });
    expect(contactKeys(world)).toEqual(['1-2']);
    expect(all.map(({ a, b }) => keyOf(a, b)).sort()).toEqual(['0-1', '1-2']);
  });

  test('a crowd that does not meet itself makes no pairs', () => {
    const world = new World({ meet: [['bullet', 'enemy']] });
    const shape = ball(2);
    for (let i = 0; i < 50_000; i++) world.add({ shape, layer: 'bullet' });
    world.add({ shape, x: 3, layer: 'enemy' });
    world.step();
    expect(world.contacts).toHaveLength(50_000);
  });
});

test('segments in line, and a circle in the notch of a U, touch nothing', () => {
  const { World, circle, polygon, segment } = SPACES[0];
  const world = new World();
  world.add({ shape: segment(0, 0, 1, 0), y: -9 });
  world.add({ shape: segment(5, 0, 6, 0), y: -9 });
  world.add({ shape: polygon([0, 0, 30, 0, 30, 30, 20, 30, 20, 10, 10, 10, 10, 30, 0, 30]) });
  const coin = world.add({ shape: circle(4), x: 15, y: 20 });
  world.step();
  expect(world.contacts).toEqual([]);
  coin.y = 13;
  world.step();
  expect(world.contacts.map(({ depth }) => depth)).toEqual([1]);
});
