// The walks test four children at a time in floats. Every rounding is on the side of visiting.
#include "world/search.h"

#include "world/state.h"

/// More than the relative error of the few float operations in a test.
#define FLOAT_SLACK 0x1p-20
/// A motion longer than this has no reciprocal in a float, and a shorter one is none.
#define LONGEST_MOTION 1e32

/// What is looked for: a box, which is a point for sb_search_near.
typedef struct probe {
  sb_bounds bounds;
  sb_vec motion;
} probe;

/// Searches one tier, and returns the work that it did.
typedef uint32_t tier_walk(const sb_tier *tier, const probe *sought, sb_search *search);

SB_INLINE void search_tiers(sb_world *world, const probe *sought, sb_search *search,
                            tier_walk *walk) {
  if (world->changed[0]) sb_apply_changes(world);
  for (int kind = 0; kind < 2; kind++) {
    uint32_t layers = kind == SB_STATIC_INDEX ? search->static_layers : search->moving_layers;
    for (layers &= world->occupied[kind]; layers; layers &= layers - 1) {
      sb_index *index = &world->indexes[kind][sb_first_lane(layers)];
      if (index->needs_care) sb_index_prepare(world, index, kind == SB_STATIC_INDEX);
      // Refitting everything costs about as much as following a sixteenth of it.
      index->patience = index->count / 16 + 8;
      for (int level = SB_TIERS - 1; level >= 0; level--) {
        sb_tier *tier = &index->tiers[level];
        if (tier->count == 0 || search->limit < 0) continue;
        tier->work += walk(tier, sought, search);
        if (tier->work >= tier->review_at) index->needs_care = true;
      }
    }
  }
}

/// A tree has one root. In the loose tier every leaf is one.
SB_INLINE uint32_t first_root(const sb_tree *tree) {
  return tree->node_count > tree->leaf_count ? tree->node_count - 1 : 0;
}

SB_INLINE void splat_box(const sb_bounds *bounds, sb_vec origin, v128_t *box) {
  float row[2 * SB_DIM];
  sb_relative_row(*bounds, origin, row);
  SB_UNROLL for (int k = 0; k < 2 * SB_DIM; k++) box[k] = wasm_f32x4_splat(row[k]);
}

/// A bit for each lane that lies inside the box that `box` was rounded outward from.
SB_INLINE uint32_t enclosed_lanes(const sb_tree_node *node, const v128_t *box) {
  v128_t inside = wasm_i32x4_splat(-1);
  v128_t slack = wasm_f32x4_splat((float)FLOAT_SLACK);
  SB_EACH_AXIS(axis) {
    v128_t low = wasm_v128_load(node->bounds[axis]);
    v128_t high = wasm_v128_load(node->bounds[SB_DIM + axis]);
    low = wasm_f32x4_sub(low, wasm_f32x4_mul(wasm_f32x4_abs(low), slack));
    high = wasm_f32x4_add(high, wasm_f32x4_mul(wasm_f32x4_abs(high), slack));
    inside = wasm_v128_and(inside, wasm_f32x4_lt(box[axis], low));
    inside = wasm_v128_and(inside, wasm_f32x4_lt(high, box[SB_DIM + axis]));
  }
  return wasm_i32x4_bitmask(inside);
}

SB_INLINE uint32_t walk_bounds(const sb_tier *tier, const probe *sought, sb_search *search) {
  const sb_tree tree = tier->tree;
  v128_t box[2 * SB_DIM];
  splat_box(&sought->bounds, tier->origin, box);
  uint32_t stack[SB_TREE_STACK];
  uint32_t work = 0;
  for (uint32_t root = first_root(&tree); root < tree.node_count; root++) {
    uint32_t waiting = 0;
    for (uint32_t at = root;; work++) {
      const sb_tree_node *node = sb_tree_node_at(SB_DIM, &tree, at);
      uint32_t lanes = sb_tree_overlaps(SB_DIM, node, box);
      if (lanes && at >= tree.leaf_count) {
        at = node->child[sb_first_lane(lanes)];
        while (lanes &= lanes - 1) stack[waiting++] = node->child[sb_first_lane(lanes)];
        continue;
      }
      for (uint32_t enclosed = lanes ? enclosed_lanes(node, box) : 0; lanes; lanes &= lanes - 1) {
        uint32_t lane = sb_first_lane(lanes);
        if (node->child[lane] == search->exclude) continue;
        search->visit(search, node->child[lane], (enclosed >> lane) & 1);
        if (search->limit < 0) return work;
      }
      if (waiting == 0) break;
      at = stack[--waiting];
    }
    work++;
  }
  return work;
}

void sb_search_bounds(sb_world *world, const sb_bounds *bounds, sb_search *search) {
  search_tiers(world, &(probe){.bounds = *bounds}, search, walk_bounds);
}

/// A probe in one tier's floats.
typedef struct gauge {
  v128_t box[2 * SB_DIM];
  /// For a motion, on each axis: the row of a node that is met first and the one that is met last,
  /// the side of the box that meets each, and 1 / motion, rounded towards sooner and towards later.
  int first_row[SB_DIM], last_row[SB_DIM];
  v128_t front[SB_DIM], back[SB_DIM], sooner[SB_DIM], later[SB_DIM];
} gauge;

SB_INLINE void aim(gauge *meter, sb_vec motion) {
  SB_EACH_AXIS(axis) {
    bool forward = motion.at[axis] >= 0;
    double rate = 1 / __builtin_fabs(motion.at[axis]);
    double sign = forward ? 1 : -1;
    double later = rate < LONGEST_MOTION ? rate * (1 + FLOAT_SLACK) : SB_INFINITY;
    meter->first_row[axis] = forward ? axis : SB_DIM + axis;
    meter->last_row[axis] = forward ? SB_DIM + axis : axis;
    meter->front[axis] = forward ? meter->box[SB_DIM + axis] : meter->box[axis];
    meter->back[axis] = forward ? meter->box[axis] : meter->box[SB_DIM + axis];
    meter->sooner[axis] =
        wasm_f32x4_splat((float)(sign * sb_min(rate, LONGEST_MOTION) * (1 - FLOAT_SLACK)));
    meter->later[axis] = wasm_f32x4_splat((float)(sign * later));
  }
}

/// When the moving box enters each lane, and the lanes that it enters by `limit`. pmin and pmax
/// keep their first operand against NaN: so an empty lane fails, and 0 * Infinity is passed over.
SB_INLINE uint32_t entry_times(const gauge *meter, const sb_tree_node *node, v128_t limit,
                               v128_t *keys) {
  v128_t enter = wasm_f32x4_splat(0);
  v128_t leave = limit;
  SB_EACH_AXIS(axis) {
    v128_t first = wasm_v128_load(node->bounds[meter->first_row[axis]]);
    v128_t last = wasm_v128_load(node->bounds[meter->last_row[axis]]);
    first = wasm_f32x4_mul(wasm_f32x4_sub(first, meter->front[axis]), meter->sooner[axis]);
    last = wasm_f32x4_mul(wasm_f32x4_sub(last, meter->back[axis]), meter->later[axis]);
    enter = wasm_f32x4_pmax(first, enter);
    leave = wasm_f32x4_pmin(leave, last);
  }
  *keys = enter;
  return wasm_i32x4_bitmask(wasm_f32x4_le(enter, leave));
}

/// The squared distance to each lane, and the lanes within `limit`.
SB_INLINE uint32_t distances(const gauge *meter, const sb_tree_node *node, v128_t limit,
                             v128_t *keys) {
  v128_t sum = wasm_f32x4_splat(0);
  SB_EACH_AXIS(axis) {
    v128_t below = wasm_f32x4_sub(wasm_v128_load(node->bounds[axis]), meter->box[SB_DIM + axis]);
    v128_t above = wasm_f32x4_sub(meter->box[axis], wasm_v128_load(node->bounds[SB_DIM + axis]));
    v128_t gap = wasm_f32x4_pmax(wasm_f32x4_pmax(below, above), wasm_f32x4_splat(0));
    sum = wasm_f32x4_add(sum, wasm_f32x4_mul(gap, gap));
  }
  *keys = sum;
  return wasm_i32x4_bitmask(wasm_f32x4_le(sum, limit));
}

/// The greatest key that a search's limit admits. It is negative once the search has ended.
SB_INLINE float key_limit(bool along, double limit) {
  double key = (along ? limit : limit * limit) * (1 + FLOAT_SLACK) + 1e-37;
  if (limit < 0) return -1;
  return key < __FLT_MAX__ ? (float)key : SB_INFINITY;
}

/// Marks a waiting entry as a body rather than a node.
#define BODY_BIT 0x80000000U

/// Depth first, with the lowest key first among siblings, and never past the search's limit.
SB_INLINE uint32_t walk_in_order(bool along, const sb_tier *tier, const probe *sought,
                                 sb_search *search) {
  const sb_tree tree = tier->tree;
  gauge meter;
  splat_box(&sought->bounds, tier->origin, meter.box);
  if (along) aim(&meter, sought->motion);
  // A key's bits above its entry. Keys are not negative, so these order as the keys do.
  uint64_t stack[SB_TREE_STACK + SB_LANES];
  float limit = key_limit(along, search->limit);
  uint32_t work = 0;
  for (uint32_t root = first_root(&tree); root < tree.node_count; root++) {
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
      if (at & BODY_BIT) {
        if ((at ^ BODY_BIT) != search->exclude) search->visit(search, at ^ BODY_BIT, false);
        limit = key_limit(along, search->limit);
        continue;
      }
      const sb_tree_node *node = sb_tree_node_at(SB_DIM, &tree, at);
      v128_t keys;
      uint32_t lanes = along ? entry_times(&meter, node, wasm_f32x4_splat(limit), &keys)
                             : distances(&meter, node, wasm_f32x4_splat(limit), &keys);
      uint32_t key_bits[SB_LANES];
      wasm_v128_store(key_bits, wasm_f32x4_abs(keys));
      uint32_t kind = at < tree.leaf_count ? BODY_BIT : 0;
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

SB_INLINE uint32_t walk_along(const sb_tier *tier, const probe *sought, sb_search *search) {
  return walk_in_order(true, tier, sought, search);
}

SB_INLINE uint32_t walk_near(const sb_tier *tier, const probe *sought, sb_search *search) {
  return walk_in_order(false, tier, sought, search);
}

void sb_search_along(sb_world *world, const sb_bounds *bounds, sb_vec motion, sb_search *search) {
  // The geometry's tolerance grows with the motion, as its end is rounded too.
  double slack = 4 * sb_slack(bounds->min, sb_magnitude(motion));
  search_tiers(world, &(probe){sb_bounds_grow(*bounds, slack), motion}, search, walk_along);
}

void sb_search_near(sb_world *world, sb_vec point, sb_search *search) {
  sb_bounds around = sb_bounds_grow((sb_bounds){point, point}, sb_safe_reach(point, 0));
  search_tiers(world, &(probe){.bounds = around}, search, walk_near);
}
