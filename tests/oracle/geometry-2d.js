// Slow, plain answers about flat shapes, worked out from their points in world space.
// A figure is all that lies within `radius` of a point, a line or a simple polygon:
// { points, radius, isConcave, position, angle, scale, flip }. Or it is the union of its `parts`,
// which are figures too. `flip` is the sign of each axis.

export const add = (a, b) => [a[0] + b[0], a[1] + b[1]];
export const sub = (a, b) => [a[0] - b[0], a[1] - b[1]];
export const times = (a, factor) => [a[0] * factor, a[1] * factor];
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
export const length = (a) => Math.sqrt(dot(a, a));
export const left = (a) => [-a[1], a[0]];
export const rotate = (v, angle) => add(times(v, Math.cos(angle)), times(left(v), Math.sin(angle)));

const least = (values) => values.reduce((a, b) => Math.min(a, b), Infinity);
const edgesOf = (ring) => ring.map((from, i) => [from, ring[(i + 1) % ring.length]]);
const sidesOf = (ring) => edgesOf(ring).map(([from, to]) => sub(to, from));
const heightAt = ([from, to], x) =>
  from[1] + ((x - from[0]) / (to[0] - from[0])) * (to[1] - from[1]);
const spans = ([from, to], x) => from[0] <= x !== to[0] <= x;

function place(points, { position = [0, 0], angle = 0, scale = 1, flip = [1, 1] }) {
  return points.map(([x, y]) =>
    add(position, rotate(times([x * flip[0], y * flip[1]], scale), angle)),
  );
}

const radiusOf = ({ radius = 0, scale = 1 }) => radius * scale;

/** Cuts a polygon into upright strips, which is not how the product cuts it. */
function trapezoids(points) {
  const cuts = [...new Set(points.map(([x]) => x))].sort((a, b) => a - b);
  return cuts.slice(1).flatMap((end, i) => {
    const start = cuts[i];
    const sides = edgesOf(points)
      .filter((edge) => spans(edge, start))
      .map((edge) => [start, end].map((x) => [x, heightAt(edge, x)]))
      .sort((a, b) => a[0][1] + a[1][1] - (b[0][1] + b[1][1]));
    return sides.flatMap((low, k) => (k % 2 ? [] : [[...low, ...sides[k + 1].toReversed()]]));
  });
}

/** The simple figures that make one up, in the world. Each has its convex pieces and its part. */
export function leavesOf(figure) {
  const { points, radius = 0, isConcave } = figure;
  const own = figure.parts?.flatMap((each, part) =>
    leavesOf(each).map((leaf) => ({ ...leaf, part })),
  ) ?? [
    {
      points,
      radius,
      isConcave,
      part: 0,
      pieces: figure.pieces ?? (isConcave ? trapezoids(points) : [points]),
    },
  ];
  return own.map((leaf) => ({
    ...leaf,
    points: place(leaf.points, figure),
    pieces: leaf.pieces.map((piece) => place(piece, figure)),
    radius: leaf.radius * (figure.scale ?? 1),
  }));
}

/** One part of a figure, where it is in the world. A simple figure is its own part 0. */
export const partOf = (figure, part) => ({
  parts: leavesOf(figure).filter((leaf) => leaf.part === part),
});

/** The share of the way along an edge at which it is nearest to a point. */
function nearestShare(point, [from, to]) {
  const way = sub(to, from);
  return Math.min(Math.max(dot(sub(point, from), way) / dot(way, way) || 0, 0), 1);
}

const along = ([from, to], share) => add(from, times(sub(to, from), share));

/** From a point to a figure's surface; negative inside, where it may be understated for a union. */
export function signedDistance(point, figure) {
  if (figure.parts) return least(leavesOf(figure).map((leaf) => signedDistance(point, leaf)));
  const edges = edgesOf(place(figure.points, figure));
  const distance = least(
    edges.map((edge) => length(sub(point, along(edge, nearestShare(point, edge))))),
  );
  const above = edges.filter(
    (edge) => spans(edge, point[0]) && heightAt(edge, point[0]) > point[1],
  );
  const isInside = edges.length > 2 && above.length % 2 === 1;
  return (isInside ? -distance : distance) - radiusOf(figure);
}

function gapAlong(direction, a, b) {
  let [lowest, highest] = [Infinity, -Infinity];
  for (const point of a) lowest = Math.min(lowest, dot(point, direction));
  for (const point of b) highest = Math.max(highest, dot(point, direction));
  return lowest - highest;
}

function pairsOf(a, b) {
  const others = leavesOf(b);
  return leavesOf(a).flatMap((own) => others.map((other) => [own, other]));
}

/** How far `a` must move along a unit direction for a line square to it to part the two. */
export function depthAlong(direction, a, b) {
  const gapOf = (own, other) =>
    gapAlong(direction, own.points, other.points) - own.radius - other.radius;
  return -least(pairsOf(a, b).map((pair) => gapOf(...pair)));
}

/**
 * The widest gap in any direction, which is square to an edge or runs between two corners. It stops
 * at the first that is `enough`.
 */
function convexGap(swept, sides, b, enough) {
  let widest = -Infinity;
  const isEnough = (way) => {
    if (length(way) < 1e-100) return false;
    widest = Math.max(widest, gapAlong(times(way, 1 / length(way)), swept, b));
    return widest >= enough;
  };
  const isEnoughAcross = (side) => isEnough(left(side)) || isEnough(times(left(side), -1));
  if (sides.some(isEnoughAcross) || sidesOf(b).some(isEnoughAcross)) return widest;
  if (widest > -1e-9) b.some((from) => swept.some((to) => isEnough(sub(to, from))));
  return widest;
}

/** A point or a line can be inside a polygon, or go into it, along a cut between its pieces. */
function gapOfThin(thin, motion, other) {
  if (thin.points.length > 4 || thin.isConcave || !other.isConcave) return Infinity;
  const ring = place(thin.points, thin);
  const ends = [ring[0], ring[ring.length >> 1]];
  const paths = length(motion) > 0 ? ends.map((end) => [end, add(end, motion)]) : [];
  const middles = [ends, ...paths].flatMap((line) => {
    const shares = place(other.points, other).map((corner) => nearestShare(corner, line));
    const stops = [0, 1, ...shares].sort((a, b) => a - b);
    return stops.slice(1).map((stop, i) => along(line, (stops[i] + stop) / 2));
  });
  return least(middles.map((point) => signedDistance(point, other))) - radiusOf(thin);
}

/**
 * The distance between `b` and all that `a` covers as it makes a motion. For an overlap it is the
 * negated depth, which may be understated if either is concave.
 */
export function gap(a, b, motion = [0, 0]) {
  return least(pairsOf(a, b).map((pair) => gapOfLeaves(...pair, motion)));
}

function gapOfLeaves(a, b, motion) {
  let nearest = Infinity;
  for (const own of a.pieces) {
    const swept = [...own, ...own.map((point) => add(point, motion))];
    const sides = [[1, 0], motion, ...sidesOf(own)];
    for (const other of b.pieces) {
      nearest = Math.min(nearest, convexGap(swept, sides, other, nearest));
    }
  }
  const thin = Math.min(gapOfThin(a, motion, b), gapOfThin(b, times(motion, -1), a));
  return Math.min(nearest - radiusOf(a) - radiusOf(b), thin);
}

const cross = (a, b) => dot(left(a), b);
const unit = (a) => times(a, 1 / length(a));

/** The points of a line `{ from, way }` that are on a circle. */
function crossCircle({ from, way }, centre, radius) {
  const foot = add(from, times(way, dot(sub(centre, from), way)));
  const half = Math.sqrt(radius ** 2 - dot(sub(foot, centre), sub(foot, centre)));
  return half >= 0 ? [half, -half].map((step) => add(foot, times(way, step))) : [];
}

/**
 * The length of the shortest move that takes a circle or capsule out of an outline. The moves that
 * leave them touching lie on lines and circles, so it is the foot of one or the crossing of two.
 */
export function shortestPush(round, outline) {
  const radius = radiusOf(round);
  const [ends, ring] = [round, outline].map((figure) => place(figure.points, figure));
  const centres = ends.flatMap((end) => ring.map((corner) => sub(corner, end)));
  const ways = [...ends.flatMap(() => sidesOf(ring)), ...ring.map(() => sidesOf(ends)[0])];
  const lines = ways.flatMap((side, i) => {
    if (length(side) === 0) return [];
    const way = unit(side);
    const through = centres[i % centres.length];
    return [radius, -radius].map((out) => ({ from: add(through, times(left(way), out)), way }));
  });
  const halfway = (a, b) => ({ from: times(add(a, b), 0.5), way: unit(left(sub(b, a))) });
  const moves = [
    ...lines.map(({ from, way }) => sub(from, times(way, dot(from, way)))),
    ...centres.map((centre) => sub(centre, times(unit(centre), radius))),
    ...lines.flatMap((p) =>
      lines.map((q) =>
        add(p.from, times(p.way, cross(sub(q.from, p.from), q.way) / cross(p.way, q.way))),
      ),
    ),
    ...centres.flatMap((centre) =>
      [...lines, ...centres.map((other) => halfway(centre, other))].flatMap((line) =>
        crossCircle(line, centre, radius),
      ),
    ),
  ];
  const isFree = (move) => {
    const moved = ends.map((end) => add(end, move));
    return (
      moved.every((end) => signedDistance(end, outline) > radius - 1e-9) &&
      gap({ points: moved, radius }, outline) > -1e-9
    );
  };
  const sorted = moves
    .map((move) => ({ move, size: length(move) }))
    .filter(({ size }) => size < Infinity)
    .sort((a, b) => a.size - b.size);
  return sorted.find(({ move }) => isFree(move)).size;
}
