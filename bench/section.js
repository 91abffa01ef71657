// A section is a list of jobs and a way to report on their results.

/** @import { Report } from './report.js' */
/** @import { Scene } from './scenes/scenes.js' */
/** @import { RaceOptions } from './timing.js' */
/**
 * @typedef {object} Selection What the user asked for.
 * @property {string[]} [scenes] The names of the jobs to keep.
 * @property {number[]} [counts] Replace the section's own, where it has some.
 * @property {Record<string, Scene>} [files] The user's own boxes, by name.
 * @property {number} [threads]
 * @property {boolean} [quick]
 */
/**
 * @template R
 * @typedef {{ name: string, n?: number, run: (options: RaceOptions) => Promise<R> }} Job
 */
/**
 * A figure that does not come from a race. Less is better.
 * @typedef {{ name: string, value: number, unit: 'ms' | 'bytes' }} Reading
 */
/**
 * @template R
 * @typedef {object} Section
 * @property {string} title
 * @property {string} method
 * @property {(selection: Selection) => Job<R>[]} jobs
 * @property {(rows: R[]) => Report} report
 * @property {(row: R) => Reading[]} [readings] For a comparison of two versions.
 * @property {boolean} [samplesItself] Its jobs take their samples without a race, so a comparison
 *   asks each version in turn for one.
 */
/**
 * @template R
 * @typedef {Report & { title: string, method: string, rows: R[], failures: string[] }} Outcome
 */
/**
 * @template R
 * @typedef {object} Listener
 * @property {(fraction: number, label: string) => unknown} [onProgress]
 * @property {(row: R) => unknown} [onRow]
 */

/**
 * A job for each scene at each count.
 * @template R
 * @param {string[]} names
 * @param {number[]} counts
 * @param {(which: { scene: string, n: number }, options: RaceOptions) => Promise<R>} run
 * @returns {Job<R>[]}
 */
export const jobsFor = (names, counts, run) =>
  names.flatMap((scene) =>
    counts.map((n) => ({ name: scene, n, run: (options) => run({ scene, n }, options) })),
  );

/**
 * Runs the selected jobs in turn. One that fails is reported, and does not stop the others.
 * @template R
 * @param {Section<R>} section
 * @param {Selection} selection
 * @param {RaceOptions} options
 * @param {Listener<R>} [listener]
 * @returns {Promise<Outcome<R>>}
 */
export async function runSection(section, selection, options, { onProgress, onRow } = {}) {
  const jobs = section
    .jobs(selection)
    .filter((job) => selection.scenes?.includes(job.name) ?? true);
  const rows = [];
  const failures = [];
  for (const [done, { name, n, run }] of jobs.entries()) {
    const label = n ? `${name} at ${n.toLocaleString('en')}` : name;
    /** @param {number} fraction */
    const advance = (fraction) => onProgress?.((done + fraction) / jobs.length, label);
    await advance(0);
    try {
      const row = await run({ ...options, onProgress: advance });
      rows.push(row);
      await onRow?.(row);
    } catch (error) {
      failures.push(`${label}: ${error instanceof Error ? error.message : error}`);
    }
  }
  /** @type {Report} */
  const report = rows.length > 0 ? section.report(rows) : { tables: [] };
  failures.push(...(report.failures ?? []));
  return { title: section.title, method: section.method, rows, ...report, failures };
}
