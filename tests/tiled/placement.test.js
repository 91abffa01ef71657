import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMATS, load } from './helpers.js';
import { MAPS } from './maps.js';
import { isCovered } from './oracle.js';

/** Points spread evenly over all that a map may reach, and on no round number. */
const PROBES = Array.from({ length: 900 }, (_, n) =>
  [0.7548776662, 0.569840291].map((step) => -45 + 115 * (((n + 1) * step) % 1)),
);

/** Whether the oracle has an edge within some distance of a point. */
const isNearEdge = (fields, [x, y], distance) =>
  Array.from({ length: 64 * 8 }, (_, n) => [
    (distance * (1 + (n >> 6))) / 8,
    (n * Math.PI) / 32,
  ]).some(
    ([radius, angle]) =>
      isCovered(fields, [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]) !==
      isCovered(fields, [x, y]),
  );

test.for(Object.entries(MAPS))('%s lie where Tiled draws them', async ([name, maps]) => {
  let covered = 0;
  await fc.assert(
    fc.asyncProperty(maps, async (fields) => {
      const { covers } = await load(fields);
      for (const point of PROBES) {
        const expected = isCovered(fields, point);
        covered += expected;
        if (covers(...point) === expected) continue;
        // A tile layer may cut off a pixel of a shape that leaves its tile. Curves are polygons.
        const tolerance = expected && name.includes('tile layer') ? 1.01 : 0.1;
        expect(isNearEdge(fields, point, tolerance), `(${point}): ${expected}`).toBe(true);
      }
    }),
    { numRuns: 150 },
  );
  expect(covered).toBeGreaterThan(1000);
});

test('every format of a map gives the same world', () =>
  fc.assert(
    fc.asyncProperty(fc.oneof(...Object.values(MAPS)), async (fields) => {
      const expected = Buffer.from((await load(fields)).world.toBytes());
      for (const [name, save] of Object.entries(FORMATS)) {
        const { world } = await load(save(fields));
        expect(expected.equals(world.toBytes()), name).toBe(true);
      }
    }),
    { numRuns: 40 },
  ));
