#include "tree/nearby.h"

/// The most nodes that one level may have in reach.
#define MOST_NODES 96U
/// The volume of a ball of radius 1.
#define UNIT_BALL (SB_DIM == 2 ? 3.14F : 4.19F)
/// A guess goes by a node with this many slots under it, as a smaller one's size varies too much.
#define SAMPLED_SLOTS 64U

/// Near enough for a guess, from 1/64 to 64.
static float root_of(float volume) {
  float root = __builtin_sqrtf(volume);
  for (int i = 0; SB_DIM == 3 && i < 3; i++) root = __builtin_sqrtf(__builtin_sqrtf(root * volume));
  return root;
}

double sb_guess_radius(const sb_tree *tree, sb_vec origin, const sb_bounds *around,
                       uint32_t count) {
  // Levels have a quarter as many nodes as the one below, rounded up.
  uint32_t sampled_end = 0;
  for (uint32_t slots = SB_LANES, width = tree->leaf_count; slots <= SAMPLED_SLOTS;
       slots *= SB_LANES) {
    sampled_end += width;
    width = (width + SB_LANES - 1) / SB_LANES;
  }
  if (tree->node_count <= sampled_end) return SB_INFINITY;
  v128_t box[2 * SB_DIM];
  sb_splat_box(around, origin, box);
  uint32_t slot = 0, key = 0;
  for (uint32_t at = tree->node_count - 1; at >= sampled_end;
       at = *sb_tree_child(SB_DIM, tree, slot)) {
    // Bits order as squares do, with an empty lane's NaN last. The lowest two name the lane.
    v128_t keys = sb_squared_gaps(sb_tree_node_at(SB_DIM, tree, at), box);
    keys = wasm_v128_or(wasm_v128_and(keys, wasm_i32x4_splat(INT32_MAX - 3)),
                        wasm_i32x4_make(0, 1, 2, 3));
    keys = wasm_i32x4_min(keys, wasm_i32x4_shuffle(keys, keys, 2, 3, 0, 1));
    key = (uint32_t)wasm_i32x4_extract_lane(
        wasm_i32x4_min(keys, wasm_i32x4_shuffle(keys, keys, 1, 0, 3, 2)), 0);
    slot = at * SB_LANES + key % SB_LANES;
  }
  float row[2 * SB_DIM], gap_square, longest = 0, share = 1;
  sb_tree_get_row(SB_DIM, tree, slot, row);
  __builtin_memcpy(&gap_square, &key, sizeof key);
  SB_EACH_AXIS(axis) longest = (float)sb_max(longest, row[SB_DIM + axis] - row[axis]);
  // A flat node would have no volume, and so give no radius.
  SB_EACH_AXIS(axis) share *= (float)sb_max((row[SB_DIM + axis] - row[axis]) / longest, 0.125);
  float radius = __builtin_sqrtf(gap_square) +
                 longest * root_of(share * (float)count / (SAMPLED_SLOTS * UNIT_BALL));
  return radius < SB_INFINITY ? radius : SB_INFINITY;
}

uint32_t sb_list_nearby(const sb_tree *tree, sb_vec origin, sb_nearby *nearby,
                        const sb_walk *walk) {
  const sb_tree own = *tree;
  v128_t box[2 * SB_DIM];
  sb_splat_box(&nearby->around, origin, box);
  v128_t limit = wasm_f32x4_splat(sb_float_limit(nearby->radius * nearby->radius));
  uint32_t levels[2][(MOST_NODES + 1) * SB_LANES];
  uint32_t count = own.node_count - sb_first_root(&own);
  uint32_t *nodes = levels[0];
  for (uint32_t i = 0; i < sb_min_u32(count, MOST_NODES); i++) nodes[i] = sb_first_root(&own) + i;
  uint32_t work = 0;
  for (int side = 1; count > 0 && count <= MOST_NODES && nodes[0] >= own.leaf_count; side ^= 1) {
    uint32_t *end = levels[side];
    for (uint32_t i = 0; i < count; i++) {
      const sb_tree_node *node = sb_tree_node_at(SB_DIM, &own, nodes[i]);
      uint32_t lanes = wasm_i32x4_bitmask(wasm_f32x4_le(sb_squared_gaps(node, box), limit));
      end = sb_append_lanes(end, wasm_v128_load(node->child),
                            lanes & sb_wanted_lanes(walk, nodes[i]));
    }
    work += count;
    nodes = levels[side];
    count = (uint32_t)(end - nodes);
  }
  uint32_t listed = count > MOST_NODES ? SB_MOST_NEARBY + 1 : nearby->count;
  for (uint32_t i = 0; i < count && listed <= SB_MOST_NEARBY; i++, work++) {
    const sb_tree_node *leaf = sb_tree_node_at(SB_DIM, &own, nodes[i]);
    v128_t squares = sb_squared_gaps(leaf, box);
    uint32_t lanes =
        wasm_i32x4_bitmask(wasm_f32x4_le(squares, limit)) & sb_wanted_lanes(walk, nodes[i]);
    wasm_v128_store(nearby->squares + listed, sb_pack_lanes(squares, lanes));
    wasm_v128_store(nearby->items + listed, sb_pack_lanes(wasm_v128_load(leaf->child), lanes));
    listed += (uint32_t)__builtin_popcount(lanes);
  }
  nearby->count = listed;
  return work;
}
