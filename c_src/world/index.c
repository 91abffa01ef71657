#include "world/index.h"

#include <stdlib.h>

#include "base/sort.h"
#include "world/bodies.h"

#define ROW (2 * SB_DIM)
/// Building a body into a tree costs about as much as this many visits to a node.
#define BUILD_COST 24U
/// So few bodies are scanned as fast as a tree is walked.
#define FEW_BODIES 16U
/// A tree is rebuilt once refitting has made it this much larger, by tree_size().
#define WORN_SIZE 1.25F

static uint32_t *body_in(const sb_tier *tier, uint32_t slot) {
  return sb_tree_child(SB_DIM, &tier->tree, slot);
}

/// Sets a slot's box, but not those above it. A NULL `row` empties it.
SB_INLINE void set_row(const sb_tier *tier, uint32_t slot, const float *row) {
  sb_tree_set_row(SB_DIM, &tier->tree, slot, row);
}

static void refit_above(const sb_tier *tier, uint32_t slot) {
  sb_tree_refit(SB_DIM, &tier->tree, slot / SB_LANES, slot / SB_LANES);
}

static void place(sb_world *world, sb_index *index, uint32_t tier, uint32_t slot, uint32_t body) {
  *body_in(&index->tiers[tier], slot) = body;
  sb_proxy *proxy = &world->proxies[body];
  if (index->is_static) index->tiers[tier].layers[slot] = 1U << proxy->layer;
  proxy->tier = tier;
  proxy->slot = slot;
}

static void set_loose_slots(sb_tier *loose, uint32_t slots) {
  loose->slots = loose->count = slots;
  loose->tree.leaf_count = loose->tree.node_count = (slots + SB_LANES - 1) / SB_LANES;
}

static void empty_tier(sb_tier *tier) {
  free(tier->tree.nodes);
  free(tier->layers);
  *tier = (sb_tier){0};
}

void sb_index_free(sb_index *index) {
  for (int tier = 0; tier < SB_TIERS; tier++) empty_tier(&index->tiers[tier]);
}

bool sb_index_reserve(sb_index *index, uint32_t extra) {
  sb_tier *loose = &index->tiers[SB_LOOSE];
  uint32_t needed = (loose->slots + extra + SB_LANES - 1) / SB_LANES;
  if (needed <= index->loose_capacity) return true;
  sb_list leaves = {loose->tree.nodes, 0, index->loose_capacity};
  if (!sb_list_grow(&leaves, sb_tree_node_bytes(SB_DIM), needed)) return false;
  loose->tree.nodes = leaves.items;
  if (index->is_static) {
    uint32_t *layers = realloc(loose->layers, sizeof(uint32_t[SB_LANES]) * leaves.capacity);
    if (!layers) return false;
    loose->layers = layers;
  }
  index->loose_capacity = leaves.capacity;
  return true;
}

void sb_index_insert(sb_world *world, sb_index *index, uint32_t body) {
  sb_tier *loose = &index->tiers[SB_LOOSE];
  uint32_t slot = loose->slots;
  if (slot == 0) loose->origin = world->positions[body];
  if (slot % SB_LANES == 0) {
    sb_tree_node *leaf = sb_tree_node_at(SB_DIM, &loose->tree, slot / SB_LANES);
    SB_UNROLL for (int k = 0; k < ROW; k++)
        wasm_v128_store(leaf->bounds[k], wasm_f32x4_splat(SB_NAN));
  }
  set_loose_slots(loose, slot + 1);
  place(world, index, SB_LOOSE, slot, body);
  index->count++;
  index->needs_care = true;
}

void sb_index_remove(sb_world *world, sb_index *index, uint32_t body) {
  const sb_proxy *proxy = &world->proxies[body];
  uint32_t slot = proxy->slot;
  sb_tier *tier = &index->tiers[proxy->tier];
  index->count--;
  if (proxy->tier == SB_LOOSE) {
    uint32_t last = tier->slots - 1;
    if (index->patience > 0) {
      float row[ROW];
      sb_tree_get_row(SB_DIM, &tier->tree, last, row);
      set_row(tier, slot, row);
    }
    set_row(tier, last, NULL);
    place(world, index, SB_LOOSE, slot, *body_in(tier, last));
    set_loose_slots(tier, last);
  } else if (--tier->count == 0) {
    empty_tier(tier);
  } else {
    *body_in(tier, slot) = SB_NO_BODY;
    set_row(tier, slot, NULL);
    if (index->patience > 0) refit_above(tier, slot);
  }
}

static uint32_t *tier_members(const sb_tier *tier, uint32_t *bodies) {
  const sb_tier own = *tier;
  uint32_t slot = 0;
  // With no slot vacated, whole leaves can be copied.
  for (; own.count == own.slots && slot + SB_LANES <= own.slots;
       slot += SB_LANES, bodies += SB_LANES)
    wasm_v128_store(bodies, wasm_v128_load(body_in(&own, slot)));
  for (; slot < own.slots; slot++) {
    uint32_t body = *body_in(&own, slot);
    if (body != SB_NO_BODY) *bodies++ = body;
  }
  return bodies;
}

void sb_index_members(const sb_index *index, uint32_t *bodies) {
  for (int tier = 0; tier < SB_TIERS; tier++) bodies = tier_members(&index->tiers[tier], bodies);
}

/// The sum of the sides of a box.
static float girth(const float *row) {
  float sum = 0;
  SB_EACH_AXIS(axis) sum += row[SB_DIM + axis] - row[axis];
  return sum;
}

/// Whether refitting a leaf around `row` would stretch it to several times its size.
static bool is_far_from(const sb_tree_node *leaf, const float *row) {
  float around[ROW];
  sb_tree_node_row(SB_DIM, leaf, around);
  float allowed = 2 * girth(around);
  bool far = false;
  SB_EACH_AXIS(axis) {
    far |= row[axis] > around[SB_DIM + axis] + allowed;
    far |= row[SB_DIM + axis] < around[axis] - allowed;
  }
  return far;
}

void sb_index_move(sb_world *world, sb_index *index, uint32_t body) {
  const sb_proxy *proxy = &world->proxies[body];
  uint32_t slot = proxy->slot;
  sb_tier *tier = &index->tiers[proxy->tier];
  float row[ROW];
  sb_bounds_to_row(sb_body_bounds(world, body), tier->origin, row);
  if (proxy->tier == SB_LOOSE) {
    set_row(tier, slot, row);
  } else if (is_far_from(sb_tree_node_at(SB_DIM, &tier->tree, slot / SB_LANES), row) &&
             sb_index_reserve(index, 1)) {
    sb_index_remove(world, index, body);
    sb_index_insert(world, index, body);
    sb_index_move(world, index, body);
    return;
  } else {
    set_row(tier, slot, row);
    refit_above(tier, slot);
  }
  if (--index->patience == 0) index->needs_care = true;
}

static void refit(const sb_world *world, const sb_tier *tier) {
  float row[ROW];
  for (uint32_t slot = 0; slot < tier->slots; slot++) {
    uint32_t body = *body_in(tier, slot);
    if (body == SB_NO_BODY) continue;
    sb_bounds_to_row(sb_body_bounds(world, body), tier->origin, row);
    set_row(tier, slot, row);
  }
  if (tier->count > 0) sb_tree_refit(SB_DIM, &tier->tree, 0, tier->tree.leaf_count - 1);
}

/// A measure that grows as lookups get dearer. The square root and the cap keep a few huge bodies
/// from hiding what happens to the rest.
static float tree_size(const sb_tier *tier) {
  double size = 0;
  for (uint32_t slot = tier->tree.leaf_count * SB_LANES; slot < tier->tree.node_count * SB_LANES;
       slot++) {
    float row[ROW];
    sb_tree_get_row(SB_DIM, &tier->tree, slot, row);
    if (girth(row) > 0) size += __builtin_sqrt(sb_min(girth(row), 1e7));
  }
  return (float)size;
}

sb_vec sb_typical_position(const sb_world *world, const uint32_t *bodies, uint32_t count) {
  sb_vec median;
  for (int axis = 0; axis < SB_DIM; axis++) {
    double samples[SB_MEDIAN_SAMPLES];
    for (uint32_t i = 0; i < SB_MEDIAN_SAMPLES; i++)
      samples[i] = world->positions[bodies[sb_sample_place(i, count)]].at[axis];
    median.at[axis] = sb_median(samples);
  }
  return median;
}

/// Gives each slot above the leaves the layers of its node. A removal leaves them as they are.
static void gather_layers(const sb_tier *tier) {
  uint32_t first = tier->tree.leaf_count * SB_LANES;
  for (uint32_t slot = tier->slots; slot < first; slot++) tier->layers[slot] = 0;
  for (uint32_t slot = first; slot < tier->tree.node_count * SB_LANES; slot++) {
    const uint32_t *below = tier->layers + SB_LANES * *sb_tree_child(SB_DIM, &tier->tree, slot);
    float row[ROW];
    sb_tree_get_row(SB_DIM, &tier->tree, slot, row);
    tier->layers[slot] = __builtin_isnan(row[0]) ? 0 : below[0] | below[1] | below[2] | below[3];
  }
}

/// Builds the bodies of all the tiers up to `target` into that one.
static void build(sb_world *world, sb_index *index, uint32_t target) {
  uint32_t count = 0;
  for (uint32_t tier = 0; tier <= target; tier++) count += index->tiers[tier].count;
  size_t bytes = count * sizeof(float[1 + ROW]) + sb_tree_scratch_bytes(SB_DIM, count) + 256;
  void *block = malloc(bytes);
  size_t tree_bytes = sb_tree_bytes(SB_DIM, count);
  void *nodes = malloc(tree_bytes);
  size_t layer_bytes = tree_bytes / sb_tree_node_bytes(SB_DIM) * sizeof(uint32_t[SB_LANES]);
  uint32_t *layers = index->is_static ? malloc(layer_bytes) : NULL;
  if (!block || !nodes || (index->is_static && !layers)) {
    free(nodes);
    free(layers);
  } else {
    sb_arena scratch = {block, bytes};
    uint32_t *bodies = SB_TAKE(&scratch, uint32_t, count);
    float *rows = SB_TAKE(&scratch, float, (size_t)count *ROW);
    uint32_t *end = bodies;
    for (uint32_t tier = 0; tier <= target; tier++) {
      end = tier_members(&index->tiers[tier], end);
      empty_tier(&index->tiers[tier]);
    }
    SB_ASSERT(count > 0 && end == bodies + count);
    index->loose_capacity = 0;

    sb_tier *tier = &index->tiers[target];
    tier->origin = sb_typical_position(world, bodies, count);
    for (uint32_t i = 0; i < count; i++)
      sb_bounds_to_row(sb_body_bounds(world, bodies[i]), tier->origin, rows + i * ROW);
    tier->tree = sb_tree_build(SB_DIM, rows, count, nodes, scratch);
    tier->layers = layers;
    tier->slots = tier->count = count;
    tier->review_at = BUILD_COST * count;
    tier->built_size = tree_size(tier);
    for (uint32_t slot = 0; slot < count; slot++)
      place(world, index, target, slot, bodies[*body_in(tier, slot)]);
    if (layers) gather_layers(tier);
  }
  free(block);
}

/// Whether a tree that has been walked enough to pay for it should be rebuilt.
static bool is_worn(sb_tier *tier) {
  if (tier->count == 0 || tier->work < tier->review_at) return false;
  tier->work = 0;
  return tier->count < tier->slots / 2 || tree_size(tier) > WORN_SIZE * tier->built_size;
}

void sb_index_prepare(sb_world *world, sb_index *index) {
  sb_tier *loose = &index->tiers[SB_LOOSE];
  sb_tier *recent = &index->tiers[SB_RECENT];
  sb_tier *settled = &index->tiers[SB_SETTLED];
  if (index->patience == 0)
    for (int tier = 0; tier < SB_TIERS; tier++) refit(world, &index->tiers[tier]);
  index->needs_care = false;

  uint32_t unsettled = loose->count + recent->count;
  loose->review_at = BUILD_COST * (unsettled + FEW_BODIES);
  // A batch of static bodies is sure to be searched, so it is built at once.
  bool loose_is_due =
      loose->work >= loose->review_at || (index->is_static && loose->count > recent->count / 4);
  if (loose_is_due) loose->work = 0;
  if (is_worn(settled))
    build(world, index, SB_SETTLED);
  else if ((loose_is_due && loose->count > FEW_BODIES) || is_worn(recent))
    build(world, index, unsettled > settled->count / 2 ? SB_SETTLED : SB_RECENT);
}
