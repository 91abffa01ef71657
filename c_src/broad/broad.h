// The inside of an sb_broad: one search, and the memory that it works in.
#pragma once

#include "broad/search.h"

struct sb_broad {
  int dimensions;
  uint32_t capacity;
  sb_broad_stats stats;
  /// Boxes that are searched where they lie take their tags from this array of 0, 1, 2 and so on.
  /// It is filled on demand, and `numbered` entries are written so far.
  uint32_t *row_numbers;
  uint32_t numbered;
  sb_arena scratch;
  sb_search search;
};
