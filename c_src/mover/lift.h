// One-way blockers that have moved past a mover's feet take it with them.
#pragma once

#include "mover/state.h"

/// The obstacles must have been gathered.
void sb_lift_mover(sb_mover *mover);
