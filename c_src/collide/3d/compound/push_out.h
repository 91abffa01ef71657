// The push-out in 3D: the nearest place where a shape overlaps no part of a source.
#pragma once

#include "collide/source.h"

/// The move after which a shape only touches the source. It is zero for one that overlaps nothing,
/// and lies in no seam. False if so many solids are in the way that it found none.
bool sb_push_out(const sb_placed *placed, const sb_source *source, sb_vec *move);

/// For a shape that overlaps no part: whether it lies between flush cuboids, and so is inside them.
/// The cusp where a sphere touches another part is no seam, nor is a slit too wide to touch both
/// sides.
bool sb_is_held_by_seam(const sb_placed *placed, const sb_source *source);
