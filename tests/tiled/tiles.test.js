// Tile layers, and what a layer's `kind` decides.
import { box, capsule, circle, compound, ellipse, polyline, segment } from 'sweepbox';
import { describe, expect, test } from 'vitest';
import {
  boundsOf,
  chunk,
  chunkLayer,
  DIAGONAL,
  expectRefusal,
  FLIP_X,
  FLIP_Y,
  FORMATS,
  idsOf,
  load,
  map,
  objectLayer,
  points,
  shapedTile,
  tileLayer,
  tileset,
} from './helpers.js';

const SLOPE = shapedTile(1, { x: 0, y: 0, polygon: points(0, 16, 16, 0, 16, 16) });
const withTiles = (layer, fields) => map([layer], { tilesets: [tileset(fields)] });
const choosing = (kind) => ({ layers: { A: { kind } } });

/** Slides a box along the top of a floor at `y`, and gives how far it got and the events. */
function slide(world, from, to, y) {
  const hero = world.add({ shape: box(6, 6), x: from, y: y - 3, layer: 'hero' });
  const events = [];
  for (const type of ['enter', 'exit']) world.on(type, 'hero', 'level', () => events.push(type));
  for (let x = from; x < to; x++) {
    world.moveAndSlide(hero, 1, 1);
    world.step();
  }
  return [Math.round(hero.x), ...events];
}

test.for(Object.entries(FORMATS))("a tilemap has the map's gids, from %s", async ([, save]) => {
  const rows = [
    [0, 1, FLIP_X + 2],
    [FLIP_X + FLIP_Y + DIAGONAL + 8, 2 ** 28 + 1, 0],
  ];
  const { bodies } = await load(save(withTiles(tileLayer(rows), { tiles: [SLOPE] })));
  expect(bodies.map(idsOf)).toEqual([rows]);
  const ids = bodies[0].tilesIn({ shape: box(999, 999) }).map(({ id }) => id);
  expect(ids).toEqual(rows.flat().filter(Boolean));
});

test('set knows the tiles that the layer does not use, flipped or not', async () => {
  const { bodies, covers } = await load(withTiles(tileLayer([[1, 0, 0]]), { tiles: [SLOPE] }));
  bodies[0].set(1, 0, 2);
  bodies[0].set(2, 0, FLIP_X + 2);
  expect([18, 30, 34, 46].map((x) => covers(x, 8))).toEqual([false, true, true, false]);
});

test('a huge tileset costs only the tiles that are used', async () => {
  const asked = [];
  const fields = withTiles(tileLayer([[1, 90_000]]), { tilecount: 90_000 });
  await load(
    fields,
    choosing(({ id }) => asked.push(id) && 'solid'),
  );
  expect(asked).toEqual([0, 89_999]);
});

describe('an infinite layer', () => {
  const floor = (x, y) => chunk(x, y, [Array(16).fill(1)]);

  test.for(Object.entries(FORMATS))('has no seam and one enter, from %s', async ([, save]) => {
    const { world, bodies } = await load(
      save(map([chunkLayer([0, -32, -16].map((x) => floor(x, -16)))])),
    );
    expect(bodies.map(({ x, y, columns }) => [x, y, columns])).toEqual([[-512, -256, 48]]);
    expect(slide(world, -300, 50, -256)).toEqual([50, 'enter']);
  });

  test.for(Object.entries(FORMATS))('may be empty, in %s', async ([, save]) => {
    const { bodies } = await load(save(map([chunkLayer([], { width: 30, height: 20 })])));
    expect(bodies.map(idsOf)).toEqual([[[0]]]);
  });

  test('is split only between chunks that are far apart', async () => {
    const chunks = [floor(0, 0), floor(1e6, 1e6), floor(16, 0), floor(0, -1e6)];
    const { world, bodies, covers } = await load(map([chunkLayer(chunks)]));
    expect(bodies.map(({ x, y, columns }) => [x / 16, y / 16, columns])).toEqual([
      [0, -1e6, 16],
      [0, 0, 32],
      [1e6, 1e6, 16],
    ]);
    expect([covers(16e6 + 1, 16e6 + 1), covers(16e6 - 1, 16e6 + 1)]).toEqual([true, false]);
    expect(slide(world, 200, 300, 0)).toEqual([300, 'enter']);
  });
});

describe('a tile that does not fit its cell', () => {
  const large = { tilewidth: 32, tileheight: 32 };

  test('stands on its bottom left corner, in one tilemap with no seam', async () => {
    const { world, bodies } = await load(withTiles(tileLayer([[1, 0, 2]]), large));
    expect(bodies.map(boundsOf)).toEqual([[0, -16, 64, 16]]);
    expect(idsOf(bodies[0]).map((row) => row.map((id) => id >>> 0))).toEqual([
      [1, 1, 2, 2],
      [1, 1, 2, 2],
    ]);
    expect(slide(world, 4, 60, -16)).toEqual([60, 'enter']);
  });

  test('moves the tilemap, if all have one offset', async () => {
    const { bodies } = await load(withTiles(tileLayer([[1, 2]]), { tileoffset: { x: 3, y: -5 } }));
    expect([bodies[0].x, bodies[0].y, idsOf(bodies[0])]).toEqual([3, -5, [[1, 2]]]);
  });

  test('loses a slip of a pixel, and keeps more', async () => {
    const withLedge = (width) =>
      withTiles(tileLayer([[1, 0]]), { tiles: [shapedTile(0, { width, height: 4 })] });
    expect(idsOf((await load(withLedge(17))).bodies[0])).toEqual([[1, 0]]);
    const { covers } = await load(withLedge(18));
    expect([covers(17.9, 2), covers(18.1, 2)]).toEqual([true, false]);
  });

  test.for([0, 16, 32, -16])('keeps a line that lies between cells, at %i', async (x) => {
    const tiles = [shapedTile(0, { x, y: 0, polyline: points(0, 0, 0, 16) })];
    const { world } = await load(withTiles(tileLayer([[1]]), { tiles }));
    expect(world.raycast(-50, 8, 50, 8)?.x).toBeCloseTo(x, 9);
  });

  test('may be part of an image', async () => {
    const tiles = [{ id: 5, image: 'a.png', imagewidth: 64, imageheight: 64, width: 8, height: 4 }];
    const { covers } = await load(
      FORMATS['TMX with CSV'](withTiles(tileLayer([[6]]), { image: undefined, tiles })),
    );
    expect([covers(7, 13), covers(9, 13), covers(7, 11)]).toEqual([true, false, false]);
  });

  test('may be one-way only if it fills its cells', async () => {
    const oneWay = choosing(() => 'one-way');
    const { world } = await load(withTiles(tileLayer([[1]]), { tilewidth: 32 }), oneWay);
    expect(world.raycast(24, -9, 24, 9)).toMatchObject({ y: 0, oneWay: true });
    const low = withTiles(tileLayer([[1]]), { tileheight: 8 });
    await expectRefusal(
      low,
      oneWay,
      'INVALID_SHAPE',
      /Tile 0: A one-way tile must fill whole cells/,
    );
  });
});

describe('kind', () => {
  test('is asked once about each tile', async () => {
    const described = {
      ...SLOPE,
      type: 'Ramp',
      properties: [{ name: 'icy', type: 'bool', value: true }],
    };
    const tilesets = [
      tileset(),
      tileset({ firstgid: 9, name: 'more', tilecount: 2, tiles: [described] }),
    ];
    const asked = [];
    await load(
      map([tileLayer([[10, FLIP_X + 10, 10]])], { tilesets }),
      choosing((tile) => asked.push({ ...tile }) && tile.kind),
    );
    expect(asked).toEqual([
      {
        id: 1,
        gid: 10,
        tileset: 'more',
        type: 'Ramp',
        properties: { icy: true },
        kind: [expect.objectContaining({ x: 0, y: 0 })],
      },
      { id: 0, gid: 9, tileset: 'more', type: '', properties: {}, kind: 'solid' },
    ]);
  });

  test('makes tiles and tile objects empty, one-way or shaped', async () => {
    const kind = ({ id }) => [null, 'one-way', [0, 8, 16, 8, 16, 16, 0, 16]][id] ?? null;
    const objects = [1, 2, 3].map((gid) => ({ gid, x: 16 * (gid - 1), y: 16 }));
    for (const layer of [tileLayer([[1, 2, 3]]), objectLayer(objects)]) {
      const { world } = await load(map([layer]), choosing(kind));
      const hits = [8, 24, 40].map((x) => world.raycast(x, -16, x, 16));
      expect(hits).toMatchObject([null, { y: 0, oneWay: true }, { y: 8, oneWay: false }]);
    }
  });

  test.for([
    ['a circle', { shape: circle(3), x: 8, y: 6, scale: 2 }, [2, 0, 14, 12]],
    ['an ellipse', { shape: ellipse(4, 2), x: 8, y: 8, angle: Math.PI / 2 }, [6, 4, 10, 12]],
    ['a segment', { shape: segment(1, 2, 5, 9), x: 8, flipX: true }, [3, 2, 7, 9]],
    ['a capsule', capsule(4, 4, 4, 4, 2), [2, 2, 6, 6]],
    ['a thick ring', polyline([4, 4, 12, 4, 12, 12], { closed: true, radius: 1 }), [3, 3, 13, 13]],
    [
      'nested parts',
      [{ shape: compound([{ shape: box(2, 2), y: 4 }]), x: 2, y: 9, flipY: true }, circle(1)],
      [-1, -1, 3, 6],
    ],
  ])('stretches %s with its tile', async ([, kind, [minX, minY, maxX, maxY]]) => {
    const fields = map([objectLayer([{ gid: 1, x: 0, y: 48, width: 32, height: 48 }])]);
    const { bodies } = await load(
      fields,
      choosing(() => kind),
    );
    expect(boundsOf(bodies[0])).toEqual([2 * minX, 3 * minY, 2 * maxX, 3 * maxY]);
  });

  test('can do without an outline that crosses itself', async () => {
    const tiles = [shapedTile(0, { id: 3, polygon: points(0, 0, 16, 16, 16, 0, 0, 16) })];
    const fields = withTiles(tileLayer([[1]]), { tiles });
    await expectRefusal(
      fields,
      {},
      'INVALID_SHAPE',
      /^Layer "A": Tileset "tiles": Tile 0: Object 3: .* crosses/,
    );
    expect(
      (
        await load(
          fields,
          choosing(() => 'solid'),
        )
      ).covers(8, 1),
    ).toBe(true);
  });
});

test('oneWay makes whole tiles one-way, and refuses shaped ones', async () => {
  const options = { layers: { A: { oneWay: true } } };
  const { world } = await load(withTiles(tileLayer([[1]]), { tiles: [SLOPE] }), options);
  expect(world.raycast(8, -9, 8, 9).oneWay).toBe(true);
  const shaped = withTiles(tileLayer([[2]]), { tiles: [SLOPE] });
  await expectRefusal(
    shaped,
    options,
    'INVALID_SHAPE',
    /Tile 1: .*only a whole tile can be one-way/,
  );
});
