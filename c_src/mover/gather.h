// Finds a mover's blockers, and gathers them as obstacles so that a move looks them up only once.
#pragma once

#include "mover/state.h"

/// The `visit` of a mover's `solids`.
bool sb_visit_solids(const sb_source *solids, const sb_region *region, sb_part_visitor *visit,
                     void *context);

/// Puts the mover at `position` and gathers the obstacles within `reach`, or less in a crowd.
void sb_gather_obstacles(sb_mover *mover, sb_vec position, double reach);
