// External tilesets and templates, and files as people save them.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  boundsOf,
  expectRefusal,
  idsOf,
  load,
  map,
  objectLayer,
  shapedTile,
  tileLayer,
  tileset,
  tmx,
} from './helpers.js';

const fixture = (path) => readFileSync(new URL(`./fixtures/maps/${path}`, import.meta.url), 'utf8');

const SAVED = {
  'as Tiled saves it': (text) => text,
  'with a BOM': (text) => `\uFEFF${text}`,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with single quotes': (text) => (text.startsWith('<') ? text.replaceAll('"', "'") : text),
  'with a DTD and a comment': (text) =>
    text.replace('?>', '?>\n<!DOCTYPE map SYSTEM "map.dtd">\n<!-- <layer> -->'),
};

test.for(Object.entries(SAVED))('a project %s', async ([, save]) => {
  const paths = [];
  const { level, covers } = await load(save(fixture('forest.tmx')), {
    layers: { 'Sol gelé': 'level', 'Pièges & clés': 'items' },
    read: async (path) => paths.push(path) && save(fixture(path)),
  });
  expect(paths.sort()).toEqual([
    '../templates/key.tx',
    '../templates/zone.tj',
    '../tilesets/terrain.xml',
  ]);

  const [ground] = level['Sol gelé'];
  expect(idsOf(ground)).toEqual([
    [0, 12, 2 ** 31 + 12, 0],
    [11, 11, 11, 11],
  ]);
  expect(ground.data).toEqual({
    id: 1,
    name: 'Sol gelé',
    type: 'Ice',
    properties: { friction: 0.25 },
  });
  expect([18, 30, 34, 46].map((x) => covers(x, 8))).toEqual([false, true, true, false]);

  const items = level['Pièges & clés'];
  expect(items.map(boundsOf)).toEqual([
    [104, 30, 112, 38],
    [148, 18, 164, 34],
    [90, 60, 100, 90],
    [180, 10, 184, 30],
  ]);
  expect(items.map(({ data }) => data)).toEqual([
    { id: 1, name: 'Clé', type: 'Key', properties: { door: 0, shiny: true, worth: 10 } },
    { id: 2, name: 'Grande clé', type: 'Key', properties: { door: 5, shiny: true, worth: 10 } },
    { id: 3, name: '', type: 'Zone', properties: {} },
    { id: 5, name: 'Porte 🚪', type: 'Door', properties: { sign: 'Fermé\n<à clé>' } },
  ]);
});

test('a JSON map may have an XML tileset, and the reverse', async () => {
  const fields = map([tileLayer([[2]])], { tilesets: [{ firstgid: 1, source: 'a' }] });
  const json = tileset({ tiles: [shapedTile(1, { x: 8, y: 0, width: 8, height: 16 })] });
  for (const [source, content] of [
    [fields, fixture('../tilesets/terrain.xml')],
    [tmx(fields), JSON.stringify(json)],
    [tmx(fields), json],
  ]) {
    const { covers } = await load(source, { read: () => content });
    expect([covers(2, 8), covers(14, 8)]).toEqual([false, true]);
  }
});

test.for([
  ['key.tx', 'été #1.tsx', 'été #1.tsx'],
  ['./a/key.tx', './b.tsx', 'a/b.tsx'],
  ['a/b/key.tx', '../../c.tsx', 'c.tsx'],
  ['../a/key.tx', '../../c.tsx', '../../c.tsx'],
  ['a/key.tx', '/c.tsx', '/c.tsx'],
  ['a/key.tx', 'C:/c.tsx', 'C:/c.tsx'],
  ['/a/key.tx', '../c.tsx', '/c.tsx'],
])('from the template %s, %s is read as %s', async ([template, source, expected]) => {
  const paths = [];
  const contents = [{ object: { gid: 1 }, tileset: { firstgid: 1, source } }, tileset()];
  await load(map([objectLayer([{ template }])]), {
    read: (path) => contents[paths.push(path) - 1],
  });
  expect(paths[1]).toBe(expected);
});

describe('an instance of a template', () => {
  const shape = { width: 10, height: 4, rotation: 90, ellipse: true, type: 'Zone' };
  const instance = async (own, object = shape) => {
    const template = { object, tileset: tileset({ tilewidth: 2, tileheight: 2 }) };
    const fields = map([objectLayer([{ template: 't', ...own }])]);
    return (await load(fields, { read: () => template })).bodies[0];
  };

  test('overrides what it states, even with 0', async () => {
    expect(boundsOf(await instance({}))).toEqual([-4, 0, 0, 10]);
    expect(boundsOf(await instance({ rotation: 0 }))).toEqual([0, 0, 10, 4]);
    expect(boundsOf(await instance({ width: 2, height: 6 }))).toEqual([-6, 0, 0, 2]);
    expect((await instance({ capsule: true })).shape.kind).toBe('capsule');
    expect((await instance({ class: 'Trap' })).data.type).toBe('Trap');
  });

  test("counts its own gid in the map's tilesets, and its template's in the template's", async () => {
    expect(boundsOf(await instance({}, { gid: 1 }))).toEqual([0, -2, 2, 0]);
    expect(boundsOf(await instance({ gid: 1 }, { gid: 1 }))).toEqual([0, -16, 16, 0]);
  });

  test("may be a tile's collision shape, by its path from the tileset", async () => {
    const files = {
      'sets/a': tileset({ tiles: [shapedTile(0, { template: 'post', x: 4, y: 0 })] }),
      'sets/post': { object: { width: 2, height: 16 } },
    };
    const fields = map([tileLayer([[1]])], { tilesets: [{ firstgid: 1, source: 'sets/a' }] });
    const { covers } = await load(fields, { read: (path) => files[path] });
    expect([3, 5, 7].map((x) => covers(x, 8))).toEqual([false, true, false]);
  });
});

describe('a tileset that cannot be had', () => {
  const fields = map([tileLayer([[1]])], { tilesets: [{ firstgid: 1, source: 'a.tsx' }] });

  test('asks for read', () =>
    expectRefusal(fields, {}, 'INVALID_ARGUMENT', /^Layer "A": The tileset "a.tsx": .*`read`/));

  test("keeps read's error as the cause", async () => {
    const cause = new Error('offline');
    const throwing = () => {
      throw cause;
    };
    for (const read of [throwing, async () => throwing()]) {
      const error = await expectRefusal(fields, { read }, 'INVALID_DATA', /"a.tsx".*offline/);
      expect(error.cause).toBe(cause);
    }
  });

  test.for([
    ['<!doctype html><html><meta></html>', 'INVALID_DATA', /holds <html>, where a Tiled tileset/],
    ['Not Found', 'INVALID_DATA', /reads "Not Found", which is neither XML nor JSON/],
    [fields, 'INVALID_DATA', /type is "map", where a Tiled tileset/],
    [undefined, 'INVALID_ARGUMENT', /What read gave is undefined/],
    [new Response(''), 'INVALID_ARGUMENT', /must be a file's text/],
  ])('is explained when read gives %s', ([content, code, message]) =>
    expectRefusal(fields, { read: () => content }, code, message),
  );
});
