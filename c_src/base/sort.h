#pragma once

#include "base/arena.h"

/// An integer that orders as the float does. -0 and +0 get the same one.
SB_INLINE uint32_t sb_float_key(float value) {
  float canonical = value + 0.0F;
  uint32_t bits;
  __builtin_memcpy(&bits, &canonical, sizeof bits);
  return bits ^ ((0U - (bits >> 31)) | 0x80000000U);
}

/// The scratch that sb_sort_by_key needs.
SB_INLINE size_t sb_sort_scratch_bytes(uint32_t count) {
  return sizeof(uint32_t) * ((size_t)count + 3 * 2048) + 128;
}

/// Fills `order` with 0 to count - 1 by rising key. Equal keys keep their order.
void sb_sort_by_key(const uint32_t *keys, uint32_t count, uint32_t *order, sb_arena scratch);

/// Sets `values[i]` to i, from `begin` to `end - 1`. May write over the array's slack.
SB_INLINE void sb_count_up(uint32_t *values, uint32_t begin, uint32_t end) {
  v128_t next = wasm_i32x4_add(wasm_i32x4_splat((int32_t)begin), wasm_i32x4_make(0, 1, 2, 3));
  for (uint32_t i = begin; i < end; i += SB_LANES) {
    wasm_v128_store(values + i, next);
    next = wasm_i32x4_add(next, wasm_i32x4_splat(SB_LANES));
  }
}

/// Replaces each count by the sum of those before it. May write over the array's slack.
void sb_prefix_sum(uint32_t *counts, uint32_t length);

/// The median of this many samples is amid most values, whatever a few outliers do.
#define SB_MEDIAN_SAMPLES 9U

/// Spreads those samples evenly over `count` places.
SB_INLINE uint32_t sb_sample_place(uint32_t sample, uint32_t count) {
  return (2 * sample + 1) * count / (2 * SB_MEDIAN_SAMPLES);
}

/// It also sorts them.
double sb_median(double samples[SB_MEDIAN_SAMPLES]);
