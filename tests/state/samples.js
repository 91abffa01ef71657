// The worlds that samples/ holds, as each version of the format saved them. Those files never change:
// a new version adds its own. Their contacts lie along the axes, so every value in them is exact.
import { readFileSync } from 'node:fs';

export function readSample({ name }, version) {
  const file = new URL(`samples/v${version}-${name.toLowerCase()}.bin`, import.meta.url);
  return new Uint8Array(readFileSync(file));
}

export const MEET = [
  ['shot', 'wall'],
  ['héro', 'wall'],
  ['héro', 'héro'],
];
export const RAMP = [0, 4, 4, 0, 4, 4];
export const NOTCHED = [0, 0, 4, 0, 4, 4, 2, 1, 0, 4];
export const TILES = [
  [0, 0, 9, 70000],
  [1, 1, 2, -3],
];

function addFlatShapes({ box, capsule, circle, polygon, segment }, world) {
  const kinds = { 70000: RAMP, 2: 'one-way', 1: 'solid', '-3': NOTCHED };
  world.addTilemap({ tiles: TILES, tileSize: 4, x: 200, y: 8, layer: 'wall', kinds });
  world.add({ shape: circle(1), x: 202, y: 11.5, layer: 'héro' });
  const lift = world.add({ shape: box(8, 2), x: 300, layer: 'wall', isStatic: true, oneWay: true });
  const diver = world.add({ shape: capsule(0, -1, 0, 1, 0.5), x: 300, y: -9, layer: 'héro' });
  world.add({ shape: segment(-1, 0, 1, 2), x: 400, layer: 'decor' });
  world.add({ shape: polygon(NOTCHED), x: 500, layer: 'decor' });
  world.addTilemap({
    tiles: [5, 0],
    columns: 1,
    tileSize: 2,
    x: 600,
    layer: 'decor',
    sensor: true,
  });
  return () => {
    world.moveAndSlide(diver, 0, 6.5, { dropThrough: true });
    lift.y = -0.5;
  };
}

/** The world of version 1. */
export function buildFirstSample(space) {
  const { World, ball, block, place } = space;
  const isFlat = space.name === '2D';
  const world = new World({ meet: MEET, layers: ['unused', 'decor'], margin: 0.25 });
  const add = (shape, x, layer, more) => world.add({ shape, x, layer, ...more });

  add(ball(2), 0, 'héro');
  const leaver = add(ball(2), 3, 'héro');
  const gone = add(ball(2), 20, 'héro');
  add(block(2, 4, 6), 50, 'wall', { isStatic: true });
  const shot = add(ball(1), 40, 'shot', { fast: true, sensor: true });
  const turn = isFlat ? { angle: 0.5 } : { rotation: [0, 0.6, 0, 0.8] };
  add(block(2, 4, 6), 0, 'decor', { ...place([70, -8, 9]), ...turn, scale: 1.5 });
  const turncoat = add(ball(2), 100, 'héro');
  add(ball(2), 104, 'héro');
  const finish = isFlat ? addFlatShapes(space, world) : undefined;

  world.on('enter', 'héro', 'héro', (body) => {
    if (body === turncoat) body.layer = 'decor';
  });
  shot.x = 56;
  world.step();
  leaver.remove();
  gone.remove();
  Object.assign(shot, { x: 40, ...turn });
  finish?.();
  return world;
}

/** The world of version 2, which has what that version added. */
export function buildSecondSample(space) {
  const world = new space.World();
  const heavy = world.add({ shape: space.ball(1), mass: Infinity, group: -2 });
  world.add({ shape: space.ball(1), x: 2, mass: 0.5 });
  const finish = space.name === '2D' ? addMovers(space, world) : undefined;
  world.step();
  heavy.x = -3;
  finish?.();
  return world;
}

/** The world of version 3: a body that is off, one that was off and on again, and one removed. */
export function buildThirdSample(space) {
  const world = new space.World();
  const bodies = [0, 2, 10, 12, 20, 22, 30, 32].map((x) => world.add({ shape: space.ball(1), x }));
  world.step();
  bodies[0].enabled = false;
  bodies[2].enabled = false;
  bodies[2].enabled = true;
  bodies[4].remove();
  return world;
}

export const FLIPPED = 2 ** 31 + 2 ** 29 + 1;

/** The world of version 4: flips, the new shapes, and contacts that name parts. */
export function buildFourthSample(space) {
  const { World, ball, block, compound } = space;
  const world = new World();
  const hammer = compound([block(2, 2, 2), { shape: ball(1), x: 4, scale: 2, flipY: true }]);
  world.add({ shape: hammer, flipX: true });
  world.add({ shape: ball(1), x: -6.5 });
  if (space.name === '2D') {
    world.add({ shape: space.polyline([0, 0, 4, 0, 4, 4], { closed: true, radius: 0.5 }), x: 100 });
    const kinds = { 1: RAMP, 2: space.ellipse(2, 1), [FLIPPED + 1]: null };
    const tiles = [[1, FLIPPED, 2, FLIPPED + 1]];
    world.addTilemap({ tiles, tileWidth: 4, tileHeight: 8, x: 200, kinds });
    const lopsided = world.add({ shape: space.segment(2, 0, 4, 2), x: 300 });
    world.moveAndSlide(lopsided, 0, 0);
    lopsided.flipX = true;
  }
  world.step();
  return world;
}

function addMovers({ box }, world) {
  const add = (shape, x, y, more) => world.add({ shape, x, y, ...more });
  const kinds = { 1: 'solid', 2: 'one-way' };
  world.addTilemap({ tiles: [[1, 2]], tileSize: 4, x: 100, kinds });
  add(box(2, 2), 104, -1);
  const gate = add(box(2, 8), 200, 0, { isStatic: true, oneWay: [-2, 0] });
  const lift = add(box(8, 2), 300, 2, { isStatic: true });
  const crusher = add(box(8, 2), 300, -4, { isStatic: true });
  const victim = add(box(2, 2), 300, 0);
  const runner = add(box(2, 2), 400, 0, { fast: true });
  return () => {
    world.moveAndSlide(victim, 0, 0);
    crusher.y = -1.5;
    world.moveAndSlide(victim, 0, 0);
    gate.x = 199;
    world.moveAndSlide(runner, 8, 0);
    world.moveAndSlide(runner, 0, 8);
    lift.x = 301;
  };
}
