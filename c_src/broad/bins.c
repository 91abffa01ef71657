#include "broad/bins.h"

SB_INLINE v128_t spans_of(const sb_bins *bins, v128_t min, v128_t max) {
  return wasm_v128_or(sb_bin_of(bins, min), wasm_i32x4_shl(sb_bin_of(bins, max), 16));
}

SB_INLINE void find_spans(int dim, sb_set set, sb_bins bins, sb_span *spans) {
  uint32_t i = 0;
  for (; i + SB_LANES <= set.count; i += SB_LANES) {
    const float *min = sb_box_at(dim, &set, i) + bins.axis;
    wasm_v128_store(spans + i,
                    spans_of(&bins, sb_load_bound(dim, min), sb_load_bound(dim, min + dim)));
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

uint32_t sb_add_copies(uint32_t *keys, uint32_t *tags, uint32_t count, uint32_t flag,
                       uint32_t stride, uint32_t mark) {
  uint32_t end = count;
  v128_t flags = wasm_i32x4_splat((int32_t)flag);
  for (uint32_t i = 0; i < count; i += SB_LANES) {
    v128_t own = wasm_v128_load(tags + i);
    v128_t next = wasm_i32x4_add(wasm_v128_load(keys + i), wasm_i32x4_splat((int32_t)stride));
    uint32_t mask = wasm_i32x4_bitmask(wasm_i32x4_eq(wasm_v128_and(own, flags), flags));
    if (count - i < SB_LANES) mask &= (1U << (count - i)) - 1;
    wasm_v128_store(keys + end, sb_pack_lanes(next, mask));
    wasm_v128_store(tags + end,
                    sb_pack_lanes(wasm_v128_or(own, wasm_i32x4_splat((int32_t)mark)), mask));
    end += (uint32_t)__builtin_popcount(mask);
  }
  return end;
}
