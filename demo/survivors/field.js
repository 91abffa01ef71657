// The ground that the game is played on: a fence, and some rocks.
import { box, polygon } from 'sweepbox';

/** From the middle of the field to each wall. */
export const FIELD = 1100;
export const ROCK = [
  [-42, -14],
  [-12, -40],
  [34, -28],
  [44, 14],
  [6, 38],
  [-32, 26],
];

const shapes = { wall: box(4 * FIELD, 2 * FIELD), rock: polygon(ROCK) };

/** @param {import('sweepbox').World} world @param {() => number} random */
export function addField(world, random) {
  for (let side = 0; side < 4; side++) {
    const angle = (side * Math.PI) / 2;
    const [x, y] = [2 * FIELD * Math.sin(angle), 2 * FIELD * Math.cos(angle)];
    world.add({ shape: shapes.wall, x, y, angle, layer: 'wall', isStatic: true });
  }
  // A sunflower's spiral spreads the rocks evenly, with no two in line.
  for (let k = 1; k <= 30; k++) {
    const [angle, distance] = [2.4 * k, 190 * Math.sqrt(k)];
    const [x, y] = [distance * Math.cos(angle), distance * Math.sin(angle)];
    const scale = 0.7 + 0.7 * random();
    world.add({ shape: shapes.rock, x, y, angle, scale, layer: 'rock', isStatic: true });
  }
}
