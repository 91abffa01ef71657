import type { Placed, Shape } from '../../index.js';
import type { Tile } from '../format/tileset.js';
import type { Budget } from '../limits.js';
import type { TiledLayerOptions } from '../types.js';
export type Kind = 'solid' | 'one-way' | readonly Placed[];
export type DrawnTile = {
    /**
     * The first two fill the image.
     */
    kind: 'solid' | 'one-way' | 'shaped';
    shape: Shape;
    x: number;
    y: number;
    flipX: boolean;
    flipY: boolean;
    degrees: 0 | 90;
    /**
     * Of the image, before it is turned.
     */
    width: number;
    height: number;
};
/** @import { Placed, Shape } from '../../index.js' */
/** @import { Tile } from '../format/tileset.js' */
/** @import { Budget } from '../limits.js' */
/** @import { TiledLayerOptions } from '../types.js' */
/** @typedef {'solid' | 'one-way' | readonly Placed[]} Kind Shapes are from the image's top left. */
/**
 * A tile as it is drawn: a placed shape about the centre of its image.
 * @typedef {object} DrawnTile
 * @property {'solid' | 'one-way' | 'shaped'} kind The first two fill the image.
 * @property {Shape} shape
 * @property {number} x
 * @property {number} y
 * @property {boolean} flipX
 * @property {boolean} flipY
 * @property {0 | 90} degrees
 * @property {number} width Of the image, before it is turned.
 * @property {number} height
 */
export declare class TileShapes {
    #private;
    budget: Budget;
    /**
     * @param {TiledLayerOptions['kind']} choose
     * @param {Budget} budget
     */
    constructor(choose: TiledLayerOptions['kind'], budget: Budget);
    /**
     * Draws a tile into a rectangle whose top left is the origin. An empty tile gives `null`.
     * @type {(tile: Tile, gid: number, width: number, height: number) => DrawnTile | null}
     */
    draw(tile: Tile, gid: number, width: number, height: number): DrawnTile | null;
}
/**
 * A measure of the work that some shapes make.
 * @type {(parts: readonly Placed[]) => number}
 */
export declare function verticesOf(parts: readonly import("../../shapes/space-2d.js").Placed[]): number;
