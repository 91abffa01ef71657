// Visits the bodies whose bounds lie in a box, along a path or near a point.
#ifndef SB_WORLD_SEARCH_H
#define SB_WORLD_SEARCH_H

#include "sweepbox/world.h"

typedef struct sb_search sb_search;

/// Gets each candidate once. It must not change the world or search it.
/// `crossed` says that the body's bounds surely overlap the box of sb_search_bounds, and lie within
/// it on all axes but one at most. A convex shape reaches each side of its bounds, and so the box.
typedef void sb_visitor(sb_search *search, uint32_t body, bool crossed);

/// Make it the first member of a struct that holds the visitor's own state.
struct sb_search {
  sb_visitor *visit;
  /// The layers whose static bodies, and whose moving ones, are searched. A fast body is moving.
  uint32_t static_layers, moving_layers;
  /// Never visited; or SB_NO_BODY.
  uint32_t exclude;
  /// The greatest share of the motion, or distance from the point, that is still of interest. The
  /// visitor may lower it. Below 0 it ends any search, so start sb_search_bounds with 0.
  double limit;
};

// Each sees every change so far. None fails.

void sb_search_bounds(sb_world *world, const sb_bounds *bounds, sb_search *search);

/// What `bounds` meets as it moves along `motion`, roughly from first to last.
void sb_search_along(sb_world *world, const sb_bounds *bounds, sb_vec motion, sb_search *search);

/// Roughly from nearest to farthest.
void sb_search_near(sb_world *world, sb_vec point, sb_search *search);

#endif
