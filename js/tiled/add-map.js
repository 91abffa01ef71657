// Reads all that the chosen layers need, works out their bodies, and only then touches the world.
import { World } from '../index.js';
import { checkOptions, describe, invalidArgument, isList } from '../runtime/check.js';
import { objectBodies } from './bodies/object-layer.js';
import { tilemaps } from './bodies/tile-layer.js';
import { TileShapes } from './bodies/tile-shapes.js';
import { within } from './errors.js';
import { Files } from './format/files.js';
import { readLayers } from './format/map.js';
import { Budget } from './limits.js';

/** @import { Given, LayerName } from '../world/types.js' */
/** @import { ObjectLayer, TileLayer } from './format/map.js' */
/** @import { TiledBody, TiledLayerOptions, TiledOptions } from './types.js' */

const LAYER_OPTIONS = ['layer', 'sensor', 'enabled', 'group', 'oneWay', 'kind'];

/**
 * Adds layers of a map from Tiled as static bodies: a tilemap for a tile layer, and a body for each
 * object of an object layer. If it fails, the world is as it was.
 * @template L
 * @template {string} Name
 * @param {World<L>} world
 * @param {string | object} map The text of a TMX or JSON map, or its parsed JSON.
 * @param {TiledOptions<Given<LayerName<L>>, Name>} options
 * @returns {Promise<Record<Name, TiledBody<LayerName<L>>[]>>} The bodies, by the names in `layers`.
 */
export async function addTiledMap(world, map, options) {
  if (!(world instanceof World)) throw invalidArgument('world', world, "a World of 'sweepbox'");
  checkOptions('addTiledMap', options, ['layers', 'read']);
  const wanted = checkLayers(options.layers);
  const budget = new Budget();
  const files = new Files(checkFunction('read', options.read), budget);
  const layers = await readLayers(files.openMap(map), [...wanted.keys()], files);

  const plans = layers.map((layer) => {
    const { kind, ...shared } = /** @type {TiledLayerOptions} */ (wanted.get(layer.key));
    const shapes = new TileShapes(kind, budget);
    const bodies = within(layer.label, () =>
      'objects' in layer ? objectBodies(layer, shapes, shared) : tilemaps(layer, shapes, shared),
    );
    return { layer, bodies };
  });
  return addAll(world, [...wanted.keys()], plans);
}

/**
 * @param {World} world
 * @param {string[]} keys
 * @param {{ layer: TileLayer | ObjectLayer, bodies: any[] }[]} plans The options of each body.
 */
function addAll(world, keys, plans) {
  /** @type {Record<string, any[]>} */
  const level = Object.fromEntries(keys.map((key) => [key, []]));
  try {
    for (const { layer, bodies } of plans) {
      for (const options of bodies) {
        const add = () => ('objects' in layer ? world.add(options) : world.addTilemap(options));
        level[layer.key].push(within(layer.label, add));
      }
    }
  } catch (error) {
    // No step has seen them, so they leave no trace.
    for (const body of Object.values(level).flat()) body.remove();
    throw error;
  }
  return level;
}

/** @type {(layers: unknown) => Map<string, TiledLayerOptions>} */
function checkLayers(layers) {
  if (typeof layers !== 'object' || layers === null || isList(layers) || layers instanceof Map) {
    throw invalidArgument('layers', layers, "a plain object by name, such as { Ground: 'level' }");
  }
  return new Map(
    Object.entries(layers).map(([key, value]) => {
      const name = `layers[${describe(key)}]`;
      const options = typeof value === 'string' ? { layer: value } : value;
      checkOptions(name, options, LAYER_OPTIONS);
      checkFunction(`${name}.kind`, options.kind);
      return [key, { ...options }];
    }),
  );
}

/** @type {<F>(name: string, value: F) => F} */
function checkFunction(name, value) {
  if (value === undefined || typeof value === 'function') return value;
  throw invalidArgument(name, value, 'a function');
}
