// Shapes are data that JS owns. An instance gets its own copy of one, for as long as it needs it.
import { MAX_EXTENT, SHAPE_KIND } from '../generated/layout-common.js';
import { describe, invalidArgument } from '../runtime/check.js';
import { SweepboxError } from '../runtime/error.js';
import { noMemory } from '../runtime/wasm.js';

/** @import { Stage } from './stage.js' */

/**
 * @typedef {object} ShapeData
 * @property {2 | 3} dim
 * @property {keyof typeof SHAPE_KIND} kind The name of its factory, such as `circle`.
 * @property {number[] | Float64Array} numbers The factory's checked arguments; a polygon's outline.
 * @property {number} radius Of a circle; otherwise NaN.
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
 * Makes a shape of arguments that are already checked.
 * @template {2 | 3} Dim
 * @param {Dim} dim
 * @param {ShapeData['kind']} kind
 * @param {ShapeData['numbers']} numbers
 * @param {ShapeData['block']} [block]
 * @returns {Shape<Dim>}
 */
export function makeShape(dim, kind, numbers, block = null) {
  const radius = kind === 'circle' ? numbers[0] : NaN;
  const data = { dim, kind, numbers, radius, block };
  return new Shape(/** @type {never} */ (FACTORY_KEY), /** @type {never} */ (data));
}

/**
 * What a shape was made of. It must not be changed, or shown to the user.
 * @param {Shape} shape
 */
export function shapeData(shape) {
  return /** @type {ShapeData} */ (dataIfShape(shape));
}

/** @type {(value: unknown) => value is Shape} */
export function isShape(value) {
  // The first test keeps other objects from the second, which V8 makes slow once it has seen one.
  return value instanceof Shape && dataIfShape(value) !== undefined;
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
 * Checks a radius or a side. Making a simple shape needs no instance, so C cannot be asked.
 * @type {(name: string, value: unknown) => number}
 */
export function checkSize(name, value) {
  if (typeof value === 'number' && value >= 0 && value <= MAX_EXTENT) return value;
  throw new SweepboxError(
    'INVALID_SHAPE',
    `${name} is ${describe(value)}; it must be a number from 0 to ${MAX_EXTENT}.`,
  );
}

/**
 * Calls sb_shape_create, and returns its status. The shape's address is the staged pointer.
 * @type {(stage: Stage, kind: number, numbers: ArrayLike<number>) => number}
 */
export function createShape(stage, kind, numbers) {
  const { recipe, pointer } = stage.at;
  const { RECIPE } = stage.layout;
  const bytes = Float64Array.BYTES_PER_ELEMENT * numbers.length;
  return stage.withBlock(bytes, 'for another shape', (address) => {
    stage.f64.set(numbers, address >>> 3);
    stage.u32[(recipe + RECIPE.kind) >>> 2] = kind;
    stage.u32[(recipe + RECIPE.count) >>> 2] = numbers.length;
    stage.u32[(recipe + RECIPE.numbers) >>> 2] = address;
    return stage.exports.sb_shape_create(recipe, pointer);
  });
}

/**
 * Copies a shape into an instance.
 * @param {Stage} stage
 * @param {Shape} shape
 * @returns {number} The address of an sb_shape, for you to destroy.
 */
export function uploadShape(stage, shape) {
  const { kind, numbers, block } = shapeData(shape);
  if (block) {
    const address = stage.allocate(block.length, 'for another shape');
    stage.u8.set(block, address);
    return address;
  }
  if (createShape(stage, SHAPE_KIND[kind], numbers)) throw noMemory('for another shape');
  return stage.word(stage.at.pointer);
}
