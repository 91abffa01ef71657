// Rays and shape casts among static boxes.
import RAPIER from '@dimforge/rapier2d-simd-compat';
import { System } from 'check2d';
import { box, circle, World } from 'sweepbox';
import { METRES, rapierWorldOf } from '../contenders/rapier-2d.js';
import { rng } from '../scenes/scenes.js';
import { createBlocks, fieldSide, worldOf } from '../scenes/static-boxes.js';

const BLOCKS = 20_000;
const LENGTH = 500;
const RADIUS = 6;

/** Each is `x, y, dx, dy`. There are enough that no frame finds the last one's in the cache. */
function createPaths() {
  const random = rng(9);
  const side = fieldSide(BLOCKS);
  return Array.from({ length: 16_000 }, () => {
    const angle = 2 * Math.PI * random();
    return [side * random(), side * random(), LENGTH * Math.cos(angle), LENGTH * Math.sin(angle)];
  });
}

/**
 * A frame of 1,000 casts, whose answer is the sum of their `t`, with 1 for a miss.
 * @param {(x: number, y: number, dx: number, dy: number) => number} cast
 * @returns {import('./race.js').Frame}
 */
function frameOf(cast) {
  const rows = Float64Array.from(createPaths().flat());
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

function raysAtOnce() {
  const world = worldOf(createBlocks(BLOCKS));
  const ends = createPaths().flatMap(([x, y, dx, dy]) => [x, y, x + dx, y + dy]);
  const batches = Array.from({ length: 16 }, (_, i) =>
    Float64Array.from(ends.slice(4000 * i, 4000 * (i + 1))),
  );
  let frame = 0;
  return () => {
    const { t } = world.raycastMany(batches[frame++ % batches.length]);
    let answer = 0;
    for (let i = 0; i < t.length; i++) answer += t[i];
    return answer;
  };
}

function raysInRapier() {
  const world = rapierWorldOf(createBlocks(BLOCKS));
  const ray = new RAPIER.Ray({ x: 0, y: 0 }, { x: 0, y: 0 });
  return frameOf((x, y, dx, dy) => {
    ray.origin.x = METRES * x;
    ray.origin.y = METRES * y;
    ray.dir.x = METRES * dx;
    ray.dir.y = METRES * dy;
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
 * @returns {import('./race.js').Race}
 */
function shapeCasts(name, createShape, createRapierShape) {
  const inSweepbox = () => {
    const world = worldOf(createBlocks(BLOCKS));
    const shape = createShape();
    return frameOf((x, y, dx, dy) => world.cast({ shape, x, y }, dx, dy)?.t ?? 1);
  };
  const inRapier = () => {
    const world = rapierWorldOf(createBlocks(BLOCKS));
    const shape = createRapierShape();
    return frameOf((x, y, dx, dy) => {
      const from = { x: METRES * x, y: METRES * y };
      const motion = { x: METRES * dx, y: METRES * dy };
      return world.castShape(from, 0, motion, shape, 0, 1, true)?.time_of_impact ?? 1;
    });
  };
  return {
    title: `1,000 casts of a ${name}, 500 long, among 20,000 static boxes`,
    method: 'Rapier works in metres, and reuses one shape. check2d has no shape cast.',
    contenders: [
      { name: 'sweepbox', start: inSweepbox },
      { name: 'Rapier 2D', start: inRapier, lead: 2, tolerance: 1e-3 },
    ],
  };
}

/** @type {import('./race.js').Race} */
const rays = {
  title: '1,000 rays, 500 long, among 20,000 static boxes',
  method:
    'Rapier works in metres, reuses one Ray and is not asked for the normal. A ray that starts inside a box hits ' +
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
    () => new RAPIER.Ball(METRES * RADIUS),
  ),
  shapeCasts(
    'box',
    () => box(2 * RADIUS, 2 * RADIUS),
    () => new RAPIER.Cuboid(METRES * RADIUS, METRES * RADIUS),
  ),
  {
    title: 'raycastMany of the same 1,000 rays',
    method: 'It gives only the t and the id of each hit.',
    skip: 'raycastMany' in World.prototype ? undefined : 'it has no raycastMany',
    contenders: [
      { name: 'sweepbox', start: raysAtOnce },
      { name: 'a loop of raycast', start: raysInSweepbox },
    ],
  },
];
