#include "tree/walk.h"

/// A rate above this is too great for a float to multiply by, and stands for no motion at all.
#define GREATEST_RATE 1e32
/// How many nodes of one level a walk over a box tests together.
#define BATCH 32U
/// On the stack of an ordered walk, this marks an item rather than a node.
#define ITEM_BIT 0x80000000U

/// The lanes that the box surely crosses, as sb_walk says, even though it was rounded outward.
SB_INLINE v128_t crossed_lanes(const sb_tree_node *node, const v128_t *box, v128_t least_doubt) {
  v128_t overlap = wasm_i32x4_splat(-1);
  v128_t axes_within = wasm_i32x4_splat(0);
  SB_EACH_AXIS(axis) {
    v128_t low = wasm_v128_load(node->bounds[axis]);
    v128_t high = wasm_v128_load(node->bounds[SB_DIM + axis]);
    v128_t size = wasm_f32x4_add(wasm_f32x4_abs(low), wasm_f32x4_abs(high));
    v128_t doubt = wasm_f32x4_mul(size, wasm_f32x4_splat((float)SB_FLOAT_SLACK));
    doubt = wasm_f32x4_add(doubt, least_doubt);
    v128_t min = wasm_f32x4_add(box[axis], doubt);
    v128_t max = wasm_f32x4_sub(box[SB_DIM + axis], doubt);
    overlap =
        wasm_v128_and(overlap, wasm_v128_and(wasm_f32x4_lt(min, high), wasm_f32x4_lt(low, max)));
    v128_t within = wasm_v128_and(wasm_f32x4_lt(min, low), wasm_f32x4_lt(high, max));
    axes_within = wasm_i32x4_sub(axes_within, within);
  }
  v128_t enough = wasm_i32x4_ge(axes_within, wasm_i32x4_splat(SB_DIM - 1));
  return wasm_v128_and(overlap, enough);
}

typedef struct box_walk {
  v128_t box[2 * SB_DIM];
  v128_t least_doubt;
  sb_tree tree;
  sb_walk *walk;
} box_walk;

SB_INLINE void visit_leaves(const box_walk *state, const uint32_t *leaves, uint32_t count) {
  sb_walk *walk = state->walk;
  uint32_t crossed[(BATCH + 1) * SB_LANES];
  uint32_t others[(BATCH + 1) * SB_LANES];
  uint32_t *crossed_end = crossed;
  uint32_t *others_end = others;
  for (uint32_t i = 0; i < count; i++) {
    const sb_tree_node *leaf = sb_tree_node_at(SB_DIM, &state->tree, leaves[i]);
    uint32_t lanes = sb_tree_overlaps(SB_DIM, leaf, state->box) & sb_wanted_lanes(walk, leaves[i]);
    if (walk->crossed) {
      uint32_t sure =
          lanes & wasm_i32x4_bitmask(crossed_lanes(leaf, state->box, state->least_doubt));
      crossed_end = sb_append_lanes(crossed_end, wasm_v128_load(leaf->child), sure);
      lanes &= ~sure;
    }
    others_end = sb_append_lanes(others_end, wasm_v128_load(leaf->child), lanes);
  }
  for (const uint32_t *item = crossed; item < crossed_end; item++)
    sb_id_set_add(walk->crossed, *item);
  for (const uint32_t *item = others; item < others_end && walk->limit >= 0; item++)
    walk->visit(walk, *item);
}

/// Searches under up to BATCH nodes of one level, a level at a time: no branch then depends on a
/// test, and the misses of the cache overlap. Returns the work done.
static uint32_t descend(const box_walk *state, const uint32_t *nodes, uint32_t count) {
  uint32_t children[2][(BATCH + 1) * SB_LANES];
  uint32_t work = count;
  for (int side = 0; count > 0 && nodes[0] >= state->tree.leaf_count; side ^= 1) {
    uint32_t *end = children[side];
    for (uint32_t i = 0; i < count; i++) {
      const sb_tree_node *node = sb_tree_node_at(SB_DIM, &state->tree, nodes[i]);
      uint32_t lanes = sb_tree_overlaps(SB_DIM, node, state->box);
      end = sb_append_lanes(end, wasm_v128_load(node->child),
                            lanes & sb_wanted_lanes(state->walk, nodes[i]));
    }
    nodes = children[side];
    for (count = (uint32_t)(end - nodes); count > BATCH; count -= BATCH, nodes += BATCH)
      work += descend(state, nodes, BATCH);
    work += count;
  }
  visit_leaves(state, nodes, count);
  return work;
}

uint32_t sb_walk_over(const sb_tree *tree, sb_vec origin, const sb_bounds *bounds, sb_walk *walk) {
  box_walk state = {.tree = *tree, .walk = walk};
  sb_splat_box(bounds, origin, state.box);
  state.least_doubt = wasm_f32x4_splat((float)(8 * sb_slack(origin, 0)) + __FLT_MIN__);
  uint32_t work = 0;
  for (uint32_t root = sb_first_root(tree); root < tree->node_count;) {
    uint32_t roots[BATCH];
    uint32_t count = 0;
    while (count < BATCH && root < tree->node_count) roots[count++] = root++;
    work += descend(&state, roots, count);
  }
  return work;
}

/// What an ordered walk looks for, in the tree's floats.
typedef struct float_query {
  v128_t box[2 * SB_DIM];
  /// For a motion, on each axis: the row of a node that is met first and the one that is met last,
  /// the side of the box that meets each, and 1 / motion, rounded towards sooner and towards later.
  int first_row[SB_DIM], last_row[SB_DIM];
  v128_t front[SB_DIM], back[SB_DIM], sooner[SB_DIM], later[SB_DIM];
} float_query;

SB_INLINE void aim(float_query *query, sb_vec motion) {
  SB_EACH_AXIS(axis) {
    bool forward = motion.at[axis] >= 0;
    double rate = 1 / __builtin_fabs(motion.at[axis]);
    double sign = forward ? 1 : -1;
    double later = rate < GREATEST_RATE ? rate * (1 + SB_FLOAT_SLACK) : SB_INFINITY;
    query->first_row[axis] = forward ? axis : SB_DIM + axis;
    query->last_row[axis] = forward ? SB_DIM + axis : axis;
    query->front[axis] = forward ? query->box[SB_DIM + axis] : query->box[axis];
    query->back[axis] = forward ? query->box[axis] : query->box[SB_DIM + axis];
    query->sooner[axis] =
        wasm_f32x4_splat((float)(sign * sb_min(rate, GREATEST_RATE) * (1 - SB_FLOAT_SLACK)));
    query->later[axis] = wasm_f32x4_splat((float)(sign * later));
  }
}

/// The slab test: when the moving box enters each lane, and the lanes that it enters by `limit`.
/// pmin and pmax keep their first operand against NaN: so an empty lane fails, and 0 * Infinity is
/// passed over.
SB_INLINE uint32_t entry_times(const float_query *query, const sb_tree_node *node, v128_t limit,
                               v128_t *keys) {
  v128_t enter = wasm_f32x4_splat(0);
  v128_t leave = limit;
  SB_EACH_AXIS(axis) {
    v128_t first = wasm_v128_load(node->bounds[query->first_row[axis]]);
    v128_t last = wasm_v128_load(node->bounds[query->last_row[axis]]);
    first = wasm_f32x4_mul(wasm_f32x4_sub(first, query->front[axis]), query->sooner[axis]);
    last = wasm_f32x4_mul(wasm_f32x4_sub(last, query->back[axis]), query->later[axis]);
    enter = wasm_f32x4_pmax(first, enter);
    leave = wasm_f32x4_pmin(leave, last);
  }
  *keys = enter;
  return wasm_i32x4_bitmask(wasm_f32x4_le(enter, leave));
}

/// The squared distance to each lane, and the lanes within `limit`.
SB_INLINE uint32_t distances(const float_query *query, const sb_tree_node *node, v128_t limit,
                             v128_t *keys) {
  *keys = sb_squared_gaps(node, query->box);
  return wasm_i32x4_bitmask(wasm_f32x4_le(*keys, limit));
}

/// The greatest key that a walk's limit admits. It is negative once the walk has ended.
SB_INLINE float key_limit(bool along, double limit) {
  return limit < 0 ? -1 : sb_float_limit(along ? limit : limit * limit);
}

/// Goes depth first, taking the lowest key first among siblings, and never past the walk's limit.
/// A key is the time of entry along a path, and otherwise the squared distance.
SB_INLINE uint32_t walk_in_order(bool along, sb_tree tree, const float_query *query,
                                 sb_walk *walk) {
  // Each entry has its key's bits on top. No key is negative, so entries order as their keys do.
  uint64_t stack[SB_TREE_STACK + SB_LANES];
  float limit = key_limit(along, walk->limit);
  uint32_t work = 0;
  for (uint32_t root = sb_first_root(&tree); root < tree.node_count; root++) {
    stack[0] = root;
    for (uint32_t waiting = 1; waiting > 0;) {
      uint64_t next = stack[--waiting];
      union {
        uint32_t bits;
        float value;
      } key = {(uint32_t)(next >> 32)};
      if (key.value > limit) continue;
      uint32_t at = (uint32_t)next;
      work++;
      if (at & ITEM_BIT) {
        walk->visit(walk, at ^ ITEM_BIT);
        limit = key_limit(along, walk->limit);
        continue;
      }
      const sb_tree_node *node = sb_tree_node_at(SB_DIM, &tree, at);
      v128_t keys;
      uint32_t lanes = along ? entry_times(query, node, wasm_f32x4_splat(limit), &keys)
                             : distances(query, node, wasm_f32x4_splat(limit), &keys);
      lanes &= sb_wanted_lanes(walk, at);
      uint32_t key_bits[SB_LANES];
      wasm_v128_store(key_bits, wasm_f32x4_abs(keys));
      uint32_t kind = at < tree.leaf_count ? ITEM_BIT : 0;
      for (uint32_t siblings = waiting; lanes; lanes &= lanes - 1) {
        uint32_t lane = sb_first_lane(lanes);
        uint64_t entry = (uint64_t)key_bits[lane] << 32 | node->child[lane] | kind;
        uint32_t to = waiting++;
        for (; to > siblings && stack[to - 1] < entry; to--) stack[to] = stack[to - 1];
        stack[to] = entry;
      }
    }
  }
  return work;
}

uint32_t sb_walk_along(const sb_tree *tree, sb_vec origin, const sb_bounds *bounds, sb_vec motion,
                       sb_walk *walk) {
  float_query query;
  sb_splat_box(bounds, origin, query.box);
  aim(&query, motion);
  return walk_in_order(true, *tree, &query, walk);
}

uint32_t sb_walk_outward(const sb_tree *tree, sb_vec origin, const sb_bounds *bounds,
                         sb_walk *walk) {
  float_query query;
  sb_splat_box(bounds, origin, query.box);
  return walk_in_order(false, *tree, &query, walk);
}
