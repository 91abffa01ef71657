// Steps, and what they report. C decides each event as it is asked for the next, so that it sees
// what the handlers before it did.
import { checkChoice, describe, invalidArgument } from '../check.js';
import { SweepboxError } from '../error.js';
import { internals } from './body.js';
import {
  MAX_CONTACTS,
  MAX_LAYERS,
  PAIR_CONTACT,
  PAIR_EVENT,
  PAIR_LAYERS,
  PAIR_STATE,
  PAIR_T,
  VOID_PAIR,
} from './layout.js';

/** @import { Store } from './store.js' */
/** @typedef {{ handler: Function | null, firstLayer: number }} Listener */

/** In the order of sb_event_type. */
const TYPES = ['enter', 'stay', 'exit'];
const EXIT = 2;

/**
 * @param {number} type
 * @param {number} a
 * @param {number} b
 */
function keyOf(type, a, b) {
  return (Math.min(a, b) * MAX_LAYERS + Math.max(a, b)) * TYPES.length + type;
}

/**
 * The error for a step or a separation that found too much.
 * @param {string} excess
 */
export function tooCrowded(excess) {
  return new SweepboxError(
    'CAPACITY',
    `There are more than ${excess}, or no WebAssembly memory is left for them. Spread the bodies ` +
      'out, or leave a layer that crowds out of `meet` with itself.',
  );
}

export class Events {
  #store;
  /**
   * By keyOf(). A list is replaced, never changed, as a handler may subscribe or unsubscribe.
   * @type {Listener[][]}
   */
  #listeners = [];
  #isStepping = false;
  /**
   * What handlers have thrown in this step: only the first is kept.
   * @type {unknown[]}
   */
  #thrown = [];
  /** @type {any[] | null} */
  #contacts = null;
  /** How many bodies had departed when `#contacts` was made. */
  #departures = 0;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * @param {unknown} typeName
   * @param {unknown} layerA
   * @param {unknown} layerB
   * @param {unknown} handler
   */
  on(typeName, layerA, layerB, handler) {
    const { layers, exports, world } = this.#store;
    const type = TYPES.indexOf(checkChoice('type', typeName, TYPES));
    if (typeof handler !== 'function') throw invalidArgument('handler', handler, 'a function');
    const a = layers.numberOf('layerA', layerA);
    const b = layers.numberOf('layerB', layerB);
    if (!(layers.masks[a] & (1 << b))) {
      throw new SweepboxError(
        'INVALID_ARGUMENT',
        `Layers ${describe(layerA)} and ${describe(layerB)} never meet, so the handler would ` +
          "never run. Add that pair to the world's `meet`.",
      );
    }
    const key = keyOf(type, a, b);
    const replace = (/** @type {Listener[]} */ listeners) => {
      this.#listeners[key] = listeners;
      exports.world_listen(world, type, a, b, Math.sign(listeners.length));
    };
    /** @type {Listener} */
    const listener = { handler, firstLayer: a };
    replace([...(this.#listeners[key] ?? []), listener]);
    return () => {
      listener.handler = null;
      replace(this.#listeners[key].filter((other) => other !== listener));
    };
  }

  /** @param {number} substeps */
  step(substeps) {
    if (this.#isStepping) {
      throw new SweepboxError(
        'BUSY',
        'step() was called inside an event handler of the same world. Call it after the running ' +
          'step has returned.',
      );
    }
    const store = this.#store;
    const { exports, world } = store;
    const failed = exports.world_step(world, substeps);
    store.refresh();
    if (failed) throw tooCrowded(`${MAX_CONTACTS} contacts in this step`);

    this.#contacts = null;
    this.#isStepping = true;
    try {
      let pair = exports.world_next_event(world);
      for (; pair !== 0; pair = exports.world_next_event(world)) this.#fire(pair >>> 0);
    } finally {
      this.#isStepping = false;
    }
    // Ending the step applies what the handlers changed, which may grow an index.
    store.refresh();
    store.forgetDeparted();
    this.#contacts = null;
    if (this.#thrown.length > 0) throw this.#thrown.pop();
  }

  /** @param {number} pair The address of an sb_pair. */
  #fire(pair) {
    const { bodies, instance } = this.#store;
    const { u8, u32 } = instance;
    const a = bodies[u32[pair >>> 2]];
    const b = bodies[u32[(pair >>> 2) + 1]];
    const layerA = u8[pair + PAIR_LAYERS];
    const type = u8[pair + PAIR_EVENT];
    const listeners = this.#listeners[keyOf(type, layerA, u8[pair + PAIR_LAYERS + 1])];
    for (let i = 0; i < listeners.length; i++) {
      const { handler, firstLayer } = listeners[i];
      if (handler === null) continue;
      if (i > 0 && type !== EXIT && (a.removed || b.removed)) return;
      const inOrder = firstLayer === layerA;
      const first = inOrder ? a : b;
      const second = inOrder ? b : a;
      try {
        if (type === EXIT) handler(first, second);
        else handler(first, second, this.#contactOf(pair, first, second, inOrder ? 1 : -1));
      } catch (error) {
        if (this.#thrown.length === 0) this.#thrown.push(error);
      }
    }
  }

  /**
   * @param {number} pair
   * @param {any} a
   * @param {any} b
   * @param {number} sign -1 if `a` is the pair's second body.
   */
  #contactOf(pair, a, b, sign) {
    const { space, instance, hasHadTilemap } = this.#store;
    const t = instance.f64[(pair + PAIR_T) >>> 3];
    const columns = hasHadTilemap ? internals.heldBy(a).columns || internals.heldBy(b).columns : 0;
    return space.readContact(instance, pair + PAIR_CONTACT, a, b, t, sign, columns);
  }

  /** The last step's contacts, less those of the bodies removed since. */
  contacts() {
    const departures = this.#store.departed.length;
    if (this.#contacts && departures !== this.#departures) {
      this.#contacts = this.#contacts.filter(({ a, b }) => !a.removed && !b.removed);
    }
    this.#departures = departures;
    this.#contacts ??= this.#readContacts();
    return this.#contacts;
  }

  #readContacts() {
    const { bodies, departed, instance, pairList, sizes } = this.#store;
    const { u8, u32 } = instance;
    const contacts = [];
    for (let i = 0; i < u32[pairList + 1]; i++) {
      const pair = u32[pairList] + i * sizes.pairBytes;
      if (u8[pair + PAIR_STATE] === VOID_PAIR) continue;
      const a = bodies[u32[pair >>> 2]];
      const b = bodies[u32[(pair >>> 2) + 1]];
      if (departed.length > 0 && (a.removed || b.removed)) continue;
      contacts.push(this.#contactOf(pair, a, b, 1));
    }
    return contacts;
  }
}
