// The motion behind every moving scene. Each contender steps its own copy, within its timing.
import { rng } from './scenes.js';

/** Points that fly straight and bounce off the sides of a square or cube. */
export class Swarm {
  #side;
  #random;

  /**
   * @param {{ count: number, side: number, speed: number, seed: number, dimensions?: number }} scene
   *   `speed` is the most that a point moves along an axis in a frame.
   */
  constructor({ count, side, speed, seed, dimensions = 2 }) {
    this.#side = side;
    this.#random = rng(seed);
    this.count = count;
    this.speed = speed;
    this.dimensions = dimensions;
    /** A row of `dimensions` numbers a point. */
    this.positions = new Float64Array(count * dimensions);
    this.velocities = new Float64Array(count * dimensions);
    for (let i = 0; i < count; i++) this.respawn(i);
  }

  /**
   * Gives a point a new place and heading.
   * @param {number} index
   */
  respawn(index) {
    for (let at = index * this.dimensions; at < (index + 1) * this.dimensions; at++) {
      this.positions[at] = this.#random() * this.#side;
      this.velocities[at] = (2 * this.#random() - 1) * this.speed;
    }
  }

  advance() {
    const { positions, velocities } = this;
    const side = this.#side;
    for (let at = 0; at < positions.length; at++) {
      const next = positions[at] + velocities[at];
      if (next < 0 || next > side) velocities[at] = -velocities[at];
      else positions[at] = next;
    }
  }
}

/**
 * Moves sweepbox bodies to a 2D swarm's points, the way a game does.
 * @param {{ x: number, y: number }[]} bodies
 * @param {Swarm} swarm
 */
export function follow(bodies, { positions }) {
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    body.x = positions[2 * i];
    body.y = positions[2 * i + 1];
  }
}

/**
 * One of a 2D swarm's points, as the peers take it.
 * @param {Swarm} swarm
 * @param {number} index
 */
export function pointOf({ positions }, index) {
  return { x: positions[2 * index], y: positions[2 * index + 1] };
}
