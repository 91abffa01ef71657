// `manifold` is enough to build rigid bodies on: sequential impulses, as in Box2D Lite.
import { expect, test } from 'vitest';
import { box, collide, manifold } from '../../js/index.js';

const [DT, GRAVITY, FRICTION, SLOP, ITERATIONS] = [1 / 60, 10, 0.6, 0.005, 30];

/** Each point, with the impulses that it had in the last frame. */
function findPoints(bodies, findManifold, last) {
  return bodies.flatMap((a, i) =>
    bodies.slice(0, i).flatMap((b) => {
      const { normalX, normalY, points = [] } = findManifold(a, b) ?? {};
      return points.map(({ x, y, depth }) => {
        const old = last.find(
          (point) => point.a === a && point.b === b && Math.abs(point.x - x) < 0.1,
        );
        return {
          a,
          b,
          x,
          y,
          depth,
          ways: [
            [normalX, normalY],
            [-normalY, normalX],
          ],
          sums: old?.sums ?? [0, 0],
        };
      });
    }),
  );
}

const leverOf = (body, { x, y }, [dx, dy]) => (x - body.x) * dy - (y - body.y) * dx;
const speedOf = (body, point, way) =>
  body.vx * way[0] + body.vy * way[1] + body.spin * leverOf(body, point, way);

function push(point, way, impulse) {
  for (const [body, sign] of [
    [point.a, 1],
    [point.b, -1],
  ]) {
    const share = sign * impulse * body.lightness;
    body.vx += share * way[0];
    body.vy += share * way[1];
    // A unit square's moment of inertia is a sixth of its mass.
    body.spin += 6 * share * leverOf(body, point, way);
  }
}

/** Along the normal, and then along the surface. */
function solve(point) {
  const { a, b, ways, sums, depth } = point;
  ways.forEach((way, axis) => {
    const yielding = (body) => body.lightness * (1 + 6 * leverOf(body, point, way) ** 2);
    const wanted = axis ? 0 : (0.2 / DT) * Math.max(depth - SLOP, 0);
    const sum =
      sums[axis] +
      (wanted - speedOf(a, point, way) + speedOf(b, point, way)) / (yielding(a) + yielding(b));
    const grip = FRICTION * sums[0];
    const allowed = axis ? Math.min(Math.max(sum, -grip), grip) : Math.max(sum, 0);
    push(point, way, allowed - sums[axis]);
    sums[axis] = allowed;
  });
}

/** The boxes after 30 seconds, and the greatest speed of any in the last 10. */
function stack(findManifold) {
  const still = { angle: 0, vx: 0, vy: 0, spin: 0 };
  const ground = { ...still, shape: box(40, 1), x: 0, y: 0.5, lightness: 0 };
  const shape = box(1, 1);
  const boxes = Array.from({ length: 10 }, (_, i) => ({
    ...still,
    shape,
    x: 0.05 * Math.sin(7 * i),
    y: -0.51 - 1.02 * i,
    lightness: 1,
  }));
  let points = [];
  let fastest = 0;
  for (let frame = 0; frame < 1800; frame++) {
    points = findPoints([ground, ...boxes], findManifold, points);
    for (const body of boxes) body.vy += GRAVITY * DT;
    for (const point of points)
      for (const axis of [0, 1]) push(point, point.ways[axis], point.sums[axis]);
    for (let pass = 0; pass < ITERATIONS; pass++) points.forEach(solve);
    for (const body of boxes) {
      body.x += body.vx * DT;
      body.y += body.vy * DT;
      body.angle += body.spin * DT;
      if (frame >= 1200) fastest = Math.max(fastest, Math.hypot(body.vx, body.vy, body.spin));
    }
  }
  return { boxes, fastest };
}

test('ten boxes stand still on the points of their manifolds', () => {
  const { boxes, fastest } = stack(manifold);
  expect(fastest).toBeLessThan(1e-3);
  for (const [i, { x, y, angle }] of boxes.entries()) {
    expect(Math.hypot(x - 0.05 * Math.sin(7 * i), y + 0.5 + i)).toBeLessThan(0.1);
    expect(Math.abs(angle)).toBeLessThan(0.01);
  }
});

test('on the one point of a contact, the same solver does not hold them', () => {
  const { boxes, fastest } = stack((a, b) => {
    const contact = collide(a, b);
    return contact && { ...contact, points: [contact] };
  });
  expect(fastest > 0.1 || boxes[9].y > -9).toBe(true);
});
