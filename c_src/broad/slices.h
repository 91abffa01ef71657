// Lets a search spread its work without knowing how. Each pass over the rows is written as a task
// on one slice of them, and whoever owns the search may hand it an executor that runs the tasks.
#ifndef SB_BROAD_SLICES_H
#define SB_BROAD_SLICES_H

#include "broad/search.h"

#define SB_MAX_SLICES 32U
/// Fewer rows than this are done sooner than they can be handed to another thread.
#define SB_MIN_SLICE 4096U

/// Slice number `index` holds rows `begin` to `end - 1`.
typedef struct sb_slice {
  uint32_t index, begin, end;
} sb_slice;

typedef void sb_slice_task(void *context, sb_slice slice);

/// A search calls on its executor only for work of two slices or more.
typedef struct sb_executor {
  uint32_t max_slices;
  /// Runs a task on each of sb_slice_count slices, which begin at multiples of SB_LANES.
  void (*for_slices)(sb_search *search, uint32_t rows, sb_slice_task *task, void *context);
  /// Finds a job's pairs in place of the search's own algorithm.
  sb_box_search *search_boxes;
  void *context;
} sb_executor;

SB_INLINE uint32_t sb_slice_count(const sb_search *search, uint32_t rows) {
  if (!search->executor) return 1;
  return sb_max_u32(1, sb_min_u32(rows / SB_MIN_SLICE, search->executor->max_slices));
}

/// Runs a task on every slice of the rows, and returns when all are done.
SB_INLINE void sb_for_slices(sb_search *search, uint32_t rows, sb_slice_task *task, void *context) {
  if (sb_slice_count(search, rows) == 1)
    task(context, (sb_slice){0, 0, rows});
  else
    search->executor->for_slices(search, rows, task, context);
}

SB_INLINE sb_set sb_slice_of(int dim, const sb_set *set, sb_slice slice) {
  return (sb_set){sb_box_at(dim, set, slice.begin), set->tags + slice.begin,
                  slice.end - slice.begin};
}

#endif
