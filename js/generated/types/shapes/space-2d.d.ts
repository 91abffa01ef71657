import { Shape } from './shape.js';

type Placed = {
    shape: Shape<2>;
    /**
     * 0 by default.
     */
    x?: number;
    /**
     * 0 by default.
     */
    y?: number;
    /**
     * In radians, turning as Canvas's `rotate()` does. 0 by default.
     */
    angle?: number;
    /**
     * Above 0; 1 by default.
     */
    scale?: number;
    /**
     * Mirrors the shape about its position, left to right.
     */
    flipX?: boolean;
    flipY?: boolean;
};
type Contact<A = Placed, B = A> = {
    a: A;
    b: B;
    /**
     * The normal is of unit length, and points from `b` towards `a`.
     */
    normalX: number;
    normalY: number;
    /**
     * 0 when they only touch; negative for a gap within a world's margin.
     */
    depth: number;
    /**
     * A point where they meet.
     */
    x: number;
    y: number;
    /**
     * The share of the step at which a fast body first touched; otherwise 1.
     */
    t: number;
    /**
     * The tile, where `a` or `b` is a tilemap; otherwise -1.
     */
    column: number;
    row: number;
    /**
     * One of the two is a one-way body or tile.
     */
    oneWay: boolean;
    /**
     * The part of a compound, or the line of a polyline, where `a` meets `b`.
     * For other shapes it is 0.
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
    /**
     * The normal is of unit length, and faces the mover.
     */
    normalX: number;
    normalY: number;
    /**
     * The mover began with a depth above 0; `t` is then 0.
     */
    startedInside: boolean;
    /**
     * The tile, where the target is a tilemap; otherwise -1.
     */
    column: number;
    row: number;
    /**
     * The target is a one-way body or tile.
     */
    oneWay: boolean;
    /**
     * The part of a compound, or the line of a polyline, that was hit. For other
     * shapes it is 0.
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
    bx: number;
    by: number;
};
type Manifold = {
    normalX: number;
    normalY: number;
    points: {
        x: number;
        y: number;
        depth: number;
    }[];
};
type Bounds = {
    minX: number;
    minY: number;
    maxX: number;
    maxY: number;
};

export type { Bounds, Closest, Contact, Gap, Hit, Manifold, Placed };
