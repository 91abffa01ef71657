// The filter of a query.
import { MAX_BODIES } from '../generated/layout-common.js';
import { checkOptions, invalidArgument } from '../runtime/check.js';
import { checkBody, REMOVED_ID } from './body.js';
import { checkFlag } from './values.js';

/** @import { Store } from './store.js' */

/**
 * A copy of a filter's options. `exclude` has not been checked, and the flags are 1 to admit.
 * @typedef {{ layers: number, exclude: unknown, sensors: number, oneWay: number, touching: number }} Filter
 */

/**
 * The names of a call's options, in 2D and in 3D.
 * @param {string[]} own Those that are not the filter's.
 */
export function optionNames(own) {
  const in3d = [...own, 'layer', 'exclude', 'sensors', 'touching'];
  return { in2d: [...in3d, 'oneWay'], in3d };
}

const FILTER_OPTIONS = optionNames([]);

/**
 * Reads the options, whose getters may make calls of their own.
 * @type {(store: Store, call: string, options: any, known?: typeof FILTER_OPTIONS) => Filter | null}
 */
export function readFilter(store, call, options, known = FILTER_OPTIONS) {
  if (options === undefined) return null;
  checkOptions(call, options, store.dim === 2 ? known.in2d : known.in3d);
  const { layer, exclude = null, sensors = true, oneWay = true, touching = true } = options;
  if (Array.isArray(exclude) && exclude.length > MAX_BODIES) {
    throw invalidArgument('exclude', exclude, `at most ${MAX_BODIES} bodies`);
  }
  return {
    layers: store.layers.maskOf(layer),
    exclude: Array.isArray(exclude) ? Array.from(exclude) : exclude,
    sensors: checkFlag('sensors', sensors, 1),
    oneWay: checkFlag('oneWay', oneWay, 1),
    touching: checkFlag('touching', touching, 1),
  };
}

/** @type {(store: Store, name: string, body: unknown, address: number) => void} */
function putExcluded(store, name, body, address) {
  const id = body === null ? REMOVED_ID : checkBody(store, name, body);
  // No body has generation 0.
  if (id === REMOVED_ID) store.u32[(address + store.layout.BODY_ID.generation) >>> 2] = 0;
  else store.putId(id, address);
}

/**
 * Stages an sb_query_filter, and returns its address or NULL.
 * @type {(store: Store, filter: Filter | null) => number}
 */
export function putFilter(store, filter) {
  if (filter === null) return 0;
  const address = store.at.filter;
  const { QUERY_FILTER, BODY_ID } = store.layout;
  const { exclude } = filter;
  const isMany = Array.isArray(exclude);
  const count = isMany ? exclude.length : 0;
  const others = isMany ? store.scratch(count * BODY_ID.BYTES, 'for the bodies to exclude') : 0;
  for (let i = 0; isMany && i < count; i++) {
    putExcluded(store, `exclude[${i}]`, exclude[i], others + i * BODY_ID.BYTES);
  }
  putExcluded(store, 'exclude', isMany ? null : exclude, address + QUERY_FILTER.exclude);
  const { u8, u32 } = store;
  u32[(address + QUERY_FILTER.layers) >>> 2] = filter.layers;
  u32[(address + QUERY_FILTER.others_excluded) >>> 2] = others;
  u32[(address + QUERY_FILTER.other_count) >>> 2] = count;
  u8[address + QUERY_FILTER.skips_sensors] = 1 - filter.sensors;
  u8[address + QUERY_FILTER.skips_one_way] = 1 - filter.oneWay;
  u8[address + QUERY_FILTER.skips_touching] = 1 - filter.touching;
  return address;
}
