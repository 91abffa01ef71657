// The survivors scene as an expert would write it by hand: typed arrays only, a grid fitted to the
// two radii, no allocation, and no body objects to copy positions through.
import { BULLET_RADIUS, BULLETS, ENEMIES, ENEMY_RADIUS, SIDE, Survivors } from './scene.js';

const ENEMY_REACH = 2 * ENEMY_RADIUS;
const BULLET_REACH = ENEMY_RADIUS + BULLET_RADIUS;
// A bullet reaches into 2 × 2 cells of this size, and an enemy into 3 × 3.
const PER_CELL = 1 / (2 * BULLET_REACH);
// A border of empty cells saves clamping.
const COLUMNS = Math.ceil(SIDE * PER_CELL) + 3;
const TABLE_BITS = 14;

/** The pairs of two frames, in open-addressed tables that swap roles. */
class PairHistory {
  before = new Int32Array(1 << TABLE_BITS);
  now = new Int32Array(1 << TABLE_BITS);

  nextFrame() {
    [this.before, this.now] = [this.now, this.before];
    this.now.fill(0);
  }

  /**
   * Records a pair, and says whether it is new.
   * @param {number} key Not 0.
   */
  add(key) {
    const { before, now } = this;
    const mask = (1 << TABLE_BITS) - 1;
    const home = Math.imul(key, 0x9e3779b1) >>> (32 - TABLE_BITS);
    let slot = home;
    while (now[slot] !== 0) slot = (slot + 1) & mask;
    now[slot] = key;
    for (slot = home; before[slot] !== 0; slot = (slot + 1) & mask) {
      if (before[slot] === key) return false;
    }
    return true;
  }
}

/** @returns {import('../race.js').Frame} */
export function survivorsByHand() {
  const scene = new Survivors();
  const history = new PairHistory();
  const cellOf = new Int32Array(ENEMIES);
  const starts = new Int32Array(COLUMNS * COLUMNS + 1);
  // The enemies in cell order.
  const ids = new Int32Array(ENEMIES);
  const xs = new Float64Array(ENEMIES);
  const ys = new Float64Array(ENEMIES);

  function sortEnemies() {
    const { positions } = scene.enemies;
    starts.fill(0);
    for (let i = 0; i < ENEMIES; i++) {
      const column = (positions[2 * i] * PER_CELL + 1) | 0;
      const row = (positions[2 * i + 1] * PER_CELL + 1) | 0;
      cellOf[i] = row * COLUMNS + column;
      starts[cellOf[i]]++;
    }
    for (let cell = 0, sum = 0; cell < starts.length; cell++) {
      sum += starts[cell];
      starts[cell] = sum;
    }
    for (let i = 0; i < ENEMIES; i++) {
      const at = --starts[cellOf[i]];
      ids[at] = i;
      xs[at] = positions[2 * i];
      ys[at] = positions[2 * i + 1];
    }
  }

  /**
   * @param {number} a
   * @param {number} b
   */
  function touch(a, b) {
    const key = (Math.imul(Math.max(a, b), ENEMIES) + Math.min(a, b)) | 0;
    if (history.add(key)) scene.enter(a, b);
  }

  // Each enemy scans two runs: the rest of its own and the next cell, and three cells below.
  function meetEnemies() {
    for (let i = 0; i < ENEMIES; i++) {
      const x = xs[i];
      const y = ys[i];
      const cell = cellOf[ids[i]];
      for (let j = i + 1, end = starts[cell + 2]; j < end; j++) {
        if ((xs[j] - x) ** 2 + (ys[j] - y) ** 2 <= ENEMY_REACH ** 2) touch(ids[i], ids[j]);
      }
      for (let j = starts[cell + COLUMNS - 1], end = starts[cell + COLUMNS + 2]; j < end; j++) {
        if ((xs[j] - x) ** 2 + (ys[j] - y) ** 2 <= ENEMY_REACH ** 2) touch(ids[i], ids[j]);
      }
    }
  }

  function meetBullets() {
    const { bulletIds, bullets } = scene;
    const { positions } = bullets;
    for (let i = 0; i < BULLETS; i++) {
      const x = positions[2 * i];
      const y = positions[2 * i + 1];
      const first = ((y * PER_CELL + 0.5) | 0) * COLUMNS + ((x * PER_CELL + 0.5) | 0);
      for (let cell = first; cell <= first + COLUMNS; cell += COLUMNS) {
        for (let j = starts[cell], end = starts[cell + 2]; j < end; j++) {
          if ((xs[j] - x) ** 2 + (ys[j] - y) ** 2 <= BULLET_REACH ** 2) touch(bulletIds[i], ids[j]);
        }
      }
    }
  }

  return () => {
    scene.advance();
    history.nextFrame();
    sortEnemies();
    meetEnemies();
    meetBullets();
    return scene.answer;
  };
}
