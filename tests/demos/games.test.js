// The rules of the survivors game and the 3D room, played without a page.
import { beforeEach, expect, test, vi } from 'vitest';
import { rng } from '../../bench/scenes/scenes.js';
import { ENEMY_RADIUS, FIELD, Game, PLAYER_RADIUS } from '../../demo/survivors/game.js';
import { ROOM, Room } from '../../demo/tumble/room.js';
import { dot, positionOf } from '../../demo/tumble/vector.js';

beforeEach(() => {
  const random = vi.spyOn(Math, 'random').mockImplementation(rng(7));
  return () => random.mockRestore();
});

function play(game, steps, moveX = 0, moveY = 0) {
  for (let step = 0; step < steps; step++) game.update(1 / 60, moveX, moveY);
}

/** A game whose only enemies are standing at these places. */
function gameWith(...places) {
  const game = new Game();
  const enemies = game.world.bodiesIn('enemy').filter(({ scale }) => scale === 1);
  const kept = places.map(([x, y], k) => {
    enemies[k].teleport(x, y);
    enemies[k].data.speed = 0;
    return enemies[k];
  });
  for (const enemy of game.world.bodiesIn('enemy')) if (!kept.includes(enemy)) enemy.remove();
  return [game, ...kept];
}

test('a bullet hits at any range, though each step is longer than an enemy', () => {
  for (let range = 50; range < 80; range += 5) {
    const [game, enemy] = gameWith([range, 0]);
    play(game, 4);
    expect(enemy.removed, `at ${range}`).toBe(true);
  }
});

test('the gun picks the nearest, and a rock shelters what is behind it', () => {
  const [game, far, near, next] = gameWith([0, -90], [60, 0], [0, 70]);
  play(game, 5);
  expect([near.removed, next.removed, far.removed]).toEqual([true, true, false]);

  const [rock] = game.world.nearest(0, 0, { layer: 'rock' });
  far.teleport(1.4 * rock.x, 1.4 * rock.y);
  play(game, 60);
  expect(far.removed).toBe(false);
});

test('a crowd that closes in stays spread out', () => {
  const game = new Game();
  play(game, 300);
  const near = game.world
    .bodiesIn('enemy')
    .map(({ x, y }) => ({ x, y }))
    .filter(({ x, y }) => Math.hypot(x, y) < 400);
  const gaps = near.flatMap((a, k) =>
    near.slice(k + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
  );
  expect(gaps.filter((gap) => gap < 2.1 * ENEMY_RADIUS).length).toBeGreaterThan(50);
  expect(gaps.filter((gap) => gap < ENEMY_RADIUS)).toEqual([]);
});

test('the walls hold the player in', () => {
  const [game] = gameWith();
  game.player.teleport(FIELD - 40, 40 - FIELD);
  play(game, 40, Math.SQRT1_2, -Math.SQRT1_2);
  expect(game.player.x).toBeCloseTo(FIELD - PLAYER_RADIUS);
  expect(game.player.y).toBeCloseTo(PLAYER_RADIUS - FIELD);
});

test('tumbling bodies keep their energy, and stay in the room', () => {
  const room = new Room();
  room.fill(60);
  const energy = () =>
    room.bodies.reduce(
      (sum, { data: { mass, velocity, inertia, spin } }) =>
        sum + mass * dot(velocity, velocity) + inertia * dot(spin, spin),
      0,
    );
  const before = energy();
  for (let step = 0; step < 600; step++) room.update(1 / 60);
  expect(room.collisions).toBeGreaterThan(100);
  expect(energy() / before).toBeCloseTo(1, 6);
  const escaped = room.bodies
    .map(positionOf)
    .filter((p) => p.some((v, k) => Math.abs(v) > ROOM[k]));
  expect(escaped).toEqual([]);
});
