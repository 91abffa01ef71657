// Takes a mover out of what it starts in.
#pragma once

#include "mover/state.h"

/// Pushes the mover out of its blockers as far as it can without passing through any, and lists
/// those that still squeeze it. The obstacles must have been gathered, and are so afterwards.
void sb_free_mover(sb_mover *mover);

/// Whether the mover is inside any of the solid obstacles.
bool sb_is_overlapping(const sb_mover *mover);

/// Whether the mover has been put wholly inside its blockers, so that no side is its own.
bool sb_is_buried(const sb_mover *mover);
