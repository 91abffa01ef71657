// Stream compaction: keeps some lanes of a vector without a branch, by moving them to the front.
#pragma once

#include "base/simd.h"

/// Holds, for each bitmask, the swizzle that moves its lanes to the front.
extern const uint32_t sb_packing[1U << SB_LANES][SB_LANES];

/// Moves the lanes of `mask` to the front.
SB_INLINE v128_t sb_pack_lanes(v128_t lanes, uint32_t mask) {
  return wasm_i8x16_swizzle(lanes, wasm_v128_load(sb_packing[mask]));
}

/// Appends the lanes of `mask` to an array, and returns its new end. It always writes four.
SB_INLINE uint32_t *sb_append_lanes(uint32_t *to, v128_t lanes, uint32_t mask) {
  wasm_v128_store(to, sb_pack_lanes(lanes, mask));
  return to + __builtin_popcount(mask);
}
