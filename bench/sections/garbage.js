// How much a steady frame adds to the JS heap.
import { getHeapStatistics } from 'node:v8';
import { BroadPhase } from 'sweepbox/broad';
import { count } from '../format.js';
import { target } from '../report.js';
import { scenes } from '../scenes/scenes.js';
import { median } from '../timing.js';
import { throughArrays } from '../worlds/survivors/survivors.js';

const ROWS = 200;
const FRAMES = 500;
const BATCHES = 21;
const VIEW = 'one view';

/**
 * The median passes over the batches that ran unoptimised, or that a collection fell in.
 * @param {() => unknown} frame
 */
function bytesPerFrame(frame) {
  // Results are kept, so that the compiler cannot leave them out.
  const kept = [frame()];
  const batches = Array.from({ length: BATCHES }, () => {
    const before = getHeapStatistics().used_heap_size;
    for (let i = 0; i < FRAMES; i++) kept[0] = frame();
    return (getHeapStatistics().used_heap_size - before) / FRAMES;
  });
  return Math.floor(median(batches.filter((bytes) => bytes >= 0)));
}

function createFrames() {
  const { boxes, circles } = scenes.uniform(ROWS);
  const [x, y, radii] = [0, 1, 2].map((column) => circles.filter((_, i) => i % 3 === column));
  const broad = new BroadPhase({ capacity: ROWS });
  broad.boxes.set(boxes);
  return {
    [VIEW]: () => boxes.subarray(0, 2),
    findPairs: () => broad.findPairs(ROWS),
    findPairsBetween: () => broad.findPairsBetween(ROWS / 2, ROWS / 2),
    findCirclePairs: () => broad.findCirclePairs(x, y, radii),
    separateCircles: () => broad.separateCircles(x, y, radii),
    'survivors through arrays': throughArrays(),
  };
}

/** @type {import('../section.js').Section<{ name: string, bytes: number }>} */
export const garbage = {
  title: 'Garbage',
  method: "The growth of V8's heap in a steady frame, beside that of making one typed-array view.",
  jobs: () =>
    Object.entries(createFrames()).map(([name, frame]) => ({
      name,
      run: async () => ({ name, bytes: bytesPerFrame(frame) }),
    })),
  readings: ({ name, bytes }) =>
    name === VIEW ? [] : [{ name: 'a frame', value: bytes, unit: 'bytes' }],
  report(rows) {
    const view = Number(rows.find(({ name }) => name === VIEW)?.bytes);
    const calls = rows.filter(({ name }) => name !== VIEW);
    return {
      tables: [{ head: ['call', 'bytes'], body: rows.map((row) => [row.name, count(row.bytes)]) }],
      targets: target(
        "A frame's garbage over that of one view",
        calls.map(({ name, bytes }) => [name, bytes / view]),
        { atMost: 1 },
      ),
    };
  },
};
