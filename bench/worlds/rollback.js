// What rollback netcode adds to a frame: a snapshot, and a restore when an input arrives late.
import { circle, World } from 'sweepbox';
import { rng } from '../scenes/scenes.js';
import { createBlocks, fieldSide, worldOf } from '../scenes/static-boxes.js';
import { follow, pointOf, Swarm } from '../scenes/swarm.js';
import { pairWeight } from './race.js';

const MOVERS = 1000;
const BLOCKS = 2000;
const COLUMNS = 256;
const SOLID_SHARE = 0.02;
const RADIUS = 6;

/** Circles that fly over static boxes and scattered tiles. A frame's answer sums up its enters. */
class Game {
  #world = worldOf(createBlocks(BLOCKS));
  #swarm = new Swarm({ count: MOVERS, side: fieldSide(BLOCKS), speed: 4, seed: 16 });
  #bodies;
  #saved;
  #entered = 0;

  constructor() {
    const world = this.#world;
    const random = rng(17);
    world.addTilemap({
      tiles: Uint8Array.from({ length: COLUMNS ** 2 }, () => (random() < SOLID_SHARE ? 1 : 0)),
      columns: COLUMNS,
      tileSize: fieldSide(BLOCKS) / COLUMNS,
      data: BLOCKS + MOVERS,
    });
    const shape = circle(RADIUS);
    this.#bodies = Array.from({ length: MOVERS }, (_, i) =>
      world.add({ shape, ...pointOf(this.#swarm, i), data: BLOCKS + i }),
    );
    world.on('enter', 'default', 'default', (a, b) => {
      this.#entered += pairWeight(a.data, b.data);
    });
    this.step();
    this.#saved = world.snapshot();
  }

  /** Puts the bodies where they are in the next frame. */
  advance() {
    this.#swarm.advance();
    this.place();
  }

  /** Puts the bodies where they are in this frame, which a rollback undoes. */
  place() {
    follow(this.#bodies, this.#swarm);
  }

  step() {
    this.#entered = 0;
    this.#world.step();
    return this.#entered;
  }

  /** Saves this frame, and returns to the one that was saved before. */
  rollBack() {
    const earlier = this.#saved;
    this.#saved = this.#world.snapshot();
    this.#world.restore(earlier);
    return this.#entered;
  }

  /** Plays the frame that was rolled back again. Its enters recur only if it was really undone. */
  replay() {
    const before = this.#entered;
    this.place();
    if (this.step() !== before) throw new Error('A frame played differently after a rollback.');
  }
}

function steps() {
  const game = new Game();
  return Object.assign(() => game.step(), { prepare: () => game.advance() });
}

function rollbacks() {
  const game = new Game();
  let isBehind = false;
  function prepare() {
    if (isBehind) game.replay();
    game.advance();
    game.step();
    isBehind = true;
  }
  return Object.assign(() => game.rollBack(), { prepare });
}

function stepsAfterRollback() {
  const game = new Game();
  function prepare() {
    game.advance();
    game.step();
    game.rollBack();
    game.place();
  }
  return Object.assign(() => game.step(), { prepare });
}

/** @type {import('./race.js').Race[]} */
export const races = [
  {
    title: 'Rollback of 1,000 movers among 2,000 static boxes and 256 × 256 tiles',
    method:
      'Each restore goes back one frame, in which every mover moved and the world stepped. Only ' +
      'the calls named are timed. The step after a restore shows any work that the restore put off.',
    skip: 'snapshot' in World.prototype ? undefined : 'one version has no world.snapshot',
    contenders: [
      { name: 'step', start: steps },
      { name: 'snapshot and restore', isOwn: true, start: rollbacks, allowance: 1 },
      { name: 'step after a restore', isOwn: true, start: stepsAfterRollback },
    ],
  },
];
