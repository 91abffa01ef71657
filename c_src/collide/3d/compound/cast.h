// Casts in which either shape is a compound.
#pragma once

#include "collide/source.h"

/// As sb_cast, for a mover that does not start inside.
bool sb_compound_cast(const sb_placed *mover, sb_vec motion, const sb_source *target, sb_hit *hit);
