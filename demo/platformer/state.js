// All that changes in a game, outside its world.

/** @import { Body, Move } from 'sweepbox' */

/** From the player's middle to its feet. */
const HALF_HEIGHT = 15;

/** Where the player is when it stands at the foot of a mark. @param {Body} mark */
export const standAt = ({ x, bounds }) => ({ x, y: bounds.maxY - HALF_HEIGHT });

/**
 * A shallow copy must be enough to save it, so replace its arrays and objects, and never edit them.
 * @param {Record<'Ground' | 'Sentries' | 'Start', Body[]>} level
 */
export const firstState = (level) => ({
  time: 0,
  vx: 0,
  vy: 0,
  /** When the player was last on a floor. */
  floorAt: -Infinity,
  /** When the jump key last went down. */
  jumpAt: -Infinity,
  /** What the player's last move ran into. */
  move: /** @type {Move<Body> | null} */ (null),
  /** What the player last stood on. */
  ride: level.Ground[0],
  checkpoint: standAt(level.Start[0]),
  /** For each sentry, the seconds of watching that it has put towards its next bolt. */
  charges: level.Sentries.map(() => 0),
  /** The last few things to have broken, for the picture. */
  bursts:
    /** @type {{ x: number, y: number, kind: 'coin' | 'brick' | 'hurt', time: number }[]} */ ([]),
  bricks: 0,
  falls: 0,
  won: false,
});
