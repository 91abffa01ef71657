#pragma once

#include "sweepbox/tilemap.h"

/// sb_shape_allocate and sb_shape_create for a tilemap.
sb_shape *sb_tilemap_allocate(const sb_tilemap_def *def, size_t bytes);
sb_status sb_tilemap_from_recipe(const sb_recipe *recipe, sb_shape **map);
