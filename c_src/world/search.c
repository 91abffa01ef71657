// The walks test four children at a time in floats. Every rounding is on the side of visiting.
#include "world/search.h"

#include "world/state.h"

/// More than the relative error of the few float operations in a test.
#define FLOAT_SLACK 0x1p-20
/// A motion longer than this has no reciprocal in a float, and a shorter one is none.
#define LONGEST_MOTION 1e32
#define BATCH 32U
#define CROSSED_BIT 0x80000000U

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

/// The lanes that are `crossed` by the box that `box` was rounded outward from: see sb_visitor.
SB_INLINE v128_t crossed_lanes(const sb_tree_node *node, const v128_t *box, v128_t least_doubt) {
  v128_t overlap = wasm_i32x4_splat(-1);
  v128_t axes_within = wasm_i32x4_splat(0);
  SB_EACH_AXIS(axis) {
    v128_t low = wasm_v128_load(node->bounds[axis]);
    v128_t high = wasm_v128_load(node->bounds[SB_DIM + axis]);
    v128_t size = wasm_f32x4_add(wasm_f32x4_abs(low), wasm_f32x4_abs(high));
    v128_t doubt = wasm_f32x4_mul(size, wasm_f32x4_splat((float)FLOAT_SLACK));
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
  sb_search *search;
} box_walk;

/// Appends the values of some lanes, with no branch. It writes one more.
SB_INLINE uint32_t *append_lanes(uint32_t *to, const uint32_t *values, uint32_t lanes) {
  SB_UNROLL for (uint32_t lane = 0; lane < SB_LANES; lane++) {
    *to = values[lane];
    to += (lanes >> lane) & 1;
  }
  return to;
}

SB_INLINE void visit_leaves(const box_walk *walk, const uint32_t *leaves, uint32_t count) {
  uint32_t found[BATCH * SB_LANES + 1];
  uint32_t *end = found;
  for (uint32_t i = 0; i < count; i++) {
    const sb_tree_node *leaf = sb_tree_node_at(SB_DIM, &walk->tree, leaves[i]);
    v128_t marks = wasm_i32x4_shl(crossed_lanes(leaf, walk->box, walk->least_doubt), 31);
    uint32_t marked[SB_LANES];
    wasm_v128_store(marked, wasm_v128_or(wasm_v128_load(leaf->child), marks));
    end = append_lanes(end, marked, sb_tree_overlaps(SB_DIM, leaf, walk->box));
  }
  sb_search *search = walk->search;
  for (const uint32_t *next = found; next < end && search->limit >= 0; next++) {
    uint32_t body = *next & ~CROSSED_BIT;
    if (body != search->exclude) search->visit(search, body, *next & CROSSED_BIT);
  }
}

/// Searches under up to BATCH nodes of one level, a level at a time: no branch then depends on a
/// test, and the misses of the cache overlap. Returns the work done.
static uint32_t descend(const box_walk *walk, const uint32_t *nodes, uint32_t count) {
  uint32_t children[2][BATCH * SB_LANES + 1];
  uint32_t work = count;
  for (int side = 0; count > 0 && nodes[0] >= walk->tree.leaf_count; side ^= 1) {
    uint32_t *end = children[side];
    for (uint32_t i = 0; i < count; i++) {
      const sb_tree_node *node = sb_tree_node_at(SB_DIM, &walk->tree, nodes[i]);
      end = append_lanes(end, node->child, sb_tree_overlaps(SB_DIM, node, walk->box));
    }
    nodes = children[side];
    for (count = (uint32_t)(end - nodes); count > BATCH; count -= BATCH, nodes += BATCH)
      work += descend(walk, nodes, BATCH);
    work += count;
  }
  visit_leaves(walk, nodes, count);
  return work;
}

SB_INLINE uint32_t walk_bounds(const sb_tier *tier, const probe *sought, sb_search *search) {
  box_walk walk = {.tree = tier->tree, .search = search};
  splat_box(&sought->bounds, tier->origin, walk.box);
  walk.least_doubt = wasm_f32x4_splat((float)(8 * sb_slack(tier->origin, 0)) + __FLT_MIN__);
  uint32_t work = 0;
  for (uint32_t root = first_root(&walk.tree); root < walk.tree.node_count;) {
    uint32_t roots[BATCH];
    uint32_t count = 0;
    while (count < BATCH && root < walk.tree.node_count) roots[count++] = root++;
    work += descend(&walk, roots, count);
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
  search_tiers(world, &(probe){.bounds = sb_ball_bounds(point, 0)}, search, walk_near);
}
