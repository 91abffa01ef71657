// The walks of a tree in SB_DIM dimensions: over a box, along a path and outward from a box.
// They test four children at a time in floats, and every rounding errs on the side of visiting.
#pragma once

#include "base/id_set.h"
#include "base/lanes.h"
#include "base/tolerance.h"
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

// What all walks are made of.

/// In a tree that is all leaves, every node is a root.
SB_INLINE uint32_t sb_first_root(const sb_tree *tree) {
  return tree->node_count > tree->leaf_count ? tree->node_count - 1 : 0;
}

SB_INLINE void sb_splat_box(const sb_bounds *bounds, sb_vec origin, v128_t *box) {
  float row[2 * SB_DIM];
  sb_bounds_to_row(*bounds, origin, row);
  SB_UNROLL for (int k = 0; k < 2 * SB_DIM; k++) box[k] = wasm_f32x4_splat(row[k]);
}

/// The lanes of a node that have a wanted tag.
SB_INLINE uint32_t sb_wanted_lanes(const sb_walk *walk, uint32_t node) {
  if (!walk->tags) return (1U << SB_LANES) - 1;
  v128_t shared = wasm_v128_and(wasm_v128_load(walk->tags + node * SB_LANES),
                                wasm_i32x4_splat((int32_t)walk->wanted_tags));
  return wasm_i32x4_bitmask(wasm_i32x4_ne(shared, wasm_i32x4_splat(0)));
}

/// The squared distance from a splatted box to each lane; NaN for an empty one.
SB_INLINE v128_t sb_squared_gaps(const sb_tree_node *node, const v128_t *box) {
  v128_t sum;
  SB_EACH_AXIS(axis) {
    v128_t below = wasm_f32x4_sub(wasm_v128_load(node->bounds[axis]), box[SB_DIM + axis]);
    v128_t above = wasm_f32x4_sub(box[axis], wasm_v128_load(node->bounds[SB_DIM + axis]));
    v128_t gap = wasm_f32x4_pmax(wasm_f32x4_pmax(below, above), wasm_f32x4_splat(0));
    sum = axis ? wasm_f32x4_add(sum, wasm_f32x4_mul(gap, gap)) : wasm_f32x4_mul(gap, gap);
  }
  return sum;
}

/// The greatest time or squared distance that floats may give, where the true one is within a
/// limit.
SB_INLINE float sb_float_limit(double limit) {
  double key = limit * (1 + SB_FLOAT_SLACK) + 1e-37;
  return key < __FLT_MAX__ ? (float)key : SB_INFINITY;
}
