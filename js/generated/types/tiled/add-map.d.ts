import { World } from '../world/2d/world.js';
import { Given, LayerName } from '../world/types.js';
import { TiledOptions, TiledBody } from './types.js';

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
declare function addTiledMap<L, Name extends string>(world: World<L>, map: string | object, options: TiledOptions<Given<LayerName<L>>, Name>): Promise<Record<Name, TiledBody<LayerName<L>>[]>>;

export { addTiledMap };
