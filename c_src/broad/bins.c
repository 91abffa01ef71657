#include "broad/bins.h"

SB_INLINE v128_t load_bound(int dim, const float *first) {
  v128_t four = wasm_v128_load32_zero(first);
  four = wasm_v128_load32_lane(first + 2 * dim, four, 1);
  four = wasm_v128_load32_lane(first + 4 * dim, four, 2);
  return wasm_v128_load32_lane(first + 6 * dim, four, 3);
}

SB_INLINE v128_t spans_of(const sb_bins *bins, v128_t min, v128_t max) {
  return wasm_v128_or(sb_bin_of(bins, min), wasm_i32x4_shl(sb_bin_of(bins, max), 16));
}

SB_INLINE void find_spans(int dim, sb_set set, sb_bins bins, sb_span *spans) {
  uint32_t i = 0;
  for (; i + SB_LANES <= set.count; i += SB_LANES) {
    const float *min = sb_box_at(dim, &set, i) + bins.axis;
    wasm_v128_store(spans + i, spans_of(&bins, load_bound(dim, min), load_bound(dim, min + dim)));
  }
  for (; i < set.count; i++) {
    const float *min = sb_box_at(dim, &set, i) + bins.axis;
    wasm_v128_store32_lane(
        spans + i, spans_of(&bins, wasm_f32x4_splat(min[0]), wasm_f32x4_splat(min[dim])), 0);
  }
}

void sb_find_spans(int dim, const sb_set *set, const sb_bins *bins, sb_span *spans) {
  SB_WITH_DIM(dim, find_spans, *set, *bins, spans);
}
