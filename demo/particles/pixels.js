// Draws particles straight into a pixel buffer, many times faster than a canvas draws small arcs.

/** @import { Scene } from './presets.js' */

/** There is a stamp for each eighth of a pixel of radius. */
const STAMPS_A_PIXEL = 8;
/** A disc that is no wider than this is a solid square. Soft edges would be all there was of it. */
const WIDEST_DOT = 2;

/**
 * A smooth-edged disc: for each pixel, its offset from the top left one and then its alpha bits.
 * @param {number} radius
 * @param {number} stride
 */
function createStamp(radius, stride) {
  const size = Math.round(2 * radius);
  const middle = (size - 1) / 2;
  const pixels = [];
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const coverage = Math.min(radius + 0.5 - Math.hypot(column - middle, row - middle), 1);
      if (coverage > 0.1) pixels.push(row * stride + column, (coverage * 255) << 24);
    }
  }
  return Int32Array.from(pixels);
}

/** `#rrggbb` as the low three bytes of a pixel. @param {string} color */
function toPixel(color) {
  const rgb = Number.parseInt(color.slice(1), 16);
  return (rgb >> 16) | (rgb & 0xff00) | ((rgb & 0xff) << 16);
}

let image = new ImageData(1, 1);
/** @type {Int32Array[]} */
let stamps = [];
/** The rows above this one are empty, as most are over a pile, and need no clearing or copying. */
let firstRow = 0;

/**
 * Draws on a clear canvas. The whole scene must be in view.
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 * @param {string[]} palette
 */
export function drawPixels(context, scene, palette) {
  const { width, height } = context.canvas;
  if (image.width !== width || image.height !== height) {
    image = new ImageData(width, height);
    stamps = [];
  }
  const buffer = new Int32Array(image.data.buffer).fill(0, firstRow * width);
  firstRow = stampAll(buffer, scene, Int32Array.from(palette, toPixel), context.getTransform());
  context.putImageData(image, 0, 0, 0, firstRow, width, height - firstRow);
}

/**
 * @param {Int32Array} buffer
 * @param {Scene} scene
 * @param {Int32Array} inks
 * @param {DOMMatrix} transform
 * @returns {number} The first row drawn on.
 */
function stampAll(buffer, { count, x, y, radii, shades }, inks, { a: scale, e: left, f: top }) {
  const { width } = image;
  let first = image.height;
  for (let i = 0; i < count; i++) {
    const eighths = (radii[i] * scale * STAMPS_A_PIXEL + 0.5) | 0;
    const size = ((2 * eighths) / STAMPS_A_PIXEL + 0.5) | 0;
    const shift = 0.5 - size / 2;
    const row = (y[i] * scale + top + shift) | 0;
    const corner = row * width + ((x[i] * scale + left + shift) | 0);
    const ink = inks[shades[i]];
    if (row < first) first = row;
    if (size <= WIDEST_DOT) {
      // For a dot of one pixel all four stores fall on it, which is quicker than a branch.
      const more = size >> 1;
      const below = corner + more * width;
      buffer[corner] =
        buffer[corner + more] =
        buffer[below] =
        buffer[below + more] =
          ink | (255 << 24);
    } else {
      stamps[eighths] ??= createStamp(eighths / STAMPS_A_PIXEL, width);
      const pixels = stamps[eighths];
      for (let k = 0; k < pixels.length; k += 2) buffer[corner + pixels[k]] = ink | pixels[k + 1];
    }
  }
  return first;
}
