import { colors } from '../../web/site/theme.js';
import { fillCircle } from '../shared/stage.js';
import { drawPixels } from './pixels.js';
import { visibleIn } from './view.js';

/** @import { Scene } from './presets.js' */
/** @import { View } from './view.js' */

/** Past this count, particles go into a pixel buffer. */
const MOST_ARCS = 1024;
/** A particle that touches this many others is packed in. */
const PACKED = 6;
/** For each number of contacts, an index into the palette. */
const SHADES = new Uint8Array(256).fill(1, 1).fill(2, PACKED);

let shades = new Uint8Array();

/** @param {number} count @param {Uint32Array} pairs */
function shadeByContacts(count, pairs) {
  if (shades.length !== count) shades = new Uint8Array(count);
  const contacts = shades.fill(0);
  for (let k = 0; k < pairs.length; k++) contacts[pairs[k]]++;
  for (let i = 0; i < count; i++) contacts[i] = SHADES[contacts[i]];
}

/**
 * Colours each particle by how many others it touches.
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 * @param {Uint32Array} pairs
 * @param {View} view
 */
export function drawParticles(context, scene, pairs, view) {
  const palette = [colors.blue, colors.accent, colors.gold];
  shadeByContacts(scene.count, pairs);
  if (scene.count > MOST_ARCS && view.magnification === 1) {
    drawPixels(context, scene, shades, palette);
    return;
  }
  const { x, y, radii } = scene;
  const visible = visibleIn(scene, view);
  for (const [shade, color] of palette.entries()) {
    context.fillStyle = color;
    for (const i of visible) {
      if (shades[i] === shade) fillCircle(context, x[i], y[i], radii[i]);
    }
  }
}
