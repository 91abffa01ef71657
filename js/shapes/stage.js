// An instance of a world module, with room for the arguments and results of its calls. The exports
// are the public C functions, which take structs by address, even those declared by value.
//
// C checks every number. What is not a number goes in as NaN, so that it is refused there too.
import { invalidArgument } from '../runtime/check.js';
import { compile, Instance, noMemory, outOfMemory } from '../runtime/wasm.js';
import { HeldShapes } from './held-shapes.js';

/** @import { Shape } from './shape.js' */
/** @import { Layout, Pose, Space } from './space.js' */

/**
 * A call's arguments as the user gave them, under the names that C has for them: for example
 * `{ motion: { dx, dy } }`. A vector lists its axes in order.
 * @typedef {Record<string, Record<string, unknown>>} Arguments
 */

/** @param {unknown} value */
export function numberOrNaN(value) {
  return typeof value === 'number' ? value : NaN;
}

export class Stage extends Instance {
  shapes = new HeldShapes(this);
  #scratch = 0;
  #scratchBytes = 0;

  /** @param {Space} space */
  constructor(space) {
    super(compile(space.module));
    this.space = space;
    this.layout = space.layout;
    const base = this.exports.calloc(1, space.layout.STAGE.BYTES);
    if (!base) throw outOfMemory('there was no room for a world');
    const addresses = Object.entries(space.layout.STAGE).map(([name, at]) => [name, base + at]);
    /** The address of each member of the sb_stage. */
    this.at = /** @type {Layout['STAGE']} */ (Object.fromEntries(addresses));
  }

  /**
   * A block that you must `free`.
   * @param {number} bytes
   * @param {string} purpose Completes "no memory left …".
   */
  allocate(bytes, purpose) {
    const address = bytes < 2 ** 31 ? this.exports.malloc(bytes) >>> 0 : 0;
    this.refresh();
    if (address === 0) throw noMemory(purpose);
    return address;
  }

  /**
   * A block that lasts until this is next called, so that a steady frame allocates nothing.
   * @param {number} bytes
   * @param {string} purpose
   */
  scratch(bytes, purpose) {
    if (bytes > this.#scratchBytes) {
      const block = this.allocate(2 * bytes, purpose);
      this.exports.free(this.#scratch);
      this.#scratch = block;
      this.#scratchBytes = 2 * bytes;
    }
    return this.#scratch;
  }

  /**
   * Lends a block for the length of a call.
   * @template T
   * @param {number} bytes
   * @param {string} purpose
   * @param {(address: number) => T} use
   */
  withBlock(bytes, purpose, use) {
    const address = this.allocate(bytes, purpose);
    try {
      return use(address);
    } finally {
      this.exports.free(address);
      this.refresh();
    }
  }

  /**
   * The pointer or count at an address.
   * @param {number} address
   */
  word(address) {
    return this.u32[address >>> 2];
  }

  /** @param {number} address Of a pointer to a C string. */
  text(address) {
    const start = this.word(address);
    return new TextDecoder().decode(this.u8.subarray(start, this.u8.indexOf(0, start)));
  }

  /**
   * Writes an sb_vec, and returns its address. 2D ignores the z.
   * @type {(address: number, x: unknown, y: unknown, z: unknown) => number}
   */
  putVector(address, x, y, z) {
    const { f64 } = this;
    const first = address >>> 3;
    f64[first] = numberOrNaN(x);
    f64[first + 1] = numberOrNaN(y);
    if (this.space.dim === 3) f64[first + 2] = numberOrNaN(z);
    return address;
  }

  /**
   * Writes the scale of the staged sb_body_def. C would take 0 for 1, where JS users get an error.
   * @param {unknown} scale
   */
  putScale(scale) {
    this.f64[(this.at.def + this.layout.BODY_DEF.scale) >>> 3] = numberOrNaN(scale) || NaN;
  }

  /**
   * Writes the shape and the placing of the staged sb_body_def.
   * @param {Pose} pose
   * @param {number} shape The address of its shape.
   */
  putPose(pose, shape) {
    const { def } = this.at;
    const { BODY_DEF } = this.layout;
    this.u32[(def + BODY_DEF.shape) >>> 2] = shape;
    this.putVector(def + BODY_DEF.position, pose.x, pose.y, pose.z);
    this.space.putOrientation(this, def + BODY_DEF.orientation, pose.orientation);
    this.putScale(pose.scale);
    this.u32[(def + BODY_DEF.flags) >>> 2] = pose.flips;
  }

  /**
   * Checks a pose and writes it as an sb_placed, whose address it returns. `partner` is the
   * call's other shape, if it has one.
   * @type {(address: number, name: string, pose: Pose, partner?: Shape) => number}
   */
  place(address, name, pose, partner) {
    const { def, refusal } = this.at;
    this.putPose(pose, this.shapes.borrow(pose.shape, partner));
    if (this.exports.sb_place(def, address, refusal)) throw this.explainPose(`${name}.`, pose);
    return address;
  }

  /**
   * Checks a placed shape and writes it as the staged sb_placed, whose address it returns.
   * @param {unknown} placed
   */
  putPlaced(placed) {
    return this.place(this.at.placed, 'placed', this.space.readPose('placed', placed));
  }

  /** @param {unknown} placed */
  boundsOf(placed) {
    this.exports.sb_bounds_of(this.at.bounds, this.putPlaced(placed));
    return this.space.readBounds(this, this.at.bounds);
  }

  /**
   * The error for the staged sb_refusal.
   * @param {Arguments} given
   * @param {string} [owner] Goes before the name of the argument.
   * @param {number} [index] The row at fault.
   */
  explain(given, owner = '', index = undefined) {
    const { refusal } = this.at;
    const { argument, axis, expected } = this.layout.REFUSAL;
    const axes = Object.entries(given[this.text(refusal + argument)]);
    const [name, value] = axes[this.word(refusal + axis)];
    return invalidArgument(owner + name, value, this.text(refusal + expected), index);
  }

  /** @type {(owner: string, pose: Pose) => Error} */
  explainPose(owner, { x, y, z, orientation, scale }) {
    const turn = { [this.space.orientationName]: orientation };
    return this.explain({ position: { x, y, z }, orientation: turn, scale: { scale } }, owner);
  }
}
