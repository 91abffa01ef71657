// A packed bounding-volume tree whose four children are tested at once. The `bvh` algorithm, a
// world's index and the parts of a large outline all use it.
//
// A box is a row of floats: `dim` minima, then `dim` maxima.
#pragma once

#include "base/arena.h"

/// Enough for a depth-first walk of the tallest tree: three siblings wait on each level.
#define SB_TREE_STACK 48

/// Four children side by side. An empty lane holds NaN, and so fails every comparison.
/// Nodes are sb_tree_node_bytes(dim) apart, as `bounds` is `dim` minima and `dim` maxima long.
typedef struct sb_tree_node {
  /// In a leaf, the rows of the boxes. Otherwise node indices.
  uint32_t child[SB_LANES];
  float bounds[][SB_LANES];
} sb_tree_node;

/// The leaves come first, then each level above; the root is last. A *slot* is `4 * node + lane`,
/// and the boxes are in slots 0 to count - 1. Nodes hold no pointers. A tree that is all leaves,
/// with no root above them, is a plain list that the walks scan.
typedef struct sb_tree {
  void *nodes;
  uint32_t leaf_count;
  uint32_t node_count;
} sb_tree;

SB_INLINE size_t sb_tree_node_bytes(int dim) {
  return sizeof(sb_tree_node) + sizeof(float[SB_LANES]) * 2 * (size_t)dim;
}

SB_INLINE sb_tree_node *sb_tree_node_at(int dim, const sb_tree *tree, uint32_t index) {
  return (sb_tree_node *)((uint8_t *)tree->nodes + index * sb_tree_node_bytes(dim));
}

SB_INLINE uint32_t *sb_tree_child(int dim, const sb_tree *tree, uint32_t slot) {
  return &sb_tree_node_at(dim, tree, slot / SB_LANES)->child[slot % SB_LANES];
}

SB_INLINE void sb_tree_get_row(int dim, const sb_tree *tree, uint32_t slot, float *row) {
  const sb_tree_node *node = sb_tree_node_at(dim, tree, slot / SB_LANES);
  SB_UNROLL for (int k = 0; k < 2 * dim; k++) row[k] = node->bounds[k][slot % SB_LANES];
}

/// Sets the box in a slot, but not those above it. A NULL `row` empties the slot.
SB_INLINE void sb_tree_set_row(int dim, const sb_tree *tree, uint32_t slot, const float *row) {
  sb_tree_node *node = sb_tree_node_at(dim, tree, slot / SB_LANES);
  SB_UNROLL for (int k = 0; k < 2 * dim; k++) {
    node->bounds[k][slot % SB_LANES] = row ? row[k] : SB_NAN;
  }
}

/// Writes the box around a node's lanes. False if they are all empty.
SB_INLINE bool sb_tree_node_row(int dim, const sb_tree_node *node, float *row) {
  SB_UNROLL for (int axis = 0; axis < dim; axis++) {
    // pmin and pmax keep their first operand against the NaN of an empty lane. The maxima are
    // negated, so that one reduction serves both ends.
    v128_t low = wasm_f32x4_pmin(wasm_f32x4_splat(SB_INFINITY), wasm_v128_load(node->bounds[axis]));
    v128_t high = wasm_v128_load(node->bounds[dim + axis]);
    high = wasm_f32x4_neg(wasm_f32x4_pmax(wasm_f32x4_splat(-SB_INFINITY), high));
    v128_t both = wasm_f32x4_pmin(wasm_i32x4_shuffle(low, high, 0, 1, 4, 5),
                                  wasm_i32x4_shuffle(low, high, 2, 3, 6, 7));
    both = wasm_f32x4_pmin(both, wasm_i32x4_shuffle(both, both, 1, 0, 3, 2));
    row[axis] = wasm_f32x4_extract_lane(both, 0);
    row[dim + axis] = -wasm_f32x4_extract_lane(both, 2);
  }
  return row[0] <= row[dim];
}

/// A bit for each child of `node` that touches the box whose row is splatted in `box`.
SB_INLINE uint32_t sb_tree_overlaps(int dim, const sb_tree_node *node, const v128_t *box) {
  v128_t hit = wasm_i32x4_splat(-1);
  SB_UNROLL for (int axis = 0; axis < dim; axis++) {
    hit = wasm_v128_and(hit, wasm_f32x4_le(wasm_v128_load(node->bounds[axis]), box[dim + axis]));
    hit = wasm_v128_and(hit, wasm_f32x4_le(box[axis], wasm_v128_load(node->bounds[dim + axis])));
  }
  return wasm_i32x4_bitmask(hit);
}

/// The room for the nodes of a tree over `count` boxes, and the scratch that building it needs.
size_t sb_tree_bytes(int dim, uint32_t count);
size_t sb_tree_scratch_bytes(int dim, uint32_t count);

/// Builds a tree over at least one box, in O(n log n) whatever the input. No bound may be NaN.
sb_tree sb_tree_build(int dim, const float *boxes, uint32_t count, void *nodes, sb_arena scratch);

/// Brings all that is above a run of leaves, both ends included, up to date with them.
void sb_tree_refit(int dim, const sb_tree *tree, uint32_t first_leaf, uint32_t last_leaf);
