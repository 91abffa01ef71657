import { Hit, Contact } from '../../shapes/space-2d.js';

type MoveOptions<Layer extends string = any> = {
    /**
     * `[x, y]` of any length; `[0, -1]` by default. `[0, 0]` is a
     * view from above, where every surface is a wall.
     */
    up?: ArrayLike<number>;
    /**
     * The steepest floor, inclusive, in radians; `Math.PI / 4` by default.
     */
    maxSlope?: number;
    /**
     * A body that is not moving up ends on a floor that is at most this far
     * below it. 0 by default.
     */
    snap?: number;
    /**
     * Ignores one-way bodies and tiles.
     */
    dropThrough?: boolean;
    /**
     * A body that ended its last move on a floor first follows that floor's
     * move and turn since then.
     */
    carry?: boolean;
    /**
     * A body on a floor walks up a ledge of at most this height, where
     * there is room. 0 by default.
     */
    stepHeight?: number;
    /**
     * Only these layers block it. By default, all that it
     * meets.
     */
    layer?: Layer | readonly Layer[];
};
type Move<B> = {
    /**
     * The last hit on a floor. Unless the body moves up, a floor that it
     * ends on counts even if it did not press on it.
     */
    floor: Hit<B> | null;
    /**
     * The last hit on anything steeper.
     */
    wall: Hit<B> | null;
    /**
     * The last hit on a floor turned upside down.
     */
    ceiling: Hit<B> | null;
    /**
     * All of them, in order.
     */
    hits: Hit<B>[];
    /**
     * Where blockers leave the body no room, its contact, as `a`,
     * with the one that it is still in.
     */
    crushed: Contact<B> | null;
};

export type { Move, MoveOptions };
