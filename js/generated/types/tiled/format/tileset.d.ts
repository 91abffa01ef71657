import type { Fields } from './fields.js';
import type { MapObject } from './objects.js';
export type Tile = {
    /**
     * For a message.
     */
    label: string;
    tileset: Tileset;
    id: number;
    /**
     * In the map; 0 if only a template lists its tileset.
     */
    gid: number;
    type: string;
    /**
     * What its properties come from.
     */
    fields: Fields;
    /**
     * Of its image.
     */
    width: number;
    height: number;
    /**
     * Its collision shapes.
     */
    objects: MapObject[];
};
export declare class Tileset {
    #private;
    name: string;
    /** Infinite if the file does not say, as before Tiled 0.13. */
    count: number;
    offsetX: number;
    offsetY: number;
    anchor: number[];
    fitsGrid: boolean;
    keepsAspect: boolean;
    /**
     * @param {string} label
     * @param {Fields} root
     * @param {number | undefined} firstGid In the map.
     * @param {Pick<Tile, 'id' | 'fields' | 'objects'>[]} described The tiles that the file lists.
     */
    constructor(label: string, root: Fields, firstGid: number | undefined, described: Pick<Tile, 'id' | 'fields' | 'objects'>[]);
    /** Every tile. The count must be finite. */
    tiles(): Tile[];
    /** @type {(id: number) => Tile} */
    tile(id: number): Tile;
}
