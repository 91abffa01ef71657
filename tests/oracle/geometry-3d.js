// Slow, plain answers about spheres and cuboids, worked out from their corners in world space.
// A solid is { radius } or { size: [width, height, depth] }, with { position, rotation, scale }.

export const add = (a, b) => a.map((value, i) => value + b[i]);
export const sub = (a, b) => a.map((value, i) => value - b[i]);
export const times = (a, factor) => a.map((value) => value * factor);
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a) => Math.hypot(...a);
const cross = ([a, b, c], [d, e, f]) => [b * f - c * e, c * d - a * f, a * e - b * d];

const BASIS = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** Rodrigues' formula, from the quaternion's axis and angle. */
export function rotate([x, y, z, w], v) {
  const sine = Math.hypot(x, y, z);
  if (sine === 0) return v;
  const axis = [x / sine, y / sine, z / sine];
  const angle = 2 * Math.atan2(sine, w);
  const turned = add(times(v, Math.cos(angle)), times(cross(axis, v), Math.sin(angle)));
  return add(turned, times(axis, dot(axis, v) * (1 - Math.cos(angle))));
}

/** A sphere is a box of no size with a radius. */
function expand({ radius = 0, size = [0, 0, 0], position, rotation = [0, 0, 0, 1], scale = 1 }) {
  const axes = BASIS.map((axis) => rotate(rotation, axis));
  const half = times(size, scale / 2);
  const corners = Array.from({ length: 8 }, (_, bits) =>
    axes.reduce(
      (p, axis, k) => add(p, times(axis, (bits >> k) & 1 ? half[k] : -half[k])),
      position,
    ),
  );
  return { position, axes, half, corners, radius: radius * scale };
}

function distanceToBox(point, { position, axes, half }) {
  const offset = sub(point, position);
  const beyond = axes.map((axis, k) => Math.abs(dot(offset, axis)) - half[k]);
  const outside = length(beyond.map((value) => Math.max(value, 0)));
  return outside > 0 ? outside : Math.max(...beyond);
}

/** From a point to a solid's surface; negative inside. */
export function signedDistance(point, solid) {
  const box = expand(solid);
  return distanceToBox(point, box) - box.radius;
}

function overlapAlong(direction, a, b) {
  const heights = (box) => box.corners.map((corner) => dot(corner, direction));
  return Math.max(...heights(b)) - Math.min(...heights(a)) + a.radius + b.radius;
}

/** How far `a` must move along a unit direction for a plane square to it to part the two. */
export function depthAlong(direction, a, b) {
  return overlapAlong(direction, expand(a), expand(b));
}

/** The least value of a convex function on [0, 1], by ternary search. */
export function leastOf(convex) {
  let [low, high] = [0, 1];
  while (high - low > 1e-12) {
    const third = (high - low) / 3;
    if (convex(low + third) < convex(high - third)) high -= third;
    else low += third;
  }
  return convex(low);
}

function edgesToBox({ corners }, box) {
  const distances = corners.flatMap((from, bits) =>
    [1, 2, 4]
      .filter((bit) => !(bits & bit))
      .map((bit) => sub(corners[bits | bit], from))
      .map((edge) => leastOf((t) => distanceToBox(add(from, times(edge, t)), box))),
  );
  return Math.min(...distances);
}

/** The depth of an overlap. Where they are apart it is negative, but may understate the gap. */
export function depth(solidA, solidB) {
  const [a, b] = [expand(solidA), expand(solidB)];
  if (!solidA.size) return a.radius + b.radius - distanceToBox(a.position, b);
  if (!solidB.size) return depth(solidB, solidA);
  const crosses = a.axes.flatMap((u) => b.axes.map((v) => cross(u, v)));
  const directions = [...a.axes, ...b.axes, ...crosses]
    .filter((axis) => length(axis) > 1e-20)
    .flatMap((axis) => [times(axis, 1 / length(axis)), times(axis, -1 / length(axis))]);
  return Math.min(...directions.map((direction) => overlapAlong(direction, a, b)));
}

/** The distance between two solids; the negated depth where they overlap. */
export function gap(solidA, solidB) {
  const least = -depth(solidA, solidB);
  if (least <= 0 || !solidA.size || !solidB.size) return least;
  const [a, b] = [expand(solidA), expand(solidB)];
  return Math.min(edgesToBox(a, b), edgesToBox(b, a));
}

const compose = (p, q) => [
  ...add(add(times(q.slice(0, 3), p[3]), times(p.slice(0, 3), q[3])), cross(p, q)),
  p[3] * q[3] - dot(p, q),
];

/** The solids of a union, `{ parts, position, rotation, scale }`, where they are in the world. */
export function partsOf(union) {
  const { parts, position, rotation, scale } = union;
  if (!parts) return [union];
  return parts.map((part) => ({
    ...part,
    position: add(position, rotate(rotation, times(part.position, scale))),
    rotation: compose(rotation, part.rotation),
    scale: scale * part.scale,
  }));
}

/** A measure of two solids, for each pair of parts of two unions. */
export const eachPair = (a, b, measure) =>
  partsOf(a).flatMap((own) => partsOf(b).map((other) => measure(own, other)));
