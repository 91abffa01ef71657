// One-off tests of two placed shapes, in the instance that a dimension's one-off calls share.
import { outOfMemory } from '../wasm.js';
import { releaseShape, shapeData, uploadShape } from './shape.js';

/** @import { Shape } from './shape.js' */
/** @import { Space } from './space.js' */

// Shapes stay uploaded until there are this many, or their blocks take this much.
const MAX_KEPT_SHAPES = 1024;
const MAX_KEPT_BYTES = 32 * 2 ** 20;

/**
 * @template Contact, Hit
 */
export class PairTester {
  #space;
  #instance;
  /** The address of an sb_pair_test: two placed shapes, and then the result. */
  #test;
  #result;
  /** @type {Map<Shape, number>} */
  #addresses = new Map();
  #keptBytes = 0;

  /** @param {Space<any, Contact, Hit>} space */
  constructor(space) {
    this.#space = space;
    this.#instance = space.shared();
    this.#test = this.#instance.exports.pair_create() >>> 0;
    if (this.#test === 0) throw outOfMemory('the memory of one-off calls is full');
    this.#result = this.#test + 2 * space.placedBytes;
  }

  /**
   * @param {unknown} a
   * @param {unknown} b
   */
  collide(a, b) {
    this.#stage(a, b);
    if (!this.#instance.exports.pair_collide(this.#test)) return null;
    this.#instance.refresh();
    return this.#space.readContact(this.#instance, this.#result, a, b, 1, 1, 0);
  }

  /**
   * @param {unknown} a
   * @param {number} dx
   * @param {number} dy
   * @param {number} dz Ignored in 2D.
   * @param {unknown} b
   */
  cast(a, dx, dy, dz, b) {
    this.#stage(a, b);
    if (!this.#instance.exports.pair_cast(this.#test, dx, dy, dz)) return null;
    this.#instance.refresh();
    return this.#space.readHit(this.#instance, this.#result, b, 0);
  }

  /**
   * @param {unknown} a
   * @param {unknown} b
   */
  #stage(a, b) {
    const space = this.#space;
    const first = space.checkPlaced('a', a);
    const second = space.checkPlaced('b', b);
    const firstShape = this.#addresses.get(first.shape) ?? this.#upload(first.shape, second.shape);
    const secondShape =
      this.#addresses.get(second.shape) ?? this.#upload(second.shape, first.shape);
    this.#instance.refresh();
    space.writePlaced(this.#instance, this.#test, first, firstShape);
    space.writePlaced(this.#instance, this.#test + space.placedBytes, second, secondShape);
  }

  /**
   * @param {Shape} shape
   * @param {Shape} partner The call's other shape, which must stay.
   */
  #upload(shape, partner) {
    if (this.#addresses.size >= MAX_KEPT_SHAPES || this.#keptBytes >= MAX_KEPT_BYTES) {
      this.#releaseAllBut(partner);
    }
    const address = uploadShape(this.#instance, shape);
    this.#addresses.set(shape, address);
    this.#keptBytes += blockBytes(shape);
    return address;
  }

  /** @param {Shape} kept */
  #releaseAllBut(kept) {
    for (const [shape, address] of this.#addresses) {
      if (shape === kept) continue;
      releaseShape(this.#instance, address);
      this.#addresses.delete(shape);
      this.#keptBytes -= blockBytes(shape);
    }
  }
}

/** @param {Shape} shape */
function blockBytes(shape) {
  return shapeData(shape).block?.length ?? 0;
}
