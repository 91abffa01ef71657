// Compares balls four at a time, in float32: step k of a scan compares balls i to i + 3 with balls
// i + k to i + k + 3. The *reach* of two balls is the sum of their radii and the margin.
//
// Rounding can only matter where the squared distance is within a few parts in a million of the
// squared reach. Such near-ties are staged as hits, and a batch that holds one is decided again in
// doubles as it drains.
#pragma once

#include "broad/search.h"

/// A scan squares the reach in float32, so the reach must be less than this.
#define SB_MAX_BALL_REACH 1e18

/// Holds the balls to search, and what one pass over them has learnt.
typedef struct sb_ball_job {
  sb_rounds rows;
  uint32_t count;
  double margin;
  /// No two balls have a greater reach than `max_reach`.
  double max_reach, mean_reach;
  /// All the centres lie within these bounds.
  float min[3], max[3];
} sb_ball_job;

/// Holds balls in the order that they are scanned.
typedef struct sb_ball_columns {
  float *centre[3];
  /// A ball's half of a reach is its radius plus half the margin. It is NULL where all are equal.
  float *halves;
  uint32_t *tags;
  uint32_t count;
} sb_ball_columns;

SB_INLINE float sb_ball_radius(const sb_rounds *rows, uint32_t row) {
  return rows->radii ? rows->radii[row] : rows->radius;
}

SB_INLINE sb_ball_columns sb_take_ball_columns(int dim, const sb_ball_job *job, uint32_t count,
                                               sb_arena *scratch) {
  sb_ball_columns columns = {.tags = SB_TAKE(scratch, uint32_t, count), .count = count};
  for (int axis = 0; axis < dim; axis++) columns.centre[axis] = SB_TAKE(scratch, float, count);
  if (job->rows.radii) columns.halves = SB_TAKE(scratch, float, count);
  return columns;
}

/// Decides in doubles which pairs of balls touch. Its context is an sb_ball_job.
sb_pair_filter sb_keep_touching_balls;

/// Compares each ball with all that follow it or, given rising `keys`, with those whose key is at
/// most `window` above its own. It writes over the slack of the columns and the keys.
void sb_scan_balls(sb_search *search, const sb_ball_job *job, const sb_ball_columns *columns,
                   uint32_t *keys, uint32_t window);
