// Draws particles straight into a pixel buffer, many times faster than a canvas draws small arcs.

/** @import { Scene } from './presets.js' */
/**
 * A smooth-edged disc.
 * @typedef {object} Stamp
 * @property {Int32Array} pixels For each pixel, its offset in the buffer and then its alpha bits.
 * @property {number} shift From the disc's centre to the stamp's first row and column.
 */

/** There is a stamp for each eighth of a pixel of radius. */
const STAMPS_A_PIXEL = 8;
/** A disc smaller than a pixel fades with its area, but no further than this. */
const FAINTEST = 0.3;

/** @param {number} radius @param {number} stride @returns {Stamp} */
function createStamp(radius, stride) {
  const size = Math.max(Math.round(2 * radius), 1);
  const middle = (size - 1) / 2;
  const darkest = Math.min(Math.max(Math.PI * radius * radius, FAINTEST), 1);
  const pixels = [];
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const coverage = Math.min(radius + 0.5 - Math.hypot(column - middle, row - middle), darkest);
      if (coverage > 0.1) pixels.push(row * stride + column, (coverage * 255) << 24);
    }
  }
  return { pixels: Int32Array.from(pixels), shift: 0.5 - size / 2 };
}

/** `#rrggbb` as the low three bytes of a pixel. @param {string} color */
function toPixel(color) {
  const rgb = Number.parseInt(color.slice(1), 16);
  return (rgb >> 16) | (rgb & 0xff00) | ((rgb & 0xff) << 16);
}

let image = new ImageData(1, 1);
/** @type {Stamp[]} */
let stamps = [];

/**
 * Replaces the canvas's picture. The whole scene must be in view.
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 * @param {Uint8Array} shades For each particle, an index into `palette`.
 * @param {string[]} palette
 */
export function drawPixels(context, scene, shades, palette) {
  const { width, height } = context.canvas;
  if (image.width !== width || image.height !== height) {
    image = new ImageData(width, height);
    stamps = [];
  }
  const buffer = new Int32Array(image.data.buffer).fill(0);
  stampAll(buffer, scene, shades, Int32Array.from(palette, toPixel), context.getTransform());
  context.putImageData(image, 0, 0);
}

/**
 * @param {Int32Array} buffer
 * @param {Scene} scene
 * @param {Uint8Array} shades
 * @param {Int32Array} inks
 * @param {DOMMatrix} transform
 */
function stampAll(buffer, { count, x, y, radii }, shades, inks, { a: scale, e: left, f: top }) {
  const { width } = image;
  for (let i = 0; i < count; i++) {
    const size = (radii[i] * scale * STAMPS_A_PIXEL + 0.5) | 0;
    stamps[size] ??= createStamp(size / STAMPS_A_PIXEL, width);
    const { pixels, shift } = stamps[size];
    const corner = ((y[i] * scale + top + shift) | 0) * width + ((x[i] * scale + left + shift) | 0);
    const ink = inks[shades[i]];
    for (let k = 0; k < pixels.length; k += 2) buffer[corner + pixels[k]] = ink | pixels[k + 1];
  }
}
