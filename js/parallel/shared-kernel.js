// A kernel in shared memory, whose searches run on workers. The pairs are left in that memory.
import { Kernel } from '../broad/kernel.js';
import { checkCapacity } from '../broad/settings.js';
import { SHARED_PAGES } from '../generated/layout-broad.js';
import parallelModule from '../generated/parallel.js';
import { compile, Instance, noInstance, PAGE_BYTES } from '../runtime/wasm.js';

/** @import { Settings } from '../broad/settings.js' */
/** @import { Threads } from './threads.js' */

// A shared memory needs its maximum before there is an instance to ask. These are upper bounds on
// what C lays out, and a test holds them to that.
const ROW_BYTES = 256;
const THREAD_ROWS = 2 ** 16;
const THREAD_BYTES = 2 ** 20;
const PAIR_BYTES = 8;

/**
 * How far a kernel can grow within its memory. Some engines set the whole maximum aside, so it is
 * no more than the settings need, with the rows rounded up so that `reserve` seldom has to move.
 * @type {(settings: Settings, threadCount: number) => { rows: number, pairs: number, pages: number }}
 */
function limitsFor({ capacity, maxPairs }, threadCount) {
  const rows = 2 ** Math.ceil(Math.log2(Math.max(capacity, 1024)));
  const pairs = Math.min(maxPairs, rows ** 2 / 2);
  const threadBytes = THREAD_BYTES + ROW_BYTES * Math.min(rows, THREAD_ROWS);
  const bytes = ROW_BYTES * rows + threadCount * threadBytes + PAIR_BYTES * pairs;
  const pages = SHARED_PAGES.initial + Math.ceil(bytes / PAGE_BYTES);
  return { rows, pairs, pages: Math.min(pages, SHARED_PAGES.maximum) };
}

/** @type {(maximum: number, threadCount: number) => Instance} */
function instantiate(maximum, threadCount) {
  const module = compile(parallelModule);
  let memory;
  try {
    memory = new WebAssembly.Memory({ initial: SHARED_PAGES.initial, maximum, shared: true });
  } catch (cause) {
    throw noInstance(cause);
  }
  const instance = new Instance(module, { memory });
  instance.exports.set_threads(threadCount);
  return instance;
}

export class SharedKernel extends Kernel {
  #threads;
  #limits;
  /** The size that the memory had when the workers last made their instances. */
  #knownBytes = 0;

  /**
   * @param {Settings} settings
   * @param {Threads} threads
   */
  constructor(settings, threads) {
    const limits = limitsFor(settings, threads.count);
    super(instantiate(limits.pages, threads.count), settings);
    this.#threads = threads;
    this.#limits = limits;
  }

  /**
   * A kernel with these rows and room for `capacity`: this one, if its memory can grow that far.
   * @param {number} capacity
   */
  withCapacity(capacity) {
    if (checkCapacity(capacity) <= this.#limits.rows) {
      this.reserve(capacity);
      return this;
    }
    const larger = new SharedKernel({ ...this.settings, capacity }, this.#threads);
    larger.boxes.set(this.boxes);
    return larger;
  }

  /**
   * Has each worker make a new instance. In Safari 26.2 an instance does not see its memory grow
   * on another thread, and traps if it copies into the new part.
   */
  async attach() {
    await this.#threads.attach(compile(parallelModule), this.instance.memory);
    this.#knownBytes = this.instance.u8.length;
  }

  /**
   * Runs the search that was last asked for. Memory cannot safely grow under running threads, so a
   * search that finds more pairs than fit only counts them, and is run again.
   * @returns {Promise<Uint32Array>}
   */
  async find() {
    if (this.#knownBytes !== this.instance.u8.length) await this.attach();
    const pairCapacity = this.instance.exports.begin();
    const pairs = this.check(await this.#threads.search());
    if (pairs <= pairCapacity) return this.viewOfPairs(2 * pairs);
    this.instance.growTo(4 * this.pairsAt + PAIR_BYTES * Math.min(1.5 * pairs, this.#limits.pairs));
    return this.find();
  }
}
