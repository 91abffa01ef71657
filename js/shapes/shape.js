// Shapes are data that JS owns. An instance gets its own copy of one, for as long as it needs it.
import { MAX_EXTENT, SHAPE_KIND } from '../generated/layout-common.js';
import { describe, invalidArgument } from '../runtime/check.js';
import { SweepboxError } from '../runtime/error.js';
import { noMemory } from '../runtime/wasm.js';
import { ARGUMENT_NAMES, readArguments } from './arguments.js';

/** @import { Arguments, ShapeKind } from './arguments.js' */
/** @import { Stage } from './stage.js' */

/**
 * @typedef {object} ShapeData
 * @property {2 | 3} dim
 * @property {ShapeKind} kind The name of its factory, such as `circle`.
 * @property {number[] | Float64Array} numbers Those of C's sb_recipe, which have been checked.
 * @property {number} radius Of a circle; otherwise NaN.
 * @property {Uint8Array | null} block A finished sb_shape, for a shape that is costly to build.
 * @property {Record<string, unknown> | null} given Its factory's arguments, once they are needed.
 */

/**
 * Immutable geometry about its own origin, with the arguments that it was made with. Any number of
 * bodies and worlds may share one.
 * @template {2 | 3} [Dim=any]
 * @typedef {BaseShape<Dim> & Arguments<Dim>} Shape
 */

const FACTORY_KEY = {};
const FACTORIES = {
  2: "a shape from circle(), box(), polygon() or the like of 'sweepbox'",
  3: "a shape from sphere(), cuboid() or compound() of 'sweepbox/3d'",
};

/** @type {(value: object) => ShapeData | undefined} */
let dataIfShape;

/** @param {object} shape */
function argumentsOf(shape) {
  const data = /** @type {ShapeData} */ (dataIfShape(shape));
  data.given ??= readArguments(data, (kind, numbers) => makeShape(data.dim, kind, numbers));
  return data.given;
}

/** @template {2 | 3} [Dim=any] */
export class BaseShape {
  #data;

  /**
   * Shapes come from functions such as `circle()` and `sphere()`.
   * @internal
   * @param {never} key
   * @param {ShapeData} data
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
    return /** @type {Dim} */ (this.#data.dim);
  }

  /**
   * Its kind and its arguments, which `JSON.stringify` and Node's `console.log` show.
   * @returns {Arguments<Dim>}
   */
  toJSON() {
    return /** @type {any} */ ({ ...argumentsOf(this) });
  }

  static {
    dataIfShape = (value) => (#data in value ? value.#data : undefined);
    // As accessors, they leave every shape one layout, which keeps engines quick to test for one.
    for (const name of ARGUMENT_NAMES) {
      Object.defineProperty(BaseShape.prototype, name, {
        get() {
          return name === 'kind' ? this.#data.kind : argumentsOf(this)[name];
        },
      });
    }
    Object.defineProperty(BaseShape.prototype, Symbol.for('nodejs.util.inspect.custom'), {
      /** @type {(this: BaseShape, depth: number, options: object, inspect: Function) => string} */
      value(depth, options, inspect) {
        return `Shape ${inspect(this.toJSON(), { ...options, depth })}`;
      },
    });
  }
}

/**
 * Makes a shape of arguments that are already checked.
 * @template {2 | 3} Dim
 * @param {Dim} dim
 * @param {ShapeKind} kind
 * @param {ShapeData['numbers']} numbers
 * @param {ShapeData['block']} [block]
 * @param {ShapeData['given']} [given]
 * @returns {Shape<Dim>}
 */
export function makeShape(dim, kind, numbers, block = null, given = null) {
  const radius = kind === 'circle' ? numbers[0] : NaN;
  const data = { dim, kind, numbers, radius, block, given };
  return /** @type {any} */ (new BaseShape(/** @type {never} */ (FACTORY_KEY), data));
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
  return value instanceof BaseShape && dataIfShape(value) !== undefined;
}

/**
 * @template {2 | 3} Dim
 * @param {string} name
 * @param {unknown} value
 * @param {Dim} dim
 * @param {string} [property] Of `name`. The two are joined only for a message.
 * @returns {Shape<Dim>}
 */
export function checkShape(name, value, dim, property = '') {
  if (!isShape(value)) throw invalidArgument(name + property, value, FACTORIES[dim]);
  const data = shapeData(value);
  if (data.dim === dim) return /** @type {any} */ (value);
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
 * Refuses a call that gives a position too, as in `circle(x, y, radius)`. A second number is let
 * by, and so is a third argument of another type, as `radii.map(circle)` passes them.
 * @type {(kind: string, sizes: string, extra: unknown) => void}
 */
export function checkNoPosition(kind, sizes, extra) {
  if (typeof extra !== 'number') return;
  throw new SweepboxError(
    'INVALID_SHAPE',
    `${kind}() was given too many numbers; it takes only (${sizes}). The position belongs to the ` +
      `body, and is the shape's centre: { shape: ${kind}(${sizes}), x, y }.`,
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
 * Takes the sb_shape at the staged pointer out of its instance, so that worlds have only to copy it.
 * @param {Stage} stage
 */
export function takeBlock(stage) {
  const { exports } = stage;
  const address = stage.word(stage.at.pointer);
  const block = stage.u8.slice(address, address + exports.sb_shape_bytes(address));
  exports.sb_shape_destroy(address);
  return block;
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
