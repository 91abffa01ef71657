// A snapshot is a copy of the state. A restore writes back only the bodies that differ, so the
// indexes of a level that stands still are kept.
#include "world/bodies.h"

/// After it come the positions and states of `end` bodies, and then the pairs in order.
typedef struct head {
  _Alignas(double) const sb_world *world;
  uint32_t end, pair_count;
} head;

typedef struct contents {
  sb_vec *positions;
  sb_body_state *bodies;
  sb_pair *pairs;
} contents;

static contents contents_of(const head *snapshot) {
  sb_vec *positions = (sb_vec *)(snapshot + 1);
  sb_body_state *bodies = (sb_body_state *)(positions + snapshot->end);
  return (contents){positions, bodies, (sb_pair *)(bodies + snapshot->end)};
}

size_t sb_world_snapshot_bytes(const sb_world *world) {
  return sizeof(head) + (sizeof(sb_vec) + sizeof(sb_body_state)) * world->end +
         sizeof(sb_pair) * world->pairs.keys.count;
}

sb_status sb_world_snapshot(const sb_world *world, void *snapshot) {
  if (world->phase != SB_IDLE) return SB_BUSY;
  *(head *)snapshot = (head){world, world->end, world->pairs.keys.count};
  contents copy = contents_of(snapshot);
  __builtin_memcpy(copy.positions, world->positions, sizeof(sb_vec) * world->end);
  __builtin_memcpy(copy.bodies, world->bodies, sizeof(sb_body_state) * world->end);
  for (uint32_t i = 0; i < world->pairs.keys.count; i++)
    copy.pairs[i] = *sb_pair_at(&world->pairs, i);
  return SB_OK;
}

/// Takes all the memory that a restore needs, so that it cannot fail half-way.
static bool make_room(sb_world *world, const head *snapshot) {
  const sb_body_state *saved = contents_of(snapshot).bodies;
  uint32_t joining[SB_INDEX_KINDS][SB_MAX_LAYERS] = {0};
  for (uint32_t body = 0; body < snapshot->end; body++) {
    const sb_body_state *state = &saved[body];
    sb_index *index = sb_index_of(world, state);
    if (!index || index == sb_index_of(world, &world->bodies[body])) continue;
    if (!sb_index_reserve(index, ++joining[sb_index_kind_of(state->flags)][state->layer]))
      return false;
  }
  return sb_pairs_reserve(&world->pairs, snapshot->pair_count);
}

/// Compares bytes, eight at a time. Padding may make equal values differ, which costs only time.
SB_INLINE bool have_same_bytes(const void *a, const void *b, size_t bytes) {
  uint64_t differing = 0;
  SB_UNROLL for (size_t at = 0; at < bytes; at += sizeof differing) {
    uint64_t words[2];
    __builtin_memcpy(&words[0], (const uint8_t *)a + at, sizeof differing);
    __builtin_memcpy(&words[1], (const uint8_t *)b + at, sizeof differing);
    differing |= words[0] ^ words[1];
  }
  return differing == 0;
}

sb_status sb_world_restore(sb_world *world, const void *snapshot, const sb_shape *const *shapes) {
  const head *own = snapshot;
  if (world->phase != SB_IDLE) return SB_BUSY;
  if (!sb_require(&world->refusal, own->world == world, "snapshot", "one of this world"))
    return SB_INVALID_ARGUMENT;
  if (!make_room(world, own)) return SB_CAPACITY;

  while (world->end > own->end)
    sb_write_body(world, world->end - 1, (sb_vec){0}, &(sb_body_state){0});
  contents saved = contents_of(own);
  for (uint32_t body = 0; body < own->end; body++) {
    const sb_body_state *state = &saved.bodies[body];
    bool has_moved_shape = shapes && state->presence != SB_FREE && shapes[body] != state->shape;
    if (has_moved_shape || !have_same_bytes(state, &world->bodies[body], sizeof *state)) {
      sb_body_state copy = *state;
      if (has_moved_shape) copy.shape = shapes[body];
      sb_write_body(world, body, saved.positions[body], &copy);
    } else if (!have_same_bytes(&saved.positions[body], &world->positions[body], sizeof(sb_vec))) {
      world->positions[body] = saved.positions[body];
      sb_mark_changed(world, body, SB_MOVED);
    }
  }

  sb_pairs *pairs = &world->pairs;
  pairs->items.count = pairs->keys.count = 0;
  for (uint32_t i = 0; i < own->pair_count; i++) {
    *sb_next_pair(pairs) = saved.pairs[i];
    sb_keep_pair(pairs);
  }
  world->is_paired_current = false;
  return SB_OK;
}
