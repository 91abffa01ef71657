// The stored format: what docs/format.md says, and the samples of each version.
import { describe, expect, test } from 'vitest';
import { SPACES } from '../world/spaces.js';
import { propertiesOf, times } from './game.js';
import { crc32, readWorld, sealed } from './reader.js';
import {
  buildFirstSample,
  buildFourthSample,
  buildSecondSample,
  buildThirdSample,
  FLIPPED,
  NOTCHED,
  RAMP,
  readSample,
  TILES,
} from './samples.js';

const [FLAT] = SPACES;
const LAYERS = ['decor', 'héro', 'shot', 'unused', 'wall'];
const FLAGS = ['isStatic', 'sensor', 'fast', 'oneWay'];
const withoutOffsets = (records) => records.map(({ at: _, ...fields }) => fields);

/** The fields of a sample, by docs/format.md. */
function fieldsOf({ name, point }) {
  const isFlat = name === '2D';
  const [still, turned] = isFlat
    ? [[0], [0.5]]
    : [
        [0, 0, 0, 1],
        [0, 0.6, 0, 0.8],
      ];
  const body = (layer, flags, shape, position, more) => ({
    presence: 1,
    layer: LAYERS.indexOf(layer),
    flags,
    passing: 0,
    shape,
    position: point(...position),
    orientation: still,
    scale: 1,
    ...more,
  });
  const contact = (ids, layers, normal, where, more) => ({
    ids,
    layers: layers.map((layer) => LAYERS.indexOf(layer)),
    entered: 1,
    t: 1,
    normal: point(...normal),
    point: point(...where),
    depth: 0,
    tile: -1,
    ...more,
  });
  const ball = (radius) => ({ kind: isFlat ? 1 : 7, numbers: [radius] });
  const shapes = [ball(2), { kind: isFlat ? 2 : 8, numbers: point(2, 4, 6) }, ball(1)];
  const bodies = [
    body('héro', 0, 0, [0]),
    body('héro', 0, 0, [3], { presence: 2 }),
    { presence: 0 },
    body('wall', 1, 1, [50]),
    body('shot', 6, 2, [40], { orientation: turned, start: [point(56), still] }),
    body('decor', 0, 1, [70, -8, 9], { orientation: turned, scale: 1.5 }),
    body('decor', 0, 0, [100]),
    body('héro', 0, 0, [104]),
  ];
  const contacts = [
    contact([0, 1], ['héro', 'héro'], [-1], [1.5], { depth: 1 }),
    contact([3, 4], ['wall', 'shot'], [1], [49], { t: 0.5 }),
    contact([6, 7], ['héro', 'héro'], [-1], [102], { entered: 0 }),
  ];
  if (!isFlat) return { shapes, bodies, contacts, maps: [] };

  const fullTiles = [0, 0, 0, 1, 0, 0];
  shapes.push(
    {
      kind: 6,
      numbers: [4, 2, 4, 4, ...fullTiles, 0, 5, 10, ...NOTCHED, 0, 5, 6, ...RAMP],
      tiles: [0, 0, 0, 4, 1, 1, 2, 3],
    },
    { kind: 2, numbers: [8, 2] },
    { kind: 3, numbers: [0, -1, 0, 1, 0.5] },
    { kind: 4, numbers: [-1, 0, 1, 2] },
    { kind: 5, numbers: NOTCHED },
    { kind: 6, numbers: [1, 2, 2, 2, ...fullTiles], tiles: [1, 0] },
  );
  bodies.push(
    body('wall', 1, 3, [200, 8]),
    body('héro', 0, 2, [202, 11.5]),
    body('wall', 9, 4, [300, -0.5], { start: [[300, 0], still] }),
    body('héro', 0, 5, [300, -2.5], { passing: 1 }),
    body('decor', 0, 6, [400]),
    body('decor', 0, 7, [500]),
    body('decor', 3, 8, [600]),
  );
  contacts.push(contact([8, 9], ['wall', 'héro'], [0, 1], [202, 12], { depth: 0.5, tile: 4 }));
  const kinds = [
    [-3, NOTCHED],
    [1, 'solid'],
    [2, 'one-way'],
    [70000, RAMP],
  ];
  const maps = [
    { kinds, ids: [0, 2, 9, 1, 70000, 1, 1, 2, 2, 1, -3, 1] },
    { kinds: null, ids: [5, 1, 0, 1] },
  ];
  return { shapes, bodies, contacts, maps };
}

/** A world that was opened from a sample is saved with the same fields, and those added since. */
function expectNothingLost(world, sample) {
  const [before, after] = [sample, world.toBytes()].map(readWorld);
  for (const list of ['shapes', 'bodies', 'contacts']) {
    expect(after[list]).toMatchObject(withoutOffsets(before[list]));
  }
}

test("the reader's checksum is the standard one", () => {
  expect(crc32(Buffer.from('123456789'))).toBe(0xcbf43926);
});

describe.each(SPACES)('the $name sample of version 1', (space) => {
  const { World, point, positionOf, normalOf } = space;
  const sample = readSample(space, 1);
  const { shapes, bodies, contacts, maps } = fieldsOf(space);

  test('has the fields that the manual describes', () => {
    const saved = readWorld(sample);
    expect(saved).toMatchObject({
      magic: 'SWBX',
      version: 1,
      dimension: space.axes.length,
      length: sample.length,
      margin: 0.25,
      meet: [0, 0b10010, 0b10000, 0, 0b00110, ...times(27, () => 0)],
      label: JSON.stringify({ layers: LAYERS, open: false, maps }),
      checksum: crc32(sample.subarray(0, -4)),
      end: sample.length,
    });
    expect(withoutOffsets(saved.shapes)).toEqual(shapes);
    expect(withoutOffsets(saved.bodies)).toEqual(bodies);
    expect(withoutOffsets(saved.contacts)).toEqual(contacts);
  });

  test('opens with every body and contact', () => {
    const world = World.fromBytes(sample);
    const fieldsOfBody = (body) => ({
      layer: LAYERS.indexOf(body.layer),
      flags: FLAGS.reduce((sum, flag, bit) => sum | (body[flag] << bit), 0),
      position: positionOf(body),
      orientation: body.rotation ?? [body.angle],
      scale: body.scale,
    });
    for (const [id, fields] of bodies.entries()) {
      if (fields.presence === 1) expect(fields).toMatchObject(fieldsOfBody(world.body(id)));
      else expect(world.body(id)).toBeNull();
    }
    expect(world.bodyCount).toBe(bodies.length - 2);
    expect(
      world.contacts.map((c) => [[c.a.id, c.b.id], c.t, normalOf(c), positionOf(c), c.depth]),
    ).toEqual(contacts.slice(1).map((c) => [c.ids, c.t, c.normal, c.point, c.depth]));
  });

  test('opens with shapes that work in another world', () => {
    const copy = new World();
    for (const { shape } of World.fromBytes(sample).bodies) if (shape) copy.add({ shape });
    const expected = shapes.filter(({ tiles }) => !tiles);
    expect(withoutOffsets(readWorld(copy.toBytes()).shapes)).toEqual(expected);
  });

  test('keeps its closed layers, its free id and the exit that it owes', () => {
    const world = World.fromBytes(sample);
    const shape = space.ball(1);
    expect(() => world.add({ shape, layer: 'other' })).toThrow(/this world's layers are/);
    expect(() => world.on('enter', 'shot', 'héro', () => {})).toThrow(/never meet/);
    expect(world.add({ shape, layer: 'unused' }).id).toBe(2);

    const events = [];
    world.on('exit', 'héro', 'héro', (a, b) => events.push([a.id, b.id, b.removed, b.x]));
    world.on('exit', 'shot', 'wall', () => events.push('exit'));
    world.on('enter', 'shot', 'wall', (_a, _b, { t, x }) => events.push([t, x]));
    world.step();
    expect(events).toEqual(['exit', [0.25, 51], [0, 1, true, 3]]);
    expect(world.raycast(...point(45), ...point(55)).x).toBe(49);
  });

  test('is saved again in the present version, with nothing lost', () => {
    const saved = readWorld(World.fromBytes(sample).toBytes());
    const migrated = bodies.map(({ passing, ...fields }) => ({
      ...fields,
      ...(passing && { settling: { time: 1 } }),
      ...(fields.flags & 8 && { shift: { time: 1, before: fields.start } }),
    }));
    const labels = maps.map(({ kinds, ids }) => ({
      kinds: kinds ?? [],
      others: kinds ? 'empty' : 'solid',
      ids,
    }));
    expect([saved.version, saved.label]).toEqual([
      4,
      JSON.stringify({ layers: LAYERS, open: false, maps: labels }),
    ]);
    expect(withoutOffsets(saved.shapes)).toEqual(
      shapes.map((shape, i) => (i === 3 ? { ...shape, flips: times(8, () => 0) } : shape)),
    );
    expect(withoutOffsets(saved.bodies)).toEqual(migrated);
    // The first has a removed body, so only its exit is left.
    const [{ ids, layers }, ...others] = contacts;
    expect(withoutOffsets(saved.contacts)).toEqual(
      [{ ids, layers, entered: 1, isOver: true }, ...others].map((each) => ({
        ...each,
        ...(!each.isOver && { parts: [0, 0] }),
        partner: 0,
      })),
    );
  });

  test('has the bodies that its world has today', () => {
    const propertiesIn = (world) => Array.from(world.bodies, propertiesOf);
    expect(propertiesIn(World.fromBytes(sample))).toEqual(propertiesIn(buildFirstSample(space)));
  });
});

test('in version 1, a risen one-way body lifts a rider, and a one-way tile is its own partner', () => {
  const sample = Buffer.from(readSample(FLAT, 1));
  const { bodies, contacts } = readWorld(sample);
  // The diver is not passing through, and the contact with the map is on its one-way tile.
  sample[bodies[11].at + 3] = 0;
  sample.writeInt32LE(6, contacts[3].at + 59);
  const world = FLAT.World.fromBytes(sealed(sample));
  expect(world.contacts.at(-1)).toMatchObject({ column: 2, row: 1, oneWay: true });
  world.moveAndSlide(world.body(11), 0, 0);
  expect(world.body(11).y).toBe(-3);
});

test('in version 1, only a one-way body that has left its start has shifted', () => {
  const sample = Buffer.from(readSample(FLAT, 1));
  const shiftsOf = () =>
    readWorld(FLAT.World.fromBytes(sealed(sample)).toBytes()).bodies.filter(({ shift }) => shift);
  expect(shiftsOf().map(({ flags }) => flags & 8)).toEqual([8]);
  // Its pose is copied over its start.
  const { at } = readWorld(sample).bodies.find(({ flags }) => flags & 8);
  sample.copy(sample, at + 40, at + 8, at + 32);
  expect(shiftsOf()).toEqual([]);
});

describe.each(SPACES)('the $name sample of version 2', (space) => {
  const { World, point } = space;
  const sample = readSample(space, 2);
  const saved = readWorld(sample);
  const isFlat = space === FLAT;

  test('has the fields that the manual describes', () => {
    const at = (x, y) => [[x, y], [0]];
    const expected = [
      { mass: Infinity, group: -2, start: [point(), isFlat ? [0] : [0, 0, 0, 1]] },
      { mass: 0.5 },
    ];
    if (isFlat) {
      expected.push(
        {},
        {},
        { facing: [-2, 0], start: at(200, 0), shift: { time: 1, before: at(200, 0) } },
        { start: at(300, 2), seen: at(300, 2) },
        { start: at(300, -4) },
        {
          settling: {
            time: 0,
            leftAt: [300, 0],
            holds: [{ id: 5, pose: at(300, 2), foot: [0, -1] }, { id: 6, pose: at(300, -2) }, null],
          },
        },
        {
          start: at(400, 0),
          path: [
            [408, 0],
            [408, 8],
          ],
          settling: { time: 1, leftAt: [408, 8], holds: [null, null, null] },
        },
      );
    }
    const optional = ({
      at: _,
      presence,
      layer,
      flags,
      shape,
      position,
      orientation,
      scale,
      ...rest
    }) => rest;
    expect([saved.version, saved.end]).toEqual([2, sample.length]);
    expect(saved.bodies.map(optional)).toEqual(expected);
    expect(saved.contacts.map(({ ids, partner }) => [...ids, partner])).toEqual([
      [0, 1, 0],
      ...(isFlat
        ? [
            [2, 3, 0],
            [2, 3, 2],
            [5, 7, 0],
          ]
        : []),
    ]);
  });

  test('opens with its masses and groups, and is saved again with nothing lost', () => {
    const world = World.fromBytes(sample);
    expect([world.body(0).mass, world.body(0).group, world.body(1).mass]).toEqual([
      Infinity,
      -2,
      0.5,
    ]);
    expectNothingLost(world, sample);
  });

  test('is what its world is saved as', () => {
    expect(buildSecondSample(space).toBytes()).toEqual(World.fromBytes(sample).toBytes());
  });
});

describe.each(SPACES)('the $name sample of version 3', (space) => {
  const sample = readSample(space, 3);

  test('has the fields that the manual describes', () => {
    const { version, end, bodies, contacts } = readWorld(sample);
    expect([version, end]).toEqual([3, sample.length]);
    expect(bodies.map(({ flags }) => flags)).toEqual([16, 0, 0, 0, 0, 0, 0, 0]);
    expect(
      contacts.map(({ ids, entered, isOver, depth }) => [ids, entered, isOver, depth]),
    ).toEqual([
      [[0, 1], 1, true, undefined],
      [[2, 3], 1, true, undefined],
      [[4, 5], 1, true, undefined],
      [[6, 7], 1, undefined, 0],
    ]);
  });

  test('opens with the exits that it owes', () => {
    const world = space.World.fromBytes(sample);
    expect([world.body(0).enabled, world.contacts.length]).toEqual([false, 1]);
    expectNothingLost(world, sample);
    world.step();
    const events = ['enter', 'stay', 'exit'].map((type) => [
      ...world.pairs(type, 'default', 'default'),
    ]);
    expect(events).toEqual([
      [2, 3],
      [6, 7],
      [2, 3, 0, 1, 4, 5],
    ]);
  });

  test('is what its world is saved as', () => {
    expect(buildThirdSample(space).toBytes()).toEqual(space.World.fromBytes(sample).toBytes());
  });
});

test('in version 3, a negative id is solid without kinds, and an id has no flags', () => {
  // It has a map of [-1, 0, 2 ** 31] with no kinds, and at y = 8 one of [1, 2 ** 31 + 1] with { 1: 'solid' }.
  const opened = FLAT.World.fromBytes(readSample({ name: 'tiles' }, 3));
  for (const world of [opened, FLAT.World.fromBytes(opened.toBytes())]) {
    const idsOf = (map) => map.tilesIn({ shape: FLAT.circle(100) }).map(({ id }) => id);
    expect(Array.from(world.bodies, idsOf)).toEqual([[-1, 2 ** 31], [1]]);
    world.body(0).set(1, 0, 9);
    expect(idsOf(world.body(0))).toEqual([-1, 9, 2 ** 31]);
  }
});

describe.each(SPACES)('the $name sample of version 4', (space) => {
  const sample = readSample(space, 4);
  const isFlat = space === FLAT;

  test('has the fields that the manual describes', () => {
    const { version, end, shapes, bodies, contacts, label } = readWorld(sample);
    expect([version, end, bodies[0].flags]).toEqual([4, sample.length, 32]);
    const numbers = isFlat
      ? [0, 0, 0, 1, 0, 2, 2, 2, 2, 4, 0, 0, 2, 2, 1, 1, 1]
      : [0, 0, 0, 0, 0, 0, 1, 1, 0, 8, 3, 2, 2, 2, 4, 0, 0, 0, 0, 0, 1, 2, 2, 7, 1, 1];
    expect(shapes[0]).toMatchObject({ kind: 11, numbers });
    expect(contacts).toMatchObject([{ ids: [0, 1], depth: 0.5, parts: [1, 0] }]);
    if (!isFlat) return;
    expect(withoutOffsets(shapes.slice(2))).toEqual([
      { kind: 9, numbers: [0, 0, 4, 0, 4, 4, 1, 0.5] },
      {
        kind: 6,
        numbers: [4, 1, 4, 8, 0, 0, 0, 1, 0, 0, 0, 5, 6, ...RAMP, 0, 10, 2, 2, 1],
        tiles: [3, 3, 4, 0],
        flips: [0, 5, 0, 0],
      },
      { kind: 4, numbers: [2, 0, 4, 2] },
    ]);
    expect(bodies[4].settling).toMatchObject({ leftAt: [300, 0], centre: [3, 1] });
    const kinds = [
      [1, RAMP],
      [2, { kind: 'ellipse', numbers: [2, 1] }],
      [FLIPPED + 1, null],
    ];
    const ids = [1, 1, FLIPPED, 1, 2, 1, FLIPPED + 1, 1];
    expect(JSON.parse(label).maps).toEqual([{ kinds, others: 'empty', ids }]);
  });

  test('opens with its shapes, its flips and the parts of its contact', () => {
    const [world, built] = [space.World.fromBytes(sample), buildFourthSample(space)];
    const view = ({ bodies }) =>
      JSON.stringify(Array.from(bodies, (body) => [body.shape, body.bounds]));
    expect(view(world)).toEqual(view(built));
    expect(world.contacts).toMatchObject([{ partA: 1, partB: 0, normalX: 1 }]);
    if (isFlat) expect(world.raycast(207, -1, 207, 9).y).toBeCloseTo(4, 9);
    expect(world.toBytes()).toEqual(sample);
  });

  test('is what its world is saved as', () => {
    expect(buildFourthSample(space).toBytes()).toEqual(sample);
  });
});

test('the 2D sample of version 2 opens with a rider that is crushed, and a path to sweep', () => {
  const world = FLAT.World.fromBytes(readSample(FLAT, 2));
  const { crushed } = world.moveAndSlide(world.body(7), 0, 0, { carry: true });
  expect([world.body(7).x, crushed.b.id, crushed.depth]).toEqual([301, 6, 0.5]);
  expect(world.body(4).oneWay).toEqual([-2, 0]);
  const coin = world.add({ shape: FLAT.circle(0), x: 408, sensor: true });
  world.step();
  expect(world.contacts.at(-1)).toMatchObject({ b: coin, t: 7 / 16 });
});

test('the 2D sample of version 1 opens with its tiles, and with a diver that its platform does not lift', () => {
  const world = FLAT.World.fromBytes(readSample(FLAT, 1));
  const map = world.body(8);
  expect([map.columns, map.rows, map.tileSize]).toEqual([4, 2, 4]);
  expect(TILES.map((line, row) => line.map((_, column) => map.get(column, row)))).toEqual(TILES);
  expect(world.contacts.at(-1)).toMatchObject({ column: 0, row: 1 });
  const tops = [202, 210, 215].map((x) => world.raycast(x, 0, x, 32, { exclude: world.body(9) }).y);
  expect(tops).toEqual([12, 12, expect.closeTo(9, 9)]);
  expect(world.queryPoint(601, 1)).toEqual([world.body(14)]);

  const diver = world.body(11);
  world.moveAndSlide(diver, 0, 0);
  expect(diver.y).toBe(-2.5);
});

test.for([253, 254])('a map with %d outlines among its kinds keeps every tile', (count) => {
  const tiles = times(count, (i) => i + 1);
  const kinds = new Map(tiles.map((id) => [id, [0, 0, 256, 0, 256, id, 0, id]]));
  const world = new FLAT.World();
  world.addTilemap({ tiles, columns: count, tileSize: 256, kinds });
  const bytes = world.toBytes();
  const saved = readWorld(bytes);
  expect([saved.shapes[0].tiles, saved.end]).toEqual([tiles.map((id) => id + 2), bytes.length]);
  const x = 256 * count - 1;
  expect(FLAT.World.fromBytes(bytes).raycast(x, 512, x, 0).y).toBe(count);
});
