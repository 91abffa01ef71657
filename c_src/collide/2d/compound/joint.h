// Joints: the points where lines of no width meet, as in a polyline. A line that passes through one
// only touches each of them, and yet may cross the chain that they make.
#pragma once

#include "collide/source.h"

/// Whether two sources cross at the point where two of their parts touch.
bool sb_cross_at_joint(const sb_source *of_a, const sb_part *a, const sb_source *of_b,
                       const sb_part *b, sb_vec point);
