// The two steps of the hybrid: cutting a job into strips, and sweeping one.
#ifndef SB_BROAD_STRIPS_H
#define SB_BROAD_STRIPS_H

#include "broad/ruler.h"

#define SB_MAX_STRIPS 512U

/// Room for the boxes of all the strips of one set, strip after strip.
typedef struct sb_strip_store {
  float *boxes;
  uint32_t *tags;
} sb_strip_store;

SB_INLINE size_t sb_strip_store_bytes(int dim, uint32_t count) {
  return (size_t)count * (2 * (size_t)dim + 1) * sizeof(float) + 4 * SB_ARRAY_SLACK;
}

SB_INLINE sb_strip_store sb_take_strip_store(int dim, uint32_t count, sb_arena *scratch) {
  float *boxes = SB_TAKE(scratch, float, (size_t)count * 2 * (size_t)dim);
  return (sb_strip_store){boxes, SB_TAKE(scratch, uint32_t, count)};
}

/// Finds the boxes' spans and how many reach each strip, and returns the sum of those.
uint32_t sb_count_strips(int dim, const sb_set *set, const sb_ruler *ruler, sb_span *spans,
                         uint32_t *counts);

/// Copies each box to every strip of its span. `cursors` says where each strip's next box goes.
void sb_deal_strips(int dim, const sb_set *set, int axis, const sb_span *spans, uint32_t *cursors,
                    sb_strip_store store);

/// Sorts a job along an axis and finds its pairs, unless that would take more than `max_tests`.
bool sb_sweep_strip(sb_search *search, const sb_job *job, const sb_spread *along, double max_tests,
                    sb_arena scratch);

#endif
