// Runs two copies of a job together, and stops both at each race.

/** @import { Job } from '../section.js' */
/** @import { Contender, RaceOptions, Timing } from '../timing.js' */

/** @param {Contender} contender @returns {Timing} */
const untimed = ({ name }) => ({ name, ms: null, samples: 0, skipped: 'compared instead' });

/**
 * @template R
 * @param {Job<R>[]} jobs The same job, from each version.
 * @param {RaceOptions} options
 * @param {(contenders: Contender[][], options: RaceOptions) => Promise<void>} onRace Is given each
 *   version's contenders. The jobs wait for it, and then go on with no times.
 * @returns {Promise<R[]>}
 */
export async function runInStep(jobs, options, onRace) {
  /** @type {{ version: number, contenders: Contender[], resume: () => void }[]} */
  const waiting = [];
  /** @type {(error: unknown) => void} */
  let fail;
  // When one job fails, so must the other, or it would wait for ever with its threads open.
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    fail = reject;
  });

  /** @param {number} version @returns {RaceOptions['referee']} */
  const refereeOf = (version) => async (contenders, raceOptions) => {
    /** @type {Promise<void>} */
    const resumed = new Promise((resume) => waiting.push({ version, contenders, resume }));
    if (waiting.length === jobs.length) {
      const arrived = waiting.splice(0).sort((a, b) => a.version - b.version);
      const fields = arrived.map((entry) => entry.contenders);
      await onRace(fields, raceOptions);
      for (const { resume } of arrived) resume();
    }
    await Promise.race([failure, resumed]);
    return contenders.map(untimed);
  };

  const runs = jobs.map((job, version) => job.run({ ...options, referee: refereeOf(version) }));
  for (const run of runs) run.catch((error) => fail(error));
  return Promise.race([failure, Promise.all(runs)]);
}
