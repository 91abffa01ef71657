// Tests every pair of circles or spheres.
#include "base/sort.h"
#include "broad/round_scan.h"

SB_INLINE void scan_all(int dim, bool mixed, sb_search *search, const sb_round_job *job,
                        sb_arena scratch) {
  uint32_t count = job->count;
  sb_round_columns columns = sb_take_round_columns(dim, count, &scratch);
  sb_count_up(columns.tags, 0, count);
  for (uint32_t i = 0; i < count; i++) {
    SB_UNROLL for (int axis = 0; axis < dim; axis++) columns.centre[axis][i] =
        job->rows.centre[axis][i];
    if (mixed) columns.halves[i] = job->rows.radii[i] + (float)(job->margin / 2);
  }
  sb_round_scan scan = sb_begin_round_scan(search, job, columns);
  uint32_t i = 0;
  for (; i + 1 < count && !search->output.stopped; i++) {
    sb_pick_round(dim, mixed, &scan, i);
    sb_scan_round_run(dim, mixed, &search->output, &scan, i + 1, count);
  }
  sb_drain_rounds(&search->output, &scan);
  search->tests = (double)i * (2 * count - 1 - i) / 2;
}

void sb_search_rounds_brute(sb_search *search, const sb_round_job *job, sb_arena scratch) {
  if (job->rows.radii)
    SB_WITH_DIM(search->dim, scan_all, true, search, job, scratch);
  else
    SB_WITH_DIM(search->dim, scan_all, false, search, job, scratch);
}
