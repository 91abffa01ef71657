// How the particles move. Lengths are in radii, and times are in frames.
import { FRAMES_A_REGROUP, RESTING_SPEED, regroup } from './sleep.js';

/** @import { BroadPhase } from 'sweepbox' */
/** @import { Scene } from './presets.js' */

/** The fastest fall. Any faster, and particles sink deep into each other before they are parted. */
const TOP_SPEED = 0.7;
/** The speed that friction takes each frame, as a share of gravity. */
const FRICTION = 0.3;
/** A particle that touches this many others is packed in. */
const PACKED = 6;
/** Keeps a distance of 0 from being divided by. */
const TINY = 1e-30;
const [RED, GOLD] = [1, 2];

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * Moves a gas on by a frame.
 * @param {Scene} scene
 * @param {Uint32Array} pairs From `broad.findCirclePairs(x, y, radius)`: those that touch now.
 */
export function advanceGas(scene, pairs) {
  bounce(scene, pairs);
  attract(scene);
  cool(scene);
  fly(scene.x, scene.vx, scene.radii, scene.width);
  fly(scene.y, scene.vy, scene.radii, scene.height);
}

/**
 * Moves a pile on by a frame, by position-based dynamics: all fall, sweepbox pushes them apart, and
 * each one's new velocity is the way that it really went.
 * @param {Scene} scene
 * @param {BroadPhase} broad
 */
export function advancePile(scene, broad) {
  if (scene.frame % FRAMES_A_REGROUP === 0) regroup(scene);
  fall(scene);
  // Sleepers next to those awake have an infinite mass. The rest come after `inPlay`.
  const { x, y, radii, mass, inPlay } = scene;
  broad.separateCircles(x, y, radii, { count: inPlay, mass, iterations: 2 });
  settle(scene);
}

/** @param {Scene} scene */
function fall({ awake, x, y, lastX, lastY, vx, vy, gravity }) {
  for (let i = 0; i < awake; i++) {
    lastX[i] = x[i];
    lastY[i] = y[i];
    x[i] += vx[i];
    y[i] += vy[i] + gravity;
  }
}

/** @param {Scene} scene */
function settle({ awake, width, height, x, y, lastX, lastY, vx, vy, radii, shades, gravity }) {
  shades.fill(GOLD, awake);
  for (let i = 0; i < awake; i++) {
    const r = radii[i];
    if (x[i] < r || x[i] > width - r) x[i] = clamp(x[i], r, width - r);
    if (y[i] < r || y[i] > height - r) y[i] = clamp(y[i], r, height - r);
    const dx = x[i] - lastX[i];
    const dy = y[i] - lastY[i];
    const speed = Math.sqrt(dx * dx + dy * dy);
    const wasPushed = Math.abs(dx - vx[i]) > gravity / 2;
    // Blue, red or gold, without the branches that would often be mispredicted.
    shades[i] = Math.max(RED * Number(wasPushed), GOLD * Number(speed < RESTING_SPEED));
    const kept = clamp(speed - FRICTION * gravity, 0, TOP_SPEED) / (speed + TINY);
    vx[i] = dx * kept;
    vy[i] = dy * kept;
  }
}

/**
 * Colours each particle of a gas by how many others it touches.
 * @param {Scene} scene
 * @param {Uint32Array} pairs
 */
export function shadeByContacts({ count, shades }, pairs) {
  const contacts = shades.fill(0);
  for (let k = 0; k < pairs.length; k++) contacts[pairs[k]]++;
  for (let i = 0; i < count; i++)
    shades[i] = contacts[i] >= PACKED ? GOLD : Math.min(contacts[i], RED);
}

/**
 * Gives each pair that is closing an elastic impulse, along the line between its centres. A
 * particle's mass is its radius squared.
 * @param {Scene} scene
 * @param {Uint32Array} pairs
 */
function bounce({ x, y, vx, vy, radii }, pairs) {
  for (let k = 0; k < pairs.length; k += 2) {
    const a = pairs[k];
    const b = pairs[k + 1];
    const dx = x[b] - x[a];
    const dy = y[b] - y[a];
    const closing = (vx[a] - vx[b]) * dx + (vy[a] - vy[b]) * dy;
    if (closing <= 0) continue;
    const massA = radii[a] * radii[a];
    const massB = radii[b] * radii[b];
    const impulse = (2 * closing) / ((dx * dx + dy * dy) * (massA + massB));
    vx[a] -= impulse * massB * dx;
    vy[a] -= impulse * massB * dy;
    vx[b] += impulse * massA * dx;
    vy[b] += impulse * massA * dy;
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

/**
 * Moves along one axis, between walls at 0 and `end`.
 * @param {Float32Array} position
 * @param {Float64Array} velocity
 * @param {Float32Array} radii
 * @param {number} end
 */
function fly(position, velocity, radii, end) {
  for (let i = 0; i < position.length; i++) {
    const r = radii[i];
    const next = position[i] + velocity[i];
    if (next >= r && next <= end - r) {
      position[i] = next;
    } else {
      position[i] = next < r ? r : end - r;
      velocity[i] *= -1;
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
