#include "world/bodies.h"

#include <stdlib.h>

#if SB_DIM == 2
#include "shape/2d/tilemap/tilemap.h"
#endif

#define LEAST_CAPACITY SB_CHANGE_BLOCK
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
  sb_id_set *sets[] = {&world->free, &world->removed, &world->severed, &world->chosen};
  if (world->history.tracks && !sb_reserve_tracks(world, (uint32_t)capacity)) return false;
  // The last 4 bytes are for `changes`, `marks` and `paired`, and for the sets and the blocks.
  size_t body_bytes = sizeof(sb_proxy) + sizeof(sb_figure) + sizeof(sb_body_state) +
                      sizeof(sb_vec[2]) + sizeof(sb_bounds) + sizeof(uint32_t[2]) + 4;
  // One more line aligns the arrays, and one lets a vector run past the last.
  uint8_t *block = calloc(1, capacity * body_bytes + 2 * CACHE_LINE);
  if (!block) return false;
  uint8_t *next = block + (0 - (uintptr_t)block) % CACHE_LINE;
  MOVE_ARRAY(world->proxies, old, capacity);
  MOVE_ARRAY(world->figures, old, capacity);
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
  MOVE_ARRAY(world->block_list, 0, capacity / SB_CHANGE_BLOCK);
  MOVE_ARRAY(world->changed_blocks, 1 + old / SB_CHANGE_BLOCK, 1 + capacity / SB_CHANGE_BLOCK);
  for (size_t body = old; body < capacity; body++) world->proxies[body].index = SB_NO_INDEX;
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

static void leave_index(sb_world *world, uint32_t body) {
  sb_proxy *proxy = &world->proxies[body];
  sb_index_kind kind = sb_index_kind_of(proxy->flags);
  sb_index_remove(world, &world->indexes[proxy->index], body);
  if (--world->layer_counts[kind][proxy->layer] == 0)
    world->occupied[kind] &= ~(1U << proxy->layer);
  proxy->index = SB_NO_INDEX;
  world->are_pairs_in_doubt = true;
}

static void join_index(sb_world *world, uint32_t body) {
  sb_proxy *proxy = &world->proxies[body];
  sb_index_kind kind = sb_index_kind_of(proxy->flags);
  proxy->index = sb_index_number(proxy->flags, proxy->layer);
  sb_index *index = &world->indexes[proxy->index];
  sb_index_insert(world, index, body);
  world->layer_counts[kind][proxy->layer]++;
  world->occupied[kind] |= 1U << proxy->layer;
}

void sb_write_body(sb_world *world, uint32_t body, sb_vec position, const sb_body_state *state) {
  sb_body_state *own = &world->bodies[body];
  sb_proxy *proxy = &world->proxies[body];
  uint8_t index = sb_index_of(state);
  if (own->presence != state->presence) file_index(world, body, own->presence, state->presence);
  if (proxy->index != SB_NO_INDEX && (proxy->index != index || proxy->layer != state->layer)) {
    leave_index(world, body);
    if (index == SB_NO_INDEX) sb_id_set_include(&world->severed, body);
  }
  *own = *state;
  world->positions[body] = position;
  world->generations[body] = state->generation;
  world->map_count -= proxy->is_map;
  world->fast_count -= proxy->is_present && (proxy->flags & SB_FAST);
  proxy->is_present = state->presence == SB_PRESENT;
  proxy->is_map = proxy->is_present && state->shape->form == SB_FORM_TILEMAP;
  world->map_count += proxy->is_map;
  if (!proxy->is_present || !(state->flags & SB_FAST)) sb_drop_path(world, body);
  if (!proxy->is_present) return;
  proxy->layer = state->layer;
  proxy->flags = state->flags;
  world->fast_count += (state->flags & SB_FAST) != 0;
  proxy->has_group = state->group != 0;
  proxy->has_mass = state->mass != 1;
  if ((state->flags & SB_STATIC) && (state->flags & SB_FAST))
    world->fast_static_layers |= 1U << state->layer;
  if (proxy->index != index) join_index(world, body);
  sb_mark_changed(world, body, SB_MOVED | SB_TURNED | SB_RESIZED);
}

void sb_write_enabled(sb_world *world, uint32_t body, bool is_enabled) {
  sb_proxy *proxy = &world->proxies[body];
  proxy->flags = (proxy->flags & ~SB_DISABLED) | !is_enabled * SB_DISABLED;
  world->bodies[body].flags = proxy->flags;
  if (is_enabled) {
    join_index(world, body);
    sb_mark_changed(world, body, proxy->is_ball ? SB_MOVED : SB_MOVED | SB_RESIZED);
  } else {
    leave_index(world, body);
    sb_id_set_include(&world->severed, body);
  }
}

void sb_free_removed(sb_world *world) {
  while (world->removed.count > 0)
    sb_write_body(world, sb_id_set_lowest(&world->removed), (sb_vec){0}, &(sb_body_state){0});
}

const sb_shape *sb_shape_with_tiles(const sb_shape *shape, sb_tiles tiles) {
#if SB_DIM == 2
  if (sb_has_one_way_tiles(shape)) return &sb_tilemap_of(shape)->heads[tiles];
#endif
  (void)tiles;
  return shape;
}

bool sb_place_tiles(const sb_world *world, uint32_t body, sb_tiles tiles, sb_placed *placed) {
  *placed = sb_body_placed(world, body);
  const sb_shape *whole = placed->shape;
  placed->shape = sb_shape_with_tiles(whole, tiles);
  return tiles != SB_ONE_WAY_TILES || placed->shape != whole;
}

bool sb_is_one_way(const sb_world *world, uint32_t body, int32_t tile) {
#if SB_DIM == 2
  if (tile != SB_NO_TILE && sb_tile_is_one_way(world->figures[body].shape, tile)) return true;
#endif
  (void)tile;
  return world->proxies[body].flags & SB_ONE_WAY;
}
