// The compounds that users make: unions of placed shapes.
#pragma once

#include "shape/shape.h"

/// Whether a recipe is past a stated limit on polygons, polylines or compounds.
bool sb_is_oversized(const sb_recipe *recipe);

/// sb_shape_create for a compound.
sb_status sb_compound_from_recipe(const sb_recipe *recipe, sb_shape **shape);

/// Makes one shape of the convex parts of several, numbered by the shape that each came from. Each
/// dimension defines it.
sb_status sb_unite(const sb_recipe *recipe, const sb_placed *members, uint32_t count,
                   sb_shape **shape);
