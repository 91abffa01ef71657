import { World } from './world.js';
export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Bounds = [minX: number, minY: number, maxX: number, maxY: number];
export type Pen = {
    color: string;
    dash: number[];
};
/**
 * Draws a world's shapes, their bounds and the last step's contacts, through the context's current
 * transform, and leaves its state as it was. Moving bodies are blue, static ones green, one-way
 * ones dashed violet and sensors dotted amber; a contact is a red dot with its normal. What lies
 * outside the canvas is skipped.
 * @param {World<any>} world
 * @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context
 * @param {{ bounds?: boolean, contacts?: boolean }} [options] Both are drawn by default.
 * @returns {void}
 */
export declare function debugDraw(world: World<any>, context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D, options?: {
    bounds?: boolean;
    contacts?: boolean;
}): void;
