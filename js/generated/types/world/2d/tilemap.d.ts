import { Body2D } from './body.js';
import { TileKind } from './tile-kinds.js';
import { Placed } from '../../shapes/space-2d.js';

type TilemapOptions<Layer extends string = string, Data = any> = {
    /**
     * Whole-number ids: flat, or an
     * array of rows. They are copied. Up to 4096 by 4096, or any other shape of that area.
     */
    tiles: ArrayLike<number> | ArrayLike<ArrayLike<number>>;
    /**
     * Needed where `tiles` is flat.
     */
    columns?: number;
    /**
     * The side of a tile. Give this, or the next two.
     */
    tileSize?: number;
    tileWidth?: number;
    tileHeight?: number;
    /**
     * The map's minimum corner; 0 by default.
     */
    x?: number;
    y?: number;
    /**
     * `'default'` by default.
     */
    layer?: Layer;
    /**
     * What each id is made of. Other ids are empty, unless their top bits are Tiled's flags and flip
     * a listed one. Without it, every id above 0 is solid.
     */
    kinds?: {
        readonly [id: number]: TileKind | null | undefined;
    } | ReadonlyMap<number, TileKind | null>;
    /**
     * It has contacts and events, but never blocks or pushes.
     */
    sensor?: boolean;
    /**
     * `false` hides it from every step, query and mover.
     */
    enabled?: boolean;
    /**
     * Bodies of the same group, other than 0, never meet it.
     */
    group?: number;
    data?: Data;
};
/**
 * A static body made of tiles, whose `x` and `y` are its minimum corner. It may be moved, but not
 * turned, scaled or flipped, and it has no `shape`.
 * @template [Data=any]
 * @template {string} [Layer=any]
 * @extends {Body2D<Data, Layer>}
 */
declare class Tilemap<Data = any, Layer extends string = any> extends Body2D<Data, Layer> {
    #private;
    get columns(): number;
    get rows(): number;
    /** NaN where tiles are not square. */
    get tileSize(): number;
    get tileWidth(): number;
    get tileHeight(): number;
    /**
     * The box around all of its cells, empty or not.
     * @override
     */
    get bounds(): {
        minX: number;
        minY: number;
        maxX: number;
        maxY: number;
    };
    /**
     * The id in a cell; 0 outside the map.
     * @param {number} column
     * @param {number} row
     * @returns {number}
     */
    get(column: number, row: number): number;
    /**
     * Changes a tile. Every later step, query and move sees it.
     * @param {number} column
     * @param {number} row
     * @param {number} id
     * @returns {void}
     */
    set(column: number, row: number, id: number): void;
    /**
     * The tiles that a placed shape overlaps or touches, row by row. Empty ones are left out.
     * @param {Placed} placed
     * @returns {{ column: number, row: number, id: number }[]}
     */
    tilesIn(placed: Placed): {
        column: number;
        row: number;
        id: number;
    }[];
}

export { Tilemap };
export type { TilemapOptions };
