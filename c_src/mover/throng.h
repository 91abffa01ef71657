// Frees a mover that is in a *throng* of its peers, as when many spawn on one spot. The nearest
// free place is there far too dear to find, so it takes the first that it comes to along one of a
// few straight lines.
#pragma once

#include "mover/state.h"

typedef enum sb_escape {
  /// It is in no throng, or no line leads out. The usual push must free it.
  SB_NOT_ESCAPED,
  /// It has moved, and the obstacles are still to be gathered.
  SB_ESCAPED,
  /// No line leads out, and the heap is too large for the usual push. It is crushed where it is.
  SB_TRAPPED,
} sb_escape;

/// Call it before the usual push, and again if that leaves the mover crushed.
sb_escape sb_leave_throng(sb_mover *mover);
