// What each id of a tilemap is made of. C knows a tile only by the number of its kind.
import { MAX_TILE_KINDS } from '../../generated/layout-2d.js';
import { SHAPE_KIND } from '../../generated/layout-common.js';
import { invalidArgument, isList } from '../../runtime/check.js';
import { SweepboxError } from '../../runtime/error.js';
import { shapeData } from '../../shapes/shape.js';
import { polygon } from '../../shapes/shapes-2d.js';

/**
 * A full tile, a full tile that blocks only a mover from above, or an outline from the tile's
 * minimum corner.
 * @typedef {'solid' | 'one-way' | import('../../shapes/shapes-2d.js').Points} TileKind
 */

const SOLID = 1;

export class TileKinds {
  /**
   * By number, less 1. An outline is flat.
   * @type {('solid' | 'one-way' | number[])[]}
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
    if (entries.length > MAX_TILE_KINDS - 2) {
      throw new SweepboxError(
        'CAPACITY',
        `kinds has ${entries.length} ids; the most is ${MAX_TILE_KINDS - 2}. Leave out the empty ones.`,
      );
    }
    /** @type {Map<number, unknown>} */
    const byId = new Map();
    for (const [key, kind] of entries) {
      const id = typeof key === 'string' && /^-?\d+$/.test(key) ? Number(key) : key;
      if (!Number.isInteger(id)) throw invalidArgument('An id in kinds', key, 'a whole number');
      if (kind !== undefined && kind !== null) byId.set(id, kind);
    }
    // In order of id, so that equal kinds are saved as equal bytes.
    const ids = [...byId.keys()].sort((a, b) => a - b);
    this.#numbers = new Map(ids.map((id) => [id, this.#add(id, byId.get(id))]));
  }

  /** @type {(id: number, kind: unknown) => number} */
  #add(id, kind) {
    if (kind === 'solid' || kind === 'one-way') return this.#kinds.indexOf(kind) + 1;
    if (!isList(kind)) {
      throw invalidArgument(`kinds[${id}]`, kind, "'solid', 'one-way' or a polygon's points");
    }
    try {
      return this.#kinds.push(Array.from(shapeData(polygon(kind)).numbers, (value) => value + 0));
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
    return this.#kinds[this.numberOf(id) - 1];
  }

  /** The ids that have a kind, in rising order; `undefined` if no kinds were given. */
  ids() {
    return this.#numbers && [...this.#numbers.keys()];
  }

  /** Each kind's numbers in a tilemap's recipe, as sweepbox/tilemap.h describes them. */
  recipes() {
    return this.#kinds.map((kind) =>
      typeof kind === 'string'
        ? [+(kind === 'one-way'), 0, 0]
        : [0, SHAPE_KIND.polygon, kind.length].concat(kind),
    );
  }
}
