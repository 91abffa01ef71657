// Random solids in the oracle's form, and the same as placed shapes.
import fc from 'fast-check';
import { compound, cuboid, sphere } from '../../js/3d.js';
import { add, times } from '../oracle/geometry-3d.js';

/** Halves make exact touches and ties common; the fine steps give the general case. */
const between = (low, high) =>
  fc.oneof(
    fc.integer({ min: 2 * low, max: 2 * high }).map((n) => n / 2),
    fc.noBias(fc.integer({ min: low * 99_991, max: high * 99_991 })).map((n) => n / 99_991),
  );
const triple = (part) => fc.tuple(part, part, part);

export const vector = (limit) => triple(between(-limit, limit));

const slight = fc.constantFrom(0, 1e-15, -1e-12, 1e-9, -1e-7, 1e-4);
const rotation = fc
  .oneof(
    fc.constant([0, 0, 0, 1]),
    fc.array(fc.integer({ min: -1, max: 1 }), { minLength: 4, maxLength: 4 }),
    triple(slight).map((axis) => [...axis, 1]),
    { weight: 2, arbitrary: fc.array(between(-1, 1), { minLength: 4, maxLength: 4 }) },
  )
  .filter((parts) => parts.some(Boolean));

const place = { position: vector(2), rotation, scale: fc.constantFrom(1, 1, 0.5, 1.7) };
const record = (parts) => fc.record({ ...parts, ...place }, { noNullPrototype: true });

export const solid = fc.oneof(record({ radius: between(0, 2) }), {
  weight: 2,
  arbitrary: record({ size: triple(between(0, 4)) }),
});

export const union = record({ parts: fc.array(solid, { minLength: 1, maxLength: 3 }) });

export function placed({ parts, radius, size, position: [x, y, z], rotation, scale }) {
  const shape = parts ? compound(parts.map(placed)) : size ? cuboid(...size) : sphere(radius);
  return { shape, x, y, z, rotation, scale };
}

export const moved = (from, by, share = 1) => ({
  ...from,
  position: add(from.position, times(by, share)),
});
export const normalOf = ({ normalX, normalY, normalZ }) => [normalX, normalY, normalZ];
export const pointOf = ({ x, y, z }) => [x, y, z];

export const turn = (axis, angle) => [...times(axis, Math.sin(angle / 2)), Math.cos(angle / 2)];
