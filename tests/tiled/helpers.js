// Writes maps as Tiled does, from plain descriptions in the form of its JSON.
import { deflateSync, gzipSync } from 'node:zlib';
import { circle, SweepboxError, World } from 'sweepbox';
import { addTiledMap } from 'sweepbox/tiled';
import { expect } from 'vitest';

export const [FLIP_X, FLIP_Y, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];

export const tileset = (fields) => ({
  firstgid: 1,
  name: 'tiles',
  image: 'tiles.png',
  tilewidth: 16,
  tileheight: 16,
  tilecount: 8,
  ...fields,
});

export const shapedTile = (id, ...objects) => ({ id, objectgroup: { objects } });

export const points = (...flat) =>
  flat.flatMap((x, at) => (at % 2 ? [] : [{ x, y: flat[at + 1] }]));

export const tileLayer = (rows, fields) => ({
  type: 'tilelayer',
  name: 'A',
  width: rows[0].length,
  height: rows.length,
  data: rows.flat(),
  ...fields,
});

export const chunk = (x, y, rows) => ({
  x,
  y,
  width: rows[0].length,
  height: rows.length,
  data: rows.flat(),
});

export const chunkLayer = (chunks, fields) => ({ type: 'tilelayer', name: 'A', chunks, ...fields });

export const objectLayer = (objects, fields) => ({
  type: 'objectgroup',
  name: 'A',
  objects,
  ...fields,
});

export const group = (name, layers, fields) => ({ type: 'group', name, layers, ...fields });

export const map = (layers, fields) => ({
  type: 'map',
  orientation: 'orthogonal',
  tilewidth: 16,
  tileheight: 16,
  infinite: layers.some((layer) => layer.chunks),
  tilesets: [tileset()],
  layers,
  ...fields,
});

const PACKERS = { '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync };

export const base64 = (gids, compression) =>
  PACKERS[compression](Buffer.from(Uint32Array.from(gids).buffer)).toString('base64');

/** A map with its tile layers in base64. */
export function packed(fields, compression) {
  const pack = (owner) => owner.data && { data: base64(owner.data, compression) };
  const layers = fields.layers?.map((layer) => packed(layer, compression));
  if (fields.type !== 'tilelayer') return layers ? { ...fields, layers } : fields;
  const chunks = fields.chunks?.map((one) => ({ ...one, ...pack(one) }));
  return { ...fields, encoding: 'base64', compression, chunks, ...pack(fields) };
}

function tag(name, attributes, ...children) {
  const text = Object.entries(attributes)
    .filter(([, value]) => value !== undefined && typeof value !== 'object')
    .map(([key, value]) => ` ${key}="${typeof value === 'boolean' ? +value : value}"`);
  return `<${name}${text.join('')}>${children.flat().filter(Boolean).join('\n')}</${name}>`;
}

function objectXml({ ellipse, capsule, point, polygon, polyline, ...attributes }) {
  const line = (name, list) =>
    list && tag(name, { points: list.map(({ x, y }) => `${x},${y}`).join(' ') });
  const flags = Object.entries({ ellipse, capsule, point }).map(([name, on]) => on && `<${name}/>`);
  return tag('object', attributes, flags, line('polygon', polygon), line('polyline', polyline));
}

const imageXml = (source, width, height) => source && tag('image', { source, width, height });

function tilesetXml({ image, tileoffset, tiles = [], ...attributes }) {
  const tileXml = ({ image, imagewidth, imageheight, objectgroup, ...own }) =>
    tag(
      'tile',
      own,
      imageXml(image, imagewidth, imageheight),
      objectgroup && tag('objectgroup', {}, objectgroup.objects.map(objectXml)),
    );
  const offset = tileoffset && tag('tileoffset', tileoffset);
  return tag('tileset', attributes, offset, imageXml(image), tiles.map(tileXml));
}

function layerXml({ type, data, chunks, encoding, compression, ...fields }, asElements) {
  const nested = (layer) => layerXml(layer, asElements);
  if (type === 'group') return tag(type, fields, fields.layers.map(nested));
  if (type !== 'tilelayer') return tag(type, fields, fields.objects?.map(objectXml));
  const element = (gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>');
  const tiles = (gids) => (asElements ? gids.map(element) : `\n${gids}\n`);
  const content = chunks?.map(({ data, ...at }) => tag('chunk', at, tiles(data))) ?? tiles(data);
  const format = asElements ? {} : { encoding: encoding ?? 'csv', compression };
  return tag('layer', fields, tag('data', format, content));
}

export function tmx({ type, ...fields }, { asElements = false } = {}) {
  const layers = fields.layers.map((layer) => layerXml(layer, asElements));
  const root = tag('map', fields, fields.tilesets.map(tilesetXml), layers);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
}

/** Every way to save a map. */
export const FORMATS = {
  'parsed JSON': (fields) => fields,
  JSON: (fields) => JSON.stringify(fields),
  'JSON with base64': (fields) => JSON.stringify(packed(fields, '')),
  'JSON with zlib': (fields) => JSON.stringify(packed(fields, 'zlib')),
  'JSON with gzip': (fields) => JSON.stringify(packed(fields, 'gzip')),
  'TMX with CSV': (fields) => tmx(fields),
  'TMX with elements': (fields) => tmx(fields, { asElements: true }),
  'TMX with base64': (fields) => tmx(packed(fields, '')),
  'TMX with zlib': (fields) => tmx(packed(fields, 'zlib')),
  'TMX with gzip': (fields) => tmx(packed(fields, 'gzip')),
};

/** Adds a map to a new world. `bodies` are those of its layer A. */
export async function load(source, options) {
  const world = new World();
  const level = await addTiledMap(world, source, { layers: { A: 'level' }, ...options });
  return { world, level, bodies: level.A, covers: (x, y) => world.queryPoint(x, y).length > 0 };
}

export const boundsOf = ({ bounds: { minX, minY, maxX, maxY } }) =>
  [minX, minY, maxX, maxY].map((edge) => Math.round(edge * 1000) / 1000 + 0);

export const idsOf = (tilemap) =>
  Array.from({ length: tilemap.rows }, (_, row) =>
    Array.from({ length: tilemap.columns }, (_, column) => tilemap.get(column, row)),
  );

/** A world with a contact, and a free id between its bodies. */
export function busyWorld(options) {
  const world = new World(options);
  const bodies = [0, 1, 1].map((x) => world.add({ shape: circle(1), x, layer: 'hero' }));
  bodies[1].remove();
  world.step();
  return world;
}

/** Expects an error that leaves a world as it was, and returns it. */
export async function expectRefusal(source, options, code, message, world = busyWorld()) {
  const before = world.toBytes();
  const error = await addTiledMap(world, source, { layers: { A: 'level' }, ...options }).then(
    () => expect.unreachable('The map was added'),
    (thrown) => thrown,
  );
  if (!(error instanceof SweepboxError)) throw error;
  expect(error.message).toMatch(message);
  expect(error.code).toBe(code);
  expect(world.toBytes()).toEqual(before);
  return error;
}
