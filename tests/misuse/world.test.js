import { describe } from 'vitest';
import { createWorld, MEET, SPACES } from './fixtures.js';
import { expectSound, testBadArguments } from './harness.js';

/** A method, bound to one of the fixture's objects, with valid arguments. */
const method = (owner, name, createArgs) => (fixture) => [
  (...args) => fixture[owner][name](...args),
  ...createArgs(fixture),
];

describe.each(SPACES)('$name', (space) => {
  const { round, block, point, place, turn } = space;
  const flags = { isStatic: false, sensor: false, fast: true, enabled: true, mass: 2, group: 0 };
  if (space.name === '2D') flags.oneWay = false;
  const placed = { shape: block(3), ...place(1, 1), ...turn, scale: 1.5, flipY: true };
  const properties = { ...placed, layer: 'hero', ...flags };
  const filter = ({ friend }) => ({ layer: ['hero', 'wall'], exclude: friend, sensors: false });
  const path = [...point(-30, 0), ...point(30, 1)];

  const methods = {
    add: () => [{ ...properties, data: 1 }],
    step: () => [{ substeps: 2 }],
    on: () => ['stay', 'hero', 'wall', () => {}],
    separate: () => [{ layer: 'hero', iterations: 2 }],
    bodiesIn: () => ['hero'],
    body: () => [1],
    restore: ({ world }) => [world.snapshot()],
    queryPoint: (fixture) => [...point(1, 1), filter(fixture)],
    queryBounds: (fixture) => [...path, filter(fixture)],
    queryShape: ({ hero, wall }) => [placed, { exclude: [hero, wall], touching: false }],
    nearest: (fixture) => [...point(1, 1), { count: 2, maxDistance: 50, ...filter(fixture) }],
    closest: (fixture) => [...point(1, 1), { count: 2, maxDistance: 50, ...filter(fixture) }],
    raycast: (fixture) => [...path, filter(fixture)],
    raycastAll: (fixture) => [...path, filter(fixture)],
    raycastMany: (fixture) => [[...path, ...path], filter(fixture)],
    pairs: () => ['stay', 'hero', 'wall'],
    setPositions: ({ hero, friend }) => [
      [hero.id, friend.id],
      ...point(1, 2).map((at) => [at, 5]),
      turn.rotation ? [...turn.rotation, 0, 0, 0, 1] : [0.5, 1],
    ],
    cast: (fixture) => [{ ...placed, x: -30 }, ...point(60, 1), filter(fixture)],
  };
  const calls = {};
  for (const [name, createArgs] of Object.entries(methods)) {
    calls[`world.${name}`] = method('world', name, createArgs);
  }
  calls['World.fromBytes'] = ({ world }) => [space.World.fromBytes, world.toBytes()];
  for (const owner of ['hero', 'wall', 'bullet']) {
    calls[`${owner}.teleport`] = method(owner, 'teleport', () => point(1, 2));
    for (const [name, valid] of Object.entries(properties)) {
      calls[`${owner}.${name} =`] = (fixture) => [
        (value) => {
          fixture[owner][name] = value;
        },
        valid,
      ];
    }
  }
  testBadArguments(() => createWorld(space), calls);

  testBadArguments(
    () => ({
      verify(world) {
        const layer = 'hero';
        try {
          for (const x of [0, 1]) world.add({ shape: round(1), x, layer });
        } catch (error) {
          // The bad value may have replaced the layer's name.
          if (!error.message.includes(layer)) throw error;
        }
        world.step();
        world.separate();
        expectSound([world.contacts, Array.from(world.bodies, ({ x, y }) => [x, y])]);
      },
    }),
    {
      'new World': () => [
        (options) => new space.World(options),
        { meet: MEET, layers: ['scenery'], margin: 0.5 },
      ],
    },
  );
});

describe('tilemaps and the mover', () => {
  const [space] = SPACES;
  const map = { tileSize: 8, x: -8, y: 2, layer: 'wall' };
  const kinds = { 1: 'solid', 2: 'one-way', 3: [0, 8, 8, 8, 8, 0] };
  const rows = [
    [1, 2],
    [3, 0],
  ];
  // A kind may be null, for an empty tile.
  const anyType = ['0.kinds.1', '0.kinds.2'];
  const createFixture = () => {
    const fixture = createWorld(space);
    const tilemap = fixture.world.addTilemap({ tiles: rows, ...map, kinds });
    const tiles = () => [0, 1, 2, 3].map((i) => tilemap.get(i % 2, i >> 1));
    return { ...fixture, tilemap, state: () => [fixture.state(), tiles()], anyType };
  };
  const setter = (name, valid) => (fixture) => [
    (value) => {
      fixture.tilemap[name] = value;
    },
    valid,
  ];

  testBadArguments(createFixture, {
    'addTilemap, flat': method('world', 'addTilemap', () => [
      { tiles: rows.flat(), columns: 2, ...map, kinds },
    ]),
    'addTilemap of rows': method('world', 'addTilemap', () => [
      { tiles: rows, tileWidth: 8, tileHeight: 4, layer: 'wall' },
    ]),
    'tilemap.get': method('tilemap', 'get', () => [1, 0]),
    'tilemap.set': method('tilemap', 'set', () => [1, 0, 3]),
    'tilemap.tilesIn': method('tilemap', 'tilesIn', () => [
      { shape: space.block(6), x: 0, y: 8, angle: 0.5, scale: 1.5 },
    ]),
    'tilemap.x =': setter('x', 1),
    'tilemap.layer =': setter('layer', 'scenery'),
    moveAndSlide: method('world', 'moveAndSlide', ({ hero }) => [
      hero,
      5,
      5,
      {
        up: [0, -1],
        maxSlope: 0.5,
        snap: 1,
        dropThrough: false,
        carry: true,
        stepHeight: 2,
        layer: 'wall',
      },
    ]),
  });
});
