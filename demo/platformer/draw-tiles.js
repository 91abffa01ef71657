// The map's tiles, drawn from their types and collision shapes in the page's own colours.
import { colors } from '../../web/site/theme.js';
import { areaOf, slab } from './pen.js';

/** @import { Bounds, Tilemap } from 'sweepbox' */
/** @import { Game } from './game.js' */

/** Tiled's flags, in the top bits of a tile's id. */
const [FLIP_X, FLIP_Y, SWAP] = [0x80000000, 0x40000000, 0x20000000];
const GRASS = 4;

/** @param {CanvasRenderingContext2D} context @param {Game} game @param {Bounds} seen */
export function drawTiles(context, { map, tileAt }, seen) {
  const { tileWidth: width, tileHeight: height } = map;
  const [earth, pebbles] = [new Path2D(), new Path2D()];
  const firstColumn = Math.floor((seen.minX - map.x) / width);
  for (let column = firstColumn; map.x + column * width < seen.maxX; column++) {
    for (let row = 0; row < map.rows; row++) {
      const tile = tileAt({ column, row });
      if (!tile) continue;
      const [x, y] = [map.x + column * width, map.y + row * height];
      if (tile.type === 'plank') {
        slab(context, colors.teal, x + 1, y, width - 2, 6);
      } else if (tile.type === 'brick') {
        drawBrick(context, x, y, width, height / 2);
      } else if (tile.kind === 'solid') {
        earth.rect(x, y, width, height);
        // Scattered by the cell, so that they stay put.
        const scatter = (column * 37 + row * 101) ** 2 % 211;
        const [left, top] = [x + 3 + (scatter % 17), y + 6 + (scatter % 19)];
        if (scatter % 2) pebbles.roundRect(left, top, 5 + (scatter % 5), 4, 2);
      } else {
        const placing = placingOf(map, map.get(column, row), x, y);
        for (const part of tile.kind) earth.addPath(areaOf(part), placing);
      }
    }
  }
  // A green copy that is a little higher shows along every edge that faces up.
  context.translate(0, -GRASS / 2);
  context.fillStyle = colors.green;
  context.fill(earth);
  context.translate(0, GRASS);
  context.fillStyle = colors.rule;
  context.fill(earth);
  context.translate(0, -GRASS / 2);
  context.fillStyle = `${colors.muted}30`;
  context.fill(pebbles);
}

/** @param {CanvasRenderingContext2D} context @param {number} x @param {number} y @param {number} width @param {number} course */
function drawBrick(context, x, y, width, course) {
  slab(context, colors.violet, x + 1, y + 1, width - 2, course - 2);
  for (const left of [x, x + width / 2]) {
    slab(context, colors.violet, left + 1, y + course + 1, width / 2 - 2, course - 2);
  }
}

/** Takes a tile's shapes to a cell, flipped as its id says. @param {Tilemap} map @param {number} id @param {number} x @param {number} y */
function placingOf({ tileWidth: width, tileHeight: height }, id, x, y) {
  const placing = new DOMMatrix().translate(x, y);
  if (id & FLIP_X) placing.translateSelf(width, 0).scaleSelf(-1, 1);
  if (id & FLIP_Y) placing.translateSelf(0, height).scaleSelf(1, -1);
  if (id & SWAP) placing.multiplySelf({ a: 0, b: height / width, c: width / height, d: 0 });
  return placing;
}
