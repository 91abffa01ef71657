// What a shape of many parts costs, against one of few.
import * as flat from 'sweepbox';
import * as solid from 'sweepbox/3d';
import { rng } from '../scenes/scenes.js';
import { pairWeight } from './race.js';

/** @import { Frame, Race } from './race.js' */

const BODIES = 5000;
const WALKERS = 500;

/**
 * Bodies that drift and turn in a square or a cube, and count their touches. Its answer sums the
 * pairs that meet, as the step or else as a test of all that are near finds them.
 * @type {(entry: any, shape: unknown, side: number, isReference?: boolean) => Frame}
 */
function drifting(entry, shape, side, isReference) {
  const random = rng(21);
  const axes = entry === flat ? ['x', 'y'] : ['x', 'y', 'z'];
  const world = new entry.World();
  const bodies = Array.from({ length: BODIES }, () => world.add({ shape }));
  const ids = Uint32Array.from(bodies, ({ id }) => id);
  const fill = (/** @type {() => number} */ value) => Float64Array.from(ids, value);
  const positions = axes.map(() => fill(() => side * random()));
  const speeds = axes.map(() => fill(() => 2 * random() - 1));
  const angles = fill(() => 7 * random());
  const turns = entry === flat ? angles : new Float64Array(4 * BODIES).map(() => random() - 0.5);
  return () => {
    for (const [axis, at] of positions.entries()) {
      for (let i = 0; i < BODIES; i++) at[i] = (at[i] + speeds[axis][i] + side) % side;
    }
    for (let i = 0; i < BODIES; i++) turns[i * (turns.length / BODIES)] += 0.01;
    world.setPositions(ids, ...positions, turns);
    let answer = 0;
    if (isReference) {
      for (const a of bodies) {
        const { minX, minY, minZ, maxX, maxY, maxZ } = a.bounds;
        const bounds =
          entry === flat ? [minX, minY, maxX, maxY] : [minX, minY, minZ, maxX, maxY, maxZ];
        for (const b of world.queryBounds(...bounds)) {
          if (a.id < b.id && entry.distance(a, b).distance === 0) answer += pairWeight(a.id, b.id);
        }
      }
      return answer;
    }
    world.step();
    for (const type of ['enter', 'stay']) {
      const pairs = world.pairs(type, 'default', 'default');
      for (let i = 0; i < pairs.length; i += 2) answer += pairWeight(pairs[i], pairs[i + 1]);
    }
    return answer;
  };
}

/**
 * @param {string} title
 * @param {any} entry
 * @param {number} side
 * @param {() => unknown[]} createShapes The body of one part, and that of three.
 * @returns {Race}
 */
function compoundRace(title, entry, side, createShapes) {
  /** @type {(which: number, isReference?: boolean) => () => Frame} */
  const starter = (which, isReference) => () =>
    drifting(entry, createShapes()[which], side, isReference);
  return {
    title,
    method:
      'The compound is a torso, a round head and an arm. The body of one part is the box around those. ' +
      'The pairs are read, but not their contacts.',
    checkedFrames: 2,
    skip: entry.compound ? undefined : 'it has no compound',
    contenders: [
      { name: 'one part', start: starter(0) },
      {
        name: 'three parts',
        isOwn: true,
        start: starter(1),
        reference: starter(1, true),
        allowance: 2,
      },
    ],
  };
}

const flatShapes = () => [
  flat.box(20, 24),
  flat.compound([
    { shape: flat.box(10, 16), x: -5, y: 4 },
    { shape: flat.circle(5), x: -5, y: -7 },
    { shape: flat.capsule(-2, 0, 8, 0, 2) },
  ]),
];

const solidShapes = () => [
  solid.cuboid(20, 24, 10),
  solid.compound([
    { shape: solid.cuboid(10, 16, 10), x: -5, y: 4 },
    { shape: solid.sphere(5), x: -5, y: -7 },
    { shape: solid.cuboid(14, 4, 4), x: 3 },
  ]),
];

/**
 * Walkers on rolling ground with a point every 8 units, spread over all of it. The hills repeat, and
 * each walker starts at the same place on one however many there are. Its answer is how far they go.
 * @type {(points: number) => Frame}
 */
function walking(points) {
  const [spacing, period] = [8, 25];
  const random = rng(22);
  const world = new flat.World({ meet: [['walker', 'ground']] });
  const ground = Array.from({ length: points }, (_, i) => [
    spacing * i,
    16 * Math.sin((2 * Math.PI * (i % period)) / period),
  ]);
  world.add({ shape: flat.polyline(ground), layer: 'ground', isStatic: true });
  const shape = flat.box(10, 14);
  const bodies = Array.from({ length: WALKERS }, () => {
    const hill = 1 + Math.floor(random() * (points / period - 2));
    return world.add({ shape, x: spacing * period * (hill + random()), y: -30, layer: 'walker' });
  });
  const options = { snap: 4 };
  let frame = 0;
  return () => {
    let answer = 0;
    frame++;
    for (const [i, body] of bodies.entries()) {
      const { x } = body;
      world.moveAndSlide(body, (frame + i) % 80 < 40 ? 2 : -2, 5, options);
      answer += Math.abs(body.x - x);
    }
    return answer;
  };
}

/** @type {Race[]} */
export const races = [
  compoundRace('5,000 moving, turning bodies, of which few meet', flat, 4000, flatShapes),
  compoundRace(
    'The same four times as crowded, with most near pairs missing',
    flat,
    2000,
    flatShapes,
  ),
  compoundRace('5,000 moving, turning bodies in 3D', solid, 700, solidShapes),
  {
    title: '500 characters walking on one polyline',
    method: 'Both lines have the same hills, and the walkers are spread along the whole of each.',
    checkedFrames: 30,
    skip: 'polyline' in flat ? undefined : 'it has no polyline',
    contenders: [
      { name: '100 points', start: () => walking(100) },
      {
        name: '10,000 points',
        isOwn: true,
        start: () => walking(10_000),
        allowance: 2,
        tolerance: 1e-6,
      },
    ],
  },
];
