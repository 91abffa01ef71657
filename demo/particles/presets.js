// The scenes. The unit of length is a usual particle's radius, and the unit of time is a frame.
import { gauss, rng } from '../../bench/scenes/scenes.js';

/**
 * @typedef {object} Scene
 * @property {number} count
 * @property {number} frame
 * @property {number} width
 * @property {number} height
 * @property {Float32Array} x
 * @property {Float32Array} y
 * @property {Float64Array} vx
 * @property {Float64Array} vy
 * @property {Float32Array} radii
 * @property {number | Float32Array} radius One number where all are equal, which searches faster.
 * @property {number} largest The largest radius.
 * @property {Uint8Array} shades How to colour each: 0 is blue, 1 red and 2 gold.
 * @property {number} speed The usual speed along each axis.
 * @property {number} gravity Where there is some, the particles are a pile and not a gas.
 * @property {{ x: number, y: number, pull: number }[]} wells Each holds an equal run of particles.
 * @property {number} focusY Where a magnified view looks.
 * @property {Float32Array} lastX Where a pile's particles were a frame ago.
 * @property {Float32Array} lastY
 * @property {number} awake In a pile, this many come first and move.
 * @property {number} inPlay Those, and the pinned ones that they rest on.
 * @property {Float64Array} mass
 */
/** @typedef {() => number} Random */

/** Width over height, as the stylesheet gives the stage. */
const ASPECT = 3 / 2;
/** One particle in this many starts against another, so that a still picture shows collisions. */
const TOUCHING_EVERY = 12;

/**
 * An empty box, of which the particles will fill the share `coverage`.
 * @param {Float32Array} radii
 * @param {number} coverage
 * @returns {Scene}
 */
function emptyScene(radii, coverage) {
  const count = radii.length;
  const area = radii.reduce((sum, r) => sum + Math.PI * r * r, 0) / coverage;
  const height = Math.sqrt(area / ASPECT);
  const largest = radii.reduce((a, b) => Math.max(a, b));
  return {
    count,
    frame: 0,
    width: height * ASPECT,
    height,
    x: new Float32Array(count),
    y: new Float32Array(count),
    vx: new Float64Array(count),
    vy: new Float64Array(count),
    radii,
    radius: radii.every((r) => r === largest) ? largest : radii,
    largest,
    shades: new Uint8Array(count),
    speed: Math.min(height / 400, 0.25),
    gravity: 0,
    wells: [],
    focusY: height / 2,
    lastX: new Float32Array(count),
    lastY: new Float32Array(count),
    awake: count,
    inPlay: count,
    mass: new Float64Array(count),
  };
}

/**
 * Spreads the particles over a jittered lattice.
 * @param {Scene} scene
 * @param {Random} random
 */
function scatter({ count, width, height, x, y }, random) {
  const columns = Math.ceil(Math.sqrt((count * width) / height));
  const rows = Math.ceil(count / columns);
  for (let i = 0; i < count; i++) {
    x[i] = (((i % columns) + 0.25 + random() / 2) / columns) * width;
    y[i] = (1 - (Math.floor(i / columns) + 0.25 + random() / 2) / rows) * height;
  }
}

/** @type {Record<string, (count: number, random: Random) => Scene>} */
const presets = {
  gas(count, random) {
    const scene = emptyScene(new Float32Array(count).fill(1), 0.2);
    scatter(scene, random);
    return scene;
  },

  clusters(count, random) {
    const scene = emptyScene(new Float32Array(count).fill(1), 0.06);
    const { width, height, x, y } = scene;
    const spread = Math.sqrt(width * height) / 21;
    // A gas in a spring's well keeps a Gaussian shape, of this spread at this speed.
    const pull = (scene.speed / spread) ** 2;
    scene.wells = Array.from({ length: 8 }, (_, k) => {
      const [angle, distance] = [(k / 7) * 2 * Math.PI, k === 0 ? 0 : 0.33];
      return {
        x: width * (0.5 + distance * Math.cos(angle)),
        y: height * (0.5 + distance * Math.sin(angle)),
        pull,
      };
    });
    for (let i = 0; i < count; i++) {
      const well = scene.wells[Math.floor((i * 8) / count)];
      x[i] = well.x + spread * gauss(random);
      y[i] = well.y + spread * gauss(random);
    }
    return scene;
  },

  mixed(count, random) {
    const limit = Math.min(Math.sqrt(count) / 2, 10);
    const radii = Float32Array.from({ length: count }, () =>
      Math.min(0.6 / Math.sqrt(1 - random()), limit),
    );
    const scene = emptyScene(radii, 0.25);
    scatter(scene, random);
    return scene;
  },

  pile(count, random) {
    const radii = Float32Array.from({ length: count }, () => 0.85 + 0.3 * random());
    const scene = emptyScene(radii, 0.3);
    // A tower in the middle, which slumps.
    const [width, height] = [0.6 * scene.width, 0.85 * scene.height];
    scatter({ ...scene, width, height }, random);
    for (let i = 0; i < count; i++) {
      scene.x[i] += (scene.width - width) / 2;
      scene.y[i] += scene.height - height;
    }
    // Weaker in a taller box, so that the weight of a deep pile does not crush its foot.
    scene.gravity = Math.min(1.2 / scene.height, 0.012);
    scene.focusY = scene.height * 0.75;
    return scene;
  },
};

/** Moves `a` towards `b` until they just overlap. @type {(scene: Scene, a: number, b: number) => void} */
function bringTogether({ x, y, radii }, a, b) {
  const share = Math.min((0.98 * (radii[a] + radii[b])) / Math.hypot(x[a] - x[b], y[a] - y[b]), 1);
  x[a] = x[b] + share * (x[a] - x[b]);
  y[a] = y[b] + share * (y[a] - y[b]);
}

/**
 * The same arguments always give the same scene.
 * @param {string} preset
 * @param {number} count
 */
export function createScene(preset, count) {
  const random = rng(1);
  const scene = presets[preset](count, random);
  const { width, height, x, y, vx, vy, radii, speed } = scene;
  for (let i = 0; i < count; i++) {
    const r = radii[i];
    x[i] = Math.min(Math.max(x[i], r), width - r);
    y[i] = Math.min(Math.max(y[i], r), height - r);
    // At one temperature, heavy particles are slow.
    vx[i] = (speed * gauss(random)) / r;
    vy[i] = (speed * gauss(random)) / r;
  }
  for (let i = 1; i < count; i += TOUCHING_EVERY) bringTogether(scene, i, i - 1);
  return scene;
}
