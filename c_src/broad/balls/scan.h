// Compares circles or spheres four at a time, in float32: step k of a scan compares circles i to
// i + 3 with circles i + k to i + k + 3.
//
// Rounding can only matter where the squared distance is within a few parts in a million of the
// squared reach. Such near-ties are staged as hits, and a batch that holds one is decided again in
// doubles as it drains.
#ifndef SB_BROAD_BALLS_SCAN_H
#define SB_BROAD_BALLS_SCAN_H

#include "broad/balls/balls.h"

/// Circles in the order that they are scanned.
typedef struct sb_ball_columns {
  float *centre[3];
  /// Each radius plus half the margin; NULL where all are equal.
  float *halves;
  uint32_t *tags;
  uint32_t count;
} sb_ball_columns;

SB_INLINE sb_ball_columns sb_take_ball_columns(int dim, const sb_ball_job *job, uint32_t count,
                                               sb_arena *scratch) {
  sb_ball_columns columns = {.tags = SB_TAKE(scratch, uint32_t, count), .count = count};
  for (int axis = 0; axis < dim; axis++) columns.centre[axis] = SB_TAKE(scratch, float, count);
  if (job->rows.radii) columns.halves = SB_TAKE(scratch, float, count);
  return columns;
}

/// Compares each circle with all that follow it or, given rising `keys`, with those whose key is at
/// most `window` above its own. It writes over the slack of the columns and the keys.
void sb_scan_balls(sb_search *search, const sb_ball_job *job, const sb_ball_columns *columns,
                   uint32_t *keys, uint32_t window);

#endif
