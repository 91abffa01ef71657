// Checks that all that a world caches agrees with its state. The fuzzers do so after every call.
#pragma once

#include "check.h"
#include "world/bodies.h"

static bool holds(const float *outer, const float *inner) {
  bool is_inside = true;
  SB_EACH_AXIS(axis) {
    is_inside &= outer[axis] <= inner[axis] && inner[SB_DIM + axis] <= outer[SB_DIM + axis];
  }
  return is_inside;
}

static void validate_body(const sb_world *world, uint32_t body) {
  const sb_body_state *state = &world->bodies[body];
  const sb_proxy *proxy = &world->proxies[body];
  bool is_used = body < world->end;
  CHECK(is_used || state->presence == SB_FREE);
  CHECK(sb_id_set_has(&world->free, body) == (is_used && state->presence == SB_FREE));
  CHECK(sb_id_set_has(&world->removed, body) == (state->presence == SB_REMOVED));
  CHECK(proxy->is_indexed == (state->presence == SB_PRESENT));
  uint32_t marks = world->marks[body];
  CHECK(!(marks & SB_EXCLUDED));
  if (state->presence != SB_PRESENT) return;

  const sb_index *index = &world->indexes[sb_index_kind_of(state->flags)][state->layer];
  const sb_tier *tier = &index->tiers[proxy->tier];
  CHECK(world->generations[body] == state->generation);
  CHECK(proxy->layer == state->layer && proxy->flags == state->flags);
  CHECK(proxy->has_group == (state->group != 0) && proxy->has_mass == (state->mass != 1));
  CHECK(proxy->slot < tier->slots && *sb_tree_child(SB_DIM, &tier->tree, proxy->slot) == body);
  if (world->changes[body]) return;
  CHECK(proxy->placed.shape == state->shape && proxy->placed.scale == state->scale);
  CHECK(sb_max_norm(sb_sub(proxy->placed.position, world->positions[body])) == 0);
  CHECK(sb_same_point(world->starts[body], world->positions[body]) || (marks & SB_DISPLACED));
  if (world->history.tracks) {
    sb_pose pose = sb_pose_of(world, body);
    const sb_track *track = &world->history.tracks[body];
    CHECK(sb_same_pose(&pose, &track->seen) || (marks & SB_STIRRED));
    CHECK(track->shifted_at <= world->history.last_shifts[state->layer] ||
          (state->flags & SB_SENSOR));
    CHECK((world->history.paths[body].count > 0) == ((marks & SB_HAS_PATH) != 0));
  }
  if (index->patience == 0) return;
  float own[2 * SB_DIM];
  float indexed[2 * SB_DIM];
  sb_bounds_to_row(sb_body_bounds(world, body), tier->origin, own);
  sb_tree_get_row(SB_DIM, &tier->tree, proxy->slot, indexed);
  CHECK(holds(indexed, own));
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
  uint32_t total = 0;
  for (uint32_t i = 0; i < SB_INDEX_KINDS * SB_MAX_LAYERS; i++) {
    const sb_index *index = &world->indexes[i / SB_MAX_LAYERS][i % SB_MAX_LAYERS];
    uint32_t count = 0;
    for (const sb_tier *tier = index->tiers; tier < index->tiers + SB_TIERS; tier++) {
      count += tier->count;
      if (index->patience > 0) validate_tree(&tier->tree);
    }
    CHECK(count == index->count);
    CHECK((world->occupied[i / SB_MAX_LAYERS] >> i % SB_MAX_LAYERS & 1) == (count > 0));
    total += count;
  }
  CHECK(total == sb_world_body_count(world));
}

static void validate_pairs(const sb_world *world) {
  const sb_pairs *pairs = &world->pairs;
  for (uint32_t i = 0; i < pairs->keys.count; i++) {
    const sb_pair *pair = sb_pair_at(pairs, i);
    uint64_t key = sb_key_at(pairs, i);
    CHECK(pair->a == sb_key_a(key) && pair->b == sb_key_b(key) && pair->a < pair->b);
    bool is_second = i > 0 && pair->partner == SB_ONE_WAY_OF_MAP &&
                     sb_pair_at(pairs, i - 1)->partner != SB_ONE_WAY_OF_MAP;
    CHECK(i == 0 ||
          sb_key_at(pairs, i - 1) >> SB_KEY_SPARE_BITS < (key >> SB_KEY_SPARE_BITS) + is_second);
    CHECK(world->bodies[pair->a].presence != SB_FREE);
    CHECK(world->bodies[pair->b].presence != SB_FREE);
    CHECK(world->phase != SB_IDLE || pair->state == SB_PAIR_ENTERED ||
          pair->state == SB_PAIR_ENDED);
  }
}

static void validate_world(const sb_world *world) {
  CHECK(world->end == 0 || world->bodies[world->end - 1].presence != SB_FREE);
  CHECK(world->chosen.count == 0);
  uint32_t changed = 0;
  for (uint32_t body = 0; body < world->capacity; body++) {
    validate_body(world, body);
    changed += world->changes[body] != 0;
  }
  CHECK(changed == world->changed[0]);
  validate_indexes(world);
  validate_pairs(world);
}
