// What a drawn tile puts in each cell that it reaches.
import { MAX_TILES } from '../../generated/layout-2d.js';
import { SweepboxError } from '../../runtime/error.js';
import { sharedStage } from '../../shapes/space.js';
import { space2d } from '../../shapes/space-2d.js';
import { tooMany } from '../limits.js';
import { toRadians } from './angles.js';
import { verticesOf } from './tile-shapes.js';

/** @import { Placed } from '../../index.js' */
/** @import { Grid } from '../format/map.js' */
/** @import { Budget } from '../limits.js' */
/** @import { DrawnTile } from './tile-shapes.js' */

/** @typedef {'solid' | 'one-way' | Placed[]} CellKind The tilemap cuts shapes to the cell. */
/** @typedef {{ column: number, row: number, kind: CellKind }} Piece Counted from the tile's cell. */

/** In pixels. A shape that leaves its tile's image by no more than this is taken for a slip. */
const SLIP = 1;
/** In pixels. It hides the rounding of bounds and scales. */
const ROUNDING = 1e-3;

/**
 * @param {DrawnTile} drawn From the top left of its own cell.
 * @param {Grid} grid
 * @param {Budget} budget
 * @returns {Piece[]}
 */
export function footprint(drawn, { tileWidth, tileHeight }, budget) {
  const { kind, shape, x, y, flipX, flipY, degrees } = drawn;
  const placed = { shape, x, y, flipX, flipY, angle: toRadians(degrees) };
  const [width, height] = degrees ? [drawn.height, drawn.width] : [drawn.width, drawn.height];
  const bounds = kind === 'shaped' ? sharedStage(space2d).boundsOf(placed) : undefined;
  const across = span(x, width, tileWidth, bounds?.minX, bounds?.maxX);
  const down = span(y, height, tileHeight, bounds?.minY, bounds?.maxY);
  budget.spend('vertices', across.count * down.count * (bounds ? verticesOf([placed]) : 1));

  const pieces = [];
  for (let row = down.first; row < down.first + down.count; row++) {
    for (let column = across.first; column < across.first + across.count; column++) {
      const isFilled = kind !== 'shaped' && across.fills(column) && down.fills(row);
      if (kind === 'one-way' && !isFilled) throw partlyOneWay();
      const part = { ...placed, x: x - column * tileWidth, y: y - row * tileHeight };
      pieces.push({ column, row, kind: isFilled ? kind : [part] });
    }
  }
  return pieces;
}

/**
 * The cells along one axis that a shape from `min` to `max` reaches, and those that its image fills.
 * @param {number} centre Of the image.
 * @param {number} size
 * @param {number} cellSize
 */
function span(centre, size, cellSize, min = centre - size / 2, max = centre + size / 2) {
  const [start, end] = [centre - size / 2, centre + size / 2];
  /** @param {number} edge */
  const tidy = (edge) => {
    const inside = Math.min(Math.max(edge, start), end);
    return Math.abs(edge - inside) <= SLIP + ROUNDING ? inside : edge;
  };
  const low = Math.floor((tidy(min) + ROUNDING) / cellSize);
  const high = Math.floor((tidy(max) - ROUNDING) / cellSize);
  // These cross for a line between two cells, which goes in the one nearer the tile's own.
  const first = Math.min(low, Math.max(high, 0));
  if (Math.abs(first) > MAX_TILES) throw tooMany('cells between it and its shapes', MAX_TILES);
  return {
    first,
    count: Math.max(high - first + 1, 1),
    /** @param {number} cell */
    fills: (cell) => start - ROUNDING <= cell * cellSize && (cell + 1) * cellSize <= end + ROUNDING,
  };
}

export function partlyOneWay() {
  return new SweepboxError(
    'INVALID_SHAPE',
    'A one-way tile must fill whole cells, and share none with a shaped tile. Place it on an ' +
      'object layer instead.',
  );
}
