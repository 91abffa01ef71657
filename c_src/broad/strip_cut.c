#include "broad/strips.h"

// The boxes dealt in one go. Those that need copies are still in the cache when their turn comes.
#define BLOCK 512U

uint32_t sb_count_strips(int dim, const sb_set *set, const sb_ruler *ruler, sb_span *spans,
                         uint32_t *counts) {
  uint32_t ending[SB_MAX_STRIPS];
  __builtin_memset(counts, 0, sizeof(uint32_t) * ruler->steps);
  __builtin_memset(ending, 0, sizeof(uint32_t) * ruler->steps);
  sb_find_spans(dim, set, ruler, spans);
  for (const sb_span *span = spans, *end = spans + set->count; span < end; span++) {
    counts[span->first]++;
    ending[span->last]++;
  }
  uint32_t total = 0;
  for (uint32_t strip = 0, passing = 0; strip < ruler->steps; strip++) {
    counts[strip] += passing;
    passing = counts[strip] - ending[strip];
    total += counts[strip];
  }
  return total;
}

SB_INLINE void put(int dim, sb_strip_store store, uint32_t place, const float *box, uint32_t tag) {
  float *to = store.boxes + (size_t)place * 2 * (size_t)dim;
  wasm_v128_store(to, wasm_v128_load(box));
  if (dim == 3) __builtin_memcpy(to + SB_LANES, box + SB_LANES, 2 * sizeof(float));
  store.tags[place] = tag;
}

// Whether a box needs copies is a coin toss, so it is noted without a branch and seen to later.
SB_INLINE void deal(int dim, sb_set set, int axis, const sb_span *spans, uint32_t *cursors,
                    sb_strip_store store) {
  uint32_t straddlers[BLOCK];
  for (uint32_t begin = 0; begin < set.count; begin += BLOCK) {
    uint32_t *noted = straddlers;
    for (uint32_t i = begin, end = sb_min_u32(begin + BLOCK, set.count); i < end; i++) {
      sb_span span = spans[i];
      put(dim, store, cursors[span.first]++, sb_box_at(dim, &set, i), set.tags[i]);
      *noted = i;
      noted += span.first != span.last;
    }
    for (const uint32_t *next = straddlers; next < noted; next++) {
      uint32_t i = *next;
      sb_span span = spans[i];
      for (uint32_t strip = span.last; strip > span.first; strip--)
        put(dim, store, cursors[strip]++, sb_box_at(dim, &set, i), set.tags[i] | SB_TAG_COPY(axis));
    }
  }
}

void sb_deal_strips(int dim, const sb_set *set, int axis, const sb_span *spans, uint32_t *cursors,
                    sb_strip_store store) {
  SB_WITH_DIM(dim, deal, *set, axis, spans, cursors, store);
}
