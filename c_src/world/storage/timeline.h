// Numbers the times of a world's history for saving. Only their order matters, and only as far as
// some mover can tell, so equal states get equal numbers whatever their clocks say.
#pragma once

#include "world/state.h"

typedef struct sb_times {
  /// A shift counts for a body if its number is greater than the body's. 0 is a shift for nobody.
  uint32_t shifted, settled;
  /// A shift of it that is yet to be noted may matter to someone.
  bool is_watched;
} sb_times;

/// By index, for a world that has tracks. It is yours to free(), and NULL if memory ran out.
sb_times *sb_number_times(const sb_world *world);
