// A kernel in shared memory, whose searches run on workers. The pairs are left in that memory.
import { Kernel } from '../broad/kernel.js';
import { SHARED_PAGES } from '../generated/layout-broad.js';
import parallelModule from '../generated/parallel.js';
import { compile, Instance, outOfMemory } from '../runtime/wasm.js';

/** @import { Settings } from '../broad/settings.js' */
/** @import { Threads } from './threads.js' */

/** @param {number} threadCount */
function instantiate(threadCount) {
  const module = compile(parallelModule);
  let memory;
  try {
    memory = new WebAssembly.Memory({ ...SHARED_PAGES, shared: true });
  } catch (cause) {
    throw outOfMemory(cause);
  }
  const instance = new Instance(module, { memory });
  instance.exports.set_threads(threadCount);
  return instance;
}

export class SharedKernel extends Kernel {
  #threads;

  /**
   * @param {Settings} settings
   * @param {Threads} threads Not started yet.
   * @param {number} threadCount
   */
  constructor(settings, threads, threadCount) {
    super(instantiate(threadCount), settings);
    this.#threads = threads;
    this.started = threads.start(compile(parallelModule), this.instance.memory, threadCount);
  }

  /**
   * Runs the search that was last asked for. Memory cannot safely grow under running threads, so a
   * search that finds more pairs than fit only counts them, and is run again.
   * @returns {Promise<Uint32Array>}
   */
  async find() {
    const pairCapacity = this.instance.exports.begin();
    const pairs = this.check(await this.#threads.search());
    if (pairs <= pairCapacity) return this.viewOfPairs(2 * pairs);
    this.instance.growTo(4 * this.pairsAt + 8 * Math.min(1.5 * pairs, this.settings.maxPairs));
    return this.find();
  }
}
