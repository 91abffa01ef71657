// The sweep article's method in JS: sort the ends of the boxes along x, and pass over them in order.

/** @import { ActiveSet } from './active-sets.js' */
/** @import { Box, Search } from './boxes.js' */
/** @typedef {{ at: number, id: number, isEnd: number }} End `isEnd` is 0 or 1. */
/** @typedef {(boxes: Box[]) => End[]} Sorter A box's id is its index. */

/** A start comes before an end at the same place, so that touching counts. */
const compare = (/** @type {End} */ a, /** @type {End} */ b) => a.at - b.at || a.isEnd - b.isEnd;

/** @param {Box[]} boxes @returns {End[]} */
const endsOf = (boxes) =>
  boxes.flatMap(({ id, minX, maxX }) => [
    { at: minX, id, isEnd: 0 },
    { at: maxX, id, isEnd: 1 },
  ]);

/** @param {End[]} ends @param {Box[]} boxes */
function update(ends, boxes) {
  for (const end of ends) end.at = end.isEnd ? boxes[end.id].maxX : boxes[end.id].minX;
  return ends;
}

/** Sorts from the order of the boxes each time. @param {Box[]} first @returns {Sorter} */
export function sortingAfresh(first) {
  const ends = endsOf(first);
  return (boxes) => update(ends, boxes).toSorted(compare);
}

/** Repairs the last frame's order by insertion sort. @param {Box[]} first @returns {Sorter} */
export function repairing(first) {
  const ends = endsOf(first).sort(compare);
  return (boxes) => {
    update(ends, boxes);
    for (let i = 1; i < ends.length; i++) {
      const end = ends[i];
      let at = i;
      for (; at > 0 && compare(ends[at - 1], end) > 0; at--) ends[at] = ends[at - 1];
      ends[at] = end;
    }
    return ends;
  };
}

/** @param {Sorter} sort @param {ActiveSet} active @returns {Search} */
export const eventSweep = (sort, active) => (boxes, pairs) => {
  for (const { id, isEnd } of sort(boxes)) {
    if (isEnd) active.close(boxes[id]);
    else active.open(boxes[id], pairs);
  }
};
