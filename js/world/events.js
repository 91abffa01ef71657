// Steps, and what they report. C decides each event as it is asked for the next, so that it sees
// what the handlers before it did.
import { CAPACITY, EVENT_TYPE, MAX_CONTACTS, MAX_LAYERS } from '../generated/layout-common.js';
import { Borrowed } from '../runtime/borrowed.js';
import { checkChoice, describe, invalidArgument } from '../runtime/check.js';
import { SweepboxError } from '../runtime/error.js';
import { noMemory } from '../runtime/wasm.js';
import { ContactList } from './contact-list.js';
import { mayReadContact } from './handler.js';

/** @import { Store } from './store.js' */
/** @typedef {{ handler: Function | null, firstLayer: number, wantsContact: boolean }} Listener */

const TYPES = /** @type {(keyof typeof EVENT_TYPE)[]} */ (Object.keys(EVENT_TYPE));
const EXIT = EVENT_TYPE.exit;

/** How many worlds are firing their events. */
let runningSteps = 0;

/** @param {string} call */
function busy(call) {
  return new SweepboxError(
    'BUSY',
    `${call} was called inside an event handler. Call it after the running step has returned.`,
  );
}

/**
 * Refuses a call inside a handler of any world.
 * @param {string} call
 */
export function checkNoStepRuns(call) {
  if (runningSteps > 0) throw busy(call);
}

/** @type {(type: number, a: number, b: number) => number} */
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
  /** Where the staged sb_event's members are, in `u32`. */
  #words;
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
  /** @type {ContactList | null} */
  #contacts = null;
  /** @type {Map<number, Borrowed<Uint32Array>>} What `pairs` lends, for each type and two layers. */
  #pairs = new Map();

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    const { EVENT, BODY_CONTACT, BODY_ID } = store.layout;
    const wordOf = (/** @type {number} */ offset) => (store.at.event + offset) >>> 2;
    this.#words = {
      a: wordOf(EVENT.pair + BODY_CONTACT.a + BODY_ID.index),
      b: wordOf(EVENT.pair + BODY_CONTACT.b + BODY_ID.index),
      layerA: wordOf(EVENT.layer_a),
      layerB: wordOf(EVENT.layer_b),
      type: wordOf(EVENT.type),
    };
  }

  /** @type {(type: unknown, layerA: unknown, layerB: unknown, handler: unknown) => () => void} */
  on(typeName, layerA, layerB, handler) {
    const { layers, exports, world } = this.#store;
    const type = EVENT_TYPE[checkChoice('type', typeName, TYPES)];
    if (typeof handler !== 'function') throw invalidArgument('handler', handler, 'a function');
    const a = layers.numberOf('layerA', layerA);
    const b = layers.numberOf('layerB', layerB);
    this.#checkMeet(a, b, 'the handler would never run');
    const key = keyOf(type, a, b);
    const replace = (/** @type {Listener[]} */ listeners) => {
      this.#listeners[key] = listeners;
      exports.sb_world_listen(world, type, a, b, Math.sign(listeners.length));
    };
    /** @type {Listener} */
    const listener = {
      handler,
      firstLayer: a,
      wantsContact: type !== EXIT && mayReadContact(handler),
    };
    replace([...(this.#listeners[key] ?? []), listener]);
    return () => {
      listener.handler = null;
      replace(this.#listeners[key].filter((other) => other !== listener));
    };
  }

  /** @type {(a: number, b: number, consequence: string) => void} */
  #checkMeet(a, b, consequence) {
    const store = this.#store;
    if (store.meets(a, b)) return;
    const { names } = store.layers;
    throw new SweepboxError(
      'INVALID_ARGUMENT',
      `Layers ${describe(names[a])} and ${describe(names[b])} never meet, so ${consequence}. Add ` +
        "that pair to the world's `meet`.",
    );
  }

  /** @type {(type: unknown, layerA: unknown, layerB: unknown) => Uint32Array} */
  pairs(typeName, layerA, layerB) {
    this.checkIdle('pairs()');
    const store = this.#store;
    const { layers, exports, world, at } = store;
    const type = EVENT_TYPE[checkChoice('type', typeName, TYPES)];
    // A name that no body has had yet gets a number that no event has.
    const a = layers.numberFor('layerA', layerA);
    const b = layers.numberFor('layerB', layerB);
    this.#checkMeet(a, b, 'they would never have a pair');
    const status = exports.sb_world_event_pairs(world, type, a, b, at.count);
    store.refresh();
    if (status) throw noMemory('for the pairs');
    const key = (a * MAX_LAYERS + b) * TYPES.length + type;
    /** @type {Borrowed<any>} */
    const lent = this.#pairs.get(key) ?? new Borrowed(Uint32Array);
    this.#pairs.set(key, lent);
    const first = store.word(store.results + store.layout.RESULTS.indices) >>> 2;
    return lent.copyOf(store.u32, first, 2 * store.word(at.count));
  }

  /**
   * Refuses a call inside one of this world's handlers.
   * @param {string} call
   */
  checkIdle(call) {
    if (this.#isStepping) throw busy(call);
  }

  /** @param {any} substeps */
  step(substeps) {
    this.checkIdle('step()');
    const store = this.#store;
    const { exports, world, at } = store;
    const isCount = typeof substeps === 'number' && substeps >>> 0 === substeps;
    const status = exports.sb_world_step(world, isCount ? substeps : 0);
    store.refresh();
    if (status === CAPACITY) throw tooCrowded(`${MAX_CONTACTS} contacts in this step`);
    if (status) throw store.failure(status, { substeps: { substeps } }, 'for a step');

    this.forgetContacts();
    store.hasTeleported = false;
    this.#isStepping = true;
    runningSteps++;
    try {
      while (exports.sb_world_next_bare_event(world, at.event)) this.#fire();
    } finally {
      this.#isStepping = false;
      runningSteps--;
    }
    // Ending the step applies what the handlers changed, which may grow an index.
    store.refresh();
    store.forgetRemoved();
    this.forgetContacts();
    if (this.#thrown.length > 0) throw this.#thrown.pop();
  }

  /** Calls the handlers of the staged sb_event. */
  #fire() {
    const store = this.#store;
    const { u32, bodies } = store;
    const words = this.#words;
    const a = bodies[u32[words.a]];
    const b = bodies[u32[words.b]];
    const layerA = u32[words.layerA];
    const type = u32[words.type];
    const listeners = this.#listeners[keyOf(type, layerA, u32[words.layerB])];
    for (let i = 0; i < listeners.length; i++) {
      const { handler, firstLayer, wantsContact } = listeners[i];
      if (handler === null) continue;
      if (i > 0 && type !== EXIT && store.exports.sb_world_event_has_ended(store.world)) return;
      const inOrder = firstLayer === layerA;
      const first = inOrder ? a : b;
      const second = inOrder ? b : a;
      try {
        if (wantsContact) handler(first, second, this.#readContact(inOrder));
        else handler(first, second);
      } catch (error) {
        if (this.#thrown.length === 0) this.#thrown.push(error);
      }
    }
  }

  /** @param {boolean} inOrder */
  #readContact(inOrder) {
    const store = this.#store;
    const pair = store.at.event + store.layout.EVENT.pair;
    store.exports.sb_world_event_contact(store.world, pair + store.layout.BODY_CONTACT.contact);
    return store.readContact(pair, inOrder);
  }

  contacts() {
    // A teleport cancels contacts one by one, as their turns come.
    if (this.#isStepping && this.#store.hasTeleported) this.forgetContacts();
    this.#contacts ??= new ContactList(this.#store);
    return this.#contacts.current();
  }

  forgetContacts() {
    this.#contacts = this.#store.severed = null;
  }
}
