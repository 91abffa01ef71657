// A mover that overlaps a thin wall is on the side that its centre is on.
#pragma once

#include "mover/state.h"

/// Whether a straight move takes the mover's centre into a static blocker, from outside them all.
bool sb_crosses_wall(sb_mover *mover, sb_vec from, sb_vec to);

/// A flip, a turn or a new shape may swing the mover's centre across a blocker. This puts the mover
/// back far enough to undo that, so that it is pushed out on the side that it was on.
void sb_keep_side(sb_mover *mover);
