// What a fast body meets on its way, and the events that say so.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, SPACES } from './spaces.js';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** Logs every event between two layers as "type data". */
function record(world, layerA, layerB, log = []) {
  for (const type of ['enter', 'stay', 'exit']) {
    world.on(type, layerA, layerB, (_, other) => log.push(`${type} ${other.data}`));
  }
  return log;
}

/** Plays a ball that bounces on each enter, and returns how far it ever got from the origin. */
function bounce(space, world, start, velocity, frames) {
  const { ball, place, positionOf, normalOf } = space;
  const body = world.add({ shape: ball(2), ...place(start), fast: true, layer: 'ball' });
  const off = world.on('enter', 'ball', 'wall', (_ball, _wall, contact) => {
    const normal = normalOf(contact);
    body.teleport(...positionOf(contact).map((at, i) => at + 2 * normal[i]));
    const speed = normal.reduce((sum, part, i) => sum + part * velocity[i], 0);
    for (const [i, part] of normal.entries()) velocity[i] -= 2 * Math.min(speed, 0) * part;
  });
  let farthest = 0;
  for (let frame = 0; frame < frames; frame++) {
    for (const [i, axis] of space.axes.entries()) body[axis] += velocity[i];
    world.step();
    farthest = Math.max(farthest, ...positionOf(body).map(Math.abs));
  }
  off();
  body.remove();
  return farthest;
}

function expectBallsToStayIn(space, world) {
  const random = createRandom(3);
  for (let run = 0; run < 30; run++) {
    // The first goes exactly into a corner.
    const way = run ? space.randomPoint(random, 2, -1) : space.point(1, 1, 1);
    const velocity = way.map((part) => (10 * part) / Math.hypot(...way));
    const start = space.randomPoint(random, run ? 40 : 0, -20);
    expect(bounce(space, world, start, velocity, 1200)).toBeCloseTo(46, 9);
  }
}

describe.each(SPACES)('$name', (space) => {
  const { World, ball, block, point, place, positionOf, normalOf, collide } = space;

  test('a fast ball and an ordinary one that close head on always meet', () => {
    for (let gap = 100; gap < 140; gap += 0.5) {
      const world = new World();
      const shot = world.add({ shape: ball(1), fast: true, layer: 'shot' });
      const enemy = world.add({ shape: ball(4), x: gap, layer: 'enemy' });
      const places = [];
      world.on('enter', 'shot', 'enemy', (_shot, _enemy, { x }) => places.push(x));
      for (let frame = 0; frame < 6; frame++) {
        shot.x += 20;
        enemy.x -= 20;
        world.step();
      }
      expect(places).toEqual([expect.closeTo((gap - 5) / 2 + 1, 9)]);
    }
  });

  test.for([
    [20, false, 1],
    [20, true, 1],
    [20.1, false, 0],
    [20.1, true, 0],
  ])(
    'a move of %d across a sweep of 10 (static: %s) makes %d contacts',
    ([move, isStatic, count]) => {
      const world = new World();
      const shot = world.add({ shape: ball(1), x: -5, fast: true });
      const crosser = world.add({ shape: ball(1), y: -move / 2, isStatic });
      times(40, (i) => world.add({ shape: ball(1), x: 100 + 5 * i, isStatic }));
      shot.x += 10;
      crosser.y += move;
      world.step();
      expect(world.contacts).toHaveLength(count);
    },
  );

  test('an ordinary body that is teleported is taken where it ends', () => {
    const world = new World();
    const shot = world.add({ shape: ball(1), x: -5, fast: true });
    world.add({ shape: ball(1), y: -5 }).teleport(...point(0, 5));
    shot.x += 10;
    world.step();
    expect(world.contacts).toEqual([]);
  });

  test('a ball that bounces on each enter stays in a room of thin walls', () => {
    const world = new World();
    for (const axis of space.axes.keys()) {
      for (const at of [-48, 48]) {
        const shape = block(...times(3, (i) => (i === axis ? 0 : 96)));
        const position = place(times(3, (i) => (i === axis ? at : 0)));
        world.add({ shape, ...position, isStatic: true, layer: 'wall' });
      }
    }
    expectBallsToStayIn(space, world);
  });

  test('a second touch is an enter, after the exit of the first; an overlap that lasts is a stay', () => {
    const world = new World();
    world.add({ shape: block(2, 100), x: 10, isStatic: true, layer: 'wall', data: 'wall' });
    const shot = world.add({ shape: ball(1), fast: true, layer: 'shot' });
    const log = record(world, 'shot', 'wall');
    const logs = [20, 0, 10, 10.5, 20, 30].map((x) => {
      shot.x = x;
      world.step();
      return log.splice(0).join().replaceAll(' wall', '');
    });
    expect(logs).toEqual(['enter', 'exit,enter', 'exit,enter', 'stay', 'stay', 'exit']);
  });

  test('a teleport in a handler cancels the rest of the sweep', () => {
    const world = new World();
    const add = (data, x, shape) => world.add({ shape, x, data, isStatic: true, layer: 'thing' });
    add('zone', 0, block(400, 100));
    add('wall', 50, block(2, 100));
    const enemy = add('enemy', 80, ball(5));
    const bullet = world.add({ shape: ball(1), x: 80, fast: true, layer: 'bullet' });
    const log = record(world, 'bullet', 'thing');
    world.on(
      'enter',
      'bullet',
      'thing',
      (_, { data }) => data === 'wall' && bullet.teleport(...point()),
    );
    world.step();
    bullet.teleport(...point());
    for (const expected of ['enter wall,exit enemy', 'exit wall,enter wall']) {
      log.length = 0;
      bullet.x = 100;
      world.step();
      expect(log.join()).toBe(`stay zone,${expected}`);
      expect(world.contacts.map(({ a }) => a)).not.toContain(enemy);
    }
  });

  test('a teleport in a handler costs an ordinary body no enter', () => {
    const world = new World();
    for (const data of 'ab') world.add({ shape: ball(1), data, layer: 'thing' });
    const body = world.add({ shape: ball(1), layer: 'body' });
    const log = record(world, 'body', 'thing');
    world.on('enter', 'body', 'thing', () => body.teleport(...point(50)));
    world.step();
    expect(log).toEqual(['enter a', 'enter b']);
  });

  describe.for([1, -1])('at a seam between two boxes added in order %d', (order) => {
    const createCeiling = (more) => {
      const world = new World();
      for (const x of [0.5 - order / 2, 0.5 + order / 2]) {
        world.add({ shape: block(1, 1, 1), x, y: -0.5, isStatic: true, ...more });
      }
      return world;
    };
    const placed = { shape: block(0.6, 1.8, 0.6), x: 0.2, y: 0.9 };

    test('a cast and a ray have the normal of the surface', () => {
      const world = createCeiling();
      expect(normalOf(world.cast(placed, ...point(0.1, -0.01)))).toEqual(point(0, 1));
      for (const x of [-7.5, -0.5, 1.5, 8.5]) {
        const hits = world.raycastAll(...point(x, 1), ...point(1 - x, -1));
        expect(hits.length).toBeGreaterThan(0);
        for (const hit of hits) expect(normalOf(hit)).toEqual(point(0, 1));
      }
    });

    test("so has the cast of a body of the boxes' own group", () => {
      const world = createCeiling({ group: 1 });
      const body = world.add({ ...placed, group: 1 });
      expect(normalOf(world.cast(body, ...point(0.1, -0.01)))).toEqual(point(0, 1));
    });

    test('so has a sweep', () => {
      const world = createCeiling();
      Object.assign(world.add({ ...placed, fast: true }), { x: 0.3, y: 0.89 });
      world.step();
      expect(world.contacts.map(normalOf)).toEqual([point(0, -1), point(0, -1)]);
    });
  });

  test('a near miss within a positive margin is a contact', () => {
    for (const [y, count] of [
      [2.99, 1],
      [3.01, 0],
    ]) {
      const world = new World({ margin: 1 });
      world.add({ shape: ball(1), isStatic: true });
      world.add({ shape: ball(1), x: -100, y, fast: true }).x = 100;
      world.step();
      expect(world.contacts.map(({ depth }) => depth)).toEqual(
        times(count, () => expect.closeTo(-1, 9)),
      );
    }
  });

  test('a graze that is only just as deep as a negative margin demands is a contact', () => {
    for (const [y, count] of [
      [9.4999, 1],
      [9.5001, 0],
    ]) {
      const world = new World({ margin: -0.5 });
      world.add({ shape: ball(5), isStatic: true });
      world.add({ shape: ball(5), x: -100, y, fast: true }).x = 137;
      world.step();
      expect(world.contacts).toHaveLength(count);
    }
  });

  test('a fast body meets all that fine stepping says it crosses, and nothing else', () => {
    const STEPS = 200;
    let met = 0;
    const check = (seed, margin) => {
      const random = createRandom(seed);
      const world = new World({ margin });
      const shapes = space.polygon && [
        space.polygon([-3, -2, 3, -2, 3, 3, 1, 3, 1, 0, -1, 0, -1, 3, -3, 3]),
        space.segment(-3, 0, 3, 1),
        space.capsule(-2, 0, 2, 0, 1),
      ];
      const bodies = times(14, (i) => {
        const placed = space.randomPlaced(random, space.side / 3);
        if (shapes && random() < 0.4) placed.shape = random.pick(shapes);
        const body = world.add({ ...placed, fast: i < 4, isStatic: i > 10 });
        // No ordinary body goes more than twice as far as a fast one.
        const way = space.randomPoint(random, 2, -1);
        const length = i < 4 ? random.between(15, 30) : random.between(0, 29);
        const motion = way.map((part) => (part * length) / Math.hypot(...way));
        const start = positionOf(body);
        const at = (t) => ({ ...placed, ...place(start.map((from, k) => from + t * motion[k])) });
        Object.assign(body, at(1));
        return { body, at };
      });
      world.step();
      for (const [i, a] of bodies.slice(0, 4).entries()) {
        for (const b of bodies.slice(i + 1)) {
          const contact = world.contacts.find((each) => each.a === a.body && each.b === b.body);
          const first = times(STEPS + 1, (k) => k / STEPS).find((t) => {
            const depth = collide(a.at(t), b.at(t))?.depth ?? -1;
            // A concave body's depth in a world may be less than it takes to clear it.
            return margin < 0
              ? depth > -margin && ![a, b].some(({ body }) => body.shape === shapes?.[0])
              : depth > 0;
          });
          if (first !== undefined) expect(contact?.t).toBeLessThanOrEqual(first + 1e-9);
          if (!contact) continue;
          met++;
          const probe = new World({ margin: margin + 1e-6 });
          for (const each of [a, b]) probe.add(each.at(contact.t));
          probe.step();
          expect(probe.contacts).toHaveLength(1);
        }
      }
    };
    fc.assert(fc.property(fc.integer(), fc.constantFrom(0, 0, 0.5, -0.5), check), { numRuns: 20 });
    expect(met).toBeGreaterThan(50);
  });
});

describe('2D', () => {
  const [space] = SPACES;
  const { World, box, circle, polygon } = space;
  const KINDS = { 1: 'solid', 2: 'one-way', 3: [0, 16, 16, 0, 16, 16] };

  test('a ball that bounces on each enter stays in a room of tiles, or of one outline', () => {
    const tiled = new World();
    const tiles = times(8, (row) => times(8, (column) => +(row % 7 === 0 || column % 7 === 0)));
    tiled.addTilemap({ tiles, tileSize: 16, x: -64, y: -64, layer: 'wall' });
    expectBallsToStayIn(space, tiled);

    const outlined = new World();
    const ring = (r) => [-r, -r, r, -r, r, r, -r, r, -r, -r];
    const inner = [-48, -48, -48, 48, 48, 48, 48, -48, -48, -48];
    outlined.add({ shape: polygon([...ring(49), ...inner]), isStatic: true, layer: 'wall' });
    expectBallsToStayIn(space, outlined);
  });

  test('a fast body that presses on one face of a map, step after step, stays', () => {
    const world = new World();
    world.addTilemap({ tiles: [[1, 1, 1]], tileSize: 16, layer: 'map', data: 'map' });
    const body = world.add({ shape: circle(1), x: 4, y: -1, fast: true, layer: 'ball' });
    const log = record(world, 'ball', 'map');
    for (let x = 4; x < 44; x += 10) {
      body.teleport(x, -1);
      body.y += 5;
      world.step();
    }
    expect(log).toEqual(['enter map', 'stay map', 'stay map', 'stay map']);
  });

  test("a map's one-way tiles and its solid ones are two partners", () => {
    const world = new World();
    const map = world.addTilemap({
      tiles: [[0, 2, 0, 1]],
      tileSize: 16,
      kinds: KINDS,
      layer: 'map',
    });
    const bullet = world.add({ shape: circle(1), y: 8, fast: true, layer: 'bullet' });
    const log = [];
    for (const type of ['enter', 'stay', 'exit']) {
      world.on(type, 'bullet', 'map', (_a, _b, contact) =>
        log.push([type, contact?.column, contact?.oneWay]),
      );
    }
    const hits = world.raycastAll(0, 8, 100, 8, { layer: 'map' });
    expect(hits.map(({ body, column, oneWay }) => [body, column, oneWay])).toEqual([
      [map, 1, true],
      [map, 3, false],
    ]);
    for (const x of [56, 57]) {
      bullet.x = x;
      world.step();
    }
    expect(log).toEqual([
      ['enter', 1, true],
      ['enter', 3, false],
      ['stay', 3, false],
      ['exit', undefined, undefined],
    ]);
  });

  test('a one-way tile hides no face of a solid one', () => {
    const world = new World();
    world.addTilemap({ tiles: [[2, 1]], tileSize: 16, kinds: KINDS });
    const hits = world.raycastAll(-10, 8, 100, 8);
    expect(hits.map(({ x, normalX }) => [x, normalX])).toEqual([
      [0, -1],
      [16, -1],
    ]);
    world.add({ shape: circle(2), x: 15, y: 8 });
    world.step();
    expect(world.contacts[0]).toMatchObject({ oneWay: false, depth: 1, normalX: 1 });
  });

  test('a fast mover meets the sensors on its path, and not those on the straight line', () => {
    const world = new World({
      meet: [
        ['hero', 'coin'],
        ['hero', 'wall'],
      ],
    });
    world.add({ shape: box(200, 10), y: 55, isStatic: true, layer: 'wall' });
    const coin = (data, x, y) =>
      world.add({ shape: circle(2), x, y, data, sensor: true, layer: 'coin' });
    coin('on the floor', 70, 46);
    coin('in the air', 20, 20);
    coin('on the chord', 60, 27);
    coin('on the way back', 10, 46);
    const hero = world.add({ shape: box(8, 8), fast: true, layer: 'hero' });
    const log = record(world, 'hero', 'coin');
    world.moveAndSlide(hero, 100, 100);
    world.moveAndSlide(hero, -100, 0);
    world.step();
    expect(log).toEqual(['enter in the air', 'enter on the floor', 'enter on the way back']);
    world.step();
    expect(world.contacts).toHaveLength(1);
  });

  test('a fast mover that walks over a hill, or rides a lift, never parts from it', () => {
    const world = new World();
    const tiles = [
      [0, 0, 3, 1, 1, 1],
      [1, 1, 1, 1, 1, 1],
    ];
    world.addTilemap({ tiles, tileSize: 16, kinds: KINDS, layer: 'floor', data: 'hill' });
    const lift = world.add({
      shape: box(400, 4),
      y: 102,
      isStatic: true,
      layer: 'floor',
      data: 'lift',
    });
    const heroes = [12, 96].map((y) =>
      world.add({ shape: circle(4), x: 5, y, fast: true, layer: 'hero' }),
    );
    const log = record(world, 'hero', 'floor');
    for (let frame = 0; frame < 28; frame++) {
      lift.y += frame % 8 < 4 ? -2 : 2;
      for (const hero of heroes) world.moveAndSlide(hero, 3, 1, { snap: 4, carry: true });
      world.step();
    }
    expect(heroes[0].y).toBeCloseTo(-4, 9);
    expect(log.filter((entry) => !entry.startsWith('stay'))).toEqual(['enter hill', 'enter lift']);
  });

  test('a fast mover in a game that makes no steps keeps a path of bounded length', () => {
    const world = new World();
    const hero = world.add({ shape: circle(1), fast: true });
    for (let i = 0; i < 100_000; i++) world.moveAndSlide(hero, 1, i % 2 ? 1 : -1);
    expect(world.toBytes().length).toBeLessThan(600_000);
    world.add({ shape: circle(1), x: 99_000, sensor: true });
    world.step();
    expect(world.contacts).toHaveLength(1);
  });
});
