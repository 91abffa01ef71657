// Pushing circles apart. A pass is worth more in one method than in another, so a race fixes the
// overlap that may remain, and gives each contender the fewest passes that get down to it.
import { forceCollide } from 'd3-force';
import { BroadPhase, box, circle, World } from 'sweepbox';
import { createGridSeparator } from './grid.js';
import { createCrowd, overlapOf } from './scene.js';

/** @import { Frame, Race } from '../race.js' */
/** @import { Crowd } from './scene.js' */

/**
 * Its `reset` puts the circles back where they were dropped, and `overlap` measures them.
 * @typedef {{ reset: () => void, separate: (passes: number) => void, overlap: () => number }} Method
 */

const MOST_PASSES = 64;

/** @type {(crowd: Crowd, separate: (x: Float64Array, y: Float64Array, passes: number) => void) => Method} */
function onArrays(crowd, separate) {
  const [x, y] = [crowd.x.slice(), crowd.y.slice()];
  return {
    reset() {
      x.set(crowd.x);
      y.set(crowd.y);
    },
    separate: (passes) => separate(x, y, passes),
    overlap: () => overlapOf(crowd, x, y),
  };
}

/** @param {Crowd} crowd */
function inKernel(crowd) {
  const broad = new BroadPhase({ capacity: crowd.count });
  const { radii, masses: mass } = crowd;
  return onArrays(crowd, (x, y, iterations) =>
    broad.separateCircles(x, y, radii, { iterations, mass }),
  );
}

/** @param {Crowd} crowd */
const inGrid = (crowd) => onArrays(crowd, createGridSeparator(crowd));

/**
 * The force adds its pushes to each node's velocity.
 * @type {(crowd: Crowd) => Method}
 */
function inD3(crowd) {
  const nodes = Array.from(crowd.x, (x, index) => ({
    index,
    x,
    y: crowd.y[index],
    vx: 0.5,
    vy: 0.5,
  }));
  const force = forceCollide((_, i) => crowd.radii[i]);
  force.initialize(nodes, Math.random);
  return {
    reset() {
      for (const node of nodes) node.vx = node.vy = 0;
    },
    separate: (passes) => force.iterations(passes)(1),
    overlap: () =>
      overlapOf(
        crowd,
        nodes.map(({ x, vx }) => x + vx),
        nodes.map(({ y, vy }) => y + vy),
      ),
  };
}

/** @type {(crowd: Crowd, hasWalls: boolean) => Method} */
function inWorld(crowd, hasWalls) {
  const world = new World();
  const shape = circle(1);
  const bodies = Array.from(crowd.radii, (scale) => world.add({ shape, scale }));
  const { side } = crowd;
  for (const at of hasWalls ? [-30, side + 30] : []) {
    world.add({ shape: box(side + 100, 40), x: side / 2, y: at, isStatic: true });
    world.add({ shape: box(40, side + 100), x: at, y: side / 2, isStatic: true });
  }
  return {
    reset() {
      for (let i = 0; i < bodies.length; i++) {
        bodies[i].x = crowd.x[i];
        bodies[i].y = crowd.y[i];
      }
    },
    separate: (iterations) => world.separate({ iterations }),
    overlap: () =>
      overlapOf(
        crowd,
        bodies.map(({ x }) => x),
        bodies.map(({ y }) => y),
      ),
  };
}

/** @type {(method: Method, passes: number) => number} */
function overlapAfter({ reset, separate, overlap }, passes) {
  reset();
  separate(passes);
  return overlap();
}

/**
 * Its answer is 1 if it has reached the goal.
 * @type {(method: Method, goal: number) => Frame}
 */
function reaching(method, goal) {
  let passes = 1;
  while (passes < MOST_PASSES && overlapAfter(method, passes) > goal) passes++;
  const frame = () => {
    method.separate(passes);
    return Number(passes < MOST_PASSES);
  };
  return Object.assign(frame, { prepare: method.reset });
}

/**
 * The overlap that a method leaves in four passes.
 * @param {Method} method
 */
const goalOf = (method) => overlapAfter(method, 4);

/** @type {(title: string, crowd: Crowd) => Race[]} */
function kernelRaces(title, crowd) {
  /** @type {[string, (crowd: Crowd) => Method, number][]} */
  const peers = [
    ['d3-force', inD3, 50],
    ['hand-written grid', inGrid, 3],
  ];
  return peers.map(([name, create, lead]) => ({
    title: `separateCircles on ${title}, beside ${name}`,
    method: 'The peer makes four passes, and sweepbox as many as leave no more overlap.',
    skip: 'separateCircles' in BroadPhase.prototype ? undefined : 'it has no separateCircles',
    checkedFrames: 1,
    contenders: [
      { name: 'sweepbox', start: () => reaching(inKernel(crowd), goalOf(create(crowd))) },
      { name, start: () => reaching(create(crowd), goalOf(create(crowd))), lead },
    ],
  }));
}

const EQUAL = createCrowd(10_000, 5, 5, 0.6);

/** @type {Race[]} */
export const races = [
  ...kernelRaces('10,000 equal circles', EQUAL),
  ...kernelRaces('5,000 of radius 2 to 10', createCrowd(5000, 2, 10, 0.75)),
  {
    title: 'world.separate on 10,000 equal circles',
    method: 'Each leaves no more overlap than four passes of the hand-written grid do.',
    checkedFrames: 1,
    contenders: [
      { name: 'in the open', start: () => reaching(inWorld(EQUAL, false), goalOf(inGrid(EQUAL))) },
      {
        name: 'within walls',
        isOwn: true,
        start: () => reaching(inWorld(EQUAL, true), goalOf(inGrid(EQUAL))),
      },
    ],
  },
];
