// Fits the shape of a kind to its tile.
#pragma once

#include "shape/shape.h"

/// The ways that a tile can be flipped: every choice of sb_tile_flip.
#define SB_TILE_FLIPPINGS 8U

/// Makes what lies in a tile of a shape, flipped by any of sb_tile_flip. That is NULL if nothing
/// does. It has no recipe, and all of its parts have the number 0.
sb_status sb_fit_to_tile(const sb_shape *shape, sb_vec tile_size, uint32_t flips,
                         sb_shape **fitted);
