// Cliffs of moveAndSlide.
import { box, circle, World } from 'sweepbox';

/** @import { Contender, Frame, Race } from '../race.js' */

const MOVERS = 1000;

/**
 * Spawns movers that block each other, `spacing` apart. Only their first moves are timed.
 * @type {(shape: ReturnType<typeof box>, spacing: number) => Frame}
 */
function spawning(shape, spacing) {
  const world = new World();
  /** @type {import('sweepbox').Body[]} */
  let bodies = [];
  const prepare = () => {
    world.clear();
    bodies = Array.from({ length: MOVERS }, (_, i) =>
      world.add({ shape, x: spacing * (i % 32), y: spacing * Math.floor(i / 32) }),
    );
  };
  const frame = () => {
    for (const body of bodies) world.moveAndSlide(body, 1, 2);
    return bodies.filter(({ x, y }) => Number.isFinite(x + y)).length;
  };
  return Object.assign(frame, { prepare });
}

/** @type {(name: string, shape: ReturnType<typeof box>) => Race} */
const spawnRace = (name, shape) => ({
  title: `1,000 ${name} that have just spawned, one move each`,
  method: 'They block each other.',
  checkedFrames: 1,
  contenders: [
    { name: 'spread out', start: () => spawning(shape, 40) },
    { name: 'on one spot', isOwn: true, start: () => spawning(shape, 0), allowance: 100 },
  ],
});

/**
 * Drops a body onto deep ground, from 5 above it. The answer is how far it fell.
 * @type {(dy: number, snap: number) => Frame}
 */
function landing(dy, snap) {
  const world = new World();
  const tiles = new Uint8Array(1024 * 1024).fill(1, 1024 * 512);
  world.addTilemap({ tiles, columns: 1024, tileSize: 16, y: -512 * 16 });
  const body = world.add({ shape: box(10, 14) });
  const options = { snap };
  return () => {
    let answer = 0;
    for (let i = 0; i < 100; i++) {
      body.teleport(8000 + 3 * i, -12);
      world.moveAndSlide(body, 0, dy, options);
      answer += body.y + 12;
    }
    return answer;
  };
}

/** @type {(name: string, dy: number, snap: number) => Contender} */
const farLanding = (name, dy, snap) => ({
  name,
  isOwn: true,
  start: () => landing(dy, snap),
  allowance: 3,
  tolerance: 1e-9,
});

/** @type {Race[]} */
export const races = [
  spawnRace('boxes', box(10, 14)),
  spawnRace('circles', circle(6)),
  {
    title: '100 moves into solid tiles, which each stop after 5',
    method: 'The ground is 512 tiles deep.',
    contenders: [
      { name: 'dy of 10', start: () => landing(10, 0) },
      farLanding('dy of 1,000', 1000, 0),
      farLanding('dy of 10,000', 10_000, 0),
      farLanding('snap of 1,000', 1, 1000),
      farLanding('snap of 10,000', 1, 10_000),
    ],
  },
];
