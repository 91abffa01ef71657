import { Placed, TileKind, Body, Tilemap } from '../index.js';

type TiledData = {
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
type TiledTile = {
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
type TiledLayerOptions<Layer extends string = any> = {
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
type TiledOptions<Layer extends string, Name extends string> = {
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
type TiledBody<Layer extends string> = Body<TiledData, Layer> | Tilemap<TiledData, Layer>;

export type { TiledBody, TiledData, TiledLayerOptions, TiledOptions, TiledTile };
