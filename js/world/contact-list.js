// The last step's contacts, less those of the bodies that have been removed or switched off since.
//
// An array that has been handed out never changes, as a loop may be going through it. So each read
// after a removal needs a new one. A loop that reads and removes by turns would make that quadratic,
// and is instead given stand-ins, which find a contact by counting in a Fenwick tree.

/** @import { Store } from './store.js' */

/** A list is copied this many times before it gives stand-ins, and always if it is this short. */
const MOST_COPIES = 16;
const SHORT = 128;
/** A stand-in makes its array once it has been asked for this share of its items. */
const MOST_LOOKUPS = 1 / 16;

/** @param {Store} store */
function readContacts(store) {
  const { exports, world, at, u32, layout } = store;
  const { BYTES } = layout.BODY_CONTACT;
  const contacts = [];
  u32[at.count >>> 2] = 0;
  for (let count = layout.CONTACT_BATCH; count === layout.CONTACT_BATCH; ) {
    count = exports.sb_world_next_contacts(world, at.count, at.contacts, count);
    for (let i = 0; i < count; i++) contacts.push(store.readContact(at.contacts + i * BYTES, true));
  }
  return contacts;
}

/** Contacts that end one by one, and can be found by their place among the rest. */
class Dwindling {
  /** @type {Map<unknown, number[]>} The places of each body's contacts. */
  #places = new Map();
  /** For each contact that has ended, how many were left before it did. */
  #endedAt;
  #tree;

  /** @param {any[]} all */
  constructor(all) {
    this.all = all;
    this.count = all.length;
    this.#endedAt = new Int32Array(all.length);
    this.#tree = new Int32Array(all.length + 1).map((_, node) => node & -node);
    all.forEach(({ a, b }, place) => {
      for (const body of [a, b])
        this.#places.get(body)?.push(place) ?? this.#places.set(body, [place]);
    });
  }

  /** @param {unknown} body */
  end(body) {
    for (const place of this.#places.get(body) ?? []) {
      if (this.#endedAt[place] > 0) continue;
      this.#endedAt[place] = this.count--;
      for (let node = place + 1; node < this.#tree.length; node += node & -node) this.#tree[node]--;
    }
    this.#places.delete(body);
  }

  /** @param {number} index Among those that are left. */
  at(index) {
    let place = 0;
    for (
      let left = index, stride = 2 ** (31 - Math.clz32(this.all.length));
      stride > 0;
      stride >>= 1
    ) {
      if (!(this.#tree[place + stride] <= left)) continue;
      place += stride;
      left -= this.#tree[place];
    }
    return this.all[place];
  }

  /** @param {number} count The contacts as they were when so many were left. */
  when(count) {
    return this.all.filter((_, place) => this.#endedAt[place] <= count);
  }
}

/**
 * Acts as an array of the contacts that are left now, and becomes one for all but a few reads.
 * @param {Dwindling} contacts
 */
function standIn(contacts) {
  const { count } = contacts;
  let lookups = count * MOST_LOOKUPS;
  /** @type {any[]} */
  const array = [];
  let isFilled = false;
  const fill = () => {
    if (!isFilled) for (const contact of contacts.when(count)) array.push(contact);
    isFilled = true;
  };
  /** @type {(key: string | symbol) => boolean} */
  const isIndex = (key) => typeof key === 'string' && String(Number(key) >>> 0) === key;
  /** @type {ProxyHandler<any[]>} */
  const traps = {
    get(_, key) {
      if (!isFilled && key === 'length') return count;
      if (!isFilled && isIndex(key)) {
        if (Number(key) >= count) return undefined;
        if (contacts.count === count && lookups-- > 0) return contacts.at(Number(key));
        fill();
      }
      return Reflect.get(array, key);
    },
    has: (_, key) => (!isFilled && isIndex(key) ? Number(key) < count : key in array),
  };
  for (const trap of FILLING_TRAPS) {
    traps[trap] = (/** @type {any[]} */ ...args) => {
      fill();
      return Reflect.apply(Reflect[trap], undefined, args);
    };
  }
  // Node prints a proxy's target, and asks none of its traps.
  Object.defineProperty(array, Symbol.for('nodejs.util.inspect.custom'), {
    value: () => contacts.when(count),
  });
  return new Proxy(array, traps);
}

const FILLING_TRAPS = /** @type {const} */ ([
  'set',
  'defineProperty',
  'deleteProperty',
  'getOwnPropertyDescriptor',
  'ownKeys',
  'preventExtensions',
]);

export class ContactList {
  #current;
  /** The store adds bodies to it. */
  #severed = new Set();
  #copies = 0;
  /** @type {Dwindling | null} */
  #dwindling = null;

  /** @param {Store} store */
  constructor(store) {
    this.#current = readContacts(store);
    store.severed = this.#severed;
  }

  current() {
    const severed = this.#severed;
    if (severed.size === 0) return this.#current;
    if (!this.#dwindling && (this.#copies++ < MOST_COPIES || this.#current.length <= SHORT)) {
      this.#current = this.#current.filter(({ a, b }) => !severed.has(a) && !severed.has(b));
    } else {
      this.#dwindling ??= new Dwindling(this.#current.slice());
      for (const body of severed) this.#dwindling.end(body);
      this.#current = standIn(this.#dwindling);
    }
    severed.clear();
    return this.#current;
  }
}
