// The move that is nearest to a wish and keeps a shape clear of a few planes.
#pragma once

#include "base/tolerance.h"

#define SB_MAX_PLANES 16U

/// A surface taken as flat. A move is clear of it if `dot(move, contact.normal) >= contact.depth`,
/// so the depth is negative for one that is some way off.
typedef struct sb_plane {
  sb_contact contact;
  /// Whose surface it is.
  uint32_t id;
} sb_plane;

typedef struct sb_planes {
  uint32_t count;
  sb_plane items[SB_MAX_PLANES];
} sb_planes;

/// How deep in a plane a move leaves the shape.
SB_INLINE double sb_depth_after(const sb_plane *plane, sb_vec move) {
  return plane->contact.depth - sb_dot(move, plane->contact.normal);
}

/// Planes that face each other, to within an angle whose sine is `least_opening`, leave no way out
/// between them; nor is any move made that ends further than `limit` from the wish. The move then
/// goes no deeper into any plane, and as far out of each in turn as that allows.
sb_vec sb_solve_planes(const sb_planes *planes, sb_vec wish, double least_opening, double limit);

/// The shortest move that is clear of all the planes. False if there is none within `limit`.
bool sb_clear_planes(const sb_planes *planes, double limit, sb_vec *move);
