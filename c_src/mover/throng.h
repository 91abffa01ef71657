// Frees a mover that is inside a throng of others, as when many spawn on one spot. The nearest free
// place is there far too dear to find, so it takes the first that it comes to along a straight
// line.
#pragma once

#include "mover/state.h"

/// Does nothing unless the mover is in a throng. Returns false if it is, and walls leave it no way
/// out. It is then crushed, and must stay where it is.
bool sb_leave_throng(sb_mover *mover);
