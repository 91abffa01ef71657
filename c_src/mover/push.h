// Takes a mover out of what it starts in.
#pragma once

#include "mover/state.h"

/// How far one-way bodies that have risen past the mover's feet since the last step must lift it.
double sb_lift_owed(const sb_mover *mover);

/// Takes the mover to the nearest place where it is inside nothing solid.
void sb_free_mover(sb_mover *mover);
