import { World } from './world.js';

type Context2D = {
    canvas: {
        width: number;
        height: number;
    };
    getTransform(): object;
    stroke(): void;
};
type DebugDrawOptions = {
    /**
     * Drawn by default.
     */
    bounds?: boolean;
    /**
     * Drawn by default.
     */
    contacts?: boolean;
};
/**
 * Draws a world's shapes, their bounds and the last step's contacts, through the context's current
 * transform, and leaves its state as it was. Moving bodies are blue, static ones green, one-way
 * ones dashed violet and sensors dotted amber; a contact is a red dot with its normal. What lies
 * outside the canvas is skipped.
 * @param {World<any>} world
 * @param {Context2D} context
 * @param {DebugDrawOptions} [options]
 * @returns {void}
 */
declare function debugDraw(world: World<any>, context: Context2D, options?: DebugDrawOptions): void;

export { debugDraw };
export type { Context2D, DebugDrawOptions };
