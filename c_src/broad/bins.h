// Divides an axis into equal bins, for counting sorts. The first and last bins also take everything
// beyond them, so no bounds of the world are needed. Rounding never makes a larger value fall in an
// earlier bin, and the algorithms rely on nothing more than that.
#pragma once

#include "broad/survey.h"

#define SB_MAX_BINS 65535U

typedef struct sb_bins {
  int axis;
  uint32_t count;
  /// `origin` is the middle of bin 0 and `scale` the bins to a unit. Both are finite.
  float origin, scale;
} sb_bins;

/// The bins that a box's minimum and maximum fall in.
typedef struct sb_span {
  uint16_t first, last;
} sb_span;

SB_INLINE sb_bins sb_bins_over(const sb_spread *spread, uint32_t count) {
  SB_ASSERT(count >= 1 && count <= SB_MAX_BINS && spread->length > 0);
  float width = spread->length / (float)count;
  return (sb_bins){spread->axis, count, spread->start + width / 2, 1 / width};
}

/// Finds the bins of four values. Adding 2^23 rounds to a whole number, left in the low bits.
SB_INLINE v128_t sb_bin_of(const sb_bins *bins, v128_t values) {
  v128_t place = wasm_f32x4_mul(wasm_f32x4_sub(values, wasm_f32x4_splat(bins->origin)),
                                wasm_f32x4_splat(bins->scale));
  place = wasm_f32x4_pmax(wasm_f32x4_splat(0), place);
  place = wasm_f32x4_pmin(wasm_f32x4_splat((float)(bins->count - 1)), place);
  v128_t rounder = wasm_f32x4_splat(0x1p23F);
  return wasm_v128_xor(wasm_f32x4_add(place, rounder), rounder);
}

/// One bound of four boxes in a row.
SB_INLINE v128_t sb_load_bound(int dim, const float *first) {
  v128_t four = wasm_v128_load32_zero(first);
  four = wasm_v128_load32_lane(first + 2 * dim, four, 1);
  four = wasm_v128_load32_lane(first + 4 * dim, four, 2);
  return wasm_v128_load32_lane(first + 6 * dim, four, 3);
}

void sb_find_spans(int dim, const sb_set *set, const sb_bins *bins, sb_span *spans);

/// For a grid's entries, each a key and a tag. Appends a copy of each whose tag has a `flag`, with
/// `stride` added to its key and a `mark` to its tag. Returns the new count.
uint32_t sb_add_copies(uint32_t *keys, uint32_t *tags, uint32_t count, uint32_t flag,
                       uint32_t stride, uint32_t mark);
