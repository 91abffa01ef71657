// Lists the items near a point a level at a time, which is far quicker than visiting them in order,
// but needs a radius. A guess at one comes from how large the nodes are there.
#pragma once

#include "tree/walk.h"

#define SB_MOST_NEARBY 128U

typedef struct sb_nearby {
  sb_bounds around;
  double radius;
  /// Once this is above SB_MOST_NEARBY, there were too many to list.
  uint32_t count;
  /// Each item, and a squared distance that it is no nearer than.
  uint32_t items[SB_MOST_NEARBY + SB_LANES];
  float squares[SB_MOST_NEARBY + SB_LANES];
} sb_nearby;

/// A radius about a point that holds roughly `count` items. It is infinite if it cannot tell.
double sb_guess_radius(const sb_tree *tree, sb_vec origin, const sb_bounds *around, uint32_t count);

/// Adds the items that may be within the radius. Of the `walk`, only the tags count. Returns the
/// number of nodes that it visited.
uint32_t sb_list_nearby(const sb_tree *tree, sb_vec origin, sb_nearby *nearby, const sb_walk *walk);
