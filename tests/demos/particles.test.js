import { expect, test } from 'vitest';
import { advanceGas, advancePile, shadeByContacts, stir } from '../../demo/particles/physics.js';
import { createScene } from '../../demo/particles/presets.js';
import { raceRound } from '../../demo/particles/round.js';
import { regroup } from '../../demo/particles/sleep.js';
import { BroadPhase } from '../../js/broad.js';

const COUNT = 1024;
const PRESETS = ['gas', 'clusters', 'mixed', 'pile'];

function run(scene, frames, eachFrame) {
  const broad = new BroadPhase({ capacity: scene.count });
  for (let frame = 0; frame < frames; frame++, scene.frame++) {
    eachFrame?.();
    if (scene.gravity > 0) advancePile(scene, broad);
    else advanceGas(scene, broad.findCirclePairs(scene.x, scene.y, scene.radius));
  }
}

/** How deep each pair overlaps, by a double loop. */
function overlaps({ count, x, y, radii }) {
  const depths = [];
  for (let a = 0; a < count; a++) {
    for (let b = 0; b < a; b++) {
      const depth = radii[a] + radii[b] - Math.hypot(x[a] - x[b], y[a] - y[b]);
      if (depth >= 0) depths.push(depth);
    }
  }
  return depths;
}

const energy = ({ vx, vy, radii }) =>
  radii.reduce((sum, r, i) => sum + r * r * (vx[i] ** 2 + vy[i] ** 2), 0);

const stirHard = (scene) => {
  const spoon = { x: 0, y: scene.height * 0.8, vx: scene.width / 100, vy: 0, radius: 20 };
  run(scene, 100, () => {
    spoon.x += spoon.vx;
    stir(scene, spoon);
  });
};

test('a head-on collision of unequal masses gives the textbook velocities', () => {
  const scene = Object.assign(createScene('gas', 2), { width: 100, height: 100, speed: 1 });
  scene.x.set([50, 53]);
  scene.y.set([50, 50]);
  scene.radii.set([1, 2]);
  scene.vx.set([1, 0]);
  scene.vy.set([0, 0]);
  advanceGas(scene, Uint32Array.of(0, 1));
  expect(scene.vx[0]).toBeCloseTo((1 - 4) / 5);
  expect(scene.vx[1]).toBeCloseTo(2 / 5);
});

test('coincident particles keep their velocities', () => {
  const scene = createScene('gas', 2);
  scene.x.fill(scene.width / 2);
  scene.y.fill(scene.height / 2);
  const before = scene.vx.slice();
  advanceGas(scene, Uint32Array.of(0, 1));
  expect(scene.vx).toEqual(before);
});

test.each(['gas', 'mixed'])('%s keeps its energy while its particles trade it', (preset) => {
  const scene = createScene(preset, COUNT);
  const [before, vx] = [energy(scene), scene.vx.slice()];
  run(scene, 500);
  expect(energy(scene) / before).toBeCloseTo(1, 4);
  const unchanged = vx.filter((v, i) => Math.abs(v) === Math.abs(scene.vx[i]));
  expect(unchanged.length).toBeLessThan(COUNT / 100);
});

test('a stirred gas heats, stays in its box, and cools', () => {
  const scene = createScene('gas', COUNT);
  const before = energy(scene);
  stirHard(scene);
  expect(energy(scene)).toBeGreaterThan(2 * before);
  expect(scene.x.every((x) => x > 0 && x < scene.width)).toBe(true);
  expect(scene.y.every((y) => y > 0 && y < scene.height)).toBe(true);
  run(scene, 400);
  expect(energy(scene)).toBeLessThan(2 * before);
});

test.each([COUNT, 20_000])('a pile of %i comes to rest, even after stirring', (count) => {
  const scene = createScene('pile', count);
  run(scene, 300);
  stirHard(scene);
  run(scene, 2500);
  // A pile renumbers its particles, but their radii tell them apart.
  const places = ({ x, y, radii }) =>
    Array.from(radii, (r, i) => [r, x[i], y[i]]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const before = places(scene);
  run(scene, 60);
  const moves = places(scene).map(([, x, y], i) => Math.hypot(x - before[i][1], y - before[i][2]));
  // In a second, where a fall would cover 42 radii.
  expect(moves.reduce((sum, own) => sum + own) / count).toBeLessThan(0.15);
  // The particles cover 0.3 of the box, and discs pack at 0.8 to 0.9.
  const depth = 2 * (1 - scene.y.reduce((sum, own) => sum + own) / count / scene.height);
  expect(depth).toBeGreaterThan(0.32);
  expect(depth).toBeLessThan(0.39);
});

test.each(PRESETS)('%s starts with collisions in sight', (preset) => {
  for (const count of [16, 32, 64, 512, 4096]) {
    expect(overlaps(createScene(preset, count)).length).toBeGreaterThanOrEqual(count / 12);
  }
});

test('a particle is shaded by how many it touches', () => {
  const scene = createScene('gas', 9);
  shadeByContacts(scene, Uint32Array.of(0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6, 1, 2));
  expect([...scene.shades]).toEqual([2, 1, 1, 1, 1, 1, 1, 0, 0]);
});

test('a pile sleeps inside, wakes when it is dug into, and leaves nothing in the air', () => {
  const scene = createScene('pile', 8192);
  const particles = ({ x, y, vx, vy, radii }) =>
    Array.from(x, (_, i) => [x[i], y[i], vx[i], vy[i], radii[i]].join()).sort();
  run(scene, 1200);
  const before = particles(scene);
  regroup(scene);
  expect(particles(scene)).toEqual(before);
  expect(scene.inPlay).toBeLessThan(scene.count / 2);

  const { awake } = scene;
  const spoon = { x: scene.width / 2, y: scene.height - 20, vx: 0, vy: -5, radius: 20 };
  run(scene, 150, () => stir(scene, spoon));
  expect(scene.awake).toBeGreaterThan(1.5 * awake);
  run(scene, 1500);
  expect(overlaps(scene).reduce((a, b) => Math.max(a, b))).toBeLessThan(0.8);
  const { x, y, radii, height } = scene;
  const restsOn = (a, b) =>
    y[b] > y[a] && Math.hypot(x[a] - x[b], y[a] - y[b]) < radii[a] + radii[b] + 0.5;
  expect(y.filter((own, a) => own < height - 2 && !y.some((_, b) => restsOn(a, b)))).toHaveLength(
    0,
  );
});

test.each(PRESETS)('a round on %s times ten methods, which find the true pairs', async (preset) => {
  const scene = createScene(preset, 2048);
  const { pairs, laps } = await raceRound(scene);
  expect(pairs).toBe(overlaps(scene).length);
  expect(laps.filter(({ ms, isEstimate }) => ms > 0 && !isEstimate)).toHaveLength(10);
});
