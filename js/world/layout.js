// The constants and offsets of world/state.h. wasm/world/world.c asserts the ones relied on here.

export const MAX_LAYERS = 32;
export const MAX_BODIES = 2 ** 21;
export const MAX_CONTACTS = 2 ** 22;
export const MAX_SUBSTEPS = 1024;
export const ALL_LAYERS = -1;
export const NO_BODY = -1;

// sb_body_flag.
export const STATIC = 1;
export const SENSOR = 2;
export const FAST = 4;
export const ONE_WAY = 8;

// How a body has changed.
export const MOVED = 1;
export const TURNED = 2;
export const RESIZED = 4;

// In an sb_body: a word and a double. The scale is the last double.
export const SHAPE_WORD = 4;
export const POSITION = 3;

// Bytes of an sb_pair, which starts with its two bodies.
export const PAIR_LAYERS = 8;
export const PAIR_STATE = 10;
export const PAIR_EVENT = 11;
export const PAIR_T = 16;
export const PAIR_CONTACT = 24;
/** The state of a pair whose indices may be other bodies' by now. */
export const VOID_PAIR = 3;

/** The members of an sb_world, as the export `world_field` numbers them. */
export const FIELD = {
  bodies: 0,
  details: 1,
  changed: 2,
  capacity: 3,
  found: 4,
  hits: 5,
  pairs: 6,
  changes: 7,
};

/**
 * The sizes of the structs that differ by dimension.
 * @param {2 | 3} dim
 */
export function sizesIn(dim) {
  return {
    recordLength: dim === 2 ? 8 : 11,
    detailLength: dim === 2 ? 9 : 18,
    orientationLength: dim === 2 ? 1 : 4,
    pairBytes: 40 + 16 * dim,
    hitBytes: 16 + 16 * dim,
  };
}
