// Walks a tree with many rays at once, a level at a time. One ray alone must wait for each node,
// and for each guess of where to go next; a packet always has other work, and takes no such branch.
//
// It lists the items whose boxes each ray enters, in no order, and stops at no hit. So it suits
// rays that have been cut to about the length at which they will hit.
#pragma once

#include "tree/walk.h"

#define SB_PACKET_RAYS 32U
#define SB_PACKET_CANDIDATES 512U

typedef struct sb_packet sb_packet;

/// Make it the first member of a struct that holds the taker's own state.
struct sb_packet {
  /// Takes the candidates, when there is no room for more. It may lower the limits.
  void (*take)(sb_packet *packet);
  uint32_t ray_count;
  /// Each ray starts within its bounds, and goes as far as `limits` times its motion.
  sb_bounds starts[SB_PACKET_RAYS];
  sb_vec motions[SB_PACKET_RAYS];
  float limits[SB_PACKET_RAYS];
  /// Each candidate is `item * SB_PACKET_RAYS + ray`, and has a time that the ray is not there
  /// before.
  uint32_t count;
  uint32_t candidates[SB_PACKET_CANDIDATES];
  float times[SB_PACKET_CANDIDATES];
};

/// Of the `walk`, only the tags count. Returns the number of nodes that it visited.
uint32_t sb_walk_packet(const sb_tree *tree, sb_vec origin, sb_packet *packet, const sb_walk *walk);
