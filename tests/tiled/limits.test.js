// The limits of docs/tiled.md, most of them passed by a small file.
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  base64,
  chunk,
  chunkLayer,
  expectRefusal,
  group,
  load,
  map,
  objectLayer,
  shapedTile,
  tileLayer,
  tileset,
} from './helpers.js';

const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const nest = (depth, inner, wrap) => (depth === 0 ? inner : nest(depth - 1, wrap(inner), wrap));
const inGroups = (depth) => map([nest(depth, objectLayer([{}]), (layer) => group('G', [layer]))]);
/** Its data would be an error, if it were decoded. */
const unread = (width, height) => tileLayer([[1]], { width, height });
const ring = (count) => times(count, (at) => ({ x: at, y: at % 2 }));
const instances = (count) => map([objectLayer(Array(count).fill({ template: 't' }))]);

function cyclic() {
  const loop = group('G', []);
  loop.layers.push(loop);
  return map([loop]);
}

const deepProperty = () => ({ name: 'p', value: nest(100, 1, (inner) => ({ inner })) });
const sized = (layer, fields) => map([layer], { tilesets: [tileset(fields)] });
const diagonal = () => times(4200, (at) => chunk(at, at, [[1]]));
const corners = () => chunkLayer([chunk(0, 0, [[1]]), chunk(4095, 4095, [[1]])]);

test.for([
  ['text', () => ' '.repeat(2 ** 26 + 1), /characters; the most is 67108864/],
  ['XML depth', () => `<map>${'<a>'.repeat(1e6)}`, /nested more than 100 deep/],
  ['JSON depth', () => `{"layers":${'['.repeat(1e6)}`, /nested more than 100 deep/],
  ['group depth', () => inGroups(100), /nested more than 100 deep/],
  ['a group within itself', cyclic, /nested more than 100 deep/],
  [
    'property depth',
    () => map([objectLayer([{ properties: [deepProperty()] }])]),
    /"p": It is nested/,
  ],
  [
    'JSON objects',
    () => `{"a":[${'{},'.repeat(2 ** 21)}`,
    /objects and arrays; the most is 2097152/,
  ],
  ['XML elements', () => `<map>${'<a/>'.repeat(2 ** 21)}`, /XML elements.*the most is 2097152/],
  ['layers', () => map(Array(4097).fill(objectLayer([]))), /layers; the most is 4096/],
  [
    'tilesets',
    () => map([tileLayer([[1]])], { tilesets: Array(8193).fill(tileset()) }),
    /tilesets; the most is 8192/,
  ],
  ['a layer', () => map([unread(4097, 4096)]), /at 4097 by 4096; the most is 16777216/],
  [
    'stored tiles',
    () => map(Array(5).fill(unread(4096, 4096))),
    /stored tiles; the most is 67108864/,
  ],
  [
    'chunks',
    () => map([chunkLayer(Array(2 ** 18 + 1).fill(chunk(0, 0, [[1]])))]),
    /chunks; the most is 262144/,
  ],
  ['chunks with no gap', () => map([chunkLayer(diagonal())]), /at 4200 by 4200/],
  ['cells between chunks', () => map(times(5, corners)), /tilemap cells; the most is 67108864/],
  [
    'different tiles',
    () => sized(tileLayer([times(70_000, (at) => at + 1)]), { tilecount: 1e5 }),
    /different tiles/,
  ],
  [
    'a vast tile',
    () => sized(tileLayer([[1]]), { tilewidth: 1e9, tileheight: 1e9 }),
    /Tile 0: .*the most is/,
  ],
  [
    'a far shape',
    () => sized(tileLayer([[1]]), { tiles: [shapedTile(0, { x: 1e20, width: 1 })] }),
    /the most is/,
  ],
  [
    'many large tiles',
    () => sized(tileLayer([Array(5000).fill(1)]), { tilewidth: 1024, tileheight: 1024 }),
    /under oversized tiles/,
  ],
  ['objects', () => instances(2 ** 18 + 1), /objects; the most is 262144/],
])('%s past the limit is refused', ([, make, message]) =>
  expectRefusal(make(), {}, 'CAPACITY', message),
);

test.for([
  [{ polyline: ring(60_000) }, /vertices; the most is 4194304/],
  [
    { properties: Array(60_000).fill({ name: 'p', value: 1 }) },
    /property values; the most is 4194304/,
  ],
])('a template counts once for each instance %#', ([object, message]) =>
  expectRefusal(instances(100), { read: () => ({ object }) }, 'CAPACITY', message),
);

test('no more than 4,096 files are read', async () => {
  const read = vi.fn(() => ({ object: {} }));
  const fields = map([objectLayer(times(5000, (at) => ({ template: `${at}.tx` })))]);
  await expectRefusal(fields, { read }, 'CAPACITY', /external files; the most is 4096/);
  expect(read).toHaveBeenCalledTimes(4096);
});

test('what is within the limits is added', async () => {
  expect((await load(inGroups(99))).bodies).toHaveLength(1);
  const brackets = map([objectLayer([{ name: `\\"${'['.repeat(200)}` }])]);
  expect((await load(JSON.stringify(brackets))).bodies).toHaveLength(1);

  const gids = times(512 * 512, (at) => (at * at) % 7 || 0);
  const data = base64(gids, 'zlib');
  const layer = { ...unread(512, 512), data, encoding: 'base64', compression: 'zlib' };
  expect((await load(map([layer]))).bodies[0].get(510, 511)).toBe(gids.at(-2));
});

test.for(['zlib', 'gzip'])('a %s bomb is dropped after its first bytes', async (compression) => {
  const [fed, inflated] = [[], []];
  const meter = (sizes) =>
    new TransformStream({
      transform(bytes, stream) {
        sizes.push(bytes.length);
        stream.enqueue(bytes);
      },
    });
  const Real = DecompressionStream;
  class Metered {
    constructor(format) {
      const { writable, readable } = meter(fed);
      this.writable = writable;
      this.readable = readable.pipeThrough(new Real(format)).pipeThrough(meter(inflated));
    }
  }
  vi.stubGlobal('DecompressionStream', Metered);
  onTestFinished(() => vi.unstubAllGlobals());

  const data = base64(new Uint32Array(2 ** 24), compression);
  const fields = map([tileLayer([[1, 1]], { data, encoding: 'base64', compression })]);
  await expectRefusal(fields, {}, 'INVALID_DATA', /inflates past the 8 bytes/);
  // A browser inflates the whole of what it is fed before it gives any back.
  expect(Math.max(...fed)).toBe(4096);
  expect(inflated.reduce((sum, size) => sum + size)).toBeLessThan(2 ** 20);
});

test("a DTD's entities are not expanded", async () => {
  const { bodies } =
    await load(`<!DOCTYPE map SYSTEM "map.dtd"><!ENTITY a "aaaa"><!ENTITY b "&a;&a;">
    <map tilewidth="1" tileheight="1"><objectgroup name="A"><object name="&b;"/></objectgroup></map>`);
  expect(bodies[0].data.name).toBe('&b;');
});
