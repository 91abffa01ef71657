// What stops a mover on a straight path, and which of the surfaces that it then touches are real.
#pragma once

#include "mover/state.h"

/// Whether a point is inside an obstacle, and not just touching it.
bool sb_is_inside(sb_obstacle *obstacle, sb_vec point);

/// Moves in a straight line as far as it can. Returns whether it was stopped, and in `share` how
/// much of the motion it made.
bool sb_travel(sb_mover *mover, sb_vec motion, double *share);

/// Chains the surfaces that the mover touches, each with the normal that best lets `wish` by.
void sb_find_touches(sb_mover *mover, sb_vec wish);

/// Whether a motion goes into an obstacle that the mover touches.
bool sb_presses_on(sb_vec motion, const sb_obstacle *obstacle);
