// What a step leaves undone, because nothing has moved or nobody is reading, must never show.
import { inspect } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plain, times } from '../state/game.js';
import { createRandom, SPACES } from './spaces.js';

const TYPES = ['enter', 'stay', 'exit'];
const [FLAT] = SPACES;
const NOTCHED = [-4, -3, 4, -3, 4, 3, 0, -1, -4, 3];

describe.each(SPACES)('$name', (space) => {
  const { World, ball } = space;

  test('a world of idle bodies steps as a fresh copy of it does, which must test them all', () => {
    const property = (seed, margin) => {
      const random = createRandom(seed);
      const world = new World({ margin });
      const add = () =>
        world.add({
          ...space.randomPlaced(random, space.side),
          ...(space === FLAT && random() < 0.1 && { shape: FLAT.polygon(NOTCHED) }),
          layer: random.pick(['a', 'b']),
          isStatic: random() < 0.15,
          fast: random() < 0.15,
        });
      times(600, add);
      const map = world.addTilemap?.({
        tiles: times(400, () => +(random() < 0.3)),
        columns: 20,
        tileSize: 4,
        layer: 'a',
      });
      const changes = [
        (body) => Object.assign(body, { x: body.x + random.between(-9, 9) }),
        (body) => Object.assign(body, { x: body.x + random.between(-9, 9) }),
        (body) => Object.assign(body, space.randomTurn(random)),
        (body) => Object.assign(body, { enabled: !body.enabled }),
        (body) => Object.assign(body, { group: 1, shape: ball(3) }),
        (body) => Object.assign(body, { layer: 'a', isStatic: !body.isStatic }),
        (body) => body.teleport(...space.randomPoint(random, space.side)),
        (body) => body.remove(),
        add,
        () => map?.set(Math.floor(20 * random()), Math.floor(20 * random()), +(random() < 0.5)),
      ];
      const change = () => {
        const body = world.body(Math.floor(600 * random()));
        if (body) random.pick(changes)(body);
      };
      for (let frame = 0; frame < 25; frame++) {
        times(random.pick([0, 1, 5]), change);
        const copy = World.fromBytes(world.toBytes());
        const substeps = random.pick([1, 2]);
        const [own, expected] = [world, copy].map((each) => {
          each.step({ substeps });
          return TYPES.map((type) => `${each.pairs(type, 'a', 'b')} ${each.pairs(type, 'a', 'a')}`);
        });
        expect(own).toEqual(expected);
        expect(Buffer.compare(world.toBytes(), copy.toBytes())).toBe(0);
      }
    };
    fc.assert(fc.property(fc.integer({ min: 1 }), fc.constantFrom(0, 0.5, -0.25), property), {
      numRuns: 6,
    });
  });

  test('what a handler moves is not idle in the next step', () => {
    const world = new World();
    const bodies = times(200, (i) => world.add({ shape: ball(1), x: 10 * i }));
    world.on(
      'enter',
      'default',
      'default',
      (a) => a.id === 0 && Object.assign(bodies[5], { x: 61 }),
    );
    world.step();
    bodies[0].x = 9;
    times(2, () => world.step());
    expect([...world.pairs('enter', 'default', 'default')]).toEqual([5, 6]);
  });

  test('a handler gets its contact however it asks for it', () => {
    const world = new World();
    times(2, (x) => world.add({ shape: ball(1), x }));
    const depths = [];
    const note = (contact) => depths.push(contact?.depth);
    const handlers = [
      (_a, _b, contact) => note(contact),
      (_a, _b, contact = null) => note(contact),
      (...all) => note(all[2]),
      (_a, ...rest) => note(rest[1]),
      new Function('note', 'return function (a, b) { note(arguments[2]); }')(note),
      new Function('note', 'return (a, b /* ) */, c = null) => note(c)')(note),
      ((_a, _b, contact = null) => note(contact)).bind(null),
      new Proxy(() => {}, { apply: (_, __, all) => note(all[2]) }),
    ];
    for (const handler of handlers) world.on('enter', 'default', 'default', handler);
    world.step();
    expect(depths).toEqual(handlers.map(() => 1));
  });

  test('a handler gets its contact whatever its length says', () => {
    const world = new World();
    times(2, () => world.add({ shape: ball(1) }));
    let depth;
    const handler = (_a, _b, contact) => {
      depth = contact.depth;
    };
    world.on('enter', 'default', 'default', Object.defineProperty(handler, 'length', { value: 0 }));
    world.step();
    expect(depth).toBe(2);
  });

  test('reading the contacts before a teleport does not change what a later handler reads', () => {
    const play = (readsEarly) => {
      const world = new World();
      const shot = world.add({ shape: ball(1), fast: true, layer: 'shot' });
      for (const x of [10, 20, 30]) world.add({ shape: ball(1), x, layer: 'wall' });
      times(2, () => world.add({ shape: ball(1), y: 99 }));
      const counts = [];
      world.on('enter', 'shot', 'wall', () => {
        if (readsEarly) counts.push(world.contacts.length);
        shot.teleport(...space.point(0));
      });
      world.on('enter', 'default', 'default', () => counts.push(world.contacts.length));
      shot.x = 40;
      world.step();
      return counts;
    };
    expect([play(true), play(false)]).toEqual([[4, 2], [2]]);
  });

  describe('a loop that rereads the contacts as it removes bodies', () => {
    function chain() {
      const world = new World();
      const bodies = times(600, (x) => world.add({ shape: ball(1), x }));
      world.step();
      return { world, bodies, all: world.contacts };
    }

    test('sees those that are left, and no array that it was given changes', () => {
      const { world, bodies, all } = chain();
      const random = createRandom(1);
      const given = times(300, () => {
        const body = random.pick(bodies);
        if (!body.removed) random() < 0.5 ? body.remove() : Object.assign(body, { enabled: false });
        const left = all.filter(({ a, b }) => !a.removed && !b.removed && a.enabled && b.enabled);
        const { contacts } = world;
        const at = Math.floor(left.length * random());
        expect([contacts.length, contacts[left.length]]).toEqual([left.length, undefined]);
        expect([contacts[at] === left[at], contacts.at(-1) === left.at(-1)]).toEqual([true, true]);
        return [contacts, left];
      });
      const readers = [
        (list) => [...list],
        (list) => list.slice(),
        (list) => [].concat(list),
        Object.values,
      ];
      for (const [i, [contacts, left]] of given.entries()) {
        const read = readers[i % readers.length](contacts);
        expect([Array.isArray(contacts), read.length]).toEqual([true, left.length]);
        expect(read.every((contact, at) => contact === left[at])).toBe(true);
      }
    });

    test('empties them, and can print them on the way', () => {
      const { world } = chain();
      let removals = 0;
      for (; world.contacts.length > 0; removals++) {
        if (removals === 100) expect(inspect(world.contacts)).toBe(inspect([...world.contacts]));
        world.contacts[0].a.remove();
      }
      expect(removals).toBe(599);
    });
  });
});

describe('a contact with a concave shape or a map is that of the step, however late it is read', () => {
  const { World, box, circle, polygon } = FLAT;
  function scene() {
    const world = new World();
    const kinds = { 1: 'solid', 2: 'one-way' };
    const map = world.addTilemap({ tiles: [[1, 1, 2, 2]], tileSize: 4, x: 100, kinds });
    const zone = world.add({ shape: polygon(NOTCHED), isStatic: true });
    const bodies = times(80, (i) =>
      world.add({
        shape: i % 4 > 1 ? box(1, 2) : circle(1),
        x: i % 2 ? i / 40 : 101 + i / 6,
        y: i % 2 ? -2.5 : 0.25,
        group: 1,
      }),
    );
    return { world, map, zone, bodies };
  }
  const atOnce = () => {
    const { world } = scene();
    world.step();
    return plain(world.contacts);
  };

  test.for([
    ['a move', ({ zone, map }) => [zone, map].map((body) => body.teleport(50, 50))],
    ['a turn and a scale', ({ zone }) => Object.assign(zone, { angle: 1, scale: 3 })],
    [
      'a new shape',
      ({ zone }) => Object.assign(zone, { shape: polygon([0, 0, 9, 0, 1, 1, 0, 9]) }),
    ],
    [
      'many new shapes',
      ({ bodies }) => bodies.map((body) => Object.assign(body, { shape: circle(9) })),
    ],
    ['an edit', ({ map }) => times(4, (column) => map.set(column, 0, 0))],
  ])('after %s', ([, change]) => {
    const expected = atOnce();
    expect(expected.length).toBeGreaterThan(80);

    const later = scene();
    later.world.step();
    const snapshot = later.world.snapshot();
    change(later);
    expect(plain(World.fromBytes(later.world.toBytes()).contacts)).toEqual(expected);
    expect(plain(later.world.contacts)).toEqual(expected);
    later.world.step();
    later.world.restore(snapshot);
    change(later);
    expect(plain(later.world.contacts)).toEqual(expected);

    const handled = scene();
    const seen = [];
    handled.world.on('enter', 'default', 'default', () => seen.length === 0 && change(handled));
    handled.world.on('enter', 'default', 'default', (_a, _b, contact) => seen.push(plain(contact)));
    handled.world.step();
    expect(seen).toEqual(expected);
  });
});

test.each(SPACES)(
  '$name: a move of most bodies at once loses no sweep, bounds or index',
  (space) => {
    const world = new space.World();
    const bodies = times(300, (i) =>
      world.add({
        shape: i % 3 ? space.ball(1) : space.block(2, 2, 2),
        x: 10 * i,
        isStatic: i % 7 === 0,
      }),
    );
    const shift = (by) => {
      for (const body of bodies) body.x += by;
    };
    for (let frame = 0; frame < 6; frame++) {
      shift(3);
      if (frame % 2)
        expect(
          bodies.every((body) => world.queryPoint(...space.positionOf(body))[0] === body),
        ).toBe(true);
      world.step();
    }
    // The first fast body comes after the move has been taken in.
    shift(4);
    world.queryPoint(...space.point(0));
    const shot = world.add({ shape: space.ball(0), x: bodies[1].x - 2, y: -5, fast: true });
    shot.y = 5;
    const copy = space.World.fromBytes(world.toBytes());
    for (const each of [world, copy]) each.step();
    expect(world.contacts).toMatchObject([{ a: bodies[1], b: shot }]);
    expect(world.toBytes()).toEqual(copy.toBytes());
  },
);

test('under a negative margin, a concave shape or a map has just the contacts that are deep enough', () => {
  const { World, polygon, circle, box, segment } = FLAT;
  const property = (seed, demand, isMap) => {
    const [demanding, plain] = [-demand, 0].map((margin) => {
      const random = createRandom(seed);
      const world = new World({ margin, meet: [['body', 'ground']] });
      const star = Array.from({ length: 14 }, (_, i) => {
        const reach = random.between(4, 20);
        return [reach * Math.cos((i * Math.PI) / 7), reach * Math.sin((i * Math.PI) / 7)];
      });
      const tiles = Array.from({ length: 36 }, () => random.pick([0, 1]));
      if (isMap)
        world.addTilemap({ tiles, columns: 6, tileSize: 8, x: -24, y: -24, layer: 'ground' });
      else world.add({ shape: polygon(star), layer: 'ground' });
      for (let i = 0; i < 200; i++) {
        const size = random.between(1, 6);
        const shape = random.pick([
          circle(size),
          box(size, 2 * size),
          box(4 * size, size / 100),
          segment(0, 0, 4 * size, 0),
        ]);
        const [x, y] = FLAT.randomPoint(random, 50, -25);
        world.add({ shape, x, y, angle: 6 * random(), layer: 'body' });
      }
      world.step();
      return world.contacts.map(({ b, depth }) => [b.id, depth]);
    });
    expect(demanding).toEqual(plain.filter(([, depth]) => depth >= demand));
  };
  fc.assert(fc.property(fc.nat(), fc.constantFrom(1e-6, 0.1, 2, 4), fc.boolean(), property));
});
