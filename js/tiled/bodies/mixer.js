// A tile that is larger than its cell, or offset, reaches into others. Each mix of pieces in a cell
// gets an id and a kind of its own, so that the layer is still one tilemap with no seams.

import { MAX_TILE_KINDS } from '../../generated/layout-2d.js';
import { tooMany } from '../limits.js';
import { remember } from '../remember.js';
import { partlyOneWay } from './footprint.js';
import { verticesOf } from './tile-shapes.js';

/** @import { Budget } from '../limits.js' */
/** @import { CellKind, Piece } from './footprint.js' */

/** A mix counts above the 32 bits of a gid, so that `id >>> 0` is a tile that collides there. */
const MIX_STEP = 2 ** 32;

export class Mixer {
  #kinds;
  #budget;
  /** @type {Map<Piece, Map<number, number>>} For each piece, what each id becomes under it. */
  #mixes = new Map();
  #count = 0;

  /**
   * @param {Map<number, CellKind | null>} kinds By id. The mixes are added to it.
   * @param {Budget} budget
   */
  constructor(kinds, budget) {
    this.#kinds = kinds;
    this.#budget = budget;
  }

  /**
   * The id of a cell, once a piece of the tile `gid` lies in it too.
   * @type {(id: number, piece: Piece, gid: number) => number}
   */
  mix(id, piece, gid) {
    const mixes = remember(this.#mixes, piece, () => new Map());
    return remember(mixes, id, () => this.#add(id, piece.kind, gid));
  }

  /** @type {(id: number, added: CellKind, gid: number) => number} */
  #add(id, added, gid) {
    const present = this.#kinds.get(id);
    const kind = present ? union(present, added) : added;
    if (kind === present) return id;
    if (this.#kinds.size >= MAX_TILE_KINDS) {
      throw tooMany('different tiles and overlaps of oversized ones', MAX_TILE_KINDS);
    }
    if (typeof kind !== 'string') this.#budget.spend('vertices', verticesOf(kind));
    const mixed = ++this.#count * MIX_STEP + (present ? id >>> 0 : gid);
    this.#kinds.set(mixed, kind);
    return mixed;
  }
}

/** @type {(a: CellKind, b: CellKind) => CellKind} */
function union(a, b) {
  if (a === 'solid' || b === 'solid') return 'solid';
  if (a !== 'one-way' && b !== 'one-way') return [...a, ...b];
  if (a === b) return a;
  throw partlyOneWay();
}
