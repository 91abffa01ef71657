// Cliffs of concave shapes and tilemaps.
import { box, circle, collide, polygon, World } from 'sweepbox';
import { rng } from '../../scenes/scenes.js';
import { follow, Swarm } from '../../scenes/swarm.js';

/** @import { Frame, Race } from '../race.js' */

const TILE = 16;

/**
 * An outline whose distance from its centre varies at random, from 70% of a radius to all of it.
 * @type {(vertices: number, radius: number, seed: number) => ReturnType<typeof polygon>}
 */
function blob(vertices, radius, seed) {
  const random = rng(seed);
  return polygon(
    Array.from({ length: vertices }, (_, i) => {
      const angle = (2 * Math.PI * i) / vertices;
      const reach = radius * (0.7 + 0.3 * random());
      return [reach * Math.cos(angle), reach * Math.sin(angle)];
    }),
  );
}

/** Winding rock that fills about half of 512 by 512 tiles. */
const cave = () =>
  Array.from({ length: 512 }, (_, row) =>
    Array.from({ length: 512 }, (_, column) =>
      Number(
        Math.sin(column / 3 + 2 * Math.sin(row / 5)) +
          Math.sin(row / 4 + 2 * Math.sin(column / 7)) >
          0,
      ),
    ),
  );

/** @typedef {{ world: World, sensor: import('sweepbox').Body, advance: () => void }} SensorScene */

/** @returns {SensorScene} */
function cameraOverCave() {
  const world = new World({ meet: [['sensor', 'other']] });
  world.addTilemap({ tiles: cave(), tileSize: TILE, layer: 'other' });
  const sensor = world.add({ shape: box(1920, 1080), layer: 'sensor', sensor: true });
  const path = new Swarm({ count: 1, side: 512 * TILE, speed: 9, seed: 41 });
  const advance = () => {
    path.advance();
    follow([sensor], path);
  };
  return { world, sensor, advance };
}

/** @returns {SensorScene} */
function circlesInZone() {
  const world = new World({ meet: [['sensor', 'other']] });
  const zone = { shape: blob(200, 1000, 42), x: 500, y: 500 };
  const sensor = world.add({ ...zone, layer: 'sensor', sensor: true, isStatic: true });
  const swarm = new Swarm({ count: 1000, side: 1000, speed: 2, seed: 43 });
  const shape = circle(8);
  const bodies = Array.from({ length: swarm.count }, () => world.add({ shape, layer: 'other' }));
  const advance = () => {
    swarm.advance();
    follow(bodies, swarm);
  };
  return { world, sensor, advance };
}

/** @type {(title: string, createScene: () => SensorScene) => Race} */
function sensorRace(title, createScene) {
  const querying = () => {
    const { world, sensor, advance } = createScene();
    return () => {
      advance();
      return world.queryShape(sensor, { layer: 'other' }).length;
    };
  };
  const stepping = () => {
    const { world, advance } = createScene();
    let inside = 0;
    world.on('enter', 'sensor', 'other', () => inside++);
    world.on('stay', 'sensor', 'other', () => inside++);
    return () => {
      advance();
      inside = 0;
      world.step();
      return inside;
    };
  };
  return {
    title,
    method: 'Both count what the sensor meets. The handlers take no contact.',
    contenders: [
      { name: 'queryShape', start: querying },
      { name: 'step', isOwn: true, start: stepping, allowance: 3 },
    ],
  };
}

/**
 * Its answer is how many of some pairs of outlines a push has parted.
 * @type {(vertices: number) => Frame}
 */
function pushingOutlines(vertices) {
  const pairs = [1, 2, 3, 4].map((i) => [
    { shape: blob(vertices, 100, i), x: 9 * i, y: 20 - 7 * i, angle: i },
    { shape: blob(vertices, 100, 10 + i) },
  ]);
  return () =>
    pairs.filter(([a, b]) => {
      const { normalX = 0, normalY = 0, depth = 0 } = collide(a, b) ?? {};
      const pushed = { ...a, x: Number(a.x) + normalX * depth, y: Number(a.y) + normalY * depth };
      return depth > 0 && !collide(pushed, b)?.depth;
    }).length;
}

/** @type {Race[]} */
export const races = [
  sensorRace('A 1920 × 1080 sensor over a cave of tiles', cameraOverCave),
  sensorRace('1,000 circles in a concave sensor of 200 vertices', circlesInZone),
  {
    title: 'collide of two jagged outlines that overlap deeply',
    method: 'Four pairs, each tested again after its push.',
    checkedFrames: 1,
    contenders: [
      { name: '20 vertices', start: () => pushingOutlines(20) },
      { name: '200 vertices', isOwn: true, start: () => pushingOutlines(200), allowance: 50 },
    ],
  },
];
