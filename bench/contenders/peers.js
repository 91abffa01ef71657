// The npm libraries that do the same job, each called in its fastest way. Their input is put into
// the form that they want before the timing starts.
import Flatbush from 'flatbush';
import RBush from 'rbush';
import { cycle } from '../scenes/frames.js';
import { digest } from '../timing.js';
import { BOX_INTERSECT, FLATBUSH, RBUSH, TWO_AXES } from './contenders.js';
import { PairList } from './pair-list.js';

/** @import { Scene } from '../scenes/scenes.js' */
/** @import { Contender } from '../timing.js' */
/** @typedef {(a: number, b: number) => boolean} PairFilter */

/** @param {Scene} scene */
const rowsOf = ({ dim, n, boxes }) =>
  Array.from({ length: n }, (_, i) => [...boxes.subarray(2 * dim * i, 2 * dim * (i + 1))]);

/**
 * The two R-trees are 2D, so in 3D they index x and y and this tests z.
 * @type {(boxes: Float32Array, a: number, b: number) => boolean}
 */
const meetInZ = (boxes, a, b) =>
  boxes[6 * a + 2] <= boxes[6 * b + 5] && boxes[6 * b + 2] <= boxes[6 * a + 5];

/** @param {Scene[]} frames */
const caveatFor = ([{ dim }]) => (dim === 3 ? TWO_AXES : undefined);

/**
 * Calls `run` with each setting twice, and from then on with the one that was fastest.
 * @type {<T>(settings: number[], run: (setting: number) => T) => () => T}
 */
function withFastest(settings, run) {
  const trials = [...settings, ...settings];
  let best = { setting: settings[0], ms: Infinity };
  return () => {
    const setting = trials.shift();
    if (setting === undefined) return run(best.setting);
    const start = performance.now();
    const result = run(setting);
    const ms = performance.now() - start;
    if (ms < best.ms) best = { setting, ms };
    return result;
  };
}

/**
 * Builds an index, then searches it once for each box. Which `nodeSize` is faster depends on the
 * scene, so its first calls try both, and the warm-up covers those.
 * @param {Scene[]} frames
 * @param {PairFilter} [touch] A narrow phase.
 * @returns {Contender}
 */
export function flatbush(frames, touch) {
  const next = cycle(frames);
  const pairs = new PairList();
  /** @param {number} nodeSize */
  const search = (nodeSize) => {
    const { dim, n, boxes } = next();
    const index = new Flatbush(n, nodeSize, Float32Array);
    for (let at = 0; at < boxes.length; at += 2 * dim) {
      index.add(boxes[at], boxes[at + 1], boxes[at + dim], boxes[at + dim + 1]);
    }
    index.finish();
    let a = 0;
    /** Returns false, so that the search builds no list of its own. @param {number} b */
    const visit = (b) => {
      if (a < b && (dim === 2 || meetInZ(boxes, a, b)) && (!touch || touch(a, b))) pairs.add(a, b);
      return false;
    };
    for (let at = 0; a < n; a++, at += 2 * dim) {
      index.search(boxes[at], boxes[at + 1], boxes[at + dim], boxes[at + dim + 1], visit);
    }
    return pairs.take();
  };
  const run = withFastest([16, 8], search);
  return { name: FLATBUSH, run, answer: digest, caveat: caveatFor(frames) };
}

/**
 * Bulk-loads a tree, then searches it once for each box.
 * @param {Scene[]} frames
 * @returns {Contender}
 */
export function rbush(frames) {
  const { dim } = frames[0];
  /** @param {number[]} row @param {number} id */
  const item = (row, id) => ({
    minX: row[0],
    minY: row[1],
    maxX: row[dim],
    maxY: row[dim + 1],
    id,
  });
  const next = cycle(frames.map((scene) => ({ ...scene, items: rowsOf(scene).map(item) })));
  const pairs = new PairList();
  const run = () => {
    const { boxes, items } = next();
    /** @type {RBush<ReturnType<typeof item>>} */
    const tree = new RBush();
    tree.load(items);
    for (const a of items) {
      for (const b of tree.search(a)) {
        if (a.id < b.id && (dim === 2 || meetInZ(boxes, a.id, b.id))) pairs.add(a.id, b.id);
      }
    }
    return pairs.take();
  };
  return { name: RBUSH, run, answer: digest, caveat: caveatFor(frames) };
}

/**
 * @param {Scene[]} frames
 * @param {number} [countA] Uses its two-set mode, between this many first rows and the rest.
 * @returns {Promise<Contender>}
 */
export async function boxIntersect(frames, countA = 0) {
  // It reads Node's `global` as it loads, which a browser lacks.
  Object.assign(globalThis, { global: globalThis });
  // @ts-expect-error It has no type declarations.
  const { default: intersect } = await import('box-intersect');
  const next = cycle(frames.map(rowsOf).map((rows) => [rows.slice(0, countA), rows.slice(countA)]));
  const pairs = new PairList();
  /** @param {number} a @param {number} b */
  const visit = (a, b) => pairs.add(a, countA + b);
  const run = () => {
    const [first, rest] = next();
    if (countA) intersect(first, rest, visit);
    else intersect(rest, visit);
    return pairs.take();
  };
  return { name: BOX_INTERSECT, run, answer: digest };
}

/** @param {Scene[]} frames */
export const peers = async (frames) => [
  flatbush(frames),
  await boxIntersect(frames),
  rbush(frames),
];
