// Vectors as [x, y, z] and rotations as quaternions [x, y, z, w].

/** @typedef {readonly number[]} Vector */

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** `a + b * scale`. @type {(a: Vector, b: Vector, scale?: number) => Vector} */
export const add = (a, b, scale = 1) => [
  a[0] + b[0] * scale,
  a[1] + b[1] * scale,
  a[2] + b[2] * scale,
];

/** @type {(point: { x: number, y: number, z: number }) => Vector} */
export const positionOf = ({ x, y, z }) => [x, y, z];

/** @type {(v: Vector, rotation: Vector) => Vector} */
export const rotate = (v, rotation) =>
  add(v, cross(rotation, add(cross(rotation, v), v, rotation[3])), 2);

/**
 * A rotation after a short time of spinning. Setting it on a body normalises it.
 * @type {(rotation: Vector, spin: Vector, seconds: number) => [number, number, number, number]}
 */
export const turn = (rotation, spin, seconds) => {
  const [x, y, z] = add(rotation, add(cross(spin, rotation), spin, rotation[3]), seconds / 2);
  return [x, y, z, rotation[3] - (dot(spin, rotation) * seconds) / 2];
};
