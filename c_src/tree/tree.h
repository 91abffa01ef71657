// A packed bounding-volume tree whose four children are tested at once. The `bvh` algorithm, a
// world's index and the parts of a large outline all use it.
//
// A box is a row of floats: `dim` minima, then `dim` maxima.
#ifndef SB_TREE_TREE_H
#define SB_TREE_TREE_H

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

/// The leaves come first, then each level above; the root is last. A box's *slot* is
/// `4 * leaf + lane`, and slots 0 to count - 1 are in use. Nodes hold no pointers.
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

/// Replaces the box in a slot and refits its ancestors. A NULL `box` empties the slot.
void sb_tree_update(int dim, const sb_tree *tree, uint32_t slot, const float *box);

#endif
