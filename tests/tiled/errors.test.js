// Each refusal names its cause, and leaves the world as it was.
import fc from 'fast-check';
import { SweepboxError } from 'sweepbox';
import { World as World3D } from 'sweepbox/3d';
import { addTiledMap } from 'sweepbox/tiled';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  base64,
  busyWorld,
  chunk,
  chunkLayer,
  expectRefusal,
  FORMATS,
  map,
  objectLayer,
  points,
  tileLayer,
  tileset,
  tmx,
} from './helpers.js';
import { MAPS } from './maps.js';

const GOOD = map([tileLayer([[1, 2]])]);
const withData = (data, fields) => map([tileLayer([[1, 2]], { data, ...fields })]);
const inBase64 = (data, compression) => withData(data, { encoding: 'base64', compression });
const withObject = (object) =>
  map([objectLayer([{ width: 1 }, { id: 7, name: 'Gate', ...object }])]);
const withTileset = (fields) => ({ ...GOOD, tilesets: [tileset(fields)] });

test.for([
  ['levels/one.tmx', /^The map: It reads "levels\/one.tmx", which is neither XML nor JSON/],
  ['', /neither XML nor JSON/],
  ['{ "layers": [', /JSON is not well formed/],
  [{ levels: [] }, /not a Tiled map: it has no "layers"/],
  ['<tileset/>', /holds <tileset>, where a Tiled map has <map>/],
  ['<?xml version="1.0"?>', /has 0 <map> elements/],
  ['<map>\n<layer>\n</map>', /not well formed on line 3: closing tag mismatch/],
  ['<map>\n<layer name=A/>\n</map>', /not well formed on line 2/],
  [tmx(GOOD).replace('</map>', ''), /not well formed: unexpected end of file/],
  [{ ...GOOD, orientation: 'isometric' }, /orientation is "isometric"; only orthogonal/],
  [{ ...GOOD, tilewidth: 0 }, /tilewidth is 0/],
  [{ ...GOOD, layers: [null] }, /layers is an array of 1; it must be an array of objects/],
  [withData([1]), /^Layer "A": Its tile data: .* call for 2 tiles, but it has only 1/],
  [withData('1,2,3'), /call for 2 tiles, but it has more/],
  [withData('1,'), /A gid is ""/],
  [withData([1, -1]), /A gid is -1/],
  [withData([1, 2 ** 32]), /A gid is 4294967296/],
  [withData([1, 9]), /Tileset "tiles": Tile 8: The map uses it, but the tileset has no such tile/],
  [withData('1,2', { encoding: 'hex' }), /encoding is "hex"/],
  [inBase64('*'), /not valid base64/],
  [inBase64(base64([1], '')), /has only 1/],
  [inBase64(base64([1], 'zlib'), 'zlib'), /has only 1/],
  [inBase64(base64([1, 2], 'gzip'), 'zlib'), /not valid zlib/],
  [inBase64(base64([1, 2], 'gzip').slice(0, -8), 'gzip'), /not valid gzip/],
  [inBase64('', 'lzma'), /compression is "lzma"/],
  [map([chunkLayer([{ ...chunk(-16, 0, [[1]]), width: 2 }])]), /The chunk at \(-16, 0\): .*only 1/],
  [withTileset({ firstgid: 2 }), /No tileset has the gid 1/],
  [withTileset({ objectalignment: 'middle' }), /Tileset "tiles": objectalignment is "middle"/],
  [withTileset({ tiles: [{ id: 0, image: 'a.png' }] }), /Tile 0: Its image's width is undefined/],
  [withObject({ x: '1,5' }), /^Layer "A": Object 7 \("Gate"\): x is "1,5"; it must be a number/],
  [withObject({ x: 1e31 }), /Object 7 \("Gate"\): x is 1e\+31/],
  [withObject({ polygon: '0,0 1' }), /A point is "1"/],
  [withObject({ gid: 1, width: -1 }), /Its size is \[-1, 16\]/],
  [
    withObject({ properties: [{ name: 'hp', type: 'int', value: 'x' }] }),
    /Property "hp": value is "x"/,
  ],
])('bad data %#', ([source, message]) => expectRefusal(source, {}, 'INVALID_DATA', message));

test('an outline that crosses itself is named', () =>
  expectRefusal(
    withObject({ polygon: points(0, 0, 9, 9, 9, 0, 0, 9) }),
    {},
    'INVALID_SHAPE',
    /^Layer "A": Object 7 \("Gate"\): .*edge 0 .* crosses its edge 2/,
  ));

test('zstd is explained where the engine lacks it', async () => {
  vi.stubGlobal(
    'DecompressionStream',
    class {
      constructor() {
        throw new TypeError('Unsupported compression format');
      }
    },
  );
  onTestFinished(() => vi.unstubAllGlobals());
  await expectRefusal(
    inBase64('KLUv/Q==', 'zstd'),
    {},
    'INVALID_DATA',
    /cannot decompress zstd.*CSV/,
  );
});

test.for([
  [{ layers: undefined }, /layers is undefined/],
  [{ layers: ['A'] }, /layers is an array/],
  [{ layers: new Map([['A', 'a']]) }, /a plain object/],
  [{ layers: { A: true } }, /layers\["A"\] is true/],
  [{ layers: { A: { senser: true } } }, /layers\["A"\] has no option "senser"/],
  [{ layers: { A: { sensor: 1 } } }, /^Layer "A": sensor is 1/],
  [{ layers: { A: { oneWay: [0, 1] } } }, /oneWay is \[0, 1\]/],
  [{ layers: { A: { kind: 'solid' } } }, /kind is "solid"; it must be a function/],
  [{ layers: { A: { kind: () => {} } } }, /Tile 0: What kind gave is undefined/],
  [{ read: 'folder' }, /read is "folder"/],
  [{ load() {} }, /no option "load"/],
])('bad options %#', ([options, message]) =>
  expectRefusal(GOOD, options, 'INVALID_ARGUMENT', message),
);

test('a map must be text or parsed JSON, and a world must be 2D', async () => {
  for (const source of [undefined, Buffer.from('{}'), Promise.resolve(GOOD)]) {
    await expectRefusal(source, {}, 'INVALID_ARGUMENT', /^map is .* text, or its parsed JSON/);
  }
  await expect(addTiledMap(new World3D(), GOOD, { layers: {} })).rejects.toThrow(/^world is/);
});

test.for([
  undefined,
  {
    meet: [
      ['hero', 'hero'],
      ['hero', 'level'],
    ],
  },
])('bodies that were added before the world refused one are taken out', async (options) => {
  const fields = map([tileLayer([[1]]), objectLayer([{}, {}]), objectLayer([{}], { name: 'B' })]);
  const layers = { A: 'level', B: options ? 'unknown' : { group: 0.5 } };
  const [world, twin] = [busyWorld(options), busyWorld(options)];
  await expectRefusal(fields, { layers }, 'INVALID_ARGUMENT', /^Layer "B": /, world);
  for (const each of [world, twin]) {
    await addTiledMap(each, fields, { layers: { A: 'level' } });
    each.step();
  }
  expect(world.toBytes()).toEqual(twin.toBytes());
});

test('an error that kind throws comes through as it is', async () => {
  const error = new RangeError('mine');
  const kind = () => {
    throw error;
  };
  await expect(addTiledMap(busyWorld(), GOOD, { layers: { A: { kind } } })).rejects.toBe(error);
});

/** Each place in some parsed JSON, as its owner and its key. */
const placesIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

const JUNK = [null, -1, 0, 0.5, 1e9, 1e30, '', 'x', true, [], [[]], [{}], {}, { toString: 1 }];
const DAMAGE = {
  'a value': (fields, at, junk) => {
    const copy = structuredClone(fields);
    const places = placesIn(copy);
    const [owner, key] = places[at % places.length];
    owner[key] = junk;
    return copy;
  },
  'its XML': (fields, at, junk) => {
    const text = FORMATS['TMX with zlib'](fields);
    return (
      text.slice(0, at % text.length) + JSON.stringify(junk) + text.slice((at % text.length) + 2)
    );
  },
};

test.for(Object.entries(DAMAGE))('damage to %s is added or cleanly refused', async ([, damage]) => {
  const world = busyWorld();
  const before = world.toBytes();
  let refusals = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(...Object.values(MAPS)),
      fc.noBias(fc.nat()),
      fc.constantFrom(...JUNK),
      async (...args) => {
        try {
          const level = await addTiledMap(world, damage(...args), { layers: { A: 'level' } });
          for (const body of level.A) body.remove();
        } catch (error) {
          if (!(error instanceof SweepboxError)) throw error;
          refusals++;
        }
        expect(world.toBytes()).toEqual(before);
      },
    ),
    { numRuns: Number(process.env.RUNS ?? 500) },
  );
  expect(refusals).toBeGreaterThan(50);
});
