// The forms that tilemaps and moves accept, and what they refuse.
import { expect, test } from 'vitest';
import { sphere } from '../../js/3d.js';
import { box, circle, SweepboxError, World } from '../../js/index.js';

const EVERYWHERE = { shape: circle(100) };
const SLOPE = [0, 8, 8, 0, 8, 8];
const mapOf = (options) => new World().addTilemap({ tileSize: 8, ...options });
const idsIn = (map) => map.tilesIn(EVERYWHERE).map(({ id }) => id);

function expectRefusal(call, message, code = 'INVALID_ARGUMENT') {
  expect(call).toThrow(SweepboxError);
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
}

test('tiles may be flat or rows, plain or typed, and are copied', () => {
  const flat = [0, 1, 2, 0, 0, 3];
  const rows = [flat.slice(0, 3), Int16Array.from(flat.slice(3))];
  const forms = [
    { tiles: flat, columns: 3 },
    { tiles: Float32Array.from(flat), columns: 3 },
    { tiles: rows },
    { tiles: rows, columns: 3 },
  ];
  const maps = forms.map(mapOf);
  flat.fill(9);
  rows[0].fill(9);
  for (const map of maps) {
    expect([map.columns, map.rows, map.tileSize, map.get(2, 1)]).toEqual([3, 2, 8, 3]);
    expect(idsIn(map)).toEqual([1, 2, 3]);
  }
});

test('any whole number is an id, and comes back as it was', () => {
  const ids = [255, 256, 65536, -1, 2 ** 31 + 5, 2 ** 53];
  const kinds = new Map(ids.map((id) => [id, 'solid']));
  expect(idsIn(mapOf({ tiles: [ids], kinds }))).toEqual(ids);
  const map = mapOf({ tiles: [ids.map(() => 0)], kinds });
  for (const [column, id] of ids.entries()) map.set(column, 0, id);
  expect(idsIn(map)).toEqual(ids);
});

test('kinds may be an object, an array or a Map, and other ids are empty', () => {
  const list = ['solid', null, 'one-way', SLOPE];
  for (const kinds of [list, { ...list }, new Map(list.entries())]) {
    const map = mapOf({ tiles: [[-1, 0, 1, 2, 3, 4]], kinds });
    expect(idsIn(map)).toEqual([0, 2, 3]);
    expect(map.get(5, 0)).toBe(4);
  }
});

test('an outline may pass its tile by rounding, and have many vertices', () => {
  const dome = Array.from({ length: 101 }, (_, i) => (Math.PI * i) / 100).map((angle) => ({
    x: 0.15 + 0.15 * Math.cos(angle),
    y: 0.1 * 3 - 0.15 * Math.sin(angle),
  }));
  const world = new World();
  world.addTilemap({ tiles: [[1]], tileSize: 0.3, kinds: { 1: dome } });
  for (let x = 0.02; x < 0.29; x += 0.01) {
    const hit = world.raycast(x, -1, x, 1);
    expect(Math.hypot(hit.x - 0.15, hit.y - 0.3)).toBeCloseTo(0.15, 4);
  }
});

test.each([
  [{ tiles: undefined }, /^tiles/],
  [{ tiles: [] }, /^tiles/],
  [{ tiles: ['##'] }, /^columns/],
  [{ tiles: [1, 1] }, /^columns/],
  [{ tiles: [1, 1, 1], columns: 2 }, /whole number of rows/],
  [{ tiles: [[]] }, /^columns/],
  [{ tiles: [[1], [1, 1]] }, /^Row 1/],
  [{ tiles: [[1], null] }, /^Row 1/],
  [{ tiles: [[1, 0.5]] }, /column 1 of row 0 is 0.5/],
  [{ tiles: [['1']] }, /column 0 of row 0 is "1"/],
  [{ columns: 2 }, /^Row 0/],
  [{ tileSize: 0 }, /^tileSize/],
  [{ tileSize: undefined }, /^tileSize/],
  [{ tileSize: 1e30, tiles: [[1, 1]] }, /^tileSize/],
  [{ x: Number.NaN }, /^x/],
  [{ sensor: 1 }, /^sensor/],
  [{ angle: 1 }, /no option "angle"/],
  [{ kinds: 'solid' }, /^kinds/],
  [{ kinds: { wall: 'solid' } }, /"wall"/],
  [{ kinds: { 1: 'oneway' } }, /^kinds\[1\] is "oneway"/],
  [{ tileWidth: 8, tileHeight: 4 }, /^tileSize is 8; it must be left out/],
  [{ tileSize: undefined, tileWidth: 8 }, /^tileHeight is undefined/],
  [
    { tileSize: undefined, tileWidth: 8, tileHeight: -1 },
    /^\[tileWidth, tileHeight\] is \[8, -1\]/,
  ],
  [{ tiles: [[-1, 0, 1]] }, /both -1 and 0.*Give kinds/],
  [{ kinds: { 4: [circle(1), 'solid'] } }, /^kinds\[4\]: parts\[1\] is "solid"/],
  [{ kinds: { 4: sphere(1) } }, /^kinds\[4\]: It is a 3D sphere/],
  [{ kinds: { 4: [0, 0, 8, 8, 8, 0, 0, 8] } }, /^kinds\[4\].*cross/, 'INVALID_SHAPE'],
  [{ tiles: Array(4097).fill(Array(4096)) }, /4096 by 4097/, 'CAPACITY'],
  [{ kinds: Array(65534).fill('solid') }, /65534 ids/, 'CAPACITY'],
])('addTilemap refuses case %#', (options, message, code) => {
  const world = new World();
  expectRefusal(() => world.addTilemap({ tiles: [[1]], tileSize: 8, ...options }), message, code);
  expect(world.bodyCount).toBe(0);
});

test('a tilemap refuses bad cells and changes, and can be read once removed', () => {
  const map = mapOf({ tiles: [[5]] });
  expect([map.get(-1, 0), map.get(1, 0), map.get(0, 1e9)]).toEqual([0, 0, 0]);
  expectRefusal(() => map.get(0.5, 0), /^column/);
  expectRefusal(() => map.set(0, undefined, 1), /^row/);
  expectRefusal(() => map.set(1, 0, 1), /\(1, 0\)/);
  expectRefusal(() => map.set(0, 0, Number.NaN), /^id/);
  expectRefusal(() => map.tilesIn(map), /is a tilemap/);
  const changes = {
    shape: box(1, 1),
    angle: 1,
    scale: 2,
    flipX: true,
    isStatic: false,
    fast: true,
  };
  for (const [name, value] of Object.entries(changes)) {
    expectRefusal(() => Object.assign(map, { [name]: value }), name);
  }
  expect(idsIn(map)).toEqual([5]);
  map.remove();
  expectRefusal(() => map.set(0, 0, 1), /removed/, 'REMOVED_BODY');
  expectRefusal(() => map.tilesIn(EVERYWHERE), /removed/, 'REMOVED_BODY');
  expect(map.get(0, 0)).toBe(5);
});

test.each([
  [[Number.NaN, 0], /^dx/],
  [[0, Infinity], /^dy/],
  [[0, '1'], /^dy/],
  [[1e30, 0], /beyond/],
  [[0, 0, null], /options/],
  [[0, 0, { slope: 1 }], /no option "slope"/],
  [[0, 0, { up: { x: 0, y: 1 } }], /^up/],
  [[0, 0, { up: [0, Number.NaN] }], /^up\[1\]/],
  [[0, 0, { maxSlope: 45 }], /^maxSlope is 45.*radians/],
  [[0, 0, { snap: -1 }], /^snap/],
  [[0, 0, { snap: true }], /^snap/],
  [[0, 0, { dropThrough: 1 }], /^dropThrough/],
])('moveAndSlide refuses %j', (args, message) => {
  const world = new World();
  const body = world.add({ shape: circle(1), x: 1e30 });
  expectRefusal(() => world.moveAndSlide(body, ...args), message);
  expect([body.x, body.y]).toEqual([1e30, 0]);
});

test('moveAndSlide takes only a live body of its world, among few enough tiles', () => {
  const world = new World();
  const map = world.addTilemap({ tiles: new Uint8Array(1e6).fill(1), columns: 1e3, tileSize: 1 });
  const body = world.add({ shape: box(900, 900), x: 500, y: 500 });
  expectRefusal(() => world.moveAndSlide(body, 1, 0), /65536 tiles/, 'CAPACITY');
  expect(body.x).toBe(500);
  expectRefusal(() => world.moveAndSlide(map, 1, 0), /tilemap/);
  expectRefusal(() => world.moveAndSlide(EVERYWHERE, 1, 0), /^body/);
  expectRefusal(() => new World().moveAndSlide(body, 1, 0), /another world/);
  body.remove();
  expectRefusal(() => world.moveAndSlide(body, 1, 0), /removed/, 'REMOVED_BODY');
});
