// The worlds that samples/ holds, as version 1 of the format saved them. Those files never change:
// a new version adds its own. Their contacts lie along the axes, so every value in them is exact.
import { readFileSync } from 'node:fs';

export const readSample = ({ name }) =>
  new Uint8Array(readFileSync(new URL(`samples/v1-${name.toLowerCase()}.bin`, import.meta.url)));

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

export function buildSample(space) {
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
