#include "broad/bins.h"

/// As sb_bin_of, but with no upper limit.
SB_INLINE v128_t unlimited_bins(const sb_bins *bins, v128_t values) {
  v128_t rounder = wasm_f32x4_splat(0x1p23F);
  v128_t place = wasm_f32x4_mul(wasm_f32x4_sub(values, wasm_f32x4_splat(bins->origin)),
                                wasm_f32x4_splat(bins->scale));
  return wasm_i32x4_sub(wasm_f32x4_pmax(rounder, wasm_f32x4_add(place, rounder)), rounder);
}

/// Each vector has the minimum and maximum of one box, and then of the next.
SB_INLINE v128_t spans_of(const sb_bins *bins, v128_t front, v128_t back) {
  v128_t spans = wasm_u16x8_narrow_i32x4(unlimited_bins(bins, front), unlimited_bins(bins, back));
  return wasm_u16x8_min(spans, wasm_i16x8_splat((int16_t)(bins->count - 1)));
}

SB_INLINE v128_t load_two(int dim, const float *min) {
  v128_t first = wasm_v128_load(min), second = wasm_v128_load(min + 2 * dim);
  return dim == 2 ? wasm_i32x4_shuffle(first, second, 0, 2, 4, 6)
                  : wasm_i32x4_shuffle(first, second, 0, 3, 4, 7);
}

SB_INLINE void find_spans(int dim, sb_set set, sb_bins bins, sb_span *spans) {
  const float *min = set.boxes + bins.axis;
  uint32_t i = 0;
  // A load may run on into the next box, so the last is always left.
  for (; i + SB_LANES < set.count; i += SB_LANES, min += 8 * dim)
    wasm_v128_store(spans + i, spans_of(&bins, load_two(dim, min), load_two(dim, min + 4 * dim)));
  for (; i < set.count; i++, min += 2 * dim) {
    v128_t ends = wasm_v128_load32_lane(min + dim, wasm_v128_load32_zero(min), 1);
    wasm_v128_store32_lane(spans + i, spans_of(&bins, ends, ends), 0);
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
