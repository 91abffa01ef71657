// Bounds and nearest queries among static boxes, against Flatbush's packed tree.
import Flatbush from 'flatbush';
import { rng } from '../scenes/scenes.js';
import { createBlocks, fieldSide, squaredDistance, worldOf } from '../scenes/static-boxes.js';

const BLOCKS = 100_000;

/**
 * A frame of 1,000 queries at new places, whose answer is the sum of theirs.
 * @param {(x: number, y: number) => number} query
 * @returns {import('./race.js').Frame}
 */
function frameOf(query) {
  const random = rng(10);
  const side = fieldSide(BLOCKS);
  return () => {
    let answer = 0;
    for (let i = 0; i < 1000; i++) answer += query(side * random(), side * random());
    return answer;
  };
}

/**
 * @param {import('../scenes/static-boxes.js').Block[]} blocks
 * @param {number} nodeSize Each race gives the fastest of 4, 6, 8, 12, 16 and 32.
 */
function flatbushOf(blocks, nodeSize) {
  const index = new Flatbush(blocks.length, nodeSize);
  for (const { x, y, width, height } of blocks) {
    index.add(x - width / 2, y - height / 2, x + width / 2, y + height / 2);
  }
  index.finish();
  return index;
}

/**
 * @param {number} size
 * @param {number} nodeSize
 * @returns {import('./race.js').Race}
 */
function boundsQueries(size, nodeSize) {
  const inSweepbox = () => {
    const world = worldOf(createBlocks(BLOCKS));
    return frameOf((x, y) => world.queryBounds(x, y, x + size, y + size).length);
  };
  const inFlatbush = () => {
    const index = flatbushOf(createBlocks(BLOCKS), nodeSize);
    return frameOf((x, y) => index.search(x, y, x + size, y + size).length);
  };
  return {
    title: `1,000 bounds queries, ${size} × ${size}, among 100,000 static boxes`,
    method: `Flatbush has a nodeSize of ${nodeSize}, and returns indices where sweepbox returns bodies. Building is not timed.`,
    contenders: [
      { name: 'sweepbox', start: inSweepbox },
      { name: 'Flatbush', start: inFlatbush, lead: 1 },
    ],
  };
}

/**
 * @param {number} count
 * @returns {import('./race.js').Race}
 */
function nearestQueries(count) {
  const inSweepbox = () => {
    const blocks = createBlocks(BLOCKS);
    const world = worldOf(blocks);
    return frameOf((x, y) =>
      squaredDistance(blocks[world.nearest(x, y, { count })[count - 1].data], x, y),
    );
  };
  const inFlatbush = () => {
    const blocks = createBlocks(BLOCKS);
    const index = flatbushOf(blocks, 8);
    return frameOf((x, y) =>
      squaredDistance(blocks[index.neighbors(x, y, count)[count - 1]], x, y),
    );
  };
  return {
    title: `1,000 queries for the nearest ${count} among 100,000 static boxes`,
    method:
      'Flatbush has a nodeSize of 8. Both then measure the distance to the last one found. Building is not timed.',
    contenders: [
      { name: 'sweepbox', start: inSweepbox },
      { name: 'Flatbush', start: inFlatbush, lead: count > 1 ? 1.5 : 1, tolerance: 1e-12 },
    ],
  };
}

export const races = [
  boundsQueries(50, 8),
  boundsQueries(500, 32),
  nearestQueries(1),
  nearestQueries(10),
];
