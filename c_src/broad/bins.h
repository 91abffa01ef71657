// Divides an axis into equal steps. The first and last also take everything beyond them, so a bins
// needs no world bounds. Rounding never makes a larger value fall in an earlier step, and the
// algorithms rely on nothing more than that.
#ifndef SB_BROAD_BINS_H
#define SB_BROAD_BINS_H

#include "broad/survey.h"

#define SB_MAX_BINS 65535U

typedef struct sb_bins {
  int axis;
  uint32_t count;
  /// The middle of step 0, and the steps to a unit. Both are finite, and `scale` is above 0.
  float origin, scale;
} sb_bins;

/// The steps that a box's minimum and maximum fall in.
typedef struct sb_span {
  uint16_t first, last;
} sb_span;

SB_INLINE sb_bins sb_bins_over(const sb_spread *spread, uint32_t steps) {
  float step = spread->length / (float)steps;
  return (sb_bins){spread->axis, steps, spread->start + step / 2, 1 / step};
}

/// The steps of four values. Adding 2^23 rounds to a whole number, and leaves it in the low bits.
SB_INLINE v128_t sb_bin_of(const sb_bins *bins, v128_t values) {
  v128_t place = wasm_f32x4_mul(wasm_f32x4_sub(values, wasm_f32x4_splat(bins->origin)),
                                wasm_f32x4_splat(bins->scale));
  place = wasm_f32x4_pmax(wasm_f32x4_splat(0), place);
  place = wasm_f32x4_pmin(wasm_f32x4_splat((float)(bins->count - 1)), place);
  v128_t rounder = wasm_f32x4_splat(0x1p23F);
  return wasm_v128_xor(wasm_f32x4_add(place, rounder), rounder);
}

void sb_find_spans(int dim, const sb_set *set, const sb_bins *bins, sb_span *spans);

#endif
