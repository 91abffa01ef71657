// The races of whole worlds. Each section loads its own peers, and only when it is run.
import { runRace } from './race.js';

/** @import { Race, Result } from './race.js' */

/** @type {Record<string, () => Promise<{ races: Race[] }>>} */
export const LOADERS = {
  survivors: () => import('./survivors/survivors.js'),
  polygons: () => import('./polygons.js'),
  scaling: () => import('./scaling.js'),
  casts: () => import('./casts.js'),
  queries: () => import('./queries.js'),
  movers: () => import('./movers.js'),
  rollback: () => import('./rollback.js'),
  '3d': () => import('./tumbling.js'),
};

export const WORLD_SECTIONS = [...Object.keys(LOADERS), 'churn'];

/**
 * Gives each race's result as soon as it has one.
 * @param {string} name One of `WORLD_SECTIONS`.
 * @param {import('./race.js').Options} [options]
 * @returns {AsyncGenerator<Result>}
 */
export async function* runWorldSection(name, options = {}) {
  if (name === 'churn') yield (await import('./churn.js')).measureChurn(options.quick);
  else for (const race of (await LOADERS[name]()).races) yield await runRace(race, options);
}
