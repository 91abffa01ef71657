// Parts of no width. A line in a seam, or through a *joint* where two lines of a polyline meet,
// only touches each part there, and yet may be inside the shape that they make, or cross it.
#pragma once

#include "collide/source.h"

/// Whether two parts that only touch show that their shapes overlap. They do where either has no
/// width, and lies along a seam of the other's shape or passes through a joint of it.
bool sb_lies_in_seam(const sb_source *of_a, const sb_part *a, const sb_source *of_b,
                     const sb_part *b, const sb_separation *touch);

/// Whether a and b are lines, whose shapes cross just after the two have met in a cast. Neither
/// covers any of its surroundings, so the seam rule cannot tell. Only then does `hit` mean
/// anything.
bool sb_goes_across(const sb_placed *mover, const sb_part *a, sb_vec motion, const sb_source *of_b,
                    const sb_part *b, double max_t, sb_hit *hit);
