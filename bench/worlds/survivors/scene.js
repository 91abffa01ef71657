// The survivors scene: enemies that meet each other, and short-lived bullets that meet enemies.

import { Swarm } from '../../scenes/swarm.js';
import { pairWeight } from '../race.js';

export const SIDE = 2000;
export const ENEMIES = 2000;
export const BULLETS = 5000;
export const ENEMY_RADIUS = 10;
export const BULLET_RADIUS = 2;
const REPLACED_A_FRAME = 250;

export class Survivors {
  enemies = new Swarm({ count: ENEMIES, side: SIDE, speed: 1.5, seed: 1 });
  bullets = new Swarm({ count: BULLETS, side: SIDE, speed: 12, seed: 2 });
  /** An enemy's id is its index. Bullets' ids follow, and are never reused. */
  bulletIds = Int32Array.from({ length: BULLETS }, (_, i) => ENEMIES + i);
  #replaced = 0;
  #entered = 0;

  /**
   * Moves everything, then replaces the oldest bullets.
   * @param {(index: number) => void} [replace] Told of each new bullet.
   */
  advance(replace) {
    this.#entered = 0;
    this.enemies.advance();
    this.bullets.advance();
    for (let i = 0; i < REPLACED_A_FRAME; i++) {
      const index = this.#replaced % BULLETS;
      this.bullets.respawn(index);
      this.bulletIds[index] = ENEMIES + BULLETS + this.#replaced++;
      replace?.(index);
    }
  }

  /**
   * The game's handler for two ids that have begun to touch.
   * @param {number} a
   * @param {number} b
   */
  enter(a, b) {
    this.#entered += pairWeight(a, b);
  }

  /** Sums up this frame's enter events. */
  get answer() {
    return this.#entered;
  }
}

/** Turns each frame's pairs into enter events, for contenders that have none of their own. */
export class EnterEvents {
  #scene;
  #before = new Set();
  #now = new Set();

  /** @param {Survivors} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  nextFrame() {
    [this.#before, this.#now] = [this.#now, this.#before];
    this.#now.clear();
  }

  /**
   * @param {number} enemy
   * @param {number} other A greater id.
   * @param {boolean} [hadParted] They were apart when the frame began.
   */
  touch(enemy, other, hadParted = false) {
    const key = other * ENEMIES + enemy;
    this.#now.add(key);
    if (hadParted || !this.#before.has(key)) this.#scene.enter(enemy, other);
  }
}

/**
 * The right answers with fast bullets, from every bullet's path as every enemy sees it.
 * @returns {import('../race.js').Frame}
 */
export function sweptByBruteForce() {
  const scene = new Survivors();
  const events = new EnterEvents(scene);
  const enemies = scene.enemies.positions;
  const to = scene.bullets.positions;
  const reach = ENEMY_RADIUS + BULLET_RADIUS;
  return () => {
    const from = to.slice();
    const enemiesFrom = enemies.slice();
    scene.advance((i) => from.set(to.subarray(2 * i, 2 * i + 2), 2 * i));
    events.nextFrame();
    for (let enemy = 0; enemy < ENEMIES; enemy++) {
      const x = enemies[2 * enemy];
      const y = enemies[2 * enemy + 1];
      for (let other = enemy + 1; other < ENEMIES; other++) {
        const squared = (enemies[2 * other] - x) ** 2 + (enemies[2 * other + 1] - y) ** 2;
        if (squared <= (2 * ENEMY_RADIUS) ** 2) events.touch(enemy, other);
      }
      const driftX = x - enemiesFrom[2 * enemy];
      const driftY = y - enemiesFrom[2 * enemy + 1];
      for (let i = 0; i < BULLETS; i++) {
        let dx = to[2 * i] - from[2 * i];
        let dy = to[2 * i + 1] - from[2 * i + 1];
        // An enemy's move of over twice the bullet's is a jump.
        if (driftX ** 2 + driftY ** 2 <= 4 * (dx ** 2 + dy ** 2)) {
          dx -= driftX;
          dy -= driftY;
        }
        const offsetX = x - to[2 * i] + dx;
        const offsetY = y - to[2 * i + 1] + dy;
        const along = (offsetX * dx + offsetY * dy) / (dx * dx + dy * dy || 1);
        const t = Math.min(1, Math.max(0, along));
        if ((offsetX - t * dx) ** 2 + (offsetY - t * dy) ** 2 > reach ** 2) continue;
        events.touch(enemy, scene.bulletIds[i], offsetX ** 2 + offsetY ** 2 > reach ** 2);
      }
    }
    return scene.answer;
  };
}
