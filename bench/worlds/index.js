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
  parts: () => import('./parts.js'),
  rollback: () => import('./rollback.js'),
  calls: () => import('./calls.js'),
  '3d': () => import('./tumbling.js'),
};

/** @type {typeof LOADERS} */
export const CROWD_LOADERS = { crowds: () => import('./crowds/crowds.js') };

/** @type {typeof LOADERS} */
export const CLIFF_LOADERS = {
  shapes: () => import('./cliffs/shapes.js'),
  moves: () => import('./cliffs/moves.js'),
  steps: () => import('./cliffs/steps.js'),
};

export const ALL_LOADERS = { ...LOADERS, ...CROWD_LOADERS, ...CLIFF_LOADERS };

/**
 * Gives each race's result as soon as it has one.
 * @param {string} name A key of `ALL_LOADERS`, or 'churn'.
 * @param {import('./race.js').Options} [options]
 * @returns {AsyncGenerator<Result>}
 */
export async function* runWorldSection(name, options = {}) {
  if (name === 'churn') yield (await import('./churn.js')).measureChurn(options.quick);
  else for (const race of (await ALL_LOADERS[name]()).races) yield await runRace(race, options);
}
