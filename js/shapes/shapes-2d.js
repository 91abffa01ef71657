// biome-ignore-all lint/complexity/noArguments: a parameter for a mistaken argument would let it compile.
import { SHAPE_KIND } from '../generated/layout-common.js';
import { checkChoice, checkOptions } from '../runtime/check.js';
import { noMemory } from '../runtime/wasm.js';
import { compoundIn } from './compound.js';
import { buildPolygon, checkEnds, readOutline } from './outline.js';
import { checkNoPosition, checkSize, createShape, makeShape, takeBlock } from './shape.js';
import { sharedStage } from './space.js';
import { space2d } from './space-2d.js';

/** @import { Shape } from './shape.js' */
/** @import { Placed } from './space-2d.js' */

/**
 * An outline, as `[[x, y], …]`, `[{ x, y }, …]` or `[x, y, …]`.
 * @typedef {ArrayLike<ArrayLike<number> | { x: number, y: number }> | ArrayLike<number>} Points
 */

/**
 * A disc about the body's position.
 * @param {number} radius 0 gives a point.
 * @returns {Shape<2>}
 */
export function circle(radius) {
  checkNoPosition('circle', 'radius', arguments[2]);
  return makeShape(2, 'circle', [checkSize("A circle's radius", radius)]);
}

/**
 * A rectangle centred on the body's position. Sizes of 0 give a line or a point.
 * @param {number} width The full size along x, before the body is turned.
 * @param {number} height
 * @returns {Shape<2>}
 */
export function box(width, height) {
  checkNoPosition('box', 'width, height', arguments[2]);
  return makeShape(2, 'box', [
    checkSize("A box's width", width),
    checkSize("A box's height", height),
  ]);
}

/**
 * All that lies within `radius` of a line, whose ends are relative to the body's position.
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @param {number} radius
 * @returns {Shape<2>}
 */
export function capsule(x1, y1, x2, y2, radius) {
  const ends = checkEnds('capsule', { x1, y1, x2, y2 });
  return makeShape(2, 'capsule', [...ends, checkSize("A capsule's radius", radius)]);
}

/**
 * A line with no thickness, solid from both sides. Its ends are relative to the body's position.
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @returns {Shape<2>}
 */
export function segment(x1, y1, x2, y2) {
  return makeShape(2, 'segment', checkEnds('segment', { x1, y1, x2, y2 }));
}

/**
 * The area inside an outline of up to 65,536 vertices. It may be convex or concave, wind either
 * way, be closed or open, and have repeated or collinear vertices, and may touch itself but not cross.
 * @param {Points} points Relative to the body's position. They are copied, and never re-centred.
 * @returns {Shape<2>}
 */
export function polygon(points) {
  const outline = readOutline('polygon', points);
  return makeShape(2, 'polygon', outline, buildPolygon(outline));
}

/**
 * A chain of lines through up to 65,536 points, solid from both sides. It may cross itself, and its
 * joints catch nothing. Line `i`, which is its part `i`, joins points `i` and `i + 1`.
 * @param {Points} points Relative to the body's position.
 * @param {{ closed?: boolean, radius?: number }} [options] A `closed` one returns to its first point,
 *   and is hollow. With a `radius` it is all that lies that near to the lines.
 * @returns {Shape<2>}
 */
export function polyline(points, options = {}) {
  checkOptions('polyline', options, ['closed', 'radius']);
  const { closed = false, radius = 0 } = options;
  const last = [
    +checkChoice('closed', closed, [true, false]),
    checkSize("A polyline's radius", radius),
  ];
  const numbers = Float64Array.from([...readOutline('polyline', points), ...last]);
  const stage = sharedStage(space2d);
  if (createShape(stage, SHAPE_KIND.polyline, numbers)) throw noMemory('for a polyline');
  return makeShape(2, 'polyline', numbers, takeBlock(stage));
}

/**
 * An ellipse about the body's position, as a polygon of 64 corners that is within 1/800 of the larger
 * radius of the true curve. Equal radii give a true circle.
 * @param {number} radiusX
 * @param {number} radiusY
 * @returns {Shape<2>}
 */
export function ellipse(radiusX, radiusY) {
  checkNoPosition('ellipse', 'radiusX, radiusY', arguments[2]);
  return makeShape(2, 'ellipse', [
    checkSize("An ellipse's radiusX", radiusX),
    checkSize("An ellipse's radiusY", radiusY),
  ]);
}

/**
 * The union of placed shapes, which may overlap. With one part it is an offset hitbox. Contacts and
 * hits name a part by its index, and are never on an edge that another part buries.
 * @param {readonly (Placed | Shape<2>)[]} parts Placed relative to the body's position.
 * @returns {Shape<2>}
 */
export function compound(parts) {
  return compoundIn(space2d, parts);
}
