#pragma once

#include "shape/2d/tilemap/tilemap.h"

/// sb_visit_parts for a tilemap. The parts of one tile come together.
bool sb_visit_tilemap(sb_part_visit *visit);
