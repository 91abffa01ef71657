// The rules of a survivors game. Lengths are in pixels and times in seconds.
import { box, circle, polygon, World } from 'sweepbox';

/** @import { Body } from 'sweepbox' */

/** From the middle of the field to each wall. */
export const FIELD = 1100;
export const PLAYER_RADIUS = 11;
export const ENEMY_RADIUS = 6;
export const FULL_HEALTH = 100;
export const ROCK = [
  [-42, -14],
  [-12, -40],
  [34, -28],
  [44, 14],
  [6, 38],
  [-32, 26],
];

const PLAYER_SPEED = 170;
/** 30 pixels a step, which would jump clean over an enemy if bullets were not `fast`. */
const BULLET_SPEED = 1800;
const RANGE = 320;
const FIRST_ENEMIES = 2500;
const MOST_ENEMIES = 5000;

// Shapes are immutable, so all the bodies of a kind share one.
const shapes = {
  enemy: circle(ENEMY_RADIUS),
  bullet: circle(2),
  gem: circle(26), // Larger than it looks, so that it is easy to pick up.
  rock: polygon(ROCK),
  wall: box(4 * FIELD, 2 * FIELD),
};

/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + Math.random() * (high - low);

export class Game {
  // 1. Say which layers meet. No other pair costs anything.
  world = new World({
    meet: [
      ['enemy', 'enemy'],
      ['enemy', 'player'],
      ['enemy', 'rock'],
      ['bullet', 'enemy'],
      ['bullet', 'rock'],
      ['player', 'rock'],
      ['player', 'wall'],
      ['player', 'gem'],
    ],
  });
  player = this.world.add({ shape: circle(PLAYER_RADIUS), layer: 'player' });
  health = FULL_HEALTH;
  score = 0;
  gems = 0;
  enemies = 0;
  time = 0;
  /** Whether an enemy touched the player in the last step. */
  hurt = false;
  #nextShot = 0;

  constructor() {
    this.#buildField();
    while (this.enemies < FIRST_ENEMIES) this.#spawnEnemy(260);
    this.world.separate();

    // 2. Say what happens when they do. Handlers may add and remove bodies.
    this.world.on('enter', 'bullet', 'enemy', (bullet, enemy) => {
      if (--bullet.data.pierce === 0) bullet.remove();
      if (--enemy.data.health === 0) this.#kill(enemy);
    });
    // Events come in order of impact, so this bullet hits nothing behind the rock.
    this.world.on('enter', 'bullet', 'rock', (bullet) => bullet.remove());
    this.world.on('enter', 'player', 'gem', (_, gem) => {
      gem.remove();
      this.gems++;
      this.health = Math.min(this.health + 1, FULL_HEALTH);
    });
  }

  get level() {
    return 1 + Math.floor(Math.sqrt(this.gems));
  }

  /**
   * @param {number} seconds
   * @param {number} moveX With `moveY`, a direction no longer than 1.
   * @param {number} moveY
   */
  update(seconds, moveX, moveY) {
    const { world, player } = this;
    this.time += seconds;
    const wanted = Math.min(FIRST_ENEMIES + 30 * this.time, MOST_ENEMIES);
    while (this.enemies < wanted) this.#spawnEnemy(700);
    if (this.time >= this.#nextShot) this.#fire();

    // 3. Move bodies by setting their positions.
    player.x += moveX * PLAYER_SPEED * seconds;
    player.y += moveY * PLAYER_SPEED * seconds;
    for (const enemy of world.bodiesIn('enemy')) this.#chase(enemy, seconds);
    for (const bullet of world.bodiesIn('bullet')) {
      bullet.x += bullet.data.vx * seconds;
      bullet.y += bullet.data.vy * seconds;
    }
    for (const body of world.bodiesIn(['bullet', 'gem'])) {
      if (body.data.expires < this.time) body.remove();
    }

    // 4. Fire the events, then push apart whatever overlaps.
    world.step();
    this.hurt = world.queryShape(player, { layer: 'enemy' }).length > 0;
    world.separate({ iterations: 2 });
    if (this.hurt) this.health = Math.max(this.health - 35 * seconds, 0);
  }

  #buildField() {
    for (let side = 0; side < 4; side++) {
      const angle = (side * Math.PI) / 2;
      const [x, y] = [2 * FIELD * Math.sin(angle), 2 * FIELD * Math.cos(angle)];
      this.world.add({ shape: shapes.wall, x, y, angle, layer: 'wall', isStatic: true });
    }
    // A sunflower's spiral spreads the rocks evenly, with no two in line.
    for (let k = 1; k <= 30; k++) {
      const [angle, distance] = [2.4 * k, 190 * Math.sqrt(k)];
      const [x, y] = [distance * Math.cos(angle), distance * Math.sin(angle)];
      const scale = between(0.7, 1.4);
      this.world.add({ shape: shapes.rock, x, y, angle, scale, layer: 'rock', isStatic: true });
    }
  }

  /** Adds an enemy somewhere, unless that is too near the player. @param {number} clearance */
  #spawnEnemy(clearance) {
    const [x, y] = [between(-FIELD, FIELD), between(-FIELD, FIELD)];
    if (Math.hypot(x - this.player.x, y - this.player.y) < clearance) return;
    const isBig = Math.random() < 0.04;
    const data = { health: isBig ? 8 : 1, speed: between(30, 60) + this.time / 2 };
    this.world.add({ shape: shapes.enemy, x, y, scale: isBig ? 2.2 : 1, layer: 'enemy', data });
    this.enemies++;
  }

  /** @param {Body} enemy @param {number} seconds */
  #chase(enemy, seconds) {
    const dx = this.player.x - enemy.x;
    const dy = this.player.y - enemy.y;
    const share = (enemy.data.speed * seconds) / (Math.sqrt(dx * dx + dy * dy) || 1);
    enemy.x += dx * share;
    enemy.y += dy * share;
  }

  /** Fires one bullet at each of the nearest enemies. */
  #fire() {
    const { x, y } = this.player;
    const options = { layer: 'enemy', count: 1 + this.level, maxDistance: RANGE };
    for (const enemy of this.world.nearest(x, y, options)) {
      const angle = Math.atan2(enemy.y - y, enemy.x - x);
      const data = {
        vx: BULLET_SPEED * Math.cos(angle),
        vy: BULLET_SPEED * Math.sin(angle),
        pierce: 2,
        expires: this.time + RANGE / BULLET_SPEED,
      };
      // A sensor has events, but pushes nothing.
      this.world.add({
        shape: shapes.bullet,
        x,
        y,
        layer: 'bullet',
        fast: true,
        sensor: true,
        data,
      });
    }
    this.#nextShot = this.time + 0.16;
  }

  /** @param {Body} enemy */
  #kill(enemy) {
    const { x, y, scale } = enemy;
    enemy.remove();
    this.enemies--;
    this.score += scale > 1 ? 10 : 1;
    if (scale > 1 || Math.random() < 0.08) {
      const data = { expires: this.time + 15 };
      this.world.add({ shape: shapes.gem, x, y, layer: 'gem', sensor: true, data });
    }
  }
}
