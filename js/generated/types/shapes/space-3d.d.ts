import { Shape } from './shape.js';

type Placed = {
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
    /**
     * Mirrors the shape about its position, along its own x.
     */
    flipX?: boolean;
    flipY?: boolean;
    flipZ?: boolean;
};
type Contact<A = Placed, B = A> = {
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
    /**
     * The part of a compound where `a` meets `b`. For other shapes it is 0.
     */
    partA: number;
    partB: number;
};
type Hit<B = Placed> = {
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
    /**
     * The part of a compound that was hit. For other shapes it is 0.
     */
    part: number;
    /**
     * The same for the mover.
     */
    moverPart: number;
};
type Closest<B> = Omit<Hit<B>, 't' | 'startedInside' | 'moverPart'> & {
    distance: number;
};
type Gap = {
    distance: number;
    ax: number;
    ay: number;
    az: number;
    bx: number;
    by: number;
    bz: number;
};
type Manifold = {
    normalX: number;
    normalY: number;
    normalZ: number;
    points: {
        x: number;
        y: number;
        z: number;
        depth: number;
    }[];
};
type Bounds = {
    minX: number;
    minY: number;
    minZ: number;
    maxX: number;
    maxY: number;
    maxZ: number;
};

export type { Bounds, Closest, Contact, Gap, Hit, Manifold, Placed };
