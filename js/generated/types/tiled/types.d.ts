import type { Body, Placed, TileKind, Tilemap } from '../index.js';
export type TiledData = {
    /**
     * The object's or the layer's, in Tiled.
     */
    id: number;
    name: string;
    /**
     * Its class, or `''`.
     */
    type: string;
    /**
     * Its custom properties, over those of its template and
     * its tile.
     */
    properties: Record<string, any>;
};
export type TiledTile = {
    /**
     * Within its tileset, as Tiled shows it.
     */
    id: number;
    /**
     * Within the map, as a tilemap has it when the tile is not flipped.
     */
    gid: number;
    /**
     * The name of its tileset.
     */
    tileset: string;
    /**
     * Its class, or `''`.
     */
    type: string;
    properties: Record<string, any>;
    /**
     * The collision shapes drawn on it, or `'solid'` if none are.
     */
    kind: 'solid' | Placed[];
};
export type TiledLayerOptions<Layer extends string = any> = {
    /**
     * The world's layer for the bodies; `'default'` by default.
     */
    layer?: Layer;
    /**
     * They have contacts and events, but never block or push.
     */
    sensor?: boolean;
    /**
     * `false` hides them from every step, query and mover.
     */
    enabled?: boolean;
    /**
     * Bodies of the same group, other than 0, never meet them.
     */
    group?: number;
    /**
     * As for a body. A tile layer takes no direction.
     */
    oneWay?: boolean | ArrayLike<number>;
    /**
     * What a tile is made of, in pixels from the
     * top left of its image; `null` for nothing.
     */
    kind?: (tile: TiledTile) => TileKind | null;
};
export type TiledOptions<Layer extends string, Name extends string> = {
    /**
     * The layers of the map to add, by
     * name or as `'Group/Name'`. Each has the world's layer for its bodies, or their options.
     */
    layers: Record<Name, Layer | TiledLayerOptions<Layer>>;
    /**
     * Gives an
     * external tileset or template, as text or parsed JSON, by its path from the map.
     */
    read?: (path: string) => string | object | PromiseLike<string | object>;
};
export type TiledBody<Layer extends string> = Body<TiledData, Layer> | Tilemap<TiledData, Layer>;
/** @import { Body, Placed, TileKind, Tilemap } from '../index.js' */
/**
 * The `data` of an object's body, or of a tile layer's tilemap.
 * @typedef {object} TiledData
 * @property {number} id The object's or the layer's, in Tiled.
 * @property {string} name
 * @property {string} type Its class, or `''`.
 * @property {Record<string, any>} properties Its custom properties, over those of its template and
 *   its tile.
 */
/**
 * What a layer's `kind` decides from.
 * @typedef {object} TiledTile
 * @property {number} id Within its tileset, as Tiled shows it.
 * @property {number} gid Within the map, as a tilemap has it when the tile is not flipped.
 * @property {string} tileset The name of its tileset.
 * @property {string} type Its class, or `''`.
 * @property {Record<string, any>} properties
 * @property {'solid' | Placed[]} kind The collision shapes drawn on it, or `'solid'` if none are.
 */
/**
 * @template {string} [Layer=any]
 * @typedef {object} TiledLayerOptions
 * @property {Layer} [layer] The world's layer for the bodies; `'default'` by default.
 * @property {boolean} [sensor] They have contacts and events, but never block or push.
 * @property {boolean} [enabled] `false` hides them from every step, query and mover.
 * @property {number} [group] Bodies of the same group, other than 0, never meet them.
 * @property {boolean | ArrayLike<number>} [oneWay] As for a body. A tile layer takes no direction.
 * @property {(tile: TiledTile) => TileKind | null} [kind] What a tile is made of, in pixels from the
 *   top left of its image; `null` for nothing.
 */
/**
 * @template {string} Layer
 * @template {string} Name
 * @typedef {object} TiledOptions
 * @property {Record<Name, Layer | TiledLayerOptions<Layer>>} layers The layers of the map to add, by
 *   name or as `'Group/Name'`. Each has the world's layer for its bodies, or their options.
 * @property {(path: string) => string | object | PromiseLike<string | object>} [read] Gives an
 *   external tileset or template, as text or parsed JSON, by its path from the map.
 */
/**
 * @template {string} Layer
 * @typedef {Body<TiledData, Layer> | Tilemap<TiledData, Layer>} TiledBody
 */
export {};
