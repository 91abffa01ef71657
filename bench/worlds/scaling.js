// Races of sweepbox against itself: things that should cost nothing.
import { circle, World } from 'sweepbox';
import { createBlocks, fieldSide, squaredDistance, worldOf } from '../scenes/static-boxes.js';
import { follow, pointOf, Swarm } from '../scenes/swarm.js';
import { pairWeight } from './race.js';

const RADIUS = 10;
const BULLET_RADIUS = 2;

/**
 * Steps a world, and sums up its contacts.
 * @param {World} world
 */
function stepAndWeigh(world) {
  world.step();
  let answer = 0;
  for (const { a, b } of world.contacts) answer += pairWeight(a.data, b.data);
  return answer;
}

/**
 * Sums up the pairs of circles that touch, by testing them all.
 * @param {Swarm} first
 * @param {Swarm} second The first again, for the pairs within it.
 * @param {number} reach
 * @param {number} firstId The id of the first's first circle.
 * @param {number} secondId
 */
function weighCircles(first, second, reach, firstId, secondId) {
  let answer = 0;
  for (let i = 0; i < first.count; i++) {
    const { x, y } = pointOf(first, i);
    for (let j = first === second ? i + 1 : 0; j < second.count; j++) {
      const squared = (second.positions[2 * j] - x) ** 2 + (second.positions[2 * j + 1] - y) ** 2;
      if (squared <= reach ** 2) answer += pairWeight(firstId + i, secondId + j);
    }
  }
  return answer;
}

/**
 * @param {number} count Of static boxes.
 * @returns {import('./race.js').Contender}
 */
function amongStatics(count) {
  const createSwarm = () => new Swarm({ count: 100, side: fieldSide(count), speed: 4, seed: 6 });
  return {
    name: `${count.toLocaleString('en')} boxes`,
    isOwn: true,
    start() {
      const world = worldOf(createBlocks(count));
      const swarm = createSwarm();
      const shape = circle(RADIUS);
      const movers = Array.from({ length: swarm.count }, (_, i) =>
        world.add({ shape, data: count + i }),
      );
      return () => {
        swarm.advance();
        follow(movers, swarm);
        return stepAndWeigh(world);
      };
    },
    reference() {
      const blocks = createBlocks(count);
      const swarm = createSwarm();
      return () => {
        swarm.advance();
        let answer = weighCircles(swarm, swarm, 2 * RADIUS, count, count);
        for (let i = 0; i < swarm.count; i++) {
          const { x, y } = pointOf(swarm, i);
          blocks.forEach((block, id) => {
            if (squaredDistance(block, x, y) <= RADIUS ** 2) answer += pairWeight(count + i, id);
          });
        }
        return answer;
      };
    },
  };
}

/**
 * @param {string} name
 * @param {number} side Of the square, in a corner of the field, that the bullets stay in.
 * @returns {import('./race.js').Contender}
 */
function bulletsWithin(name, side) {
  const createScene = () => {
    const enemies = new Swarm({ count: 2000, side: 2000, speed: 1.5, seed: 7 });
    const bullets = new Swarm({ count: 5000, side, speed: side / 200, seed: 8 });
    const advance = () => {
      enemies.advance();
      bullets.advance();
    };
    return { enemies, bullets, advance };
  };
  return {
    name,
    isOwn: true,
    start() {
      const { enemies, bullets, advance } = createScene();
      const world = new World({
        meet: [
          ['bullet', 'enemy'],
          ['enemy', 'enemy'],
        ],
      });
      /** @type {(swarm: Swarm, layer: 'enemy' | 'bullet', r: number, firstId: number) => any[]} */
      const addAll = ({ count }, layer, radius, firstId) => {
        const shape = circle(radius);
        return Array.from({ length: count }, (_, i) =>
          world.add({ shape, layer, data: firstId + i }),
        );
      };
      const enemyBodies = addAll(enemies, 'enemy', RADIUS, 0);
      const bulletBodies = addAll(bullets, 'bullet', BULLET_RADIUS, enemies.count);
      return () => {
        advance();
        follow(enemyBodies, enemies);
        follow(bulletBodies, bullets);
        return stepAndWeigh(world);
      };
    },
    reference() {
      const { enemies, bullets, advance } = createScene();
      return () => {
        advance();
        return (
          weighCircles(enemies, enemies, 2 * RADIUS, 0, 0) +
          weighCircles(enemies, bullets, RADIUS + BULLET_RADIUS, 0, enemies.count)
        );
      };
    },
  };
}

/** @type {import('./race.js').Race} */
const statics = {
  title: '100 movers among static boxes',
  method: 'The boxes are equally dense in both, and the movers roam the whole field.',
  contenders: [amongStatics(1000), { ...amongStatics(100_000), allowance: 2 }],
};

/** @type {import('./race.js').Race} */
const stackedBullets = {
  title: '5,000 bullets that meet 2,000 enemies but not each other',
  method: 'The stack is a unit square in a corner of the field. Every contact is read.',
  contenders: [
    bulletsWithin('bullets spread out', 2000),
    { ...bulletsWithin('bullets in one spot', 1), allowance: 1 },
  ],
};

export const races = [statics, stackedBullets];
