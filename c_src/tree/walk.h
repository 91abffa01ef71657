// The walks of a tree in SB_DIM dimensions: over a box, along a path and outward from a box.
// They test four children at a time in floats, and every rounding errs on the side of visiting.
#pragma once

#include "base/id_set.h"
#include "base/vec.h"
#include "tree/tree.h"

typedef struct sb_walk sb_walk;

/// Make it the first member of a struct that holds the visitor's own state.
struct sb_walk {
  /// Gets each item once, in an order that depends on how the tree was built.
  void (*visit)(sb_walk *walk, uint32_t item);
  /// The greatest share of the motion, or distance, that is still of interest. The visitor may
  /// lower it. Below 0 it ends any walk, so a walk over a box starts with 0.
  double limit;
  /// If this is set, a walk over a box adds to it the items that it *crosses*, and does not visit
  /// them. Their bounds surely overlap the box, and lie within it on all axes but one at most. A
  /// convex shape reaches each side of its bounds, so it then meets the box.
  sb_id_set *crossed;
  /// If this is set, it has some bits for each slot, and a walk passes over those with none wanted.
  const uint32_t *tags;
  uint32_t wanted_tags;
};

// In each of these, `bounds` is in the space where the tree's floats are relative to `origin`. Each
// returns the number of nodes that it visited.

uint32_t sb_walk_over(const sb_tree *tree, sb_vec origin, const sb_bounds *bounds, sb_walk *walk);

/// Visits what `bounds` meets as it moves along `motion`, roughly from first to last.
uint32_t sb_walk_along(const sb_tree *tree, sb_vec origin, const sb_bounds *bounds, sb_vec motion,
                       sb_walk *walk);

/// Visits roughly from the nearest to the farthest.
uint32_t sb_walk_outward(const sb_tree *tree, sb_vec origin, const sb_bounds *bounds,
                         sb_walk *walk);
