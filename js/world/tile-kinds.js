// What each id of a tilemap is made of. C knows a tile only by the number of its kind.
import { describe, invalidArgument, isList } from '../check.js';
import { SweepboxError } from '../error.js';
import { releaseShape, shapeData, uploadShape } from '../geometry/shape.js';
import { polygon } from '../geometry/shapes-2d.js';
import { noMemory } from './store.js';

/** @import { Shape } from '../geometry/shape.js' */
/** @import { Store } from './store.js' */

/**
 * A full tile, a full tile that blocks only a mover from above, or an outline from the tile's
 * minimum corner.
 * @typedef {'solid' | 'one-way' | import('../geometry/shapes-2d.js').Points} TileKind
 */

const MAX_KINDS = 65535;
/** An sb_tile_kind: a shape, and whether it is one-way. */
const KIND_WORDS = 2;
const SOLID = 1;

export class TileKinds {
  /**
   * By number, less 1.
   * @type {('solid' | 'one-way' | Shape)[]}
   */
  #kinds = ['solid', 'one-way'];
  /** @type {Map<number, number> | undefined} */
  #numbers;

  /** @param {unknown} kinds By id. Without any, every id but 0 is solid. */
  constructor(kinds) {
    if (kinds === undefined) return;
    if (typeof kinds !== 'object' || kinds === null || ArrayBuffer.isView(kinds)) {
      throw invalidArgument('kinds', kinds, "an object by id, such as { 1: 'solid' }");
    }
    const entries = kinds instanceof Map ? [...kinds] : Object.entries(kinds);
    if (entries.length > MAX_KINDS - 2) {
      throw new SweepboxError(
        'CAPACITY',
        `kinds has ${entries.length} ids; the most is ${MAX_KINDS - 2}. Leave out the empty ones.`,
      );
    }
    this.#numbers = new Map();
    for (const [key, kind] of entries) {
      const id = typeof key === 'string' && /^-?\d+$/.test(key) ? Number(key) : key;
      if (!Number.isInteger(id)) throw invalidArgument('An id in kinds', key, 'a whole number');
      if (kind !== undefined && kind !== null) this.#numbers.set(id, this.#add(id, kind));
    }
  }

  /**
   * @param {number} id
   * @param {unknown} kind
   */
  #add(id, kind) {
    if (kind === 'solid' || kind === 'one-way') return this.#kinds.indexOf(kind) + 1;
    if (!isList(kind)) {
      throw invalidArgument(`kinds[${id}]`, kind, "'solid', 'one-way' or a polygon's points");
    }
    try {
      return this.#kinds.push(polygon(kind));
    } catch (error) {
      if (error instanceof SweepboxError) error.message = `kinds[${id}]: ${error.message}`;
      throw error;
    }
  }

  /**
   * The number of an id's kind; 0 for an empty tile.
   * @param {number} id
   */
  numberOf(id) {
    if (this.#numbers) return this.#numbers.get(id) ?? 0;
    return id === 0 ? 0 : SOLID;
  }

  /**
   * An id's kind, with an outline as flat points; `undefined` for an empty tile.
   * @param {number} id
   */
  kindOf(id) {
    const kind = this.#kinds[this.numberOf(id) - 1];
    return typeof kind === 'object' ? shapeData(kind).numbers : kind;
  }

  /**
   * Makes an empty map of these kinds in a world's memory.
   * @param {Store} store
   * @param {number} columns
   * @param {number} rows
   * @param {number} tileSize
   * @returns {number} The address of its sb_shape.
   */
  createMap(store, columns, rows, tileSize) {
    const { instance, exports } = store;
    const count = this.#kinds.length;
    const table = exports.shape_allocate(4 * KIND_WORDS * count) >>> 0;
    const blocks = [table];
    try {
      if (!table) throw noMemory('for the kinds of a tilemap');
      instance.refresh();
      for (const [i, kind] of this.#kinds.entries()) {
        const shape = typeof kind === 'object' ? uploadShape(instance, kind) : 0;
        blocks.push(shape);
        if (!exports.tilemap_fits(shape, tileSize)) throw this.#misfit(i + 1, tileSize);
        instance.u32.set([shape, +(kind === 'one-way')], table / 4 + KIND_WORDS * i);
      }
      const map = exports.tilemap_create(columns, rows, tileSize, table, count) >>> 0;
      if (!map) throw noMemory(`for a tilemap of ${columns} by ${rows}`);
      return map;
    } finally {
      for (const block of blocks) releaseShape(instance, block);
      store.refresh();
    }
  }

  /**
   * @param {number} number
   * @param {number} tileSize
   */
  #misfit(number, tileSize) {
    const id = [...(this.#numbers ?? [])].find((entry) => entry[1] === number)?.[0];
    return new SweepboxError(
      'INVALID_SHAPE',
      `kinds[${describe(id)}] leaves its tile; its points are from the tile's minimum corner, and ` +
        `each coordinate must be from 0 to tileSize, which is ${tileSize}.`,
    );
  }
}
