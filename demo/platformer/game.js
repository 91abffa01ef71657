// The rules. sweepbox decides where things can go; gravity and jumping are the game's own.
import { box, capsule, circle, World } from 'sweepbox';
import { BRICK, HEIGHT, kinds, PLATFORMS, placesOf, T, tiles } from './level.js';

// In units and seconds.
const RUN_SPEED = 230;
const ACCELERATION = 2200;
const GRAVITY = 1900;
const JUMP_SPEED = 650;
const BOLT_SPEED = 420;
const SIGHT = 10 * T;
/** A jump still counts this long after leaving a ledge, or before landing. */
const GRACE = 0.1;

export const PLATFORM_WIDTH = 3 * T;
export const PLATFORM_HEIGHT = 0.4 * T;

/** @typedef {{ run: number, jump: boolean, holdJump: boolean, drop: boolean }} Input */

export class Game {
  world = new World({
    meet: [
      ['player', 'ground'],
      ['player', 'coin'],
      ['player', 'flag'],
      ['player', 'bolt'],
      ['bolt', 'ground'],
    ],
  });
  map = this.world.addTilemap({ tiles, kinds, tileSize: T, layer: 'ground' });
  checkpoint = placesOf('@')[0];
  player = this.world.add({ ...this.checkpoint, shape: capsule(0, -5, 0, 5, 10), layer: 'player' });
  platforms = PLATFORMS.map(({ x, y, oneWay }) => {
    const shape = box(PLATFORM_WIDTH, PLATFORM_HEIGHT);
    return this.world.add({ shape, x, y, oneWay, isStatic: true, layer: 'ground' });
  });
  coins = this.#addSensors('o', circle(9), 'coin');
  flags = ['!', 'F'].flatMap((mark) => this.#addSensors(mark, box(T / 2, 3 * T), 'flag'));
  sentry = { ...placesOf('S')[0], sees: false, charge: 0 };

  velocity = { x: 0, y: 0 };
  /** @type {ReturnType<typeof this.world.moveAndSlide>} What the player's last move ran into. */
  move = { floor: null, wall: null, ceiling: null, hits: [], crushed: null };
  /** @type {{ x: number, y: number, kind: 'coin' | 'brick' | 'hurt', time: number }[]} */
  bursts = [];
  time = 0;
  falls = 0;
  broken = 0;
  won = false;
  #lastOnFloor = -Infinity;
  #lastJumpPress = -Infinity;

  constructor() {
    this.world.on('enter', 'player', 'coin', (_, coin) => {
      this.#burst(coin, 'coin');
      coin.remove();
    });
    this.world.on('enter', 'player', 'flag', (_, flag) => {
      this.checkpoint = { x: flag.x, y: flag.y };
      this.won = flag === this.flags.at(-1);
    });
    this.world.on('enter', 'bolt', 'ground', (bolt) => bolt.remove());
    this.world.on('enter', 'bolt', 'player', (bolt) => {
      bolt.remove();
      this.#respawn();
    });
  }

  /** @param {number} dt @param {Input} input */
  update(dt, input) {
    this.time += dt;
    this.#movePlatforms();
    this.#movePlayer(dt, input);
    this.#runSentry(dt);
    this.world.step();
    if (this.player.y > HEIGHT + 2 * T) this.#respawn();
    this.bursts = this.bursts.filter(({ time }) => this.time - time < 0.5);
  }

  #movePlatforms() {
    this.platforms.forEach((platform, i) => {
      const path = PLATFORMS[i];
      const share = (1 - Math.cos((2 * Math.PI * this.time) / path.seconds)) / 2;
      platform.x = path.x + share * path.dx;
      platform.y = path.y + share * path.dy;
    });
  }

  /** @param {number} dt @param {Input} input */
  #movePlayer(dt, input) {
    const { velocity } = this;
    const most = ACCELERATION * dt;
    velocity.x += Math.max(-most, Math.min(input.run * RUN_SPEED - velocity.x, most));
    // Letting go cuts a jump short.
    velocity.y += GRAVITY * dt * (velocity.y < 0 && !input.holdJump ? 2.5 : 1);

    if (input.jump) this.#lastJumpPress = this.time;
    if (this.time - Math.min(this.#lastJumpPress, this.#lastOnFloor) < GRACE) {
      velocity.y = -JUMP_SPEED;
      this.#lastJumpPress = this.#lastOnFloor = -Infinity;
    }

    this.move = this.world.moveAndSlide(this.player, velocity.x * dt, velocity.y * dt, {
      snap: this.move.floor ? 6 : 0, // Keeps the feet on a slope that falls away.
      dropThrough: input.drop,
      carry: true,
    });
    const { floor, wall, ceiling } = this.move;
    if (floor && velocity.y > 0) {
      velocity.y = 0;
      this.#lastOnFloor = this.time;
    }
    if (wall) velocity.x = 0;
    if (ceiling && velocity.y < 0) {
      velocity.y = 0;
      if (ceiling.body === this.map) this.#breakBrick(ceiling.column, ceiling.row);
    }
  }

  /** @param {number} column @param {number} row */
  #breakBrick(column, row) {
    if (this.map.get(column, row) !== BRICK) return;
    this.map.set(column, row, 0);
    this.broken++;
    this.#burst({ x: (column + 0.5) * T, y: (row + 0.5) * T }, 'brick');
  }

  /** The sentry fires once it has seen the player for a second. @param {number} dt */
  #runSentry(dt) {
    const { world, sentry, player } = this;
    const { x, y } = sentry;
    const distance = Math.hypot(player.x - x, player.y - y);
    sentry.sees = distance < SIGHT && !world.raycast(x, y, player.x, player.y, { layer: 'ground' });
    sentry.charge = sentry.sees ? sentry.charge + dt : 0;
    if (sentry.charge >= 1) {
      sentry.charge = 0;
      const angle = Math.atan2(player.y - y, player.x - x);
      world.add({ shape: circle(4), x, y, angle, layer: 'bolt', sensor: true, fast: true });
    }
    for (const bolt of world.bodies) {
      if (bolt.layer !== 'bolt') continue;
      bolt.x += Math.cos(bolt.angle) * BOLT_SPEED * dt;
      bolt.y += Math.sin(bolt.angle) * BOLT_SPEED * dt;
      if (Math.hypot(bolt.x - x, bolt.y - y) > 2 * SIGHT) bolt.remove();
    }
  }

  #respawn() {
    this.#burst(this.player, 'hurt');
    this.player.teleport(this.checkpoint.x, this.checkpoint.y);
    this.velocity = { x: 0, y: 0 };
    this.falls++;
  }

  /** @param {{ x: number, y: number }} place @param {Game['bursts'][number]['kind']} kind */
  #burst({ x, y }, kind) {
    this.bursts.push({ x, y, kind, time: this.time });
  }

  /** @param {string} mark @param {ReturnType<typeof box>} shape @param {string} layer */
  #addSensors(mark, shape, layer) {
    return placesOf(mark).map((place) =>
      this.world.add({ ...place, shape, layer, sensor: true, isStatic: true }),
    );
  }
}
