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
 * @property {(failure: string) => unknown} [onFailure]
 */
/**
 * What came of the jobs that have ended.
 * @template R
 * @typedef {{ rows: R[], failures: string[] }} Past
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
 * @param {Past<R>} [past] These jobs are not run again.
 * @returns {Promise<Outcome<R>>}
 */
export async function runSection(section, selection, options, listener = {}, past) {
  const { onProgress, onRow, onFailure } = listener;
  const jobs = section
    .jobs(selection)
    .filter((job) => selection.scenes?.includes(job.name) ?? true);
  const rows = [...(past?.rows ?? [])];
  const failures = [...(past?.failures ?? [])];
  for (let done = rows.length + failures.length; done < jobs.length; done++) {
    const { name, n, run } = jobs[done];
    const label = n ? `${name} at ${n.toLocaleString('en')}` : name;
    /** @param {number} fraction */
    const advance = (fraction) => onProgress?.((done + fraction) / jobs.length, label);
    await advance(0);
    try {
      const row = await run({ ...options, onProgress: advance });
      rows.push(row);
      await onRow?.(row);
    } catch (error) {
      const failure = `${label}: ${error instanceof Error ? error.message : error}`;
      failures.push(failure);
      await onFailure?.(failure);
    }
  }
  /** @type {Report} */
  const report = rows.length > 0 ? section.report(rows) : { tables: [] };
  failures.push(...(report.failures ?? []));
  return { title: section.title, method: section.method, rows, ...report, failures };
}
