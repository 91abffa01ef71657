// What each id of a tilemap is made of. C knows a tile only by the number of its kind, and its flips.
import { MAX_TILE_KINDS } from '../../generated/layout-2d.js';
import { MAX_COMPOUND_PARTS, SHAPE_KIND } from '../../generated/layout-common.js';
import { invalidArgument, isList } from '../../runtime/check.js';
import { SweepboxError } from '../../runtime/error.js';
import { checkShape, isShape, shapeData } from '../../shapes/shape.js';
import { compound, polygon } from '../../shapes/shapes-2d.js';

/** @import { Shape } from '../../shapes/shape.js' */
/** @import { Points } from '../../shapes/shapes-2d.js' */
/** @import { Placed } from '../../shapes/space-2d.js' */
/** @typedef {Points | Shape<2> | Placed} Piece */

/**
 * A full tile; a full tile that blocks only a mover from above; or an outline, a shape or the union
 * of several, with their origin at the tile's minimum corner.
 * @typedef {'solid' | 'one-way' | Piece | readonly Piece[]} TileKind
 */

/** @typedef {'solid' | 'one-way' | Shape<2> | null} Material A kind that has been read. */

const SOLID = 1;
/** Tiled keeps flags in the top four bits of an id. The first three are flips, in C's order. */
const FLAG_UNIT = 2 ** 28;
const FLIP_SHIFT = 29;
/** A tile is the number of its kind, plus its flips times this. */
export const FLIP_UNIT = 2 ** 16;

/**
 * Whether an id has flags. As a signed number, one with the first is far below 0; but small negative
 * numbers have all four, which no square tile has.
 * @param {number} id
 */
function hasFlags(id) {
  return id >= 0 ? id >= FLAG_UNIT && id < 2 ** 32 : id >= -(2 ** 31) && !(id & FLAG_UNIT);
}

/** @param {any} value */
const isPlaced = (value) =>
  isShape(value) || (typeof value === 'object' && value?.shape !== undefined);

/**
 * Tells a piece of a union from a point of an outline, which has too few numbers to be an outline.
 * @param {any} item
 */
const isPiece = (item) =>
  isPlaced(item) || (isList(item) && (item.length > 3 || typeof item[0] === 'object'));

/** @type {(kind: any) => Shape<2>} */
function shapeOf(kind) {
  if (isShape(kind)) return checkShape('It', kind, 2);
  if (isPlaced(kind)) return compound([kind]);
  // One item past the limit is enough to have a union refused.
  const items = Array.prototype.slice.call(kind, 0, MAX_COMPOUND_PARTS + 1);
  if (!items.some(isPiece)) return polygon(kind);
  return compound(items.map((piece) => (isList(piece) ? polygon(piece) : piece)));
}

/** @type {(id: number, kind: any) => Material} */
export function readKind(id, kind) {
  if (kind === null || kind === 'solid' || kind === 'one-way') return kind;
  if (!isList(kind) && !isPlaced(kind)) {
    const expected =
      "'solid', 'one-way', a polygon's points, a shape, or an array of points or shapes";
    throw invalidArgument(`kinds[${id}]`, kind, expected);
  }
  try {
    return shapeOf(kind);
  } catch (error) {
    if (error instanceof SweepboxError) error.message = `kinds[${id}]: ${error.message}`;
    throw error;
  }
}

export class TileKinds {
  /** @type {Exclude<Material, null>[]} By number, less 1. */
  #materials = ['solid', 'one-way'];
  /** @type {Map<number, number>} In order of id, so that equal kinds are saved as equal bytes. */
  #numbers = new Map();

  /**
   * @param {Map<number, Material>} listed
   * @param {boolean} areOthersSolid Otherwise they are empty, or flip a kind that is listed.
   */
  constructor(listed, areOthersSolid) {
    this.areOthersSolid = areOthersSolid;
    for (const [id, material] of [...listed].sort(([a], [b]) => a - b)) {
      if (typeof material === 'string')
        this.#numbers.set(id, this.#materials.indexOf(material) + 1);
      else if (material) this.#numbers.set(id, this.#materials.push(material));
      else if (hasFlags(id)) this.#numbers.set(id, 0);
    }
  }

  /** @param {unknown} kinds The option of `addTilemap`. */
  static from(kinds) {
    if (kinds === undefined) return new TileKinds(new Map(), true);
    if (
      typeof kinds !== 'object' ||
      kinds === null ||
      ArrayBuffer.isView(kinds) ||
      isShape(kinds)
    ) {
      throw invalidArgument('kinds', kinds, "an object by id, such as { 1: 'solid' }");
    }
    const entries = kinds instanceof Map ? [...kinds] : Object.entries(kinds);
    if (entries.length > MAX_TILE_KINDS - 2) {
      throw new SweepboxError(
        'CAPACITY',
        `kinds has ${entries.length} ids; the most is ${MAX_TILE_KINDS - 2}. Leave out the empty ones.`,
      );
    }
    const listed = new Map();
    for (const [key, kind] of entries) {
      const id = typeof key === 'string' && /^-?\d+$/.test(key) ? Number(key) : key;
      if (!Number.isInteger(id)) throw invalidArgument('An id in kinds', key, 'a whole number');
      if (kind !== undefined) listed.set(id, readKind(id, kind));
    }
    return new TileKinds(listed, false);
  }

  /**
   * An id's tile, as FLIP_UNIT describes it; 0 for an empty one.
   * @param {number} id
   */
  tileOf(id) {
    const number = this.#numbers.size > 0 ? this.#numbers.get(id) : undefined;
    if (number !== undefined) return number;
    if (!hasFlags(id)) return this.areOthersSolid && id > 0 ? SOLID : 0;
    const plain = id & (FLAG_UNIT - 1);
    if (this.areOthersSolid) return plain > 0 ? SOLID : 0;
    const flipped = this.#numbers.get(plain);
    return flipped ? flipped + (id >>> FLIP_SHIFT) * FLIP_UNIT : 0;
  }

  /**
   * @param {number} tile
   * @returns {Material}
   */
  materialOf(tile) {
    return this.#materials[(tile % FLIP_UNIT) - 1] ?? null;
  }

  /** @returns {[id: number, material: Material][]} In order of id. */
  listed() {
    return Array.from(this.#numbers, ([id, number]) => [id, this.materialOf(number)]);
  }

  /** The kinds' numbers in a tilemap's recipe, as sweepbox/tilemap.h describes them. */
  recipe() {
    return this.#materials.flatMap((material) => {
      if (typeof material === 'string') return [+(material === 'one-way'), 0, 0];
      const { kind, numbers } = shapeData(material);
      return [0, SHAPE_KIND[kind], numbers.length].concat(Array.from(numbers));
    });
  }
}
