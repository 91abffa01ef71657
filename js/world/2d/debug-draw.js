// Draws a world on a canvas. Nothing else imports this, so a bundle that does not call it drops it.
import { checkChoice, checkOptions, invalidArgument } from '../../runtime/check.js';
import { cornersOf, mapPoints, outlinesOf, tileRings } from './outlines.js';
import { FLIP_UNIT } from './tile-kinds.js';
import { kindsOf, Tilemap } from './tilemap.js';
import { World } from './world.js';

/** @import { Contact } from '../../shapes/space-2d.js' */
/** @import { Body2D } from './body.js' */
/** @import { Outline } from './outlines.js' */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */

/**
 * What a canvas's `getContext('2d')` gives, named without the DOM's types.
 * @typedef {{ canvas: { width: number, height: number }, getTransform(): object, stroke(): void }} Context2D
 */

/**
 * @typedef {object} DebugDrawOptions
 * @property {boolean} [bounds] Drawn by default.
 * @property {boolean} [contacts] Drawn by default.
 */
/** @typedef {[minX: number, minY: number, maxX: number, maxY: number]} Bounds */
/** @typedef {{ color: string, dash: number[] }} Pen Dashes are in pixels. */

// Mid-tones, which show on light and dark alike.
/** @satisfies {Record<string, Pen>} */
const PENS = {
  bounds: { color: '#8888884d', dash: [] },
  static: { color: '#2f9e62', dash: [] },
  oneWay: { color: '#a661e8', dash: [8, 4] },
  moving: { color: '#2b8cee', dash: [] },
  sensor: { color: '#d98c00', dash: [2, 3] },
  contact: { color: '#f0384f', dash: [] },
};
const LINE_PIXELS = 1.5;
const DOT_PIXELS = 2;
const NORMAL_PIXELS = 12;

/**
 * Draws a world's shapes, their bounds and the last step's contacts, through the context's current
 * transform, and leaves its state as it was. Moving bodies are blue, static ones green, one-way
 * ones dashed violet and sensors dotted amber; a contact is a red dot with its normal. What lies
 * outside the canvas is skipped.
 * @param {World<any>} world
 * @param {Context2D} context
 * @param {DebugDrawOptions} [options]
 * @returns {void}
 */
export function debugDraw(world, context, options = {}) {
  if (!(world instanceof World)) throw invalidArgument('world', world, "a World of 'sweepbox'");
  if (typeof context?.getTransform !== 'function') {
    throw invalidArgument('context', context, "the result of a canvas's getContext('2d')");
  }
  checkOptions('debugDraw', options, ['bounds', 'contacts']);
  const { bounds = true, contacts = true } = options;
  checkChoice('bounds', bounds, [true, false]);
  checkChoice('contacts', contacts, [true, false]);

  const sketch = new Sketch(/** @type {Context} */ (context));
  if (!sketch.view.every(Number.isFinite)) return;
  for (const body of world.bodies) {
    if (!body.enabled || !sketchBounds(sketch, body, bounds)) continue;
    if (body instanceof Tilemap) sketchTilemap(sketch, body);
    else sketchBody(sketch, body);
  }
  if (contacts) for (const contact of world.contacts) sketchContact(sketch, contact);
  sketch.draw();
}

/** Gathers outlines by pen, so that a frame is one stroke a pen. */
class Sketch {
  /** @type {Map<Pen, Outline[]>} */
  #outlines = new Map(Object.values(PENS).map((pen) => [pen, []]));
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    const { a, b, c, d, e, f } = context.getTransform();
    const { width, height } = context.canvas;
    const area = a * d - b * c;
    /** The size of a pixel of the canvas, in the world. */
    this.pixel = 1 / Math.sqrt(Math.abs(area));
    const corners = [-e, width - e].flatMap((x) =>
      [-f, height - f].flatMap((y) => [(d * x - c * y) / area, (a * y - b * x) / area]),
    );
    /** The part of the world that shows. Not finite where the transform has no inverse. */
    this.view = boundsOf({ points: corners, radius: LINE_PIXELS * this.pixel });
  }

  /** @param {Bounds} bounds */
  shows([minX, minY, maxX, maxY]) {
    const { view } = this;
    return minX <= view[2] && maxX >= view[0] && minY <= view[3] && maxY >= view[1];
  }

  /**
   * @param {Pen} pen
   * @param {number[]} points
   * @param {number} [radius] For one or two points.
   */
  add(pen, points, radius = 0, isOpen = false) {
    this.#outlines.get(pen)?.push({ points, radius, isOpen });
  }

  draw() {
    const context = this.#context;
    context.save();
    context.lineWidth = LINE_PIXELS * this.pixel;
    context.lineJoin = 'round';
    for (const [{ color, dash }, outlines] of this.#outlines) {
      context.strokeStyle = color;
      context.setLineDash(dash.map((length) => length * this.pixel));
      context.beginPath();
      for (const outline of outlines) trace(context, outline);
      context.stroke();
    }
    context.beginPath();
    context.restore();
  }
}

/** @type {(context: Context, outline: Outline) => void} */
function trace(context, { points, radius, isOpen }) {
  const [x1, y1, x2 = x1, y2 = y1] = points;
  if (radius > 0) {
    const side = Math.atan2(y2 - y1, x2 - x1) + Math.PI / 2;
    context.moveTo(x2 + radius * Math.cos(side), y2 + radius * Math.sin(side));
    context.arc(x1, y1, radius, side, side + Math.PI);
    context.arc(x2, y2, radius, side + Math.PI, side + 2 * Math.PI);
  } else {
    context.moveTo(x1, y1);
    for (let i = 2; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
    if (points.length > 4 && !isOpen) context.lineTo(x1, y1);
  }
}

/** @type {(outline: Outline) => Bounds} */
function boundsOf({ points, radius }) {
  let [minX, minY] = points;
  let [maxX, maxY] = points;
  for (let i = 2; i < points.length; i += 2) {
    minX = Math.min(minX, points[i]);
    minY = Math.min(minY, points[i + 1]);
    maxX = Math.max(maxX, points[i]);
    maxY = Math.max(maxY, points[i + 1]);
  }
  return [minX - radius, minY - radius, maxX + radius, maxY + radius];
}

/** @param {{ sensor: boolean, oneWay: unknown, isStatic: boolean }} body */
function penOf({ sensor, oneWay, isStatic }) {
  if (sensor) return PENS.sensor;
  if (oneWay) return PENS.oneWay;
  return isStatic ? PENS.static : PENS.moving;
}

/**
 * Sketches a body's bounds, if they are wanted, and returns whether any of it shows.
 * @type {(sketch: Sketch, body: Body2D, withBounds: boolean) => boolean}
 */
function sketchBounds(sketch, body, withBounds) {
  const { minX, minY, maxX, maxY } = body.bounds;
  if (!sketch.shows([minX, minY, maxX, maxY])) return false;
  if (withBounds) sketch.add(PENS.bounds, cornersOf([minX, minY, maxX, maxY]));
  return true;
}

/** @type {(sketch: Sketch, body: Body2D) => void} */
function sketchBody(sketch, body) {
  for (const outline of outlinesOf(body)) sketchOutline(sketch, penOf(body), outline);
}

/** @type {(sketch: Sketch, pen: Pen, outline: Outline) => void} */
function sketchOutline(sketch, pen, outline) {
  const bounds = boundsOf(outline);
  if (!sketch.shows(bounds)) return;
  const isPoint = bounds[0] === bounds[2] && bounds[1] === bounds[3];
  sketch.add(pen, outline.points, isPoint ? sketch.pixel : outline.radius, outline.isOpen);
}

/**
 * The edges between solid tiles are left out.
 * @type {(sketch: Sketch, map: Tilemap) => void}
 */
function sketchTilemap(sketch, map) {
  const { columns, rows, tileWidth, tileHeight } = map;
  const kinds = kindsOf(map);
  const cells = sketch.view.map((at, i) =>
    Math.floor(i % 2 ? (at - map.y) / tileHeight : (at - map.x) / tileWidth),
  );
  /** @type {(column: number, row: number) => number} */
  const tileAt = (column, row) =>
    column < 0 || row < 0 || column >= columns || row >= rows
      ? 0
      : kinds.tileOf(map.get(column, row));
  /** @type {(column: number, row: number) => boolean} */
  const isOpen = (column, row) => kinds.materialOf(tileAt(column, row)) !== 'solid';
  /** @type {Map<number, number[][]>} */
  const rings = new Map();
  const pen = penOf(map);
  for (let row = Math.max(cells[1], 0); row <= Math.min(cells[3], rows - 1); row++) {
    for (let column = Math.max(cells[0], 0); column <= Math.min(cells[2], columns - 1); column++) {
      const tile = tileAt(column, row);
      const material = kinds.materialOf(tile);
      const x = map.x + column * tileWidth;
      const y = map.y + row * tileHeight;
      const [right, bottom] = [x + tileWidth, y + tileHeight];
      if (material === 'solid') {
        if (isOpen(column, row - 1)) sketch.add(pen, [x, y, right, y]);
        if (isOpen(column, row + 1)) sketch.add(pen, [x, bottom, right, bottom]);
        if (isOpen(column - 1, row)) sketch.add(pen, [x, y, x, bottom]);
        if (isOpen(column + 1, row)) sketch.add(pen, [right, y, right, bottom]);
      } else if (material === 'one-way') {
        sketch.add(PENS.oneWay, cornersOf([x, y, right, bottom]));
      } else if (material) {
        const own =
          rings.get(tile) ??
          tileRings(material, Math.floor(tile / FLIP_UNIT), tileWidth, tileHeight);
        rings.set(tile, own);
        for (const ring of own) {
          sketchOutline(sketch, pen, {
            points: mapPoints(ring, (u, v) => [x + u, y + v]),
            radius: 0,
          });
        }
      }
    }
  }
}

/** @type {(sketch: Sketch, contact: Contact<any>) => void} */
function sketchContact(sketch, { x, y, normalX, normalY }) {
  if (!sketch.shows([x, y, x, y])) return;
  const length = NORMAL_PIXELS * sketch.pixel;
  sketch.add(PENS.contact, [x, y], DOT_PIXELS * sketch.pixel);
  sketch.add(PENS.contact, [x, y, x + normalX * length, y + normalY * length]);
}
