// A mover's motion, and its landing at the end. Both add their hits to the world's results.
#pragma once

#include "mover/state.h"

/// Whether a motion rises by more than rounding.
bool sb_moves_up(const sb_mover *mover, sb_vec motion);

/// Makes a motion. Returns the height that slopes added to it.
double sb_slide(sb_mover *mover, sb_vec motion, sb_move *move);

/// Puts the mover on a floor that is at most `drop` below, and otherwise leaves it where it is.
void sb_settle(sb_mover *mover, double drop, sb_move *move);
