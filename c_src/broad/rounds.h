// The searches made for circles and spheres of like sizes.
#ifndef SB_BROAD_ROUNDS_H
#define SB_BROAD_ROUNDS_H

#include "broad/search.h"

/// Valid circles or spheres, and what one pass over them has learnt.
typedef struct sb_round_job {
  /// `radii` is NULL if all are equal, and `radius` is the largest.
  sb_rounds rows;
  uint32_t count;
  double margin;
  float mean_radius;
  /// The bounds of the centres.
  float min[3], max[3];
} sb_round_job;

/// The sb_pair_filter that decides in doubles. Its context is an sb_round_job.
uint32_t sb_keep_touching_rounds(const void *context, uint32_t *pairs, uint32_t count);

/// The farthest apart that two centres of a pair can be.
SB_INLINE double sb_round_reach(const sb_round_job *job) {
  return 2.0 * job->rows.radius + job->margin;
}

// These square their reach in float32, so it must be under SB_MAX_ROUND_REACH.
#define SB_MAX_ROUND_REACH 1e18
void sb_search_rounds_brute(sb_search *search, const sb_round_job *job, sb_arena scratch);
/// Returns false, with nothing done, where the centres are too unevenly spread for a grid.
bool sb_search_rounds_grid(sb_search *search, const sb_round_job *job, float cell_size,
                           sb_arena scratch);

#endif
