// A grid of boxes in JS, whose cells are searched by a double loop or by a sweep. One endless cell
// makes it a plain sweep, so that all three methods of the sweep article share their code.
import { meet, meetInY } from './boxes.js';

/** @import { Box, Search } from './boxes.js' */
/** @typedef {(a: Box, b: Box) => void} Report */

// Cells are counted from the middle of this range, which keeps keys small integers.
const MOST_COLUMNS = 2 ** 15;

/** @param {Box} a @param {Box} b */
const byStart = (a, b) => a.minX - b.minX;

/** @param {Box[]} movers @param {Box[]} statics @param {Report} report */
export function loopOverCell(movers, statics, report) {
  for (let i = 0; i < movers.length; i++) {
    const a = movers[i];
    for (let j = i + 1; j < movers.length; j++) if (meet(a, movers[j])) report(a, movers[j]);
    for (const b of statics) if (meet(a, b)) report(a, b);
  }
}

/** @param {Box[]} movers @param {Box[]} statics Sorted already. @param {Report} report */
export function sweepCell(movers, statics, report) {
  movers.sort(byStart);
  for (let i = 0, j = 0; i < movers.length; ) {
    if (j < statics.length && statics[j].minX < movers[i].minX) {
      scan(statics[j++], movers, i, report);
    } else {
      scan(movers[i], statics, j, report);
      scan(movers[i++], movers, i, report);
    }
  }
}

/** @param {Box} box @param {Box[]} sorted @param {number} from @param {Report} report */
function scan(box, sorted, from, report) {
  for (let at = from; at < sorted.length && sorted[at].minX <= box.maxX; at++) {
    if (meetInY(box, sorted[at])) report(box, sorted[at]);
  }
}

/**
 * @param {number} size Of a cell.
 * @param {typeof sweepCell} searchCell
 * @param {Box[]} [statics] Put in their cells and sorted once. They never pair with each other.
 * @returns {Search}
 */
export function cellSearch(size, searchCell, statics = []) {
  /** @param {number} position */
  const cellAt = (position) => (Math.floor(position / size) + MOST_COLUMNS / 2) | 0;

  /** @param {Box[]} boxes */
  function fill(boxes) {
    /** @type {Map<number, Box[]>} */
    const cells = new Map();
    for (const box of boxes) {
      for (let row = cellAt(box.minY), top = cellAt(box.maxY); row <= top; row++) {
        for (let column = cellAt(box.minX), right = cellAt(box.maxX); column <= right; column++) {
          const cell = cells.get(row * MOST_COLUMNS + column);
          if (cell) cell.push(box);
          else cells.set(row * MOST_COLUMNS + column, [box]);
        }
      }
    }
    return cells;
  }

  const staticCells = fill(statics.toSorted(byStart));
  /** @type {Box[]} */
  const none = [];
  return (movers, pairs) => {
    let key = 0;
    /** A pair belongs to the cell that holds the lowest corner of its overlap. @type {Report} */
    const report = (a, b) => {
      const row = cellAt(Math.max(a.minY, b.minY));
      if (row * MOST_COLUMNS + cellAt(Math.max(a.minX, b.minX)) === key) pairs.add(a.id, b.id);
    };
    fill(movers).forEach((cell, cellKey) => {
      key = cellKey;
      searchCell(cell, staticCells.get(key) ?? none, report);
    });
  };
}
