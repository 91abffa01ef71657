// Scratch memory, handed out in order. Pass an arena by value: what the callee takes is free again
// when it returns.
#pragma once

#include "base/simd.h"

typedef struct sb_arena {
  /// Aligned to 8 bytes at the least.
  uint8_t *next;
  size_t left;
} sb_arena;

/// Every array has this much spare after it, so that a vector loop may run over its end.
#define SB_ARRAY_SLACK 32U

SB_INLINE void *sb_take_bytes(sb_arena *arena, size_t bytes) {
  size_t taken = (bytes + SB_ARRAY_SLACK + 15) & ~(size_t)15;
  SB_ASSERT(taken <= arena->left);
  void *start = arena->next;
  arena->next += taken;
  arena->left -= taken;
  return start;
}

/// An uninitialised array. The caller has made sure that there is room.
#define SB_TAKE(arena, type, count) ((type *)sb_take_bytes(arena, sizeof(type) * (size_t)(count)))
