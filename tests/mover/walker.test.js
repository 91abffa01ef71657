import { expect, test } from 'vitest';
import { rng } from '../../bench/scenes/scenes.js';
import { gap } from '../oracle/geometry-2d.js';
import { createLevel, randomDrawing, SETTINGS, SHAPES, T } from './levels.js';

const SIDE = 12;
const LEVELS = 125;
const MOVES = 100;
const NAMES = Object.keys(SHAPES);

/** The first solid tile that a figure is more than rounding inside. */
function wallAround(figure, solids) {
  const isNear = ({ position }) =>
    position.every((corner, axis) => Math.abs(corner + T / 2 - figure.position[axis]) < T);
  return solids.find((solid) => isNear(solid) && gap(figure, solid) < -1e-6);
}

// 8 settings of 125 levels of 100 moves.
test.each(SETTINGS)('a random walker is never in a wall or outside: %j', (setting) => {
  const random = rng(1 + SETTINGS.indexOf(setting));
  const spread = (size) => size * (2 * random() - 1);
  let [travelled, hits] = [0, 0];
  for (let round = 0; round < LEVELS; round++) {
    const drawing = randomDrawing(random, SIDE, 0.3);
    drawing[5] = `${drawing[5].slice(0, 5)} ${drawing[5].slice(6)}`;
    const level = createLevel(drawing, setting);
    const solids = level.figures().filter(({ oneWay }) => !oneWay);
    const name = NAMES[round % NAMES.length];
    const body = level.add(name, 5.5 * T, 5.5 * T);
    if (round % 5 === 0) body.angle = spread(3);
    for (let step = 0; step < MOVES; step++) {
      const size = [2, 8, 30, 30, 1000][step % 5];
      // Whole numbers line corners up exactly.
      const motion = [spread(size), spread(size)].map((v) => (round % 2 ? Math.round(v) : v));
      const options = { snap: random() < 0.5 ? 4 : 0, dropThrough: random() < 0.1 };
      const from = level.local(body);
      hits += level.move(body, ...motion, options).hits.length;
      const to = level.local(body);
      travelled += Math.hypot(to[0] - from[0], to[1] - from[1]);
      const wall = wallAround(level.figureOf(name, body), solids);
      if (wall || !to.every((value) => value > T - 1e-6 && value < (SIDE - 1) * T + 1e-6)) {
        expect.fail(JSON.stringify({ drawing, name, from, motion, options, to, wall }, null, 1));
      }
    }
  }
  expect(travelled).toBeGreaterThan(5 * LEVELS * MOVES);
  expect(hits).toBeGreaterThan((LEVELS * MOVES) / 2);
});
