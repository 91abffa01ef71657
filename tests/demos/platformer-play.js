// Plays the platformer by script, with nothing but the keys that a player has.
import { readFileSync } from 'node:fs';
import { loadGame } from '../../demo/platformer/game.js';

export const TMX = readFileSync(
  new URL('../../demo/platformer/level.tmx', import.meta.url),
  'utf8',
);
export const T = 32;

/** A game, and ways to play it. `keys` are `{ run, jump, drop }`, and `log` has those of each step. */
export async function startPlay(tmx = TMX) {
  const game = await loadGame(tmx);
  const { player, state, level } = game;
  const log = [];

  function step({ run = 0, jump = false, drop = false } = {}) {
    game.update(1 / 60, { run, jump: jump && !log.at(-1)?.jump, holdJump: jump, drop });
    log.push({ run, jump, drop });
  }
  function hold(steps, keys) {
    for (let i = 0; i < steps; i++) step(keys);
  }
  function until(isDone, keys = () => ({})) {
    for (let i = 0; i < 900; i++) {
      step(keys());
      if (isDone()) return;
    }
    throw new Error(`Stuck at ${player.x / T}, ${player.y / T}, waiting for ${isDone}`);
  }
  /** Lets go early enough to stop there. */
  function towards(column) {
    const gap = column * T - player.x - (state.vx * Math.abs(state.vx)) / 4400;
    return Math.abs(gap) < 4 ? 0 : Math.sign(gap);
  }
  const floor = () => state.move?.floor?.body;
  function walkTo(column) {
    const isThere = () => Math.abs(player.x - column * T) < 8 && state.vx === 0 && floor();
    until(isThere, () => ({ run: towards(column) }));
  }
  /** Straight up, if it has no column to make for. */
  function jump(column) {
    until(floor, () => ({ run: column ? towards(column) : 0, jump: true }));
    step();
  }
  const platforms = (type) => level.Platforms.filter(({ data }) => data.type === type);
  /** Waits for a platform to arrive at a place. */
  function meet(platform, axis, place) {
    until(() => platform[axis] !== place);
    until(() => platform[axis] === place);
  }
  return { ...game, log, step, hold, until, floor, walkTo, jump, platforms, meet };
}

/** Where the platforms stop: the ferry's x, and the others' y. */
export const STOPS = {
  ferry: { near: 31.5 * T, far: 38.5 * T },
  crusher: { up: 184, down: 296 },
  lift: { up: 6 * T + 7, down: 12 * T + 7 },
};

/** From the start to the goal, by way of every coin and through one brick. */
export function playLevel({ state, player, until, walkTo, jump, platforms, meet }) {
  const [ferry] = platforms('ferry');
  const [lift] = platforms('lift');
  const [first, second] = platforms('crusher');

  walkTo(7.5);
  jump(); // Breaks the middle brick.
  walkTo(5);
  jump(6.5);
  jump(8.5);
  walkTo(23.5);
  jump();
  walkTo(25.5);
  jump();
  walkTo(27.5);
  until(
    () => player.y > 11 * T,
    () => ({ drop: true }),
  );

  walkTo(29.3);
  meet(ferry, 'x', STOPS.ferry.near);
  walkTo(31.5);
  until(() => player.x > 33.2 * T);
  jump();
  until(() => player.x > 37.2 * T);
  jump();

  walkTo(45.5);
  walkTo(50.5);
  jump(53.5);
  walkTo(64.3);
  meet(first, 'y', STOPS.crusher.up);
  walkTo(68.8);
  meet(second, 'y', STOPS.crusher.down);
  jump(71);
  meet(second, 'y', STOPS.crusher.up);
  walkTo(73);
  meet(second, 'y', STOPS.crusher.up);
  walkTo(71.5);
  walkTo(81.5);
  until(() => lift.y === STOPS.lift.up && player.y < 6 * T);
  until(
    () => state.won,
    () => ({ run: 1 }),
  );
}
