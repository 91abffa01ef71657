// Closed forms for the commonest casts. They answer only where rounding cannot matter, and leave
// every touch, graze and start from inside to the general sweep.
#ifndef SB_COLLIDE_2D_QUICK_CAST_H
#define SB_COLLIDE_2D_QUICK_CAST_H

#include "collide/2d/convex.h"

/// As sb_cast_until, for any two shapes. It never says SB_APPROACH_GRAZES.
sb_approach sb_quick_cast(const sb_placed *mover, sb_vec motion, const sb_placed *target,
                          double max_t, sb_hit *hit);

#endif
