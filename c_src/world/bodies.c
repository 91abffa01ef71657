#include "world/bodies.h"

#include <stdlib.h>

#if SB_DIM == 2
#include "shape/2d/tilemap/tilemap.h"
#endif

#define LEAST_CAPACITY 64U
#define CACHE_LINE 64U

/// Takes the next array from a block, and copies the old one into it.
static void *move_array(uint8_t **next, const void *old, size_t old_bytes, size_t bytes) {
  void *array = *next;
  if (old) __builtin_memcpy(array, old, old_bytes);
  *next += bytes;
  return array;
}

#define MOVE_ARRAY(array, old_length, length)                                                      \
  ((array) = move_array(&next, array, sizeof *(array) * (old_length), sizeof *(array) * (length)))

bool sb_reserve_bodies(sb_world *world, uint32_t end) {
  size_t old = world->capacity;
  if (end <= old) return true;
  size_t capacity = LEAST_CAPACITY;
  while (capacity < end) capacity *= 2;
  sb_id_set *sets[] = {&world->free, &world->removed, &world->chosen};
  if (world->history.tracks && !sb_reserve_tracks(world, (uint32_t)capacity)) return false;
  // The last 4 bytes are for `changes`, `marks` and `paired`, and for a bit in each of the sets.
  size_t body_bytes = sizeof(sb_proxy) + sizeof(sb_body_state) + sizeof(sb_vec[2]) +
                      sizeof(sb_bounds) + sizeof(uint32_t[3]) + 4;
  uint8_t *block = calloc(1, capacity * body_bytes + CACHE_LINE);
  if (!block) return false;
  uint8_t *next = block + (0 - (uintptr_t)block) % CACHE_LINE;
  MOVE_ARRAY(world->proxies, old, capacity);
  MOVE_ARRAY(world->bodies, old, capacity);
  MOVE_ARRAY(world->positions, old, capacity);
  MOVE_ARRAY(world->starts, old, capacity);
  MOVE_ARRAY(world->bounds, old, capacity);
  for (size_t i = 0; i < sizeof sets / sizeof *sets; i++)
    MOVE_ARRAY(sets[i]->words, old / 64, capacity / 64);
  MOVE_ARRAY(world->changes, old, capacity);
  MOVE_ARRAY(world->marks, old, capacity);
  MOVE_ARRAY(world->paired, old, capacity);
  MOVE_ARRAY(world->generations, old, capacity);
  MOVE_ARRAY(world->displaced, old, capacity);
  MOVE_ARRAY(world->changed, old + 1, capacity + 1);
  free(world->block);
  world->block = block;
  world->capacity = (uint32_t)capacity;
  return true;
}

/// Keeps `end`, and the sets of free and removed indices, in line with a change of presence.
static void file_index(sb_world *world, uint32_t body, sb_presence from, sb_presence to) {
  if (body == world->end && from == SB_FREE) {
    world->end++;
  } else if (from != SB_PRESENT) {
    while (world->end <= body) sb_id_set_add(&world->free, world->end++);
    sb_id_set_remove(from == SB_FREE ? &world->free : &world->removed, body);
  }
  if (to == SB_PRESENT) return;
  sb_id_set_add(to == SB_FREE ? &world->free : &world->removed, body);
  while (world->end > 0 && sb_id_set_has(&world->free, world->end - 1))
    sb_id_set_remove(&world->free, --world->end);
}

void sb_write_body(sb_world *world, uint32_t body, sb_vec position, const sb_body_state *state) {
  sb_body_state *own = &world->bodies[body];
  sb_index *from = sb_index_of(world, own);
  sb_index *to = sb_index_of(world, state);
  if (own->presence != state->presence) file_index(world, body, own->presence, state->presence);
  if (from && from != to) {
    sb_index_remove(world, from, body);
    if (from->count == 0) world->occupied[sb_index_kind_of(own->flags)] &= ~(1U << own->layer);
    world->are_pairs_in_doubt = true;
  }
  *own = *state;
  world->positions[body] = position;
  world->generations[body] = state->generation;
  if (!to || !(state->flags & SB_FAST)) sb_drop_path(world, body);
  if (!to) return;
  sb_proxy *proxy = &world->proxies[body];
  proxy->layer = state->layer;
  proxy->flags = state->flags;
  proxy->is_map = state->shape->form == SB_FORM_TILEMAP;
  proxy->has_group = state->group != 0;
  proxy->has_mass = state->mass != 1;
  if ((state->flags & SB_STATIC) && (state->flags & SB_FAST))
    world->fast_static_layers |= 1U << state->layer;
  if (from != to) sb_index_insert(world, to, body);
  world->occupied[sb_index_kind_of(state->flags)] |= 1U << state->layer;
  sb_mark_changed(world, body, SB_MOVED | SB_TURNED | SB_RESIZED);
}

void sb_free_removed(sb_world *world) {
  while (world->removed.count > 0)
    sb_write_body(world, sb_id_set_lowest(&world->removed), (sb_vec){0}, &(sb_body_state){0});
}

void sb_apply_changes(sb_world *world) {
  uint32_t *changed = world->changed;
  uint8_t *pending = world->changes;
  sb_proxy *proxies = world->proxies;
  const sb_vec *positions = world->positions;
  uint8_t *marks = world->marks;
  sb_history *history = &world->history;
  uint32_t listed = history->tracks ? SB_DISPLACED | SB_STIRRED : SB_DISPLACED;
  for (uint32_t i = 1, count = changed[0]; i <= count; i++) {
    uint32_t body = changed[i];
    uint32_t changes = pending[body];
    pending[body] = 0;
    sb_proxy *proxy = &proxies[body];
    if (!proxy->is_indexed) continue;
    sb_index *index = &world->indexes[sb_index_kind_of(proxy->flags)][proxy->layer];
    sb_placed *placed = &proxy->placed;
    const sb_body_state *state = &world->bodies[body];
    placed->position = positions[body];
    if (changes & SB_TURNED) placed->rotation = sb_orientation_rotation(state->orientation);
    if (changes & SB_RESIZED) {
      placed->shape = state->shape;
      placed->scale = state->scale;
      proxy->reach = sb_placed_reach(placed);
      proxy->is_ball = placed->shape->form == SB_FORM_BALL;
      index->may_hold_compounds |= sb_is_compound(placed->shape);
    }
    if (!proxy->is_ball) world->bounds[body] = sb_placed_bounds(placed);
    uint32_t old_marks = marks[body];
    bool sweeps_turn = (changes & SB_TURNED) && (proxy->flags & SB_FAST);
    marks[body] = (uint8_t)(old_marks | listed | (sweeps_turn ? SB_REORIENTED : 0));
    if (!(old_marks & SB_DISPLACED)) world->displaced[world->displaced_count++] = body;
    if (listed & ~old_marks & SB_STIRRED) history->stirred[history->stirred_count++] = body;
    if (index->patience > 0) sb_index_move(world, index, body);
  }
  changed[0] = 0;
}

void sb_restart_sweep(sb_world *world, uint32_t body) {
  world->starts[body] = world->positions[body];
  world->bodies[body].start_orientation = world->bodies[body].orientation;
  sb_drop_path(world, body);
}

void sb_restart_sweeps(sb_world *world) {
  sb_apply_changes(world);
  uint8_t *marks = world->marks;
  sb_vec *starts = world->starts;
  const sb_vec *positions = world->positions;
  for (const uint32_t *body = world->displaced, *end = body + world->displaced_count; body < end;
       body++) {
    starts[*body] = positions[*body];
    if (marks[*body] & (SB_REORIENTED | SB_HAS_PATH)) sb_restart_sweep(world, *body);
    marks[*body] &= SB_STIRRED;
  }
  world->displaced_count = 0;
}

bool sb_place_tiles(const sb_world *world, uint32_t body, sb_tiles tiles, sb_placed *placed) {
  *placed = world->proxies[body].placed;
#if SB_DIM == 2
  if (sb_has_one_way_tiles(placed->shape)) {
    placed->shape = &sb_tilemap_of(placed->shape)->heads[tiles];
    return true;
  }
#endif
  return tiles != SB_ONE_WAY_TILES;
}
