/** The page's end of worker.js. It takes one question at a time. */
export class OffThread {
  #worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });

  /**
   * Searches a copy of the circles by one method or, with none, races them all.
   * @param {import('./methods.js').Circles} circles
   * @param {string} [method]
   * @returns {Promise<any>}
   */
  ask({ x, y, radius, largest }, method) {
    return new Promise((resolve, reject) => {
      this.#worker.onmessage = ({ data }) =>
        data.error ? reject(data.error) : resolve(data.answer);
      this.#worker.onerror = ({ message }) =>
        reject(new Error(message ?? 'A worker failed to start.'));
      this.#worker.postMessage({ method, circles: { x, y, radius, largest } });
    });
  }

  /** Abandons the question, which is then never answered. */
  close() {
    this.#worker.terminate();
  }
}
