// The way of a fast body through a step, and what it first touches on it.
#pragma once

#include "world/bodies.h"

/// How far a body is swept. It is zero unless the body is fast.
SB_INLINE sb_vec sb_body_motion(const sb_world *world, uint32_t body) {
  const sb_proxy *proxy = &world->proxies[body];
  if (!(proxy->flags & SB_FAST)) return (sb_vec){0};
  return sb_sub(proxy->placed.position, world->bodies[body].start);
}

/// Whether the sweep must follow a body's rotation.
SB_INLINE bool sb_turns(const sb_world *world, uint32_t body, uint32_t substeps) {
  const sb_proxy *proxy = &world->proxies[body];
  if (substeps <= 1 || proxy->is_ball || !(proxy->flags & SB_FAST)) return false;
  sb_orientation from = world->bodies[body].start_orientation;
  sb_orientation to = world->bodies[body].orientation;
#if SB_DIM == 2
  return from != to;
#else
  return from.x != to.x || from.y != to.y || from.z != to.z || from.w != to.w;
#endif
}

/// The bounds of a fast body where it is, in every rotation that the sweep follows.
SB_INLINE sb_bounds sb_turning_bounds(const sb_world *world, uint32_t body, uint32_t substeps) {
  const sb_proxy *proxy = &world->proxies[body];
  return sb_turns(world, body, substeps) ? sb_ball_bounds(proxy->placed.position, proxy->reach)
                                         : sb_body_bounds(world, body);
}

/// All that a fast body covers in the step.
SB_INLINE sb_bounds sb_swept_bounds(const sb_world *world, uint32_t body, uint32_t substeps) {
  sb_vec back = sb_negate(sb_body_motion(world, body));
  sb_bounds bounds = sb_bounds_sweep(sb_turning_bounds(world, body, substeps), back);
  return sb_bounds_grow(bounds, 4 * SB_SIZE_SLACK * sb_max_norm(back));
}

/// Whether two bodies, of which one at least is fast, meet in the step. Sets the pair's `t` and
/// `contact`.
bool sb_sweep_pair(const sb_world *world, uint32_t substeps, sb_pair *pair);
