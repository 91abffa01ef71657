// `collide` in 2D. Staging two circles for wasm costs several times what their test does, so this
// answers for those that are plainly apart or plainly overlap, with the arithmetic of
// c_src/collide/balls.h. Every touch, other shape and bad value goes to C.
import { collideIn, isOneWay } from './one-off.js';
import { isShape, shapeData } from './shape.js';
import { checkPlacedShape } from './space.js';
import { space2d } from './space-2d.js';

/** Far more than the tolerance for touching, as a share of the positions and the radii. */
const DOUBT = 2 ** -36;
/** Circles whose numbers add up to something outside these are left to C. */
const [LEAST_SIZE, GREATEST_SIZE] = [1e-30, 1e30];
const { abs, sqrt } = Math;

/** @type {(x: unknown, y: unknown, angle: unknown, scale: unknown) => boolean} */
const isPlain = (x, y, angle, scale) =>
  typeof x === 'number' &&
  typeof y === 'number' &&
  Number.isFinite(angle) &&
  typeof scale === 'number' &&
  scale > 0 &&
  scale <= GREATEST_SIZE;

/**
 * The shared check sees objects of every kind, which makes engines slow to read them there.
 * @type {(name: string, placed: any) => import('./shape.js').Shape}
 */
function shapeOf(name, placed) {
  const shape = typeof placed === 'object' && !placed?.tilesIn && placed?.shape;
  return isShape(shape) && shapeData(shape).dim === 2 ? shape : checkPlacedShape(name, placed, 2);
}

/** @type {(a: any, b: any) => any} */
export function collide2d(a, b) {
  const shapeA = shapeOf('a', a);
  const { x: ax = 0, y: ay = 0, angle: angleA = 0, scale: scaleA = 1 } = a;
  const shapeB = shapeOf('b', b);
  const { x: bx = 0, y: by = 0, angle: angleB = 0, scale: scaleB = 1 } = b;
  if (isPlain(ax, ay, angleA, scaleA) && isPlain(bx, by, angleB, scaleB)) {
    const radiusA = shapeData(shapeA).radius * scaleA;
    const radiusB = shapeData(shapeB).radius * scaleB;
    const size = abs(ax) + abs(ay) + abs(bx) + abs(by) + radiusA + radiusB;
    const doubt = size > LEAST_SIZE && size < GREATEST_SIZE ? size * DOUBT : NaN;
    const dx = ax - bx;
    const dy = ay - by;
    const square = dx * dx + dy * dy;
    const far = radiusA + radiusB + doubt;
    if (square > far * far) return null;
    const distance = sqrt(square);
    const depth = radiusA + radiusB - distance;
    if (depth > doubt && distance > doubt) {
      const normalX = dx / distance + 0;
      const normalY = dy / distance + 0;
      const near = Math.max(distance - radiusA, -radiusB);
      const middle = (near + Math.min(distance + radiusA, radiusB)) / 2;
      const x = bx + normalX * middle + 0;
      const y = by + normalY * middle + 0;
      const oneWay = isOneWay(a) || isOneWay(b);
      return { a, b, normalX, normalY, depth, x, y, t: 1, column: -1, row: -1, oneWay };
    }
  }
  const first = { shape: shapeA, x: ax, y: ay, z: 0, orientation: angleA, scale: scaleA };
  const second = { shape: shapeB, x: bx, y: by, z: 0, orientation: angleB, scale: scaleB };
  return collideIn(space2d, a, first, b, second, isOneWay(a) || isOneWay(b));
}
