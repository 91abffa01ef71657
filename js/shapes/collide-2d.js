// `collide` in 2D. Staging two circles for wasm costs several times what their test does, so this
// answers for those that are plainly apart or plainly overlap, with the arithmetic of
// c_src/collide/balls.h. Every touch, other shape and bad value goes to C.
import { collideIn, isOneWay } from './one-off.js';
import { isShape, shapeData } from './shape.js';
import { space2d } from './space-2d.js';

/** Far more than the tolerance for touching, as a share of the positions and the radii. */
const DOUBT = 2 ** -36;
/** Circles whose numbers add up to something outside these are left to C. */
const [LEAST_SIZE, GREATEST_SIZE] = [1e-30, 1e30];
const { abs, sqrt } = Math;

/** @type {(flip: unknown) => boolean} */
const isFlag = (flip) => flip === undefined || typeof flip === 'boolean';

/**
 * Whether the rest of a placed shape is plainly right, and so changes nothing for a circle.
 * @type {(placed: any, x: unknown, y: unknown, scale: unknown) => boolean}
 */
function isPlain(placed, x, y, scale) {
  const { angle } = placed;
  return (
    typeof x === 'number' &&
    typeof y === 'number' &&
    typeof scale === 'number' &&
    scale > 0 &&
    scale <= GREATEST_SIZE &&
    (angle === undefined ? placed.rotation === undefined : Number.isFinite(angle)) &&
    (x !== 0 || placed.position === undefined) &&
    isFlag(placed.flipX) &&
    isFlag(placed.flipY)
  );
}

/**
 * The radius of a placed circle, or else NaN. The shared checks see objects of every kind, which
 * makes engines slow to read them there.
 * @param {any} placed
 */
function radiusOf(placed) {
  const shape = typeof placed === 'object' && !placed?.tilesIn && placed?.shape;
  return isShape(shape) ? shapeData(shape).radius : NaN;
}

/**
 * Gives `undefined` where C must decide.
 * @type {(a: any, ownA: number, b: any, ownB: number) => any}
 */
function collideCircles(a, ownA, b, ownB) {
  const { x: ax = 0, y: ay = 0, scale: scaleA = 1 } = a;
  const { x: bx = 0, y: by = 0, scale: scaleB = 1 } = b;
  if (!isPlain(a, ax, ay, scaleA) || !isPlain(b, bx, by, scaleB)) return undefined;
  const radiusA = ownA * scaleA;
  const radiusB = ownB * scaleB;
  const size = abs(ax) + abs(ay) + abs(bx) + abs(by) + radiusA + radiusB;
  const doubt = size > LEAST_SIZE && size < GREATEST_SIZE ? size * DOUBT : NaN;
  const dx = ax - bx;
  const dy = ay - by;
  const square = dx * dx + dy * dy;
  const far = radiusA + radiusB + doubt;
  if (square > far * far) return null;
  const distance = sqrt(square);
  const depth = radiusA + radiusB - distance;
  if (!(depth > doubt && distance > doubt)) return undefined;
  const normalX = dx / distance + 0;
  const normalY = dy / distance + 0;
  const near = Math.max(distance - radiusA, -radiusB);
  const middle = (near + Math.min(distance + radiusA, radiusB)) / 2;
  const x = bx + normalX * middle + 0;
  const y = by + normalY * middle + 0;
  const oneWay = isOneWay(a) || isOneWay(b);
  return {
    a,
    b,
    normalX,
    normalY,
    depth,
    x,
    y,
    t: 1,
    column: -1,
    row: -1,
    oneWay,
    partA: 0,
    partB: 0,
  };
}

/** @type {(a: any, b: any) => any} */
export function collide2d(a, b) {
  const radiusA = radiusOf(a);
  const radiusB = radiusA >= 0 ? radiusOf(b) : NaN;
  const contact = radiusB >= 0 ? collideCircles(a, radiusA, b, radiusB) : undefined;
  return contact === undefined ? collideIn(space2d, a, b) : contact;
}
