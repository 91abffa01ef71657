// Platformer characters that run, jump and fall on a tile level.
import RAPIER from '@dimforge/rapier2d-simd-compat';
import { box, World } from 'sweepbox';
import { METRES, rapierWorldOf } from '../contenders/rapier-2d.js';
import { rng } from '../scenes/scenes.js';

const COUNT = 1000;
const COLUMNS = 256;
const STOREYS = 16;
const STOREY_ROWS = 8;
const TILE = 16;
const WIDTH = 10;
const HEIGHT = 14;
const RUN = 2;
const JUMP = -5;
const GRAVITY = 0.4;

/** Closed storeys, each with a floor and a few blocks standing on it. y is down. */
function createLevel() {
  const random = rng(11);
  return Array.from({ length: STOREYS * STOREY_ROWS + 1 }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => {
      const isFrame = row % STOREY_ROWS === 0 || column === 0 || column === COLUMNS - 1;
      return isFrame || (row % STOREY_ROWS === STOREY_ROWS - 1 && random() < 0.15) ? 1 : 0;
    }),
  );
}

/** The characters start in the air, clear of the blocks. */
function createStarts() {
  const random = rng(12);
  return Array.from({ length: COUNT }, (_, i) => ({
    x: TILE * (2 + (COLUMNS - 4) * random()),
    y: TILE * (STOREY_ROWS * (i % STOREYS) + 4 + 2 * random()),
  }));
}

/**
 * A frame of play, whose answer is how far the characters got.
 * @param {(index: number, dx: number, dy: number, moved: { x: number, y: number }) => boolean} move
 *   Moves a character, writes how far it went, and says whether it is on the floor.
 * @returns {import('./race.js').Frame}
 */
function frameOf(move) {
  const falling = new Float64Array(COUNT);
  const moved = { x: 0, y: 0 };
  let frame = 0;
  return () => {
    let answer = 0;
    frame++;
    for (let i = 0; i < COUNT; i++) {
      const clock = frame + 7 * i;
      falling[i] += GRAVITY;
      const onFloor = move(i, clock % 400 < 200 ? RUN : -RUN, falling[i], moved);
      if (onFloor && falling[i] > 0) falling[i] = clock % 60 === 0 ? JUMP : 0;
      answer += Math.abs(moved.x) + Math.abs(moved.y);
    }
    return answer;
  };
}

function inSweepbox() {
  const world = new World({ meet: [['character', 'level']] });
  world.addTilemap({ tiles: createLevel(), tileSize: TILE, layer: 'level' });
  const shape = box(WIDTH, HEIGHT);
  const bodies = createStarts().map((at) => world.add({ shape, ...at, layer: 'character' }));
  return frameOf((i, dx, dy, moved) => {
    const body = bodies[i];
    const { x, y } = body;
    const { floor } = world.moveAndSlide(body, dx, dy);
    moved.x = body.x - x;
    moved.y = body.y - y;
    return floor !== null;
  });
}

/**
 * One box for each run of solid tiles in a row, which spares Rapier most colliders and all seams
 * in the floor.
 * @param {number[][]} tiles
 */
function mergeRuns(tiles) {
  return tiles.flatMap((ids, row) =>
    Array.from(ids.join('').matchAll(/1+/g), ({ 0: { length }, index }) => ({
      x: TILE * (index + length / 2),
      y: TILE * (row + 0.5),
      width: TILE * length,
      height: TILE,
    })),
  );
}

function inRapier() {
  const world = rapierWorldOf(mergeRuns(createLevel()));
  const controller = world.createCharacterController(0.1 * METRES);
  controller.setUp({ x: 0, y: -1 });
  const places = createStarts().map(({ x, y }) => ({ x: METRES * x, y: METRES * y }));
  const cuboid = RAPIER.ColliderDesc.cuboid((METRES * WIDTH) / 2, (METRES * HEIGHT) / 2);
  // The world is not stepped again, so the characters stay out of its tree and never meet.
  const colliders = places.map(({ x, y }) => world.createCollider(cuboid.setTranslation(x, y)));
  return frameOf((i, dx, dy, moved) => {
    controller.computeColliderMovement(colliders[i], { x: METRES * dx, y: METRES * dy });
    const { x, y } = controller.computedMovement();
    moved.x = x / METRES;
    moved.y = y / METRES;
    places[i].x += x;
    places[i].y += y;
    colliders[i].setTranslation(places[i]);
    return controller.computedGrounded();
  });
}

/** @type {import('./race.js').Race[]} */
export const races = [
  {
    title: '1,000 characters running and jumping on a tile level',
    method:
      "Rapier's character controller gets the tiles in metres, merged into long boxes, and its world is never " +
      'stepped. It keeps a small gap from walls, so the distances travelled differ a little.',
    checkedFrames: 60,
    contenders: [
      { name: 'sweepbox', start: inSweepbox },
      { name: 'Rapier 2D', start: inRapier, lead: 5, tolerance: 0.05 },
    ],
  },
];
