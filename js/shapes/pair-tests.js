// One-off tests of two placed shapes, in the instance that a dimension's one-off calls share.
import { shapeData, uploadShape } from './shape.js';
import { sharedStage } from './space.js';

/** @import { Shape } from './shape.js' */
/** @import { Space } from './space.js' */

// Shapes stay uploaded until there are this many, or their blocks take this much.
const MAX_KEPT_SHAPES = 1024;
const MAX_KEPT_BYTES = 32 * 2 ** 20;

/**
 * @template Contact, Hit
 */
export class PairTester {
  #stage;
  /** @type {Map<Shape, number>} */
  #addresses = new Map();
  #keptBytes = 0;

  /** @param {Space<Contact, Hit>} space */
  constructor(space) {
    this.#stage = sharedStage(space);
  }

  /** @type {(a: unknown, b: unknown) => Contact | null} */
  collide(a, b) {
    const stage = this.#place(a, b);
    const { placed, target, contact } = stage.at;
    if (!stage.exports.sb_collide(placed, target, contact)) return null;
    return stage.space.readContact(stage, contact, a, b, 1, 1, 0);
  }

  /** @type {(a: unknown, dx: number, dy: number, dz: number, b: unknown) => Hit | null} */
  cast(a, dx, dy, dz, b) {
    const stage = this.#place(a, b);
    const { placed, target, motion, hit, refusal } = stage.at;
    stage.putVector(motion, dx, dy, dz);
    if (stage.exports.sb_check_motion(motion, refusal)) {
      throw stage.explain({ motion: { dx, dy, dz } });
    }
    if (!stage.exports.sb_cast(placed, motion, target, hit)) return null;
    return stage.space.readHit(stage, hit, b, 0);
  }

  /**
   * Stages two placed shapes.
   * @param {unknown} a
   * @param {unknown} b
   */
  #place(a, b) {
    const stage = this.#stage;
    const first = stage.space.readPose('a', a);
    const second = stage.space.readPose('b', b);
    const firstShape = this.#addresses.get(first.shape) ?? this.#upload(first.shape, second.shape);
    const secondShape =
      this.#addresses.get(second.shape) ?? this.#upload(second.shape, first.shape);
    stage.place(stage.at.placed, 'a', first, firstShape);
    stage.place(stage.at.target, 'b', second, secondShape);
    return stage;
  }

  /**
   * @param {Shape} shape
   * @param {Shape} partner The call's other shape, which must stay.
   */
  #upload(shape, partner) {
    if (this.#addresses.size >= MAX_KEPT_SHAPES || this.#keptBytes >= MAX_KEPT_BYTES) {
      this.#releaseAllBut(partner);
    }
    const address = uploadShape(this.#stage, shape);
    this.#addresses.set(shape, address);
    this.#keptBytes += blockBytes(shape);
    return address;
  }

  /** @param {Shape} kept */
  #releaseAllBut(kept) {
    for (const [shape, address] of this.#addresses) {
      if (shape === kept) continue;
      this.#stage.exports.sb_shape_destroy(address);
      this.#addresses.delete(shape);
      this.#keptBytes -= blockBytes(shape);
    }
  }
}

/** @param {Shape} shape */
function blockBytes(shape) {
  return shapeData(shape).block?.length ?? 0;
}
