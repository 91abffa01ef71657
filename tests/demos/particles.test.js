import { expect, test } from 'vitest';
import { advance, stir } from '../../demo/particles/physics.js';
import { createScene } from '../../demo/particles/presets.js';
import { BroadPhase } from '../../js/broad.js';

const COUNT = 1024;

function run(scene, frames, eachFrame) {
  const broad = new BroadPhase({ capacity: scene.count });
  for (let frame = 0; frame < frames; frame++) {
    const pairs = broad.findCirclePairs(scene.x, scene.y, scene.radius);
    eachFrame?.();
    advance(scene, pairs);
  }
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
  const scene = Object.assign(createScene('gas', 2, 1), { width: 100, height: 100, speed: 1 });
  scene.x.set([50, 53]);
  scene.y.set([50, 50]);
  scene.radii.set([1, 2]);
  scene.vx.set([1, 0]);
  scene.vy.set([0, 0]);
  advance(scene, Uint32Array.of(0, 1));
  expect(scene.vx[0]).toBeCloseTo((1 - 4) / 5);
  expect(scene.vx[1]).toBeCloseTo(2 / 5);
});

test('coincident particles keep their velocities', () => {
  const scene = createScene('gas', 2, 1);
  scene.x.fill(scene.width / 2);
  scene.y.fill(scene.height / 2);
  const before = scene.vx.slice();
  advance(scene, Uint32Array.of(0, 1));
  expect(scene.vx).toEqual(before);
});

test.each(['gas', 'mixed'])('%s keeps its energy while its particles trade it', (preset) => {
  const scene = createScene(preset, COUNT, 1.5);
  const [before, vx] = [energy(scene), scene.vx.slice()];
  run(scene, 500);
  expect(energy(scene) / before).toBeCloseTo(1, 4);
  const unchanged = vx.filter((v, i) => Math.abs(v) === Math.abs(scene.vx[i]));
  expect(unchanged.length).toBeLessThan(COUNT / 100);
});

test('a stirred gas heats, stays in its box, and cools', () => {
  const scene = createScene('gas', COUNT, 1.5);
  const before = energy(scene);
  stirHard(scene);
  expect(energy(scene)).toBeGreaterThan(2 * before);
  expect(scene.x.every((x) => x > 0 && x < scene.width)).toBe(true);
  expect(scene.y.every((y) => y > 0 && y < scene.height)).toBe(true);
  run(scene, 400);
  expect(energy(scene)).toBeLessThan(2 * before);
});

test('a pile settles uncrushed, even after stirring', () => {
  const scene = createScene('pile', COUNT, 1.5);
  run(scene, 300);
  stirHard(scene);
  run(scene, 1200);
  // One pass over the pairs leaves a tremor of about 0.015 radii a frame. A fall is up to 0.7.
  expect(Math.sqrt(energy(scene) / COUNT)).toBeLessThan(0.04);
  // The particles cover 0.3 of the box, and discs pack at 0.8 to 0.9.
  const depth = 1 - Math.min(...scene.y) / scene.height;
  expect(depth).toBeGreaterThan(0.27);
  expect(depth).toBeLessThan(0.4);
});
