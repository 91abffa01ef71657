// What the stages of sb_world_separate share. Pushes move only each body's *goal*. The body then
// makes its whole move as a sweep among the static bodies, so that no pressure can take it into
// one.
#pragma once

#include "broad/separate/relax.h"
#include "world/bodies.h"

/// A row for sb_relax_balls. Bodies that are no balls have one too, for their goal.
typedef struct sb_goal {
  sb_vec position;
  double radius, mobility;
} sb_goal;

_Static_assert(sizeof(sb_goal) == sizeof(double[SB_DIM + SB_BALL_EXTRAS]), "A goal is a row.");

/// A body meets no wall while it is within `room` of a point, on each axis.
typedef struct sb_haven {
  sb_vec centre;
  double room;
} sb_haven;

typedef struct sb_crowd {
  sb_world *world;
  /// The layers that are pushed, and those of them that a static body may stop.
  uint32_t layers, walled_layers;
  /// By index. Only those of the bodies in hand are set.
  sb_goal *goals;
  sb_haven *havens;
} sb_crowd;

/// The layers with a body that a static one may stop.
uint32_t sb_walled_layers(const sb_world *world);

// Each of these returns false, with no body moved, if memory ran out.

/// Takes the crowd out of the static bodies that it is in, and finds the havens. It works in
/// `list`.
bool sb_leave_walls(const sb_crowd *crowd, sb_list *list);

/// Takes some bodies as near to their goals as the static ones allow, and the goals back to them.
bool sb_reach_goals(const sb_crowd *crowd, const sb_list *bodies, bool *has_moved);
