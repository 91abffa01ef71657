// The loops that compare boxes four at a time, for brute force, the grid and both sweeps. An
// algorithm sorts its boxes into columns and says which ones each must be tested against.
//
// A scan reads whole vectors, so it may test a few boxes more than it was asked to. The tests are
// exact and the columns end in NaN, so that is harmless unless the same pair is asked for again.
#pragma once

#include "broad/search.h"

/// Holds a set as one array for each bound: `dim` minima, then `dim` maxima.
typedef struct sb_columns {
  float *bound[6];
  uint32_t *tags;
  uint32_t count;
} sb_columns;

/// Asks for box `probe` of one set to be tested against boxes `begin` to `end - 1` of another.
typedef struct sb_run {
  uint32_t probe, begin, end;
} sb_run;

/// Copies `count` boxes into columns, as `order` lists them. It writes over that array's slack.
sb_columns sb_gather(int dim, const sb_set *set, uint32_t *order, uint32_t count,
                     sb_arena *scratch);

/// Copies a set into columns as it stands.
sb_columns sb_columns_of(int dim, const sb_set *set, sb_arena *scratch);

/// Tests each box i against the `ahead[i]` boxes that follow it. It writes over that array's slack.
void sb_scan_ahead(sb_search *search, const sb_columns *columns, uint32_t *ahead);

void sb_scan_runs(sb_search *search, const sb_columns *probes, const sb_columns *targets,
                  const sb_run *runs, uint32_t count);

/// Probe i is to be tested against the boxes of cells `firsts[i]` to `lasts[i]`.
typedef struct sb_cell_runs {
  /// This says where each cell starts, and one more entry ends the last.
  const uint32_t *starts;
  const uint32_t *firsts, *lasts;
} sb_cell_runs;

/// Unlike the other scans, this tests nothing beyond a run. It suits runs of a few boxes, among at
/// most 2^21.
void sb_scan_cells(sb_search *search, const sb_set *probes, const sb_columns *targets,
                   const sb_cell_runs *runs);
