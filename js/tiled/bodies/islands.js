// The chunks of an infinite layer go in one tilemap, which has no seam, if one can hold them.
import { MAX_TILES } from '../../generated/layout-2d.js';

/** @import { Cells, Chunk } from '../format/tile-data.js' */

/** The empty cells that must lie between two tilemaps of a layer, so that few bodies touch both. */
const MIN_GAP = 32;

/** @type {(areas: Cells[]) => Cells} One cell, if there are none. */
export function around(areas) {
  if (areas.length === 0) return { column: 0, row: 0, columns: 1, rows: 1 };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { column, row, columns, rows } of areas) {
    left = Math.min(left, column);
    top = Math.min(top, row);
    right = Math.max(right, column + columns);
    bottom = Math.max(bottom, row + rows);
  }
  return { column: left, row: top, columns: right - left, rows: bottom - top };
}

/** @type {(chunks: Chunk[]) => Chunk[][]} */
export function islands(chunks) {
  const { columns, rows } = around(chunks);
  if (columns * rows <= MAX_TILES) return [chunks];
  /** @param {Chunk[]} group */
  const cutBothWays = (group) =>
    cutAtGaps(group, 'column', 'columns').flatMap((strip) => cutAtGaps(strip, 'row', 'rows'));
  // A cut one way can open a gap the other way.
  return cutBothWays(chunks).flatMap(cutBothWays);
}

/** @type {(chunks: Chunk[], start: 'column' | 'row', size: 'columns' | 'rows') => Chunk[][]} */
function cutAtGaps(chunks, start, size) {
  /** @type {Chunk[][]} */
  const groups = [];
  let end = -Infinity;
  for (const chunk of chunks.toSorted((a, b) => a[start] - b[start])) {
    if (chunk[start] - end >= MIN_GAP) groups.push([]);
    groups[groups.length - 1].push(chunk);
    end = Math.max(end, chunk[start] + chunk[size]);
  }
  return groups;
}
