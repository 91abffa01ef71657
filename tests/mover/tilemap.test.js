// Contacts, casts and queries on tilemaps, against the oracle's view of each tile.
import { describe, expect, test } from 'vitest';
import { rng } from '../../bench/scenes/scenes.js';
import { box, circle, World } from '../../js/index.js';
import { gap, signedDistance } from '../oracle/geometry-2d.js';
import { createLevel, randomDrawing, SHAPES, T } from './levels.js';

const SIDE = 9;
const BLUR = 1e-6;

/** Shapes at random in random levels, with an edit before each. */
function* trials(origin, count) {
  const random = rng(5);
  const below = (limit) => Math.floor(random() * limit);
  for (let round = 0; round < count / 20; round++) {
    const level = createLevel(randomDrawing(random, SIDE, 0.25), { origin });
    for (let i = 0; i < 20; i++) {
      const [column, row, id] = [below(SIDE), below(SIDE), ' #<'.charCodeAt(below(3))];
      level.map.set(column, row, id);
      level.tiles[row][column] = id;
      const name = Object.keys(SHAPES)[i % 6];
      const place = level.point((random() * (SIDE + 2) - 1) * T, (random() * (SIDE + 2) - 1) * T);
      const placed = { shape: SHAPES[name].shape, ...place, angle: i % 4 ? 0 : 6 * random() };
      const motion = [(random() - 0.5) * 12 * T, i % 5 ? (random() - 0.5) * 12 * T : 0];
      yield {
        ...level,
        placed,
        motion,
        figure: level.figureOf(name, placed),
        all: level.figures(),
      };
    }
  }
}

const named = (figures, { column, row }) =>
  figures.find((tile) => tile.column === column && tile.row === row);

describe.each([0, 1e7 + 0.1])('at %d', (origin) => {
  test('tilesIn, queries and contacts find what overlaps', () => {
    for (const { world, map, placed, figure, all, local } of trials(origin, 400)) {
      const met = all.filter((tile) => gap(figure, tile) <= 0);
      expect(map.tilesIn(placed)).toEqual(met.map(({ column, row, id }) => ({ column, row, id })));
      expect(world.queryShape(placed).length).toBe(Math.sign(met.length));

      const distance = Math.min(...all.map((tile) => signedDistance(figure.position, tile)));
      const isWithin = (maxDistance) => world.nearest(placed.x, placed.y, { maxDistance }).length;
      expect(world.queryPoint(placed.x, placed.y).length).toBe(distance <= 0 ? 1 : 0);
      if (distance > 0) expect([distance - BLUR, distance + BLUR].map(isWithin)).toEqual([0, 1]);

      const body = world.add(placed);
      world.step();
      const kinds = new Set(met.map(({ oneWay }) => oneWay));
      expect(world.contacts.map(({ oneWay }) => oneWay)).toEqual([...kinds].sort());
      for (const contact of world.contacts) {
        expect(named(all, contact).oneWay).toBe(contact.oneWay);
        expect(Math.hypot(contact.normalX, contact.normalY)).toBeCloseTo(1, 9);
        expect(signedDistance(local(contact), figure)).toBeLessThan(BLUR);
        expect(contact.depth + BLUR).toBeGreaterThan(Math.min(...met.map((t) => -gap(figure, t))));
      }
      body.remove();
    }
  });

  test('casts and rays stop at the first tile', () => {
    let hits = 0;
    for (const { world, placed, figure, motion, all, local } of trials(origin, 300)) {
      const { x, y } = placed;
      const dot = { points: [[0, 0]], position: figure.position };
      for (const [mover, hit] of [
        [figure, world.cast(placed, ...motion)],
        [dot, world.raycast(x, y, x + motion[0], y + motion[1])],
      ]) {
        const startsInside = all.some((tile) => gap(mover, tile) < 0);
        expect(hit?.startedInside ?? false).toBe(startsInside);
        if (startsInside) continue;
        const way = motion.map((length) => length * (hit?.t ?? 1));
        expect(Math.min(...all.map((tile) => gap(mover, tile, way)))).toBeGreaterThan(-BLUR);
        if (!hit) continue;
        hits++;
        expect(hit.oneWay).toBe(named(all, hit).oneWay);
        expect(gap(mover, named(all, hit), way)).toBeLessThan(BLUR);
        expect(Math.abs(signedDistance(local(hit), named(all, hit)))).toBeLessThan(BLUR);
        expect(hit.normalX * motion[0] + hit.normalY * motion[1]).toBeLessThan(0);
      }
    }
    expect(hits).toBeGreaterThan(150);
  });

  const rayIn = (drawing, x1, y1, x2, y2) =>
    createLevel(drawing, { origin }).world.raycast(...[x1, y1, x2, y2].map((v) => origin + v * T));
  const BLOCK = ['    ', ' ## ', ' ## ', '    '];

  test.each([
    ['down a seam', BLOCK, [2, 0, 2, 4], { t: 0.25, normalX: 0, normalY: -1 }],
    ['up a seam', BLOCK, [2, 4, 2, 0], { t: 0.25, normalX: 0, normalY: 1 }],
    ['along a seam', BLOCK, [4, 2, 0, 2], { t: 0.25, normalX: 1, normalY: 0 }],
    ['into a seam from its mouth', BLOCK, [2, 1, 2, 4], { t: 0, normalY: -1 }],
    ['aslant into a seam', BLOCK, [1, 0, 3, 2], { t: 0.5, normalX: 0, normalY: -1 }],
    ['into a corner', BLOCK, [0, 0, 4, 4], { t: 0.25, column: 1, row: 1 }],
    ['between tiles that share a corner', [' #', '# '], [0, 0, 2, 2], { t: 0.5 }],
    ['between them the other way', ['# ', ' #'], [2, 0, 0, 2], { t: 0.5 }],
    ['along a floor to a wall', ['   #', '####'], [1, 1, 5, 1], { t: 0.5, normalX: -1, row: 0 }],
    ['of no length, where four tiles meet', BLOCK, [2, 2, 2, 2], { t: 0, startedInside: 1 }],
  ])('a ray %s hits', (_, drawing, ends, expected) => {
    const hit = rayIn(drawing, ...ends);
    for (const key in expected) expect(Number(hit[key]), key).toBeCloseTo(expected[key], 6);
    expect(Math.hypot(hit.normalX, hit.normalY)).toBeCloseTo(1, 9);
  });

  test('a ray that starts on a floor and runs along it, or has no length, hits nothing', () => {
    expect(rayIn(BLOCK, 1.5, 1, 4, 1)).toBeNull();
    expect(rayIn(BLOCK, 0.5, 0.5, 0.5, 0.5)).toBeNull();
  });

  test('no seam of a floor tilts a contact or stops a cast', () => {
    const level = createLevel(['######'], { origin });
    for (const name in SHAPES) {
      const body = level.add(name, T, -6);
      expect(level.world.cast(body, 4 * T, 0)).toBeNull();
      for (let x = T; x < 3 * T; x += 0.5) {
        Object.assign(body, level.point(x, -4));
        level.world.step();
        const [{ a, normalY, depth }] = level.world.contacts;
        expect([a === body ? normalY : -normalY, depth]).toEqual([-1, expect.closeTo(2, 6)]);
      }
      body.remove();
    }
  });
});

test('a line through the corner that two tiles share touches them', () => {
  const level = createLevel(['# ', ' #']);
  level.add('segment', T, T).angle = 1;
  level.world.step();
  expect(level.world.contacts).toMatchObject([{ depth: 0 }]);
});

test('a fast bullet names the first tile on its way', () => {
  const { world } = createLevel(['   # #']);
  const bullet = world.add({ shape: circle(1), x: 0, y: 8, fast: true });
  bullet.x = 94;
  world.step();
  expect(world.contacts).toMatchObject([{ column: 3, row: 0, t: 0.5 }]);
});

test('separate() pushes out of solid tiles, and not out of one-way ones', () => {
  const level = createLevel(['#  -']);
  const bodies = [0.5, 3.5].map((column) => level.add('box', column * T, -4));
  level.world.separate();
  expect(bodies.map(({ y }) => y)).toEqual([-6, -4]);
});

test('a map can be moved, and an empty one is found by nothing', () => {
  const { world, map } = createLevel(['#']);
  map.x = 100;
  expect([0, 100].map((x) => world.queryPoint(x + 1, 1).length)).toEqual([0, 1]);
  map.set(0, 0, 0);
  expect(world.queryBounds(-Infinity, -Infinity, Infinity, Infinity)).toEqual([]);
  expect(world.nearest(0, 0)).toEqual([]);
});

test('a map of 4096 by 4096 works to its far corner', () => {
  const world = new World();
  const map = world.addTilemap({ tiles: new Uint8Array(4096 ** 2), columns: 4096, tileSize: 1 });
  map.set(4095, 4095, 7);
  expect(world.raycast(0.5, 0.25, 5000.5, 5000.25)).toMatchObject({ column: 4095, row: 4095 });
  expect(map.tilesIn({ shape: circle(1e4) })).toEqual([{ column: 4095, row: 4095, id: 7 }]);
  const body = world.add({ shape: box(1, 1), x: 4095.5 });
  expect(world.moveAndSlide(body, 0, 1e4).floor).toMatchObject({ column: 4095, row: 4095 });
});

test('a body deep in solid ground has the nearest surface, as it is dug', () => {
  const world = new World();
  const tiles = new Uint8Array(1024 ** 2).fill(1);
  const map = world.addTilemap({ tiles, columns: 1024, tileSize: 1 });
  world.add({ shape: circle(0.25), x: 400.5, y: 500.5 });
  for (const [id, column, depth] of [
    [1, 0, 400.75],
    [0, 511, 111.75],
    [1, 0, 400.75],
  ]) {
    map.set(512, 500, id);
    world.step();
    expect(world.contacts).toMatchObject([{ column, row: 500, depth: expect.closeTo(depth, 6) }]);
  }
});

test.each([1, 600])('a fast body that grazes %d tiles within the margin hits the wall', (count) => {
  for (const column of [640, 700, 777]) {
    const world = new World({ margin: -1 });
    const tiles = new Uint8Array(2000).fill(1, 1003, 1003 + count).fill(1, column, column + 1);
    world.addTilemap({ tiles, columns: 1000, tileSize: 16 });
    const shot = world.add({ shape: circle(4), y: 12.5, fast: true });
    shot.x = 15_000;
    world.step();
    expect(world.contacts).toMatchObject([{ column, row: 0, x: expect.closeTo(16 * column, 6) }]);
  }
});

test('a fast body that is made one-way keeps its sweep', () => {
  const world = new World();
  world.addTilemap({ tiles: [[1]], tileSize: 16 });
  const shot = world.add({ shape: circle(1), x: -51, y: 8, fast: true });
  shot.x += 100;
  shot.oneWay = true;
  world.step();
  expect(world.contacts).toMatchObject([{ t: 0.5 }]);
});

test('a one-way body that is made fast starts its sweep where it is', () => {
  const world = new World();
  world.addTilemap({ tiles: [[1]], tileSize: 16 });
  const shot = world.add({ shape: circle(1), x: -51, y: 8, oneWay: true });
  shot.x += 100;
  shot.fast = true;
  world.step();
  expect(world.contacts).toEqual([]);
});

test('a long move down a tunnel is not refused for the many tiles around it', () => {
  const world = new World();
  const tiles = new Uint8Array(400 * 400).fill(1).fill(0, 200 * 400, 201 * 400 - 1);
  world.addTilemap({ tiles, columns: 400, tileSize: 16 });
  const body = world.add({ shape: box(8, 12), x: 8, y: 200.5 * 16 });
  expect(world.moveAndSlide(body, 10_000, 0).wall).toMatchObject({ column: 399, row: 200 });
  expect(body.x).toBeCloseTo(399 * 16 - 4, 9);
});
