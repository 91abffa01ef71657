// Whatever users can reach, they will come to depend on. A change to these lists is one to the API.
import * as flat from 'sweepbox';
import * as solid from 'sweepbox/3d';
import * as broad from 'sweepbox/broad';
import * as parallel from 'sweepbox/parallel';
import { expect, onTestFinished, test } from 'vitest';

const BUILT_IN = [null, Object.prototype, Function.prototype, Error, Error.prototype];
const OF_EVERY_CLASS = ['constructor', 'length', 'name', 'prototype'];

/** Own and inherited keys, enumerable or not. */
function keysOf(value) {
  if (BUILT_IN.includes(value)) return [];
  return [...Reflect.ownKeys(value).map(String), ...keysOf(Object.getPrototypeOf(value))];
}

const TAG = 'Symbol(Symbol.toStringTag)';

const words = (text) => text.match(/\S+/g)?.sort() ?? [];

function expectMembers(value, members, statics = '') {
  expect([...new Set(keysOf(value))].filter((key) => key !== 'constructor').sort()).toEqual(
    words(members),
  );
  if (value.constructor === Object) return;
  expect(keysOf(value.constructor).filter((key) => !OF_EVERY_CLASS.includes(key))).toEqual(
    words(statics),
  );
}

test.each([
  [
    'sweepbox',
    flat,
    `BroadPhase findPairs World circle box capsule segment polygon polyline ellipse compound
    collide cast distance manifold debugDraw`,
  ],
  ['sweepbox/broad', broad, 'BroadPhase findPairs'],
  ['sweepbox/3d', solid, 'World sphere cuboid compound collide cast distance manifold'],
  ['sweepbox/parallel', parallel, 'ParallelBroadPhase'],
])('the exports of %s', (_, entry, names) => {
  expect(Object.keys(entry).sort()).toEqual(words(`${names} SweepboxError useCompiledModule`));
  expect(entry.SweepboxError).toBe(flat.SweepboxError);
  const functions = Object.values(entry).filter(
    (value) => value !== parallel.ParallelBroadPhase && value !== entry.World,
  );
  expect(functions.flatMap(keysOf).filter((key) => !OF_EVERY_CLASS.includes(key))).toEqual([]);
});

test('the members of the broad phases', async () => {
  const members = `boxes capacity algorithm stats reserve
    findPairs findPairsBetween findCirclePairs findSpherePairs
    findCirclePairsBetween findSpherePairsBetween separateCircles separateSpheres
    ${TAG}`;
  const single = new broad.BroadPhase({ capacity: 1 });
  const shared = await parallel.ParallelBroadPhase.create({ capacity: 1, threads: 1 });
  onTestFinished(() => shared.close());
  expectMembers(single, members);
  expectMembers(shared, `${members} threads close`, 'create');
  for (const { stats } of [single, shared]) expectMembers(stats, 'algorithm tests pairs skipped');
});

test('the members of an error', () => {
  expectMembers(new flat.SweepboxError('BUSY', 'why'), 'name message stack code index');
});

const WORLD = `add bodies bodiesIn bodyCount clear step contacts on separate
  queryPoint queryBounds queryShape nearest closest raycast raycastAll cast body snapshot restore
  toBytes setPositions getPositions pairs raycastMany ${TAG}`;
const BODY = `id shape x y scale layer isStatic sensor fast enabled mass group data removed remove teleport
  flipX flipY bounds toJSON Symbol(nodejs.util.inspect.custom) ${TAG}`;
const SHAPE = `dimensions kind radius radiusX radiusY width height depth x1 y1 x2 y2 points closed parts
  toJSON Symbol(nodejs.util.inspect.custom)`;

test('the members of a 2D world, and of all that it gives', () => {
  const world = new flat.World();
  const body = world.add({ shape: flat.circle(1) });
  const map = world.addTilemap({ tiles: [[1]], tileSize: 1 });
  world.step();
  const where = 'x y normalX normalY t column row oneWay';
  expectMembers(world, `${WORLD} addTilemap moveAndSlide`, 'fromBytes');
  expectMembers(world.bodies, 'Symbol(Symbol.iterator)');
  expectMembers(body, `${BODY} angle oneWay`);
  expectMembers(body.shape, SHAPE);
  expectMembers(world.snapshot(), TAG);
  expectMembers(
    map,
    `${BODY} angle oneWay columns rows tileSize tileWidth tileHeight get set tilesIn`,
  );
  expectMembers(map.tilesIn(body)[0], 'column row id');
  for (const contact of [world.contacts[0], flat.collide(body, body)]) {
    expectMembers(contact, `a b depth partA partB ${where}`);
  }
  for (const hit of [world.raycast(-5, 0, 5, 0), flat.cast(body, 1, 0, body)]) {
    expectMembers(hit, `body startedInside part moverPart ${where}`);
  }
  expectMembers(world.closest(5, 0), 'body distance x y normalX normalY column row oneWay part');
  expectMembers(body.bounds, 'minX minY maxX maxY');
  expectMembers(flat.distance(body, body), 'distance ax ay bx by');
  expectMembers(flat.manifold(body, body), 'normalX normalY points');
  expectMembers(flat.manifold(body, body).points[0], 'x y depth');
  expectMembers(world.moveAndSlide(body, 0, 0), 'floor wall ceiling hits crushed');
});

test('the members of a 3D world, and of all that it gives', () => {
  const world = new solid.World();
  const [body] = [0, 1].map((x) => world.add({ shape: solid.sphere(1), x }));
  world.step();
  const where = 'x y z normalX normalY normalZ t';
  expectMembers(world, WORLD, 'fromBytes');
  expectMembers(body, `${BODY} z rotation flipZ`);
  expectMembers(body.shape, SHAPE);
  expectMembers(world.contacts[0], `a b depth partA partB ${where}`);
  expectMembers(world.raycast(-5, 0, 0, 5, 0, 0), `body startedInside part moverPart ${where}`);
  expectMembers(world.closest(5, 0, 0), 'body distance x y z normalX normalY normalZ part');
  expectMembers(body.bounds, 'minX minY minZ maxX maxY maxZ');
  expectMembers(solid.distance(body, body), 'distance ax ay az bx by bz');
  expectMembers(solid.manifold(body, body), 'normalX normalY normalZ points');
  expectMembers(solid.manifold(body, body).points[0], 'x y z depth');
});
