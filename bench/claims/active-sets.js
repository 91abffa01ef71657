// The boxes that a sweep line is crossing: the sweep article's two ways to hold them, and its slip.
import { rng } from '../scenes/scenes.js';
import { meetInY } from './boxes.js';

/** @import { PairList } from '../contenders/pair-list.js' */
/** @import { Box } from './boxes.js' */
/**
 * @typedef {object} ActiveSet
 * @property {(box: Box, pairs: PairList) => void} open Pairs a box with those in the set, and adds it.
 * @property {(box: Box) => void} close
 */

/** @implements {ActiveSet} */
export class ArraySet {
  /** @type {Box[]} */
  #boxes = [];
  /** Where each box is, by its id. @type {number[]} */
  #places = [];

  /** @param {Box} box @param {PairList} pairs */
  open(box, pairs) {
    for (const other of this.#boxes) if (meetInY(box, other)) pairs.add(box.id, other.id);
    this.#places[box.id] = this.#boxes.push(box) - 1;
  }

  /** @param {Box} box */
  close(box) {
    const last = /** @type {Box} */ (this.#boxes.pop());
    if (last === box) return;
    this.#places[last.id] = this.#places[box.id];
    this.#boxes[this.#places[box.id]] = last;
  }
}

/**
 * Tests a box against its two neighbours in y alone, as the article advises. It loses pairs.
 * @implements {ActiveSet}
 */
export class NeighboursOnly {
  /** @type {Box[]} */
  #boxes = [];

  /** @param {Box} box @param {PairList} pairs */
  open(box, pairs) {
    const at = this.#boxes.findLastIndex((other) => isBefore(other, box)) + 1;
    for (const other of this.#boxes.slice(Math.max(0, at - 1), at + 1)) {
      if (meetInY(box, other)) pairs.add(box.id, other.id);
    }
    this.#boxes.splice(at, 0, box);
  }

  /** @param {Box} box */
  close(box) {
    this.#boxes.splice(this.#boxes.indexOf(box), 1);
  }
}

/** @typedef {{ box: Box, rank: number, top: number, left: Tree, right: Tree }} TreeNode */
/** @typedef {TreeNode | null} Tree */

/**
 * An interval tree over y, balanced as a treap. `top` is the highest maximum below a node.
 * @implements {ActiveSet}
 */
export class TreeSet {
  /** @type {Tree} */
  #root = null;
  #random = rng(50);

  /** @param {Box} box @param {PairList} pairs */
  open(box, pairs) {
    pairWith(this.#root, box, pairs);
    const node = { box, rank: this.#random(), top: box.maxY, left: null, right: null };
    this.#root = insert(this.#root, node);
  }

  /** @param {Box} box */
  close(box) {
    this.#root = remove(/** @type {TreeNode} */ (this.#root), box);
  }
}

/** @param {Box} a @param {Box} b */
const isBefore = (a, b) => a.minY < b.minY || (a.minY === b.minY && a.id < b.id);

/** @param {Tree} tree @param {Box} box @param {PairList} pairs */
function pairWith(tree, box, pairs) {
  for (let node = tree; node && node.top >= box.minY; node = node.right) {
    pairWith(node.left, box, pairs);
    if (node.box.minY > box.maxY) return;
    if (node.box.maxY >= box.minY) pairs.add(box.id, node.box.id);
  }
}

/** @param {TreeNode} node */
function refresh(node) {
  const { box, left, right } = node;
  node.top = Math.max(box.maxY, left ? left.top : box.maxY, right ? right.top : box.maxY);
  return node;
}

/** @param {Tree} tree @param {TreeNode} node @returns {TreeNode} */
function insert(tree, node) {
  if (!tree) return node;
  if (isBefore(node.box, tree.box)) {
    const child = insert(tree.left, node);
    tree.left = child;
    if (child.rank <= tree.rank) return refresh(tree);
    tree.left = child.right;
    child.right = refresh(tree);
    return refresh(child);
  }
  const child = insert(tree.right, node);
  tree.right = child;
  if (child.rank <= tree.rank) return refresh(tree);
  tree.right = child.left;
  child.left = refresh(tree);
  return refresh(child);
}

/** @param {TreeNode} tree It holds the box. @param {Box} box @returns {Tree} */
function remove(tree, box) {
  if (tree.box === box) return join(tree.left, tree.right);
  if (isBefore(box, tree.box)) tree.left = remove(/** @type {TreeNode} */ (tree.left), box);
  else tree.right = remove(/** @type {TreeNode} */ (tree.right), box);
  return refresh(tree);
}

/** @param {Tree} low @param {Tree} high @returns {Tree} */
function join(low, high) {
  if (!low || !high) return low ?? high;
  if (low.rank > high.rank) {
    low.right = join(low.right, high);
    return refresh(low);
  }
  high.left = join(low, high.left);
  return refresh(high);
}
