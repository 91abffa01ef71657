// The calls that take arrays. Each copies them into a block of its own, which no call made by an
// array's getters can take, and crosses into wasm once.
import { MAX_BODIES, REMOVED_BODY } from '../generated/layout-common.js';
import { Borrowed } from '../runtime/borrowed.js';
import { describe, invalidArgument, isList } from '../runtime/check.js';
import {
  checkColumn,
  checkDistinct,
  checkOutput,
  getColumn,
  putColumn,
} from '../runtime/columns.js';
import { SweepboxError } from '../runtime/error.js';
import { putFilter, readFilter } from './filter.js';

/** @import { Store } from './store.js' */

const DOUBLE = Float64Array.BYTES_PER_ELEMENT;
const WORD = Uint32Array.BYTES_PER_ELEMENT;
const AXES = ['x', 'y', 'z'];
/** The most items in one call. Ids may repeat, so a world's own limit does not bound them. */
const MAX_ITEMS = 2 * MAX_BODIES;

/** @type {(name: string, values: unknown, width: number, expected: string) => number} */
function countOf(name, values, width, expected) {
  if (!isList(values) || values.length % width !== 0) throw invalidArgument(name, values, expected);
  if (values.length <= MAX_ITEMS * width) return values.length / width;
  throw new SweepboxError(
    'CAPACITY',
    `${name} is ${describe(values)}, but one call takes at most ${MAX_ITEMS} ${name}. Make several.`,
  );
}

/**
 * What is no id goes in as one that no body has.
 * @type {(store: Store, address: number, ids: ArrayLike<any>, count: number) => void}
 */
function putIds(store, address, ids, count) {
  const first = address >>> 2;
  if (
    count > 0 &&
    (ids instanceof Uint32Array || ids instanceof Int32Array || ids instanceof Uint16Array)
  ) {
    store.u32.set(ids, first);
    return;
  }
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    store.u32[first + i] = typeof id === 'number' && id >>> 0 === id ? id : MAX_BODIES;
  }
}

/**
 * Stages an sb_body_columns for a block that has the axes, then `turnWidth` numbers for each body,
 * and then the ids.
 * @type {(store: Store, block: number, count: number, turnWidth: number) => number}
 */
function putBodyColumns({ u32, at, layout, dim }, block, count, turnWidth) {
  const columns = at.body_columns;
  const { BODY_COLUMNS } = layout;
  const bytes = count * DOUBLE;
  u32[(columns + BODY_COLUMNS.count) >>> 2] = count;
  for (let axis = 0; axis < dim; axis++) {
    u32[((columns + BODY_COLUMNS.position) >>> 2) + axis] = block + axis * bytes;
  }
  u32[(columns + BODY_COLUMNS.orientations) >>> 2] = turnWidth ? block + dim * bytes : 0;
  u32[(columns + BODY_COLUMNS.indices) >>> 2] = block + (dim + turnWidth) * bytes;
  return columns;
}

/** @type {(store: Store, ids: ArrayLike<any>) => Error} */
function unknownId(store, ids) {
  const index = store.word(store.at.count);
  const id = ids[index];
  const isId = Number.isInteger(id) && id >= 0;
  const expected = `the id of a body that is in the world${isId ? '' : ', which is a whole number'}`;
  if (!isId || !store.bodies[id]) return invalidArgument(`ids[${index}]`, id, expected, index);
  return new SweepboxError(
    'REMOVED_BODY',
    `ids[${index}] is ${id}, whose body has been removed; it must be ${expected}.`,
    { index },
  );
}

/**
 * Refuses the turns that C would take but a body's setter does not: a tilemap's, or all zeros.
 * @type {(store: Store, turns: number, ids: number, count: number) => void}
 */
function checkTurns(store, turns, ids, count) {
  const { f64, u32, dim } = store;
  if (dim === 2 && store.shapes.grids.size === 0) return;
  for (let i = 0; i < count; i++) {
    const at = (turns >>> 3) + (dim === 2 ? i : 4 * i);
    if (dim === 2 && f64[at] !== 0 && store.held[u32[(ids >>> 2) + i]]?.source.columns) {
      throw invalidArgument(`angle[${i}]`, f64[at], '0, since that body is a tilemap', i);
    }
    if (dim === 3 && f64[at] === 0 && f64[at + 1] === 0 && f64[at + 2] === 0 && f64[at + 3] === 0) {
      const expected = 'not all 0. No rotation is [0, 0, 0, 1]';
      throw invalidArgument(`The rotation of ids[${i}]`, [0, 0, 0, 0], expected, i);
    }
  }
}

/** @type {(store: Store, status: number, axes: any[], turn: any) => Error} */
function badPose(store, status, axes, turn) {
  const i = store.word(store.at.count);
  const position = Object.fromEntries(
    axes.map((values, axis) => [`${AXES[axis]}[${i}]`, values?.[i]]),
  );
  const orientation =
    store.dim === 2
      ? { [`angle[${i}]`]: turn?.[i] }
      : { [`The rotation of ids[${i}]`]: [0, 1, 2, 3].map((part) => turn?.[4 * i + part]) };
  return store.failure(status, { position, orientation }, '', i);
}

/** @type {(store: Store, ids: any, x: any, y: any, z: any, turn: any) => void} */
export function setPositions(store, ids, x, y, z, turn) {
  const { exports, world, at, dim } = store;
  const count = countOf('ids', ids, 1, 'an array of body ids');
  const turnWidth = turn === undefined ? 0 : dim === 2 ? 1 : 4;
  checkColumn('x', x, count);
  checkColumn('y', y, count);
  if (dim === 3) checkColumn('z', z, count);
  if (turnWidth) checkColumn(store.space.orientationName, turn, turnWidth * count);
  const bytes = count * DOUBLE;
  const block = store.allocate((dim + turnWidth) * bytes + count * WORD, 'for these positions');
  try {
    const turns = block + dim * bytes;
    putColumn(store, block, x, count);
    putColumn(store, block + bytes, y, count);
    if (dim === 3) putColumn(store, block + 2 * bytes, z, count);
    if (turnWidth) putColumn(store, turns, turn, turnWidth * count);
    putIds(store, turns + turnWidth * bytes, ids, count);
    if (turnWidth) checkTurns(store, turns, turns + turnWidth * bytes, count);
    const columns = putBodyColumns(store, block, count, turnWidth);
    const status = exports.sb_world_set_positions(world, columns, at.count);
    if (status === REMOVED_BODY) throw unknownId(store, ids);
    if (status) throw badPose(store, status, [x, y, z], turn);
  } finally {
    exports.free(block);
  }
}

/** @type {(store: Store, ids: any, x: any, y: any, z: any) => void} */
export function getPositions(store, ids, x, y, z) {
  const { exports, world, at, dim } = store;
  const count = countOf('ids', ids, 1, 'an array of body ids');
  checkOutput('x', x, count);
  checkOutput('y', y, count);
  if (dim === 3) checkOutput('z', z, count);
  checkDistinct(x, y, z);
  const bytes = count * DOUBLE;
  const block = store.allocate(dim * bytes + count * WORD, 'for these positions');
  try {
    putIds(store, block + dim * bytes, ids, count);
    const columns = putBodyColumns(store, block, count, 0);
    if (exports.sb_world_get_positions(world, columns, at.count)) throw unknownId(store, ids);
    getColumn(store, block, x, count);
    getColumn(store, block + bytes, y, count);
    if (dim === 3) getColumn(store, block + 2 * bytes, z, count);
  } finally {
    exports.free(block);
  }
}

/** @type {(store: Store, status: number, rays: ArrayLike<unknown>) => Error} */
function badRay(store, status, rays) {
  const { dim } = store;
  const ray = store.word(store.at.count);
  /** @param {number} first */
  const end = (first) =>
    Object.fromEntries(AXES.map((_, axis) => [`rays[${first + axis}]`, rays[first + axis]]));
  const given = { from: end(2 * dim * ray), to: end(2 * dim * ray + dim) };
  return store.failure(status, given, 'for these rays', ray);
}

const RAY_FORMS = {
  2: 'a flat array with four numbers for each ray: x1, y1, x2, y2',
  3: 'a flat array with six numbers for each ray: x1, y1, z1, x2, y2, z2',
};

/** A world's `raycastMany`, and the result that it lends. */
export class RayCaster {
  #store;
  #t = new Borrowed(Float64Array);
  #ids = new Borrowed(Int32Array);
  /** @type {{ t: Float64Array, ids: Int32Array }} */
  #hits = { t: new Float64Array(), ids: new Int32Array() };

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @type {(rays: any, options: unknown) => { t: Float64Array, ids: Int32Array }} */
  cast(rays, options) {
    const store = this.#store;
    const { exports, world, at, dim } = store;
    const { RAY_COLUMNS } = store.layout;
    const filter = readFilter(store, 'raycastMany', options);
    const count = countOf('rays', rays, 2 * dim, RAY_FORMS[dim]);
    const block = store.allocate(count * ((2 * dim + 1) * DOUBLE + WORD), 'for these rays');
    try {
      const t = block + count * 2 * dim * DOUBLE;
      const ids = t + count * DOUBLE;
      putColumn(store, block, rays, count * 2 * dim);
      const { u32 } = store;
      u32[(at.ray_columns + RAY_COLUMNS.count) >>> 2] = count;
      u32[(at.ray_columns + RAY_COLUMNS.rays) >>> 2] = block;
      u32[(at.ray_columns + RAY_COLUMNS.t) >>> 2] = t;
      u32[(at.ray_columns + RAY_COLUMNS.indices) >>> 2] = ids;
      const status = exports.sb_world_raycast_many(
        world,
        at.ray_columns,
        putFilter(store, filter),
        at.count,
      );
      store.refresh();
      if (status) throw badRay(store, status, rays);
      this.#hits.t = this.#t.copyOf(store.f64, t >>> 3, count);
      this.#hits.ids = this.#ids.copyOf(store.i32, ids >>> 2, count);
      return this.#hits;
    } finally {
      exports.free(block);
    }
  }
}
