// Moves a shape among solids without ever taking it through one.
#pragma once

#include "collide/solids.h"

/// For `least_opening`: only walls that are parallel, to a twentieth of a degree, hold a shape.
#define SB_ANY_OPENING 1e-3

/// The move that is nearest to `wish`, and leaves the shape clear of the solids and of `planes`.
/// The surfaces that it meets are added to those. A shape that has no room is left in some of them,
/// no deeper than it was. `least_opening` is as in sb_solve_planes.
sb_vec sb_resolve(const sb_solids *solids, const sb_placed *placed, sb_vec wish,
                  double least_opening, sb_planes *planes);
