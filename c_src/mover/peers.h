// A mover that has been put inside others like it, its *peers*, may pass them on its way out.
// Every other blocker is a wall to it, static or not.
#pragma once

#include "mover/state.h"

typedef struct sb_peers {
  /// The mover's blockers, less its peers.
  sb_blockers walls;
  sb_mover *mover;
  /// The mover where it starts, its centre, and its reach.
  sb_placed placed, centre;
  double reach;
  /// Any body that is not static is a peer if it has the mover's centre inside it.
  bool passes_holders;
} sb_peers;

sb_peers sb_peers_of(sb_mover *mover, bool passes_holders);

/// A peer is not static, and is about as large as the mover or is a mover too.
bool sb_is_peer(const sb_peers *peers, uint32_t body);

/// Whether the mover's centre is inside a wall, so that it has no side of its own.
bool sb_is_in_wall(sb_peers *peers);

/// Whether a straight move to a free place takes any of the mover through a wall.
bool sb_is_walled_off(sb_peers *peers, sb_vec move);
