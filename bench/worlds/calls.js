// The cost of one small call.
import SAT from 'sat';
import { circle, collide, World } from 'sweepbox';
import { rng } from '../scenes/scenes.js';
import { follow, Swarm } from '../scenes/swarm.js';

/** @import { Frame, Race } from './race.js' */

const CIRCLES = 1000;
const BODIES = 20_000;

/**
 * A frame that tests each of some circles against the next. About half of them overlap.
 * @template T
 * @param {(x: number, y: number, radius: number) => T} create
 * @param {(a: T, b: T) => number} depthOf
 * @returns {Frame}
 */
function testing(create, depthOf) {
  const random = rng(21);
  const circles = Array.from({ length: CIRCLES + 1 }, () =>
    create(40 * random(), 40 * random(), 8 + Math.floor(5 * random())),
  );
  return () => {
    let answer = 0;
    for (let i = 0; i < CIRCLES; i++) answer += depthOf(circles[i], circles[i + 1]);
    return answer;
  };
}

function collideInSweepbox() {
  const shapes = Array.from({ length: 13 }, (_, radius) => circle(radius));
  return testing(
    (x, y, radius) => ({ shape: shapes[radius], x, y }),
    (a, b) => collide(a, b)?.depth ?? 0,
  );
}

function collideInSat() {
  const response = new SAT.Response();
  return testing(
    (x, y, radius) => new SAT.Circle(new SAT.Vector(x, y), radius),
    (a, b) => (SAT.testCircleCircle(a, b, response.clear()) ? response.overlap : 0),
  );
}

/**
 * @param {boolean} isShuffled
 * @returns {Frame}
 */
function setting(isShuffled) {
  const world = new World();
  const shape = circle(1);
  const bodies = Array.from({ length: BODIES }, (_, i) => world.add({ shape, x: 3 * i }));
  const random = rng(22);
  for (let i = BODIES - 1; isShuffled && i > 0; i--) {
    const other = Math.floor(random() * (i + 1));
    [bodies[i], bodies[other]] = [bodies[other], bodies[i]];
  }
  const swarm = new Swarm({ count: BODIES, side: 4000, speed: 2, seed: 23 });
  const frame = () => {
    follow(bodies, swarm);
    return bodies[0].x + bodies[BODIES - 1].y;
  };
  const prepare = () => {
    world.step();
    swarm.advance();
  };
  return Object.assign(frame, { prepare });
}

/** @type {Race[]} */
export const races = [
  {
    title: '1,000 calls of collide, for two circles',
    method: 'SAT.js reuses one Response, where sweepbox checks its arguments and makes a contact.',
    contenders: [
      { name: 'sweepbox', start: collideInSweepbox },
      { name: 'SAT.js', start: collideInSat, lead: 0.5, tolerance: 1e-12 },
    ],
  },
  {
    title: 'Setting x and y on 20,000 bodies',
    method: 'Pooling leaves bodies shuffled. The step between two frames is not timed.',
    contenders: [
      { name: 'in order', start: () => setting(false) },
      { name: 'shuffled', isOwn: true, start: () => setting(true), allowance: 3 },
    ],
  },
];
