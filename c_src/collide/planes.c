// Seidel's incremental method: if the best point so far is behind the next plane, the new best lies
// on that plane, which leaves the same problem with one dimension fewer.
#include "collide/planes.h"

/// Enough to find a depth to the last bit.
#define HALVINGS 52

typedef struct problem {
  const sb_plane *planes;
  uint32_t count;
  sb_vec wish;
  double least_opening, limit;
  /// How far out of each plane the move must go.
  double depths[SB_MAX_PLANES];
  /// Unit vectors, square to each other, along which the move is already fixed.
  sb_vec fixed[SB_DIM];
} problem;

/// Brings a move clear of the first `count` planes, without changing it along the fixed vectors.
static bool project(problem *job, uint32_t count, int fixed_count, sb_vec *move) {
  const sb_vec start = *move;
  for (uint32_t i = 0; i < count; i++) {
    sb_vec normal = job->planes[i].contact.normal;
    if (job->depths[i] - sb_dot(*move, normal) <= sb_slack(*move, 0)) continue;
    sb_vec way = normal;
    for (int k = 0; k < fixed_count; k++)
      way = sb_along(way, job->fixed[k], -sb_dot(way, job->fixed[k]));
    double opening = sb_length(way);
    double depth = job->depths[i] - sb_dot(start, normal);
    // A plane that is all but parallel to a fixed one is in the way only if it faces it.
    bool is_opposed = fixed_count > 0 && sb_dot(normal, job->fixed[fixed_count - 1]) < 0;
    if (fixed_count == SB_DIM || opening < (is_opposed ? job->least_opening : SB_ANGLE_TOLERANCE))
      return false;
    job->fixed[fixed_count] = sb_divide(way, opening);
    *move = sb_along(start, job->fixed[fixed_count], depth / opening);
    if (!project(job, i, fixed_count + 1, move)) return false;
  }
  return true;
}

/// Writes the move only if there is one.
static bool solve(problem *job, sb_vec *move) {
  sb_vec found = job->wish;
  if (!project(job, job->count, 0, &found) || sb_length(sb_sub(found, job->wish)) > job->limit)
    return false;
  *move = found;
  return true;
}

sb_vec sb_solve_planes(const sb_planes *planes, sb_vec wish, double least_opening, double limit) {
  problem job = {planes->items, planes->count, wish, least_opening, .limit = limit};
  for (uint32_t i = 0; i < job.count; i++) job.depths[i] = job.planes[i].contact.depth;
  sb_vec move = {0};
  if (solve(&job, &move)) return move;

  for (uint32_t i = 0; i < job.count; i++) job.depths[i] = sb_min(job.depths[i], 0);
  solve(&job, &move);
  for (uint32_t i = 0; i < job.count; i++) {
    double possible = job.depths[i];
    double impossible = job.depths[i] = job.planes[i].contact.depth;
    if (impossible <= 0 || solve(&job, &move)) continue;
    for (int halving = 0; halving < HALVINGS; halving++) {
      job.depths[i] = (possible + impossible) / 2;
      *(solve(&job, &move) ? &possible : &impossible) = job.depths[i];
    }
    job.depths[i] = possible;
  }
  return move;
}

bool sb_clear_planes(const sb_planes *planes, double limit, sb_vec *move) {
  problem job = {planes->items, planes->count, .least_opening = SB_SEAM_ANGLE, limit};
  for (uint32_t i = 0; i < job.count; i++) job.depths[i] = job.planes[i].contact.depth;
  return solve(&job, move);
}
