// Checks that all that a world caches agrees with its state. The fuzzers do so after every call.
#pragma once

#include "check.h"
#include "world/pairs/contacts.h"

static bool holds(const float *outer, const float *inner) {
  bool is_inside = true;
  SB_EACH_AXIS(axis) {
    is_inside &= outer[axis] <= inner[axis] && inner[SB_DIM + axis] <= outer[SB_DIM + axis];
  }
  return is_inside;
}

static void validate_slot(const sb_world *world, uint32_t body) {
  const sb_proxy *proxy = &world->proxies[body];
  const sb_index *index = &world->indexes[proxy->index];
  const sb_tier *tier = &index->tiers[proxy->tier];
  CHECK(proxy->slot < tier->slots && *sb_tree_child(SB_DIM, &tier->tree, proxy->slot) == body);
  CHECK(!index->is_static || tier->layers[proxy->slot] == 1U << proxy->layer);
  if (world->changes[body] || index->patience == 0) return;
  float own[2 * SB_DIM];
  float indexed[2 * SB_DIM];
  sb_bounds_to_row(sb_body_bounds(world, body), tier->origin, own);
  sb_tree_get_row(SB_DIM, &tier->tree, proxy->slot, indexed);
  CHECK(holds(indexed, own));
}

static void validate_body(const sb_world *world, uint32_t body) {
  const sb_body_state *state = &world->bodies[body];
  const sb_proxy *proxy = &world->proxies[body];
  bool is_used = body < world->end;
  CHECK(is_used || state->presence == SB_FREE);
  CHECK(sb_id_set_has(&world->free, body) == (is_used && state->presence == SB_FREE));
  CHECK(sb_id_set_has(&world->removed, body) == (state->presence == SB_REMOVED));
  CHECK(proxy->is_present == (state->presence == SB_PRESENT) && proxy->index == sb_index_of(state));
  uint32_t marks = world->marks[body];
  CHECK(!(marks & SB_EXCLUDED));
  if (state->presence != SB_PRESENT) return;

  CHECK(world->generations[body] == state->generation);
  CHECK(proxy->layer == state->layer && proxy->flags == state->flags);
  CHECK(proxy->has_group == (state->group != 0) && proxy->has_mass == (state->mass != 1));
  if (proxy->index != SB_NO_INDEX) validate_slot(world, body);
  if (world->changes[body]) return;
  sb_placed placed = sb_body_placed(world, body);
  CHECK(placed.shape == sb_flipped_shape(state->shape, state->flags) &&
        placed.scale == state->scale);
  CHECK(proxy->reach == (proxy->is_ball ? sb_placed_radius(&placed) : sb_placed_reach(&placed)));
  CHECK(sb_same_point(world->starts[body], world->positions[body]) || (marks & SB_DISPLACED) ||
        world->are_all_displaced);
  CHECK(((marks & SB_HAS_UPKEEP) != 0) == (!proxy->is_ball || (state->flags & SB_STATIC)));
  if (world->history.tracks) {
    sb_pose pose = sb_pose_of(world, body);
    const sb_track *track = &world->history.tracks[body];
    CHECK(sb_same_pose(&pose, &track->seen) || (marks & SB_STIRRED));
    CHECK(track->shifted_at <= world->history.last_shifts[state->layer] ||
          (state->flags & SB_SENSOR));
    CHECK((world->history.paths[body].count > 0) == ((marks & SB_HAS_PATH) != 0));
  }
}

/// Each node must be within its slot of the level above.
static void validate_tree(const sb_tree *tree) {
  for (uint32_t slot = tree->leaf_count * SB_LANES; slot < tree->node_count * SB_LANES; slot++) {
    float outer[2 * SB_DIM];
    float inner[2 * SB_DIM];
    uint32_t child = *sb_tree_child(SB_DIM, tree, slot);
    bool is_padding = child == 0 && slot != tree->leaf_count * SB_LANES;
    sb_tree_get_row(SB_DIM, tree, slot, outer);
    if (!is_padding && sb_tree_node_row(SB_DIM, sb_tree_node_at(SB_DIM, tree, child), inner))
      CHECK(holds(outer, inner));
  }
}

static void validate_indexes(const sb_world *world) {
  uint32_t members[SB_INDEXES + 1] = {0};
  uint32_t layer_counts[SB_INDEX_KINDS][SB_MAX_LAYERS] = {0};
  uint32_t maps = 0;
  uint32_t fast = 0;
  for (const sb_proxy *proxy = world->proxies; proxy < world->proxies + world->end; proxy++) {
    members[proxy->index]++;
    layer_counts[sb_index_kind_of(proxy->flags)][proxy->layer] += proxy->index != SB_NO_INDEX;
    maps += proxy->is_map;
    fast += proxy->is_present && (proxy->flags & SB_FAST);
  }
  CHECK(maps == world->map_count && fast == world->fast_count);
  for (uint32_t i = 0; i < SB_INDEXES; i++) {
    const sb_index *index = &world->indexes[i];
    uint32_t count = 0;
    for (const sb_tier *tier = index->tiers; tier < index->tiers + SB_TIERS; tier++) {
      count += tier->count;
      if (index->patience > 0) validate_tree(&tier->tree);
    }
    CHECK(count == index->count && count == members[i]);
  }
  for (uint32_t i = 0; i < SB_INDEX_KINDS * SB_MAX_LAYERS; i++) {
    uint32_t count = layer_counts[i / SB_MAX_LAYERS][i % SB_MAX_LAYERS];
    CHECK(count == world->layer_counts[i / SB_MAX_LAYERS][i % SB_MAX_LAYERS]);
    CHECK((world->occupied[i / SB_MAX_LAYERS] >> i % SB_MAX_LAYERS & 1) == (count > 0));
  }
}

static uint64_t place_in_order(const sb_pair *pair) {
  return sb_pair_key(pair->a, pair->b, pair->partner == SB_ONE_WAY_OF_MAP);
}

static void validate_pairs(const sb_world *world) {
  for (uint32_t i = 0; i < world->pairs.count; i++) {
    const sb_pair *pair = sb_pair_at(world, i);
    CHECK(pair->a < pair->b && (i == 0 || place_in_order(pair - 1) < place_in_order(pair)));
    CHECK(world->bodies[pair->a].presence != SB_FREE);
    CHECK(world->bodies[pair->b].presence != SB_FREE);
    CHECK(!sb_is_contact(world, pair) || (world->proxies[pair->a].index != SB_NO_INDEX &&
                                          world->proxies[pair->b].index != SB_NO_INDEX));
    CHECK(pair->form != SB_WITH_DEFERRAL || pair->deferral < world->deferrals.count);
    CHECK(world->phase != SB_IDLE || pair->state == SB_PAIR_ENTERED ||
          pair->state == SB_PAIR_ENDED);
  }
}

static void validate_world(const sb_world *world) {
  CHECK(world->end == 0 || world->bodies[world->end - 1].presence != SB_FREE);
  CHECK(world->chosen.count == 0);
  for (uint32_t body = 0; body < world->capacity; body++) {
    validate_body(world, body);
    CHECK(!world->changes[body] ||
          (world->changed_blocks[0] && world->changed_blocks[1 + body / SB_CHANGE_BLOCK]));
  }
  validate_indexes(world);
  validate_pairs(world);
}
