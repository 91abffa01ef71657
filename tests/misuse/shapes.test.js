import { box, capsule, circle, compound, ellipse, polygon, polyline, segment } from 'sweepbox';
import { compound as compound3d, cuboid, sphere } from 'sweepbox/3d';
import { describe } from 'vitest';
import { SPACES } from './fixtures.js';
import { expectSound, testBadArguments } from './harness.js';

const [FLAT, SOLID] = SPACES;
const NOTCHED = [0, 0, 4, 0, 2, 1, 2, 4];

/** A shape that was accepted must be usable, on either side of a test. */
const usableIn =
  ({ collide, cast, round, block, point, place, turn }) =>
  () => ({
    verify(shape) {
      const placed = { shape, ...turn };
      for (const other of [round(1), block(2), shape]) {
        const far = { shape: other, ...place(-9, 0) };
        expectSound([collide(placed, { shape: other }), collide(far, placed)]);
        expectSound([cast(far, ...point(20, 0), placed), cast(placed, ...point(-20, 0), far)]);
      }
    },
  });

testBadArguments(usableIn(FLAT), {
  circle: () => [circle, 1],
  box: () => [box, 1, 2],
  capsule: () => [capsule, 0, 0, 1, 2, 3],
  segment: () => [segment, 0, 0, 1, 2],
  ellipse: () => [ellipse, 1, 2],
  polyline: () => [polyline, NOTCHED, { closed: true, radius: 1 }],
  compound: () => [
    compound,
    [{ shape: box(1, 2), x: 1, y: 2, angle: 3, scale: 2, flipX: true }, { shape: circle(1) }],
  ],
  'polygon, flat': () => [polygon, NOTCHED],
  'polygon of pairs': () => [polygon, [0, 2, 4].map((i) => NOTCHED.slice(i, i + 2))],
  'polygon of objects': () => [
    polygon,
    [0, 2, 4].map((i) => ({ x: NOTCHED[i], y: NOTCHED[i + 1] })),
  ],
});

testBadArguments(usableIn(SOLID), {
  sphere: () => [sphere, 1],
  cuboid: () => [cuboid, 1, 2, 3],
  'compound, in 3D,': () => [
    compound3d,
    [{ shape: cuboid(1, 2, 3), z: 1, rotation: [0, 1, 0, 1], flipZ: true }, { shape: sphere(1) }],
  ],
});

describe.each(SPACES)(
  '$name',
  ({ name, collide, cast, distance, manifold, round, block, point, place, turn }) => {
    const placed = (shape, x) => ({ shape, ...place(x, 0.5), ...turn, scale: 1.5, flipX: true });
    const fixture = () => ({ state: () => collide(placed(round(1), 0), placed(block(2), 1)) });
    const pairs = { 'round on block': [round(1), block(2)], blocks: [block(1), block(2)] };
    if (name === '2D') pairs['capsule on concave'] = [capsule(0, 0, 1, 1, 1), polygon(NOTCHED)];
    for (const [pair, [a, b]] of Object.entries(pairs)) {
      testBadArguments(fixture, {
        [`collide, ${pair},`]: () => [collide, placed(a, 0), placed(b, 1)],
        [`distance, ${pair},`]: () => [distance, placed(a, -9), placed(b, 1)],
        [`manifold, ${pair},`]: () => [manifold, placed(a, 0), placed(b, 1)],
        [`cast, ${pair},`]: () => [cast, placed(a, -9), ...point(20, 1), placed(b, 1)],
      });
    }
  },
);
