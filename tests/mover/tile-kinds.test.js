// Tiles as editors give them: flipped, sticking out, and of several shapes.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { box, circle, ellipse, polygon, polyline, World } from '../../js/index.js';
import { FAMILIES, fine, placed } from '../geometry-2d/figures.js';
import { signedDistance } from '../oracle/geometry-2d.js';

const [FLIP_X, FLIP_Y, DIAGONAL, SPARE] = [31, 30, 29, 28].map((bit) => 2 ** bit);
const SLOPE = [0, 8, 8, 0, 8, 8];

function worldOf(options) {
  const world = new World();
  return {
    world,
    map: world.addTilemap({ tileSize: options.tileWidth ? undefined : 8, ...options }),
  };
}

/** To nine places. */
function topAt(world, x) {
  const hit = world.raycast(x, -1, x, 99);
  return hit ? Math.round(hit.y * 1e9) / 1e9 + 0 : undefined;
}

test("a tile holds what its kind holds within it, flipped as Tiled's flags say", () => {
  const world = new World();
  const flips = fc.tuple(fc.boolean(), fc.boolean(), fc.boolean());
  const points = fc.array(fc.tuple(fine(-1, 5), fine(-1, 5)), { minLength: 40, maxLength: 40 });
  const property = (figure, [x, y, diagonal], height, probes) => {
    const id = 1 + x * FLIP_X + y * FLIP_Y + diagonal * DIAGONAL;
    world.clear();
    world.addTilemap({
      tiles: [[id]],
      tileWidth: 3,
      tileHeight: height,
      kinds: { 1: placed(figure) },
    });
    for (const point of probes) {
      const shares = [point[0] / 3, point[1] / height].map((share, axis) =>
        [x, y][axis] ? 1 - share : share,
      );
      const [u, v] = diagonal ? shares.toReversed() : shares;
      const outside = Math.max(signedDistance([3 * u, height * v], figure), -u, -v, u - 1, v - 1);
      // A round part that is cut becomes a polygon just within it.
      if (outside > 1e-9 || outside < -0.01)
        expect(world.queryPoint(...point)).toHaveLength(+(outside < 0));
    }
  };
  for (const figure of Object.values(FAMILIES['in general position'].figures)) {
    fc.assert(fc.property(figure, flips, fc.constantFrom(3, 4), points, property), { numRuns: 40 });
  }
});

test('an id with flags is the mirrored kind: unsigned, signed or set later', () => {
  const ids = [1, FLIP_X + 1, (FLIP_X + 1) | 0, SPARE + 1, FLIP_X + 2];
  const { world, map } = worldOf({ tiles: [ids], kinds: { 1: SLOPE } });
  expect(ids.map((_, column) => topAt(world, 8 * column + 2))).toEqual([6, 2, 2, 6, undefined]);
  expect(ids.map((_, column) => map.get(column, 0))).toEqual(ids);
  const snapshot = world.snapshot();
  map.set(0, 0, FLIP_X + 1);
  expect([topAt(world, 2), topAt(World.fromBytes(world.toBytes()), 2)]).toEqual([2, 2]);
  world.restore(snapshot);
  expect(topAt(world, 2)).toBe(6);
});

test('an id that kinds lists is taken as it is, flags and all', () => {
  const kinds = { 1: SLOPE, 2: 'one-way', [FLIP_X + 1]: 'solid', [FLIP_Y + 1]: null };
  const { world } = worldOf({ tiles: [[FLIP_X + 1, FLIP_Y + 1, FLIP_Y + 2]], kinds });
  expect([2, 10, 18].map((x) => topAt(world, x))).toEqual([0, undefined, 0]);
  expect(world.raycast(18, -1, 18, 9).oneWay).toBe(true);
});

test('without kinds, a negative id is empty unless it is a flipped one', () => {
  const ids = [-1, 5, -7, FLIP_X + 5, (FLIP_X + 5) | 0, FLIP_X];
  const { map } = worldOf({ tiles: [ids] });
  expect(map.tilesIn({ shape: circle(99) }).map(({ column }) => column)).toEqual([1, 3, 4]);
});

test('outlines that stick out by a hair are cut, so that a mover crosses them flush', () => {
  const kinds = { 1: [-5e-5, -5e-5, 8.00005, -3e-5, 8, 8.00001, 0, 8], 2: 'solid', 3: box(40, 40) };
  const { world } = worldOf({ tiles: [[2, 1, 1, 2, 3, 1, 2]], kinds });
  const body = world.add({ shape: box(4, 4), x: 2, y: -2 });
  for (let frame = 0; frame < 50; frame++) expect(world.moveAndSlide(body, 1, 1).wall).toBeNull();
  expect([body.x, body.y]).toEqual([52, -2].map((at) => expect.closeTo(at, 9)));
});

test('a kind is the same in each way that it can be written', () => {
  const halves = [
    [0, 4, 4, 4, 4, 8, 0, 8],
    [4, 2, 8, 2, 8, 8, 4, 8],
  ];
  const pairsOf = (flat) => flat.flatMap((x, i) => (i % 2 ? [] : [[x, flat[i + 1]]]));
  const forms = [
    halves,
    halves.map(pairsOf),
    halves.map((flat) => pairsOf(flat).map(([x, y]) => ({ x, y }))),
    halves.map((flat) => Float32Array.from(flat)),
    halves.map(polygon),
    [halves[0], { shape: box(4, 6), x: 6, y: 5 }],
  ];
  for (const kind of forms) {
    const { world } = worldOf({ tiles: [[1]], kinds: { 1: kind } });
    expect([topAt(world, 1), topAt(world, 5)]).toEqual([4, 2]);
    expect(world.closest(4, 5.5)).toMatchObject({ x: 4, y: 4, column: 0, part: 0 });
  }
});

test('round shapes and lines keep their surfaces, and what is wholly outside leaves a tile empty', () => {
  const kinds = {
    1: { shape: circle(4), x: 4, y: 4 },
    2: { shape: ellipse(4, 2), x: 4, y: 4 },
    3: polyline([-8, 0, 16, 6]),
    4: [-8, 0, 0, 0, 0, 8],
  };
  const { world, map } = worldOf({ tiles: [[1, 2, 3, 4]], kinds });
  const expected = [4 - Math.sqrt(7), 2, 3].map((y) => expect.closeTo(y, 8));
  expect([1, 12, 20].map((x) => topAt(world, x))).toEqual(expected);
  expect(map.tilesIn({ shape: circle(99) })).toHaveLength(3);
});

test('tiles may be oblong', () => {
  const { world, map } = worldOf({
    tiles: [
      [0, 0],
      [0, 1],
    ],
    tileWidth: 8,
    tileHeight: 3,
    x: 1,
  });
  expect([map.tileWidth, map.tileHeight, map.tileSize]).toEqual([8, 3, NaN]);
  expect(map.bounds).toEqual({ minX: 1, minY: 0, maxX: 17, maxY: 6 });
  expect(world.raycast(10, 0, 10, 9)).toMatchObject({ y: 3, column: 1, row: 1 });
});
