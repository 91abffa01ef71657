// Walks the indexes of some layers, to visit the bodies in a box, along a path or near a point.
//
// The order of the visits, and which near misses are among them, depend on how the indexes happen
// to be built. So a caller must test each body exactly, and must order what it keeps.
#pragma once

#include "sweepbox/world.h"
#include "tree/nearby.h"
#include "tree/packet.h"

/// Make it the first member of a struct that holds the visitor's own state. The visitor must not
/// change the world, or look anything up in it.
typedef struct sb_lookup {
  sb_walk walk;
  /// The layers whose static bodies, and whose moving ones, are visited. A fast body is moving.
  uint32_t static_layers, moving_layers;
} sb_lookup;

// Each sees every change so far, and none fails.

void sb_look_over(sb_world *world, const sb_bounds *bounds, sb_lookup *lookup);
void sb_look_along(sb_world *world, const sb_bounds *bounds, sb_vec motion, sb_lookup *lookup);
void sb_look_near(sb_world *world, sb_vec point, sb_lookup *lookup);

// These visit nothing themselves.

void sb_look_along_packet(sb_world *world, sb_packet *packet, sb_lookup *lookup);
void sb_look_nearby(sb_world *world, sb_nearby *nearby, sb_lookup *lookup);
/// As sb_guess_radius.
double sb_look_for_radius(sb_world *world, sb_vec point, uint32_t count, sb_lookup *lookup);

/// The geometry's tolerance grows with a motion, as its end is rounded too.
SB_INLINE sb_bounds sb_pad_for_motion(sb_bounds start, sb_vec motion) {
  return sb_bounds_grow(start, 4 * sb_slack(start.min, sb_max_norm(motion)));
}
