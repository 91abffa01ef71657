// Rays and shape casts among static boxes.
import RAPIER from '@dimforge/rapier2d-simd-compat';
import { System } from 'check2d';
import { box, circle } from 'sweepbox';
import { rapierWorldOf } from '../contenders/rapier-2d.js';
import { rng } from '../scenes/scenes.js';
import { createBlocks, fieldSide, worldOf } from '../scenes/static-boxes.js';

const BLOCKS = 20_000;
const LENGTH = 500;
const RADIUS = 6;

/**
 * A frame of 1,000 casts, whose answer is the sum of their `t`, with 1 for a miss.
 * @param {(x: number, y: number, dx: number, dy: number) => number} cast
 * @returns {import('./race.js').Frame}
 */
function frameOf(cast) {
  const random = rng(9);
  const side = fieldSide(BLOCKS);
  // Enough different ones that no frame finds the last one's path in the cache or the predictor.
  const paths = Array.from({ length: 16_000 }, () => {
    const angle = 2 * Math.PI * random();
    return [side * random(), side * random(), LENGTH * Math.cos(angle), LENGTH * Math.sin(angle)];
  });
  const rows = Float64Array.from(paths.flat());
  let at = 0;
  return () => {
    let answer = 0;
    for (let i = 0; i < 1000; i++, at = (at + 4) % rows.length) {
      answer += cast(rows[at], rows[at + 1], rows[at + 2], rows[at + 3]);
    }
    return answer;
  };
}

function raysInSweepbox() {
  const world = worldOf(createBlocks(BLOCKS));
  return frameOf((x, y, dx, dy) => world.raycast(x, y, x + dx, y + dy)?.t ?? 1);
}

function raysInRapier() {
  const world = rapierWorldOf(createBlocks(BLOCKS));
  const ray = new RAPIER.Ray({ x: 0, y: 0 }, { x: 0, y: 0 });
  return frameOf((x, y, dx, dy) => {
    ray.origin.x = x;
    ray.origin.y = y;
    ray.dir.x = dx;
    ray.dir.y = dy;
    return world.castRay(ray, 1, true)?.timeOfImpact ?? 1;
  });
}

function raysInCheck2d() {
  const system = new System();
  for (const { x, y, width, height } of createBlocks(BLOCKS)) {
    system.createBox({ x: x - width / 2, y: y - height / 2 }, width, height, { isStatic: true });
  }
  return frameOf((x, y, dx, dy) => {
    const hit = system.raycast({ x, y }, { x: x + dx, y: y + dy });
    return hit ? Math.hypot(hit.point.x - x, hit.point.y - y) / LENGTH : 1;
  });
}

/**
 * @param {string} name
 * @param {() => ReturnType<typeof circle>} createShape
 * @param {() => RAPIER.Shape} createRapierShape
 * @param {{ tolerance: number, note?: string }} fit How well Rapier's answers fit.
 * @returns {import('./race.js').Race}
 */
function shapeCasts(name, createShape, createRapierShape, { tolerance, note = '' }) {
  const inSweepbox = () => {
    const world = worldOf(createBlocks(BLOCKS));
    const shape = createShape();
    return frameOf((x, y, dx, dy) => world.cast({ shape, x, y }, dx, dy)?.t ?? 1);
  };
  const inRapier = () => {
    const world = rapierWorldOf(createBlocks(BLOCKS));
    const shape = createRapierShape();
    return frameOf(
      (x, y, dx, dy) =>
        world.castShape({ x, y }, 0, { x: dx, y: dy }, shape, 0, 1, true)?.time_of_impact ?? 1,
    );
  };
  return {
    title: `1,000 casts of a ${name}, 500 long, among 20,000 static boxes`,
    method: `Rapier reuses one shape${note}. check2d has no shape cast.`,
    contenders: [
      { name: 'sweepbox', start: inSweepbox },
      { name: 'Rapier 2D', start: inRapier, lead: 2, tolerance },
    ],
  };
}

/** @type {import('./race.js').Race} */
const rays = {
  title: '1,000 rays, 500 long, among 20,000 static boxes',
  method:
    'Rapier reuses one Ray and is not asked for the normal. A ray that starts inside a box hits ' +
    'it at once, except in check2d, which reports where it leaves.',
  contenders: [
    { name: 'sweepbox', start: raysInSweepbox },
    { name: 'Rapier 2D', start: raysInRapier, lead: 2, tolerance: 1e-3 },
    { name: 'check2d', start: raysInCheck2d, tolerance: 0.01 },
  ],
};

export const races = [
  rays,
  shapeCasts(
    'circle',
    () => circle(RADIUS),
    () => new RAPIER.Ball(RADIUS),
    { tolerance: 0.03, note: ', and passes through the first box in about 2% of these casts' },
  ),
  shapeCasts(
    'box',
    () => box(2 * RADIUS, 2 * RADIUS),
    () => new RAPIER.Cuboid(RADIUS, RADIUS),
    { tolerance: 1e-3 },
  ),
];
