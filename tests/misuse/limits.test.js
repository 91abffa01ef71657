// Each stated limit is reachable, and what lies past it is refused.
import { BroadPhase, circle, findPairs, polygon } from 'sweepbox';
import { describe, expect, test } from 'vitest';
import { SPACES } from './fixtures.js';
import { refusal } from './harness.js';

const MAX_ROWS = 4_194_304;
const MAX_BODIES = 2_097_152;
const MAX_VERTICES = 65_536;

test('a search takes 4,194,304 rows', () => {
  const broad = new BroadPhase({ capacity: MAX_ROWS });
  refusal(() => broad.reserve(MAX_ROWS + 1), 'CAPACITY');
  refusal(() => broad.findPairs(MAX_ROWS + 1), 'CAPACITY');
  refusal(() => broad.findPairsBetween(MAX_ROWS, 1), 'CAPACITY');
  refusal(() => new BroadPhase({ capacity: MAX_ROWS + 1 }), 'CAPACITY');
  refusal(() => findPairs(new Float32Array(4 * (MAX_ROWS + 1))), 'CAPACITY');
  expect(broad.boxes).toHaveLength(4 * MAX_ROWS);
  expect([...broad.findPairs(2)]).toEqual([0, 1]);
});

test('a polygon takes 65,536 vertices', () => {
  const ring = (count) =>
    Array.from({ length: count }, (_, i) => {
      const angle = (2 * Math.PI * i) / count;
      return [1000 * Math.cos(angle), 1000 * Math.sin(angle)];
    });
  const [{ collide }] = SPACES;
  const { depth } = collide({ shape: circle(2), x: 1001 }, { shape: polygon(ring(MAX_VERTICES)) });
  expect(depth).toBeCloseTo(1);
  expect(refusal(() => polygon(ring(MAX_VERTICES + 1)), 'CAPACITY').message).toContain('65536');
});

describe.each(SPACES)('$name', ({ World, round, point }) => {
  const shape = round(1);

  test('a world takes 32 layers', () => {
    const names = Array.from({ length: 33 }, (_, i) => `layer ${i}`);
    refusal(() => new World({ layers: names }), 'CAPACITY');
    refusal(() => new World({ meet: names.map((name) => [name, name]) }), 'CAPACITY');

    const world = new World();
    const [body] = names.slice(0, 32).map((layer) => world.add({ shape, layer }));
    refusal(() => world.add({ shape, layer: names[32] }), 'CAPACITY');
    refusal(() => world.on('enter', names[0], names[32], () => {}), 'CAPACITY');
    refusal(() => Object.assign(body, { layer: names[32] }), 'CAPACITY');
    world.step();
    expect(body.layer).toBe(names[0]);
    expect(world.contacts).toHaveLength((32 * 31) / 2);
  });

  test('a step takes 1,024 substeps, and a separation 1,024 iterations', () => {
    const world = new World();
    world.step({ substeps: 1024 });
    world.separate({ iterations: 1024 });
    refusal(() => world.step({ substeps: 1025 }), 'INVALID_ARGUMENT');
    refusal(() => world.separate({ iterations: 1025 }), 'INVALID_ARGUMENT');
  });

  test('a crowd with billions of contacts is refused, and no event is lost', () => {
    const world = new World();
    const events = [];
    for (const type of ['enter', 'stay', 'exit']) {
      world.on(type, 'pair', 'pair', () => events.push(type));
    }
    const [first] = [100, 101].map((x) => world.add({ shape, x, layer: 'pair' }));
    world.step();
    const crowd = Array.from({ length: 100_000 }, () => world.add({ shape }));
    expect(refusal(() => world.step(), 'CAPACITY').message).toContain('4194304');
    refusal(() => world.separate(), 'CAPACITY');
    expect(world.queryPoint(...point(0, 0))).toHaveLength(crowd.length);

    for (const body of crowd) body.remove();
    world.step();
    first.x = 50;
    world.step();
    expect(events).toEqual(['enter', 'stay', 'exit']);
  });
});

test('a world takes 2,097,152 bodies', () => {
  const world = new SPACES[0].World();
  const shape = circle(1);
  let last;
  for (let i = 0; i < MAX_BODIES; i++) last = world.add({ shape, x: 3 * i });
  expect(refusal(() => world.add({ shape }), 'CAPACITY').message).toContain(`${MAX_BODIES}`);
  last.remove();
  world.add({ shape, y: 1 });
  world.step();
  expect([world.bodyCount, world.contacts.length]).toEqual([MAX_BODIES, 1]);
});

test('a tilemap takes 4,096 × 4,096 tiles', () => {
  const world = new SPACES[0].World();
  const add = (columns, rows) =>
    world.addTilemap({ tiles: new Uint8Array(columns * rows).fill(1, -1), columns, tileSize: 1 });
  refusal(() => add(4097, 4096), 'CAPACITY');
  add(4096, 4096);
  expect(world.raycast(0, 0, 5000, 5000)).toMatchObject({ column: 4095, row: 4095 });
  expect(world.bodyCount).toBe(1);
});
