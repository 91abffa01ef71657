// Puts Tiled's XML into the form of its JSON, so that one reader serves both. It checks nothing, and
// leaves numbers, points and tile data as text.

/** @import { Fields } from './fields.js' */
/** @import { XmlElement } from './xml.js' */

/** @type {(parent: Fields, key: string, item: unknown) => void} */
function append(parent, key, item) {
  if (Array.isArray(parent[key])) parent[key].push(item);
  else parent[key] = [item];
}

/** @typedef {(parent: Fields, child: XmlElement, parentName: string) => void} Rule */

/** @type {(key: string) => Rule} */
const listedIn = (key) => (parent, child) => append(parent, key, fromXml(child));

/** @type {(type: string) => Rule} */
const layerOf = (type) => (parent, child) => append(parent, 'layers', { ...fromXml(child), type });

/** @type {Rule} */
const field = (parent, child) => Object.assign(parent, { [child.name]: fromXml(child) });

/** @type {(parentName: string, otherwise: Rule) => Rule} */
const fieldIn = (parentName, otherwise) => (parent, child, name) =>
  (name === parentName ? field : otherwise)(parent, child, name);

/** @type {Rule} */
const flag = (parent, { name }) => Object.assign(parent, { [name]: true });

/** @type {Rule} */
const points = (parent, { name, attributes }) =>
  Object.assign(parent, { [name]: attributes.points ?? '' });

/**
 * Where each element goes in its parent. Those that have no bearing on collisions are left out.
 * @type {Record<string, Rule>}
 */
const RULES = {
  tileset: fieldIn('template', listedIn('tilesets')),
  tileoffset: field,
  tile: listedIn('tiles'),
  image(parent, { attributes: { source = '', width, height } }) {
    Object.assign(parent, { image: source, imagewidth: width, imageheight: height });
  },

  layer: layerOf('tilelayer'),
  objectgroup: fieldIn('tile', layerOf('objectgroup')),
  imagelayer: layerOf('imagelayer'),
  group: layerOf('group'),
  data(parent, data) {
    const { encoding, compression } = data.attributes;
    const chunks = named('chunk', data).map((chunk) => ({
      ...chunk.attributes,
      data: tilesOf(chunk, encoding),
    }));
    const tiles = chunks.length > 0 ? { chunks } : { data: tilesOf(data, encoding) };
    Object.assign(parent, { encoding, compression }, tiles);
  },

  object: fieldIn('template', listedIn('objects')),
  ellipse: flag,
  capsule: flag,
  point: flag,
  text: flag,
  polygon: points,
  polyline: points,

  properties(parent, properties) {
    for (const child of named('property', properties))
      append(parent, 'properties', property(child));
  },
};

/** @type {(element: XmlElement) => Fields} */
export function fromXml({ name, attributes, children }) {
  const fields = { ...attributes };
  for (const child of children) {
    if (Object.hasOwn(RULES, child.name)) RULES[child.name](fields, child, name);
  }
  return fields;
}

/** @type {(name: string, parent: XmlElement) => XmlElement[]} */
function named(name, { children }) {
  return children.filter((child) => child.name === name);
}

/** @type {(element: XmlElement, encoding?: string) => string | string[]} */
function tilesOf(element, encoding) {
  if (encoding) return element.text.trim();
  return named('tile', element).map(({ attributes }) => attributes.gid ?? '0');
}

/**
 * A class keeps its members as `properties`, since each has a type that its text needs.
 * @type {(element: XmlElement) => Fields}
 */
function property(element) {
  const fields = fromXml(element);
  if (fields.type === 'list') return { ...fields, value: named('item', element).map(property) };
  return fields.type === 'class' ? fields : { value: element.text, ...fields };
}
