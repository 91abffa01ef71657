#pragma once

#include "collide/3d/contact.h"

/// sb_cast for two parts. It does not write their numbers.
bool sb_cast_part(const sb_part *a, sb_vec motion, const sb_part *b, sb_hit *hit);
