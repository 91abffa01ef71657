// Workers that run parallel.wasm, as worker_threads where there are those and else as Web Workers.

import { THREAD_STACK_BYTES } from '../generated/layout-broad.js';
import { SweepboxError } from '../runtime/error.js';

// The worker is text so that no bundler has a file to find, and no minifier a function to rewrite.
// A message with a module asks for a new instance. Any other is a search, which only the leader answers.
const WORKER = `(port) => {
  let wasm;
  port.onmessage = ({ data: { module, memory, thread } }) => {
    if (module) {
      wasm = new WebAssembly.Instance(module, { env: { memory } }).exports;
      wasm.stack_top.value = (thread + 1) * ${THREAD_STACK_BYTES};
      port.postMessage(0);
    } else if (thread === 0) port.postMessage(wasm.lead());
    else wasm.help(thread);
  };
}`;

/**
 * @typedef {object} Thread
 * @property {(message: any) => void} postMessage
 * @property {() => unknown} terminate
 * @property {() => void} [ref]
 * @property {() => void} [unref]
 */

// Node's modules are not imported, since a bundler for browsers would try to resolve them.
const nodeModule = globalThis.process?.getBuiltinModule;

/** @returns {number} */
export const coreCount = () =>
  nodeModule?.('node:os').availableParallelism() ?? navigator.hardwareConcurrency;

/** Node before 20.16 has neither kind of worker within reach. */
export const canUseThreads = () =>
  (nodeModule !== undefined || typeof Worker === 'function') &&
  typeof SharedArrayBuffer === 'function' &&
  (globalThis.crossOriginIsolated ?? true);

/** @type {(onAnswer: (answer: number) => void, onEnd: (cause: unknown) => void) => Thread} */
function startThread(onAnswer, onEnd) {
  if (nodeModule) {
    const source = `(${WORKER})(process.getBuiltinModule('node:worker_threads').parentPort)`;
    return new (nodeModule('node:worker_threads').Worker)(source, { eval: true })
      .on('message', onAnswer)
      .on('error', onEnd)
      .on('exit', (code) => onEnd(`it exited with code ${code}`));
  }
  const url = URL.createObjectURL(new Blob([`(${WORKER})(self)`], { type: 'text/javascript' }));
  const worker = new Worker(url);
  worker.onmessage = ({ data }) => {
    URL.revokeObjectURL(url);
    onAnswer(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    onEnd(event.message ?? 'it did not load');
  };
  return worker;
}

export class Threads {
  /** @type {Thread[]} */
  #threads = [];
  /** @type {{ answers: number, resolve: (answer: number) => void, reject: (error: Error) => void } | undefined} */
  #waiting;
  /** @type {SweepboxError | undefined} Why there are no threads any more. */
  closedBy;

  /** @param {number} count */
  constructor(count) {
    this.count = count;
  }

  /**
   * Gives each thread a new instance on a memory, and first starts the threads if need be.
   * @type {(module: WebAssembly.Module, memory: WebAssembly.Memory) => Promise<unknown>}
   */
  attach(module, memory) {
    if (this.closedBy) throw this.closedBy;
    return this.#threads.length > 0 ? this.#send(module, memory) : this.#start(module, memory);
  }

  /** @type {(module: WebAssembly.Module, memory: WebAssembly.Memory) => Promise<unknown>} */
  #send(module, memory) {
    for (const [thread, port] of this.#threads.entries()) {
      port.postMessage({ module, memory, thread });
    }
    return this.#wait(this.count);
  }

  /** @type {(module: WebAssembly.Module, memory: WebAssembly.Memory) => Promise<void>} */
  async #start(module, memory) {
    try {
      while (this.#threads.length < this.count) {
        this.#threads.push(
          startThread(
            (answer) => this.#hear(answer),
            (cause) => this.#lose(cause),
          ),
        );
      }
      await this.#send(module, memory);
    } catch (error) {
      const cause = error instanceof SweepboxError ? error.cause : error;
      const message =
        `A worker failed to start (${cause}). Under a Content Security Policy, allow blob: in ` +
        'worker-src; or use BroadPhase, which needs no workers.';
      const failure = new SweepboxError('UNSUPPORTED', message, { cause });
      this.close(failure);
      throw failure;
    }
  }

  /** Runs the search that the kernel holds on all the threads, and gives its status. */
  search() {
    for (const [thread, port] of this.#threads.entries()) port.postMessage({ thread });
    return this.#wait(1);
  }

  /** @param {SweepboxError} reason What a pending call, and every later one, is rejected with. */
  close(reason) {
    this.closedBy ??= reason;
    for (const thread of this.#threads.splice(0)) thread.terminate();
    this.#waiting?.reject(reason);
    this.#waiting = undefined;
  }

  /** @type {(answers: number) => Promise<number>} */
  #wait(answers) {
    if (this.closedBy) throw this.closedBy;
    for (const thread of this.#threads) thread.ref?.();
    return new Promise((resolve, reject) => {
      this.#waiting = { answers, resolve, reject };
    });
  }

  /** @param {number} answer */
  #hear(answer) {
    if (!this.#waiting || --this.#waiting.answers > 0) return;
    for (const thread of this.#threads) thread.unref?.();
    this.#waiting.resolve(answer);
    this.#waiting = undefined;
  }

  /**
   * The others may be waiting for the lost thread's task, so they are ended too.
   * @param {unknown} cause
   */
  #lose(cause) {
    const message =
      `A worker died (${cause}), which closed this ParallelBroadPhase. Its boxes can still be ` +
      'read: copy them into a new one.';
    this.close(new SweepboxError('CLOSED', message, { cause }));
  }
}
