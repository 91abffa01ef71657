// Shapes are data that JS owns. An instance gets its own copy of one, for as long as it needs it.
import { invalidArgument } from '../check.js';
import { SweepboxError } from '../error.js';

/** @import { Instance } from '../wasm.js' */

/**
 * @typedef {object} ShapeData
 * @property {2 | 3} dim
 * @property {string} kind The name of its factory, such as `circle`.
 * @property {number[] | Float64Array} numbers The factory's checked arguments; a polygon's outline.
 * @property {Uint8Array | null} block A finished sb_shape, for a shape that is costly to build.
 */

const FACTORY_KEY = {};
const FACTORIES = {
  2: "a shape from circle(), box(), capsule(), segment() or polygon() of 'sweepbox'",
  3: "a shape from sphere() or cuboid() of 'sweepbox/3d'",
};

/** @type {(value: object) => ShapeData | undefined} */
let dataIfShape;

/**
 * Immutable geometry about its own origin. Any number of bodies and worlds may share one.
 * @template {2 | 3} [Dim=any]
 */
export class Shape {
  #data;

  /**
   * Shapes come from functions such as `circle()` and `sphere()`.
   * @param {never} key
   * @param {never} data
   */
  constructor(key, data) {
    if (key !== FACTORY_KEY) {
      throw new SweepboxError(
        'INVALID_ARGUMENT',
        'A Shape cannot be constructed; call a function such as circle() or sphere().',
      );
    }
    this.#data = data;
    Object.freeze(this);
  }

  /**
   * 2 for a shape of `sweepbox`, 3 for one of `sweepbox/3d`.
   * @returns {Dim}
   */
  get dimensions() {
    return /** @type {Dim} */ (shapeData(this).dim);
  }

  static {
    dataIfShape = (value) => (#data in value ? value.#data : undefined);
  }
}

/**
 * Makes a shape of arguments that are already checked. Without a block, uploading it calls the
 * export `shape_<kind>(...numbers)`, which returns a malloc'ed sb_shape, or NULL for lack of memory.
 * @template {2 | 3} Dim
 * @param {Dim} dim
 * @param {ShapeData['kind']} kind
 * @param {ShapeData['numbers']} numbers
 * @param {ShapeData['block']} [block]
 * @returns {Shape<Dim>}
 */
export function makeShape(dim, kind, numbers, block = null) {
  const data = { dim, kind, numbers, block };
  return new Shape(/** @type {never} */ (FACTORY_KEY), /** @type {never} */ (data));
}

/**
 * What a shape was made of. It must not be changed, or shown to the user.
 * @param {Shape} shape
 */
export function shapeData(shape) {
  return /** @type {ShapeData} */ (dataIfShape(shape));
}

/**
 * @param {unknown} value
 * @returns {value is Shape}
 */
export function isShape(value) {
  return typeof value === 'object' && value !== null && dataIfShape(value) !== undefined;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {2 | 3} dim
 * @param {string} [property] Of `name`. The two are joined only for a message.
 * @returns {Shape}
 */
export function checkShape(name, value, dim, property = '') {
  if (!isShape(value)) throw invalidArgument(name + property, value, FACTORIES[dim]);
  const data = shapeData(value);
  if (data.dim === dim) return value;
  throw new SweepboxError(
    'INVALID_ARGUMENT',
    `${name}${property} is a ${data.dim}D ${data.kind}; it must be ${FACTORIES[dim]}.`,
  );
}

/**
 * Copies a shape into an instance, and renews the instance's views: its memory may have grown.
 * @param {Instance} instance
 * @param {Shape} shape
 * @returns {number} The address of an sb_shape, valid until releaseShape().
 */
export function uploadShape(instance, shape) {
  const { kind, numbers, block } = shapeData(shape);
  const { exports } = instance;
  const address =
    (block ? exports.shape_allocate(block.length) : exports[`shape_${kind}`](...numbers)) >>> 0;
  instance.refresh();
  if (address === 0) {
    throw new SweepboxError(
      'CAPACITY',
      `There is no WebAssembly memory left for another ${kind}. Remove bodies that you no longer ` +
        'need, or let bodies share their shapes.',
    );
  }
  if (block) instance.u8.set(block, address);
  return address;
}

/**
 * @param {Instance} instance
 * @param {number} address From uploadShape().
 */
export function releaseShape(instance, address) {
  instance.exports.shape_release(address);
}
