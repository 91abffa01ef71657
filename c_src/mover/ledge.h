// Walks a mover up or down a ledge.
#pragma once

#include "mover/state.h"

/// For a mover that has been stopped, and whose touches have been found for a wish. `run` is the
/// part of that across `up`. Returns whether it stepped up, and in `share` how much of the run that
/// took. Otherwise it is left as it was.
bool sb_step_up(sb_mover *mover, sb_vec wish, double run, double *share);

/// For a mover that touches no floor, and whose touches have been found for a fall. Whether it is
/// on the edge of a ledge that it could step up from the floor beyond. It is left as it was.
bool sb_is_stepping_down(sb_mover *mover);
