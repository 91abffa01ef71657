import { setUp } from './methods.js';

/** @typedef {{ pairs: Uint32Array, tests: number, ran: string, ms: number, threads?: number }} Found */

/**
 * The search that moves the demo on by a frame. Its pairs are borrowed until the next.
 * @param {string} method
 * @param {import('./methods.js').Circles} circles
 * @returns {Found}
 */
export function search(method, circles) {
  const { find, stats } = setUp(method, circles);
  const start = performance.now();
  const pairs = find();
  const ms = performance.now() - start;
  const { algorithm: ran, tests } = stats();
  return { pairs, ms, tests, ran };
}
