import type { Shape } from './shape.js';
import type { Space } from './space.js';
export type Placed = {
    shape: Shape<3>;
    /**
     * 0 by default.
     */
    x?: number;
    /**
     * 0 by default.
     */
    y?: number;
    /**
     * 0 by default.
     */
    z?: number;
    /**
     * A quaternion `[x, y, z, w]` of any length but 0.
     * `[0, 0, 0, 1]` by default.
     */
    rotation?: ArrayLike<number>;
    /**
     * Above 0; 1 by default.
     */
    scale?: number;
};
export type Contact<A = Placed, B = A> = {
    a: A;
    b: B;
    /**
     * The normal is of unit length, and points from `b` towards `a`.
     */
    normalX: number;
    normalY: number;
    normalZ: number;
    /**
     * 0 when they only touch; negative for a gap within a world's margin.
     */
    depth: number;
    /**
     * A point in both shapes; across a gap, midway between them.
     */
    x: number;
    y: number;
    z: number;
    /**
     * The share of the step at which a fast body first touched; otherwise 1.
     */
    t: number;
};
export type Hit<B = Placed> = {
    /**
     * The target.
     */
    body: B;
    /**
     * The share of the motion made before the hit, in [0, 1].
     */
    t: number;
    /**
     * A point on the surface hit.
     */
    x: number;
    y: number;
    z: number;
    /**
     * The normal is of unit length, and faces the mover.
     */
    normalX: number;
    normalY: number;
    normalZ: number;
    /**
     * The mover began with a depth above 0; `t` is then 0.
     */
    startedInside: boolean;
};
/** @type {Space<Contact<any>, Hit<any>>} */
export declare const space3d: Space<Contact<any>, Hit<any>>;
