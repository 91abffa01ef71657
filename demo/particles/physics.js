// What the particles do about the pairs that sweepbox finds. A particle's mass is its radius squared.

/** @import { Scene } from './presets.js' */

/** The share of an overlap that a pile undoes in one frame. Much more and it boils. */
const PILE_STIFFNESS = 0.8;
/** A pile rests this deep in itself, so that its pairs do not come and go with every tremor. */
const SLOP = 0.12;
/** The fastest fall, in radii a frame. Any faster and particles sink deep before they are paired. */
const TERMINAL_SPEED = 0.7;
/** Keeps coincident particles from dividing by zero. */
const TINY = 1e-30;

/**
 * Moves the scene on by one frame.
 * @param {Scene} scene
 * @param {Uint32Array} pairs The particles that touch now.
 */
export function advance(scene, pairs) {
  if (scene.gravity > 0) {
    fall(scene);
    collide(scene, pairs, 0, PILE_STIFFNESS);
    move(scene, 0);
  } else {
    collide(scene, pairs, 1, 0);
    attract(scene);
    cool(scene);
    move(scene, 1);
  }
}

/**
 * Gives each pair equal and opposite impulses along the line between their centres.
 * @param {Scene} scene
 * @param {Uint32Array} pairs
 * @param {number} bounce 1 is perfectly elastic.
 * @param {number} stiffness The speed of parting for each unit of overlap.
 */
function collide({ x, y, vx, vy, radii }, pairs, bounce, stiffness) {
  for (let k = 0; k < pairs.length; k += 2) {
    const a = pairs[k];
    const b = pairs[k + 1];
    const dx = x[b] - x[a];
    const dy = y[b] - y[a];
    const ra = radii[a];
    const rb = radii[b];
    const distance = Math.sqrt(dx * dx + dy * dy);
    // Both speeds are scaled by the distance, to leave one division for the whole pair.
    const closing = (vx[a] - vx[b]) * dx + (vy[a] - vy[b]) * dy;
    const change = (1 + bounce) * closing + stiffness * (ra + rb - SLOP - distance) * distance;
    // Nothing for a pair that is parting. In a pile, a branch would often be mispredicted.
    const push = (change + Math.abs(change)) / 2;
    const impulse = push / ((dx * dx + dy * dy) * (ra * ra + rb * rb) + TINY);
    const onA = impulse * rb * rb;
    const onB = impulse * ra * ra;
    vx[a] -= onA * dx;
    vy[a] -= onA * dy;
    vx[b] += onB * dx;
    vy[b] += onB * dy;
  }
}

/** @param {Scene} scene */
function attract({ count, x, y, vx, vy, wells }) {
  let i = 0;
  for (const [k, well] of wells.entries()) {
    for (const end = ((k + 1) * count) / wells.length; i < end; i++) {
      vx[i] += (well.x - x[i]) * well.pull;
      vy[i] += (well.y - y[i]) * well.pull;
    }
  }
}

/**
 * Draws off the heat that stirring adds, which elastic collisions would keep for ever.
 * @param {Scene} scene
 */
function cool({ count, vx, vy, radii, speed }) {
  let energy = 0;
  for (let i = 0; i < count; i++) energy += radii[i] * radii[i] * (vx[i] * vx[i] + vy[i] * vy[i]);
  if (energy < 3 * count * speed * speed) return;
  for (let i = 0; i < count; i++) {
    vx[i] *= 0.99;
    vy[i] *= 0.99;
  }
}

/** @param {Scene} scene */
function fall({ count, vx, vy, gravity }) {
  const kept = 1 - gravity / TERMINAL_SPEED;
  for (let i = 0; i < count; i++) {
    vx[i] *= kept;
    vy[i] = vy[i] * kept + gravity;
  }
}

/** @param {Scene} scene @param {number} bounce */
function move({ width, height, x, y, vx, vy, radii }, bounce) {
  moveAlong(x, vx, radii, width, bounce);
  moveAlong(y, vy, radii, height, bounce);
}

/**
 * Moves along one axis, between walls at 0 and `end`.
 * @param {Float32Array} position
 * @param {Float64Array} velocity
 * @param {Float32Array} radii
 * @param {number} end
 * @param {number} bounce
 */
function moveAlong(position, velocity, radii, end, bounce) {
  for (let i = 0; i < position.length; i++) {
    const r = radii[i];
    const next = position[i] + velocity[i];
    if (next >= r && next <= end - r) {
      position[i] = next;
    } else {
      position[i] = next < r ? r : end - r;
      velocity[i] *= -bounce;
    }
  }
}

/**
 * Drags the particles near a spoon along with it, and swirls them about it.
 * @param {Scene} scene
 * @param {{ x: number, y: number, vx: number, vy: number, radius: number }} spoon
 */
export function stir({ count, x, y, vx, vy, speed }, spoon) {
  const swirl = (6 * speed) / spoon.radius;
  const slowed = Math.min(1, (10 * speed) / Math.hypot(spoon.vx, spoon.vy));
  for (let i = 0; i < count; i++) {
    const dx = x[i] - spoon.x;
    const dy = y[i] - spoon.y;
    if (dx * dx + dy * dy > spoon.radius * spoon.radius) continue;
    vx[i] += 0.25 * (spoon.vx * slowed - dy * swirl - vx[i]);
    vy[i] += 0.25 * (spoon.vy * slowed + dx * swirl - vy[i]);
  }
}
