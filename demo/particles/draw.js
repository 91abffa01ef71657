import { colors } from '../../web/site/theme.js';
import { fillCircle } from '../shared/stage.js';
import { drawPixels } from './pixels.js';
import { visibleIn } from './view.js';

/** @import { Scene } from './presets.js' */
/** @import { View } from './view.js' */

/** Past this count, particles go into a pixel buffer. */
const MOST_ARCS = 1024;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 * @param {View} view
 */
export function drawParticles(context, scene, view) {
  const palette = [colors.blue, colors.accent, colors.gold];
  if (scene.count > MOST_ARCS && view.magnification === 1) {
    drawPixels(context, scene, palette);
    return;
  }
  const { x, y, radii, shades } = scene;
  const visible = visibleIn(scene, view);
  for (const [shade, color] of palette.entries()) {
    context.fillStyle = color;
    for (const i of visible) {
      if (shades[i] === shade) fillCircle(context, x[i], y[i], radii[i]);
    }
  }
}
