// The way of a fast body through a step, and what it first touches on it.
#pragma once

#include "collide/solids.h"
#include "world/bodies.h"

/// An ordinary body's move counts if it is at most this many times as long as the fast body's. A
/// longer one is a jump. It is a little over 2, so that rounding cannot decide a move of just that.
#define SB_LONGEST_FOLLOWED 2.000001

/// From where a body's sweep starts to where it is.
SB_INLINE sb_vec sb_body_motion(const sb_world *world, uint32_t body) {
  return sb_sub(world->positions[body], world->starts[body]);
}

/// The length of a fast body's sweep.
double sb_sweep_length(const sb_world *world, uint32_t body);

/// The motion that a body has in a pair with a fast body in it, where neither has a path.
SB_INLINE sb_vec sb_motion_against(const sb_world *world, uint32_t body, uint32_t other) {
  sb_vec own = sb_body_motion(world, body);
  if (world->proxies[body].flags & SB_FAST) return own;
  sb_vec most = sb_scale(sb_body_motion(world, other), SB_LONGEST_FOLLOWED);
  return sb_dot(own, own) <= sb_dot(most, most) ? own : (sb_vec){0};
}

/// Finds the longest move that may count, among the ordinary bodies of each kind of index.
void sb_measure_drifts(const sb_world *world, double drifts[SB_INDEX_KINDS]);

/// Whether the sweep must follow a body's rotation.
SB_INLINE bool sb_turns(const sb_world *world, uint32_t body, uint32_t substeps) {
  const sb_proxy *proxy = &world->proxies[body];
  if (substeps <= 1 || proxy->is_ball || !(proxy->flags & SB_FAST)) return false;
  const sb_body_state *state = &world->bodies[body];
  return !sb_same_orientation(state->start_orientation, state->orientation);
}

/// The bounds of a fast body where it is, in every rotation that the sweep follows.
SB_INLINE sb_bounds sb_turning_bounds(const sb_world *world, uint32_t body, uint32_t substeps) {
  const sb_proxy *proxy = &world->proxies[body];
  return sb_turns(world, body, substeps) ? sb_ball_bounds(world->positions[body], proxy->reach)
                                         : sb_body_bounds(world, body);
}

/// All that a fast body covers in the step.
sb_bounds sb_swept_bounds(const sb_world *world, uint32_t body, uint32_t substeps);

typedef struct sb_sweep_def {
  /// The pair's two bodies as they end the step. For a map, that may be only some of its tiles.
  const sb_placed *a, *b;
  uint32_t substeps;
  /// If this is set, a hit at a seam among them gets the normal of the surface there.
  const sb_solids *walls;
} sb_sweep_def;

/// Whether two bodies, of which one at least is fast, meet in the step. Sets the pair's `t`,
/// `onset` and `contact`.
bool sb_sweep_pair(const sb_world *world, const sb_sweep_def *def, sb_pair *pair);
