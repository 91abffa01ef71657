// The searches made for circles and spheres of like sizes.
#ifndef SB_BROAD_BALLS_BALLS_H
#define SB_BROAD_BALLS_BALLS_H

#include "broad/search.h"

/// Valid circles or spheres, and what one pass over them has learnt.
typedef struct sb_ball_job {
  /// `radii` is NULL if all are equal, and `radius` is the largest.
  sb_rounds rows;
  uint32_t count;
  double margin;
  float mean_radius;
  /// The bounds of the centres.
  float min[3], max[3];
} sb_ball_job;

/// The sb_pair_filter that decides in doubles. Its context is an sb_ball_job.
uint32_t sb_keep_touching_balls(const void *context, uint32_t *pairs, uint32_t count);

/// The farthest apart that two centres of a pair can be.
SB_INLINE double sb_ball_reach(const sb_ball_job *job) {
  return 2.0 * job->rows.radius + job->margin;
}

// These square their reach in float32, so it must be under SB_MAX_BALL_REACH.
#define SB_MAX_BALL_REACH 1e18
void sb_search_balls_brute(sb_search *search, const sb_ball_job *job, sb_arena scratch);
/// Returns false, with nothing done, where the centres are too unevenly spread for a grid.
bool sb_search_balls_grid(sb_search *search, const sb_ball_job *job, float cell_size,
                          sb_arena scratch);

#endif
