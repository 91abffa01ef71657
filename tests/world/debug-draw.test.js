import fc from 'fast-check';
import {
  box,
  capsule,
  circle,
  collide,
  compound,
  debugDraw,
  ellipse,
  polygon,
  polyline,
  segment,
  World,
} from 'sweepbox';
import { World as World3d } from 'sweepbox/3d';
import { expect, test } from 'vitest';
import { refusal, testBadArguments } from '../misuse/harness.js';

const [GREY, GREEN, VIOLET, BLUE, AMBER, RED] =
  '#8888884d #2f9e62 #a661e8 #2b8cee #d98c00 #f0384f'.split(' ');
const CENTRED = { a: 1, b: 0, c: 0, d: 1, e: 100, f: 100 };

/** A 200 × 200 canvas's context, which keeps what is stroked as lists of points, by colour. */
class Recorder {
  canvas = { width: 200, height: 200 };
  strokeStyle = 'black';
  lineWidth = 1;
  strokes = {};
  widths = new Set();
  #path = [];
  #saved = [];

  constructor(transform = CENTRED) {
    this.getTransform = () => transform;
  }
  save() {
    this.#saved.push({ strokeStyle: this.strokeStyle, lineWidth: this.lineWidth });
  }
  restore() {
    Object.assign(this, this.#saved.pop());
  }
  setLineDash() {}
  beginPath() {
    this.#path = [];
  }
  moveTo(x, y) {
    this.#path.push([[x, y]]);
  }
  lineTo(x, y) {
    this.#path.at(-1).push([x, y]);
  }
  arc(x, y, radius, from, to) {
    for (let i = 0; i <= 64; i++) {
      const angle = from + ((to - from) * i) / 64;
      this.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
  }
  stroke() {
    this.widths.add(this.lineWidth);
    if (this.#path.length > 0) this.strokes[this.strokeStyle] = this.#path;
  }
}

function strokesOf(world, options, transform) {
  const context = new Recorder(transform);
  debugDraw(world, context, options);
  return context.strokes;
}

const extentOf = (points) =>
  [Math.min, Math.max].flatMap((pick) => [0, 1].map((axis) => pick(...points.map((p) => p[axis]))));

test.each([
  ['circle', circle(5)],
  ['box', box(8, 3)],
  ['capsule', capsule(-4, 1, 3, 5, 2)],
  ['segment', segment(1, 2, 7, -3)],
  ['polygon', polygon([0, 0, 8, 0, 4, 2, 4, 8])],
  ['polyline', polyline([0, 0, 8, 0, 4, 2, 4, 8])],
  ['ellipse', ellipse(6, 2)],
  [
    'compound',
    compound([{ shape: capsule(0, 0, 3, 1, 1), x: 4, angle: 1, scale: 2, flipY: true }]),
  ],
])('a %s is drawn on its surface, inside tight bounds', (_, shape) => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const places = fc.record({
    x: between(-50, 50),
    y: between(-50, 50),
    angle: between(-7, 7),
    scale: between(0.5, 3),
    flipX: fc.boolean(),
    flipY: fc.boolean(),
  });
  const world = new World();
  fc.assert(
    fc.property(places, (place) => {
      world.clear();
      const body = world.add({ shape, ...place });
      const strokes = strokesOf(world);
      const [outline] = strokes[BLUE];
      // A small probe centred on the surface is in about as deep as its radius.
      const depths = outline.map(([x, y]) => collide({ shape: circle(0.01), x, y }, body)?.depth);
      expect(depths.filter((depth) => !(depth > 0.009 && depth < 0.02))).toEqual([]);
      expect(extentOf(strokes[GREY][0])).toEqual(
        extentOf(outline).map((at) => expect.closeTo(at, 1)),
      );
    }),
    { numRuns: 20 },
  );
});

test.each([
  [{}, BLUE],
  [{ isStatic: true }, GREEN],
  [{ isStatic: true, oneWay: true }, VIOLET],
  [{ isStatic: true, sensor: true }, AMBER],
])('a point that is %o shows in %s', (kind, color) => {
  const world = new World();
  world.add({ shape: circle(0), ...kind });
  const strokes = strokesOf(world, { bounds: false });
  expect(Object.keys(strokes)).toEqual([color]);
  expect(extentOf(strokes[color][0])).toEqual([-1, -1, 1, 1]);
});

test('a contact is a dot with its normal', () => {
  const world = new World();
  for (const x of [0, 10]) world.add({ shape: circle(5), x });
  world.step();
  const [dot, normal] = strokesOf(world)[RED];
  expect(extentOf(dot)).toEqual([3, -2, 7, 2]);
  expect(normal.flat()).toEqual([5, 0, 5 + 12 * world.contacts[0].normalX, 0]);
  expect(strokesOf(world, { contacts: false })).not.toHaveProperty([RED]);
});

test('a tilemap shows its slopes, one-way tiles and outer edges', () => {
  const world = new World();
  const kinds = { 1: 'solid', 2: 'one-way', 3: [0, 10, 10, 10, 10, 0] };
  world.addTilemap({ tiles: [[1, 1, 0, 2, 0, 3]], tileSize: 10, x: -20, y: 5, kinds });
  const strokes = strokesOf(world);
  expect(strokes[GREEN].map((points) => points.join(' ')).sort()).toEqual(
    [
      '-20,5 -10,5',
      '-10,5 0,5',
      '-20,15 -10,15',
      '-10,15 0,15',
      '-20,5 -20,15',
      '0,5 0,15',
      '30,15 40,15 40,5 30,15',
    ].sort(),
  );
  expect(strokes[VIOLET].map(extentOf)).toEqual([[10, 5, 20, 15]]);
  expect(strokes[GREY].map(extentOf)).toEqual([[-20, 5, 40, 15]]);
});

test('a tile is drawn as it collides: cut, flipped, and with every shape', () => {
  const world = new World();
  const kinds = {
    1: [
      [-4, 0, 4, 0, 4, 4, -4, 4],
      { shape: circle(3), x: 8, y: 12 },
      { shape: circle(0), x: 1, y: 9 },
    ],
  };
  const tiles = [[0, 1, 2, 3, 4, 5, 6, 7].flatMap((flips) => [flips * 2 ** 29 + 1, 0])];
  world.addTilemap({ tiles, tileWidth: 10, tileHeight: 14, x: -80, kinds });
  const outlines = strokesOf(world)[GREEN];
  expect(outlines).toHaveLength(3 * 8);
  for (const [x, y] of outlines.flat()) {
    const surface = world.closest(x, y);
    // A point is drawn as a ring a pixel wide.
    expect(
      Math.min(...[0, 1].map((gap) => Math.abs(Math.hypot(surface.x - x, surface.y - y) - gap))),
    ).toBeLessThan(0.01);
  }
});

test('an open polyline is not closed, and a closed one is', () => {
  const pointsOf = (closed) => {
    const world = new World();
    world.add({ shape: polyline([0, 0, 8, 0, 4, 2], { closed }) });
    return strokesOf(world)[BLUE][0].join(' ');
  };
  expect([false, true].map(pointsOf)).toEqual(['0,0 8,0 4,2', '0,0 8,0 4,2 0,0']);
});

test('only what the transform shows is drawn', () => {
  const world = new World();
  for (const y of [0, 990, 2000]) world.add({ shape: box(2, 2), x: 10, y });
  world.addTilemap({
    tiles: new Uint8Array(1e6).fill(1),
    columns: 1000,
    tileSize: 10,
    kinds: { 1: 'one-way' },
  });
  // A quarter turn and a zoom of 2, which shows x from 0 to 100 and y from 900 to 1,000.
  const strokes = strokesOf(world, {}, { a: 0, b: 2, c: -2, d: 0, e: 2000, f: 0 });
  expect(strokes[BLUE].map(extentOf)).toEqual([[9, 989, 11, 991]]);
  expect(strokes[VIOLET]).toHaveLength(11 * 12);
  expect(strokesOf(world, {}, { ...CENTRED, a: 0 })).toEqual({});
});

test("lines keep their width in pixels, and the context's state is left alone", () => {
  const context = new Recorder({ ...CENTRED, a: 3, d: -3 });
  debugDraw(new World(), context);
  expect([...context.widths]).toEqual([0.5]);
  expect(context).toMatchObject({ strokeStyle: 'black', lineWidth: 1 });
});

test('a 3D world is refused', () => {
  refusal(() => debugDraw(new World3d(), new Recorder()), 'INVALID_ARGUMENT');
});

testBadArguments(() => ({ world: new World() }), {
  debugDraw: ({ world }) => [debugDraw, world, new Recorder(), { bounds: true, contacts: true }],
});
