export declare const MAX_LAYERS = 32;
export declare const MAX_BODIES: number;
export declare const MAX_CONTACTS: number;
export declare const MAX_SUBSTEPS = 1024;
export declare const ALL_LAYERS = -1;
export declare const NO_BODY = -1;
export declare const STATIC = 1;
export declare const SENSOR = 2;
export declare const FAST = 4;
export declare const ONE_WAY = 8;
export declare const MOVED = 1;
export declare const TURNED = 2;
export declare const RESIZED = 4;
export declare const SHAPE_WORD = 4;
export declare const POSITION = 3;
export declare const PAIR_LAYERS = 8;
export declare const PAIR_STATE = 10;
export declare const PAIR_EVENT = 11;
export declare const PAIR_T = 16;
export declare const PAIR_CONTACT = 24;
/** The state of a pair whose indices may be other bodies' by now. */
export declare const VOID_PAIR = 3;
/** The members of an sb_world, as the export `world_field` numbers them. */
export declare const FIELD: {
    bodies: number;
    details: number;
    changed: number;
    capacity: number;
    found: number;
    hits: number;
    pairs: number;
    changes: number;
};
/**
 * The sizes of the structs that differ by dimension.
 * @param {2 | 3} dim
 */
export declare function sizesIn(dim: 2 | 3): {
    recordLength: number;
    detailLength: number;
    orientationLength: number;
    pairBytes: number;
    hitBytes: number;
};
