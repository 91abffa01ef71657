// Finds a mover's blockers, and gathers them as obstacles so that a move looks them up only once.
#pragma once

#include "mover/state.h"

/// Puts the mover at `position` and gathers the obstacles within `reach`, or less in a crowd.
void sb_gather_obstacles(sb_mover *mover, sb_vec position, double reach);

/// Adds the place that the mover has got to to its path, if it has one.
void sb_add_bend(sb_mover *mover);

/// Where a mover was before it tried something.
typedef struct sb_checkpoint {
  sb_vec origin, at;
  uint32_t bend_count;
} sb_checkpoint;

sb_checkpoint sb_checkpoint_of(const sb_mover *mover);
void sb_go_back(sb_mover *mover, const sb_checkpoint *to);
