/** @typedef {'holds' | 'partly' | 'fails'} Verdict */
/**
 * @typedef {object} Claim
 * @property {string} text What the article says.
 * @property {(options: import('../timing.js').RaceOptions) => Promise<{ measured: string, verdict: Verdict }>} measure
 */

/**
 * A claim holds if all its parts do, and fails if none does.
 * @param {boolean[]} parts
 * @returns {Verdict}
 */
export function judge(...parts) {
  if (parts.every(Boolean)) return 'holds';
  return parts.some(Boolean) ? 'partly' : 'fails';
}

/**
 * Measures each item in turn, as an equal share of the progress.
 * @template T, R
 * @param {T[]} items
 * @param {import('../timing.js').RaceOptions} options
 * @param {(item: T, options: import('../timing.js').RaceOptions) => Promise<R>} measure
 */
export async function inTurn(items, options, measure) {
  const results = [];
  for (const [done, item] of items.entries()) {
    /** @param {number} fraction */
    const onProgress = (fraction) => options.onProgress?.((done + fraction) / items.length);
    results.push(await measure(item, { ...options, onProgress }));
  }
  return results;
}
