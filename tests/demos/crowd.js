// Plays a long game of survivors, and measures its crowd with plain arithmetic.
import { expect } from 'vitest';
import { rng } from '../../bench/scenes/scenes.js';
import { createGame, ENEMY_RADIUS, FULL_HEALTH } from '../../demo/survivors/game.js';

/**
 * How many pairs of circles overlap, and the deepest overlap as a share of the smaller one's width.
 * @param circles `{ x, y, radius }` of each.
 */
export function measureOverlaps(circles) {
  const sorted = circles.toSorted((a, b) => a.x - b.x);
  const largest = Math.max(...circles.map(({ radius }) => radius));
  let [pairs, deepest] = [0, 0];
  sorted.forEach((a, i) => {
    for (let k = i + 1; k < sorted.length && sorted[k].x - a.x < a.radius + largest; k++) {
      const b = sorted[k];
      const reach = a.radius + b.radius;
      if (Math.abs(a.y - b.y) >= reach) continue;
      const depth = reach - Math.hypot(a.x - b.x, a.y - b.y);
      if (depth > 0) pairs++;
      deepest = Math.max(deepest, depth / (2 * Math.min(a.radius, b.radius)));
    }
  });
  return { pairs, deepest };
}

/**
 * Lets a bot that cannot die play for three minutes. Gives the longest move of an enemy in one step,
 * and the most `pairs` and the `deepest` of the overlaps, which it measures every 20 steps.
 */
function watchCrowd(bot) {
  const game = createGame(rng(7));
  const { enemies, state } = game;
  const [lastX, lastY] = [0, 1].map(() => new Float64Array(enemies.length).fill(NaN));
  const worst = { longestMove: 0, pairs: 0, deepest: 0 };
  for (let step = 1; step <= 180 * 60; step++) {
    state.health = FULL_HEALTH;
    game.update(1 / 60, ...bot(game));
    for (let i = 0; i < enemies.length; i++) {
      const { enabled, x, y } = enemies[i];
      const move = Math.sqrt((x - lastX[i]) ** 2 + (y - lastY[i]) ** 2);
      if (move > worst.longestMove) worst.longestMove = move;
      lastX[i] = enabled ? x : NaN;
      lastY[i] = y;
    }
    if (step % 20 > 0) continue;
    const alive = enemies.filter(({ enabled }) => enabled);
    const { pairs, deepest } = measureOverlaps(
      alive.map(({ x, y, scale }) => ({ x, y, radius: ENEMY_RADIUS * scale })),
    );
    worst.pairs = Math.max(worst.pairs, pairs);
    worst.deepest = Math.max(worst.deepest, deepest);
  }
  return worst;
}

/** No enemy overlaps another by half, or moves its own width in a step, in a crowd that is packed. */
export function expectOrderlyCrowd(bot) {
  const { pairs, deepest, longestMove } = watchCrowd(bot);
  expect(pairs).toBeGreaterThan(2000);
  expect(deepest).toBeLessThan(0.5);
  expect(longestMove).toBeLessThan(2 * ENEMY_RADIUS);
}
