// Convex polygons that move and turn, with every contact read each frame.
import { Polygon, System } from 'check2d';
import Matter from 'matter-js';
import { polygon, World } from 'sweepbox';
import { MatterDetector } from '../contenders/matter-detector.js';
import { rng } from '../scenes/scenes.js';
import { follow, pointOf, Swarm } from '../scenes/swarm.js';
import { pairWeight } from './race.js';

const COUNT = 5000;

/** Stretched regular polygons of 3 to 8 sides. Matter needs the centroid at the origin. */
function createScene() {
  const random = rng(3);
  const outlines = Array.from({ length: COUNT }, (_, i) => {
    const sides = 3 + (i % 6);
    const width = 6 + 8 * random();
    const height = 6 + 8 * random();
    return Array.from({ length: sides }, (_, corner) => ({
      x: width * Math.cos((2 * Math.PI * corner) / sides),
      y: height * Math.sin((2 * Math.PI * corner) / sides),
    }));
  });
  const spins = Float64Array.from(outlines, () => 0.1 * random() - 0.05);
  const angles = spins.map(() => 2 * Math.PI * random());
  const swarm = new Swarm({ count: COUNT, side: 2000, speed: 2, seed: 4 });
  const advance = () => {
    swarm.advance();
    for (let i = 0; i < COUNT; i++) angles[i] += spins[i];
  };
  return { outlines, angles, swarm, advance };
}

function inSweepbox() {
  const { outlines, angles, swarm, advance } = createScene();
  const world = new World();
  const bodies = outlines.map((points, i) => world.add({ shape: polygon(points), data: i }));
  return () => {
    advance();
    follow(bodies, swarm);
    for (let i = 0; i < COUNT; i++) bodies[i].angle = angles[i];
    world.step();
    let answer = 0;
    for (const { a, b, depth } of world.contacts) answer += pairWeight(a.data, b.data) * depth;
    return answer;
  };
}

/** Loading its tree afresh each frame is faster than moving bodies in it, at any padding. */
function inCheck2d() {
  const { outlines, angles, swarm, advance } = createScene();
  const system = new System();
  /** @type {any[]} */
  const bodies = outlines.map(
    (points, i) => new Polygon(pointOf(swarm, i), points, { userData: { id: i } }),
  );
  const { positions } = swarm;
  return () => {
    advance();
    for (let i = 0; i < COUNT; i++) {
      const body = bodies[i];
      body.setAngle(angles[i], false);
      body.setPosition(positions[2 * i], positions[2 * i + 1], false);
      const bounds = body.getAABBAsBBox();
      body.bbox = bounds;
      body.minX = bounds.minX;
      body.minY = bounds.minY;
      body.maxX = bounds.maxX;
      body.maxY = bounds.maxY;
    }
    system.clear().load(bodies);
    // checkAll() would test each pair from both sides.
    let answer = 0;
    for (const a of bodies) {
      for (const b of system.search(a)) {
        if (a.userData.id < b.userData.id && system.checkCollision(a, b)) {
          answer += pairWeight(a.userData.id, b.userData.id) * system.response.overlap;
        }
      }
    }
    return answer;
  };
}

function inMatter() {
  const { outlines, angles, swarm, advance } = createScene();
  const detector = new MatterDetector();
  const bodies = outlines.map((vertices, id) => Matter.Body.create({ id, vertices }));
  detector.change(bodies);
  return () => {
    advance();
    for (let i = 0; i < COUNT; i++) {
      Matter.Body.setAngle(bodies[i], angles[i]);
      Matter.Body.setPosition(bodies[i], pointOf(swarm, i));
    }
    let answer = 0;
    for (const { bodyA, bodyB, depth } of detector.detect().collisions) {
      answer += pairWeight(bodyA.id, bodyB.id) * depth;
    }
    return answer;
  };
}

/** @type {import('./race.js').Race[]} */
export const races = [
  {
    title: '5,000 moving, turning convex polygons, every contact read',
    method:
      'check2d bulk-loads its tree each frame, and tests each pair once. Matter runs its detector alone.',
    contenders: [
      { name: 'sweepbox', start: inSweepbox },
      { name: 'check2d', start: inCheck2d, lead: 10, tolerance: 1e-9 },
      { name: 'Matter', start: inMatter, tolerance: 1e-6 },
    ],
  },
];
