/** @import { Scene } from './presets.js' */

/**
 * The part of the scene on the stage, in the scene's units.
 * @typedef {object} View
 * @property {number} x Its middle.
 * @property {number} y
 * @property {number} left
 * @property {number} top
 * @property {number} right
 * @property {number} bottom
 * @property {number} zoom CSS pixels for each unit.
 * @property {number} magnification 1 when the whole scene shows.
 */

/** Keeps the particles at the walls wholly inside the pixel buffer. In CSS pixels. */
const INSET = 3;
/** The least zoom at which a method's cells and boxes can be made out. */
const LEGIBLE_ZOOM = 5;

/**
 * @param {Scene} scene
 * @param {{ width: number, height: number }} stage
 * @param {boolean} legible Whether to magnify, if the particles are tiny.
 * @returns {View}
 */
export function viewOf({ width, height, focusY }, stage, legible) {
  const fit = Math.min((stage.width - 2 * INSET) / width, (stage.height - 2 * INSET) / height);
  const magnification = legible ? Math.ceil(LEGIBLE_ZOOM / fit) : 1;
  const zoom = fit * magnification;
  const halfWidth = Math.min(stage.width / zoom, width) / 2;
  const halfHeight = Math.min(stage.height / zoom, height) / 2;
  const x = width / 2;
  const y = Math.min(focusY, height - halfHeight);
  const [left, right] = [x - halfWidth, x + halfWidth];
  return { x, y, left, right, top: y - halfHeight, bottom: y + halfHeight, zoom, magnification };
}

/**
 * The indices of the particles in view.
 * @param {Scene} scene
 * @param {View} view
 */
export function visibleIn({ count, x, y, radii }, { left, top, right, bottom }) {
  const visible = [];
  for (let i = 0; i < count; i++) {
    const r = radii[i];
    if (x[i] + r > left && x[i] - r < right && y[i] + r > top && y[i] - r < bottom) visible.push(i);
  }
  return visible;
}
