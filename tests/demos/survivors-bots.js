// Simple players of the survivors game. Each gives the way to go in the next step.

const unit = (x, y) => [x, y].map((part) => part / (Math.hypot(x, y) || 1));

export const standStill = () => [0, 0];

export const runInCircles = ({ state: { time } }) => [Math.cos(time / 3), Math.sin(time / 3)];

/** Backs away from the nearest enemies, and goes for a gem when it has room. */
export function dodge({ world, player: { x, y } }) {
  const pulls = [
    ...world.nearest(x, y, { layer: 'enemy', count: 12 }).map((enemy) => [enemy, -300, 2]),
    ...world.nearest(x, y, { layer: 'gem' }).map((gem) => [gem, 1, 0]),
  ];
  let [moveX, moveY] = [0, 0];
  for (const [body, strength, falloff] of pulls) {
    const pull = strength / Math.hypot(body.x - x, body.y - y) ** (1 + falloff);
    moveX += (body.x - x) * pull;
    moveY += (body.y - y) * pull;
  }
  return unit(moveX, moveY);
}
