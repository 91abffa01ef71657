// The rules of the survivors game, played without a page.
import { expect, test } from 'vitest';
import { rng } from '../../bench/scenes/scenes.js';
import { FIELD } from '../../demo/survivors/field.js';
import { createGame, FULL_HEALTH, PLAYER_RADIUS } from '../../demo/survivors/game.js';
import { box } from '../../js/index.js';
import { measureOverlaps } from './crowd.js';
import { dodge, standStill } from './survivors-bots.js';

function play(game, steps, moveX = 0, moveY = 0) {
  for (let step = 0; step < steps; step++) game.update(1 / 60, moveX, moveY);
}

function put(game, { id }, x, y) {
  game.x[id] = game.lastX[id] = x;
  game.y[id] = game.lastY[id] = y;
  game.world.body(id).teleport(x, y);
}

/** A game whose only enemies stand at these places. Each is a grunt, unless it has a third number. */
function gameWith(...places) {
  const game = createGame(rng(7));
  const kept = places.map(([x, y, isBrute], k) => {
    const enemy = game.enemies[isBrute ? 25 * k : k + 1];
    put(game, enemy, x, y);
    game.speed[enemy.id] = 0;
    return enemy;
  });
  for (const enemy of game.enemies.filter((other) => !kept.includes(other))) {
    enemy.enabled = false;
    game.health[enemy.id] = 1; // So that it is not spawned anew.
  }
  return [game, ...kept];
}

test('a bullet hits at any range, though each step is longer than an enemy', () => {
  for (let range = 50; range < 80; range += 5) {
    const [game, enemy] = gameWith([range, 0]);
    play(game, 4);
    expect([enemy.enabled, game.state.score], `at ${range}`).toEqual([false, 1]);
  }
});

test('the gun picks the nearest, and a rock shelters what is behind it', () => {
  const [game, far] = gameWith([0, -90], [60, 0], [0, 70]);
  play(game, 5);
  expect(game.state.score).toBe(2);
  expect([far.enabled, far.y]).toEqual([true, -90]);

  const [rock] = game.world.nearest(0, 0, { layer: 'rock' });
  put(game, far, 1.4 * rock.x, 1.4 * rock.y);
  play(game, 60);
  expect(game.state.score).toBe(2);
});

test('a bullet stops in its second enemy, even with a third in the same step', () => {
  const [game, ...row] = gameWith([39, 0], [51.5, 0], [64, 0]);
  game.state.volley = 1;
  play(game, 8);
  expect([game.state.score, row[2].enabled, row[2].x]).toEqual([2, true, 64]);
});

test('a bullet that strikes a wall of rock hits nothing behind it in the same step', () => {
  const [game] = gameWith([58, 0]);
  game.world.add({ shape: box(2, 40), x: 40, layer: 'rock', isStatic: true });
  play(game, 30);
  expect(game.state.score).toBe(0);
});

test('a brute gives way a fifth as far as the grunt that it overlaps', () => {
  const [game, brute, grunt] = gameWith([20, 60, true], [35, 60]);
  play(game, 1);
  expect(grunt.x - 35).toBeGreaterThan(3);
  expect((grunt.x - 35) / (20 - brute.x)).toBeCloseTo(5);
});

test('a brute leaves a gem, which heals and adds a bullet', () => {
  const [game] = gameWith([0, 60, true]);
  game.state.health = 50;
  play(game, 100);
  expect(game.world.bodiesIn('gem')).toHaveLength(1);
  play(game, 15, 0, 1);
  expect(game.state).toMatchObject({ score: 10, gems: 1, volley: 3, health: 51 });
});

test('the walls hold the player in', () => {
  const [game] = gameWith();
  put(game, game.player, FIELD - 40, 40 - FIELD);
  play(game, 40, Math.SQRT1_2, -Math.SQRT1_2);
  expect(game.player.x).toBeCloseTo(FIELD - PLAYER_RADIUS);
  expect(game.player.y).toBeCloseTo(PLAYER_RADIUS - FIELD);
});

test('a seed decides the game', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => {
    const game = createGame(rng(seed));
    play(game, 120, 1, 0);
    return game.x.join();
  });
  expect([again === first, other === first]).toEqual([true, false]);
});

/** Plays until the bot dies, and gives the game's state then or at the limit. */
function outcome(bot, seconds, game = createGame(rng(1))) {
  while (game.state.health > 0 && game.state.time < seconds) game.update(1 / 60, ...bot(game));
  return game.state;
}

test('standing still is safe for five seconds, and fatal within thirty', () => {
  expect(outcome(standStill, 5).health).toBe(FULL_HEALTH);
  expect(outcome(standStill, 30).health).toBe(0);
});

test('a bot that dodges thrives for a minute, and is overrun within three', {
  timeout: 600_000,
}, () => {
  const game = createGame(rng(1));
  expect(outcome(dodge, 60, game).health).toBeGreaterThan(FULL_HEALTH / 2);
  expect(outcome(dodge, 180, game).health).toBe(0);
});

test("the long games' measure finds a small circle that is half inside a large one", () => {
  const circles = [
    [0, 0, 6],
    [100, 0, 13],
    [0, 11, 6],
    [113, 0, 6],
    [0, 40, 6],
  ];
  const measured = measureOverlaps(circles.map(([x, y, radius]) => ({ x, y, radius })));
  expect(measured).toEqual({ pairs: 2, deepest: 0.5 });
});
