// Tests every pair.
#include "broad/boxes/scan.h"

void sb_search_brute(sb_search *search, const sb_job *job, sb_arena scratch) {
  // The smaller of two sets does the probing, so that the runs are long.
  uint32_t larger = job->set[1].count > job->set[0].count;
  sb_columns targets = sb_columns_of(search->dim, &job->set[larger], &scratch);
  if (job->sets == 1) {
    uint32_t *ahead = SB_TAKE(&scratch, uint32_t, targets.count);
    for (uint32_t i = 0; i < targets.count; i++) ahead[i] = targets.count - 1 - i;
    sb_scan_ahead(search, &targets, ahead);
    return;
  }
  sb_columns probes = sb_columns_of(search->dim, &job->set[1 - larger], &scratch);
  sb_run *runs = SB_TAKE(&scratch, sb_run, probes.count);
  for (uint32_t i = 0; i < probes.count; i++) runs[i] = (sb_run){i, 0, targets.count};
  sb_scan_runs(search, &probes, &targets, runs, probes.count);
}
