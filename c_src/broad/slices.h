// Where a search can share its work with other threads. A build with SB_THREADS gets these
// functions from parallel/. In any other, all the rows are one slice and nothing is shared.
#ifndef SB_BROAD_SLICES_H
#define SB_BROAD_SLICES_H

#include "broad/search.h"

/// Rows `begin` to `end - 1`.
typedef struct sb_slice {
  uint32_t index, begin, end;
} sb_slice;

typedef void sb_slice_task(void *context, sb_slice slice);

SB_INLINE sb_set sb_slice_of(int dim, const sb_set *set, sb_slice slice) {
  return (sb_set){sb_box_at(dim, set, slice.begin), set->tags + slice.begin,
                  slice.end - slice.begin};
}

#ifdef SB_THREADS
#define SB_MAX_SLICES 32U

uint32_t sb_slice_count(const sb_search *search, uint32_t rows);

/// Runs a task on every slice, and returns when all are done. Slices begin at multiples of
/// SB_LANES, and none is empty.
void sb_for_slices(sb_search *search, uint32_t rows, sb_slice_task *task, void *context);

/// Finds a job's pairs on all the threads, if the search has any.
bool sb_search_together(sb_search *search, const sb_job *job, const sb_method *method,
                        sb_arena scratch);
#else
#define SB_MAX_SLICES 1U
#define sb_slice_count(search, rows) 1U
#define sb_for_slices(search, rows, task, context) (task)(context, (sb_slice){0, 0, rows})
#define sb_search_together(search, job, method, scratch) false
#endif

#endif
