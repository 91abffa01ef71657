// Large scenes for the native tests, and a digest by which to compare sets of pairs.
#pragma once

#include "sweepbox/broad.h"

typedef enum scene_kind { EVEN, ISLANDS, STICKS, HUGE_AND_TINY, SCENE_KINDS } scene_kind;

static inline float next_random(uint32_t *state) {
  *state = *state * 1664525U + 1013904223U;
  return (float)(*state >> 8) * 0x1p-24F;
}

static inline void make_scene(scene_kind kind, int dim, uint32_t count, float *boxes) {
  uint32_t state = count;
  float width = dim == 2 ? 6000 : 700;
  for (uint32_t row = 0; row < count; row++, boxes += 2 * (size_t)dim)
    for (int axis = 0; axis < dim; axis++) {
      float size = 20 * next_random(&state);
      if (kind == STICKS) size = row % dim == (uint32_t)axis ? width / 20 : 0.1F;
      if (kind == HUGE_AND_TINY && row % 1000 == 0) size = width * next_random(&state);
      boxes[axis] = width * next_random(&state) + (kind == ISLANDS ? 1e6F * (float)(row % 3) : 0);
      boxes[dim + axis] = boxes[axis] + size;
    }
}

/// Adds a hash of each pair to a uint64_t, so that their order does not matter.
static inline void add_to_digest(void *digest, const uint32_t *pairs, uint32_t count) {
  for (const uint32_t *pair = pairs; pair < pairs + 2 * (size_t)count; pair += 2) {
    uint64_t mixed = (((uint64_t)pair[0] << 32) | pair[1]) * 0x9E3779B97F4A7C15U;
    *(uint64_t *)digest += (mixed ^ (mixed >> 29)) * mixed;
  }
}
