#include "world/bodies.h"

#include <stdlib.h>

#if SB_DIM == 2
#include "shape/2d/tilemap/tilemap.h"
#endif

#define LEAST_CAPACITY 64U
#define CACHE_LINE 64U
#define LEAST_MASS_MOVE 32U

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
  // The last 4 bytes are for `changes`, `marks` and `paired`, and for a bit in each of the sets.
  size_t body_bytes = sizeof(sb_proxy) + sizeof(sb_figure) + sizeof(sb_body_state) +
                      sizeof(sb_vec[2]) + sizeof(sb_bounds) + sizeof(uint32_t[3]) + 4;
  uint8_t *block = calloc(1, capacity * body_bytes + CACHE_LINE);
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
  MOVE_ARRAY(world->changed, old + 1, capacity + 1);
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

/// Follows a change of more than a ball's position.
static SB_NOINLINE void reshape(sb_world *world, uint32_t body, uint32_t changes) {
  sb_proxy *proxy = &world->proxies[body];
  sb_figure *figure = &world->figures[body];
  const sb_body_state *state = &world->bodies[body];
  if (changes & SB_TURNED) {
    figure->rotation = sb_orientation_rotation(state->orientation);
    if (proxy->flags & SB_FAST) world->marks[body] |= SB_REORIENTED;
  }
  if (changes & SB_RESIZED) {
    figure->shape = state->shape;
    figure->scale = state->scale;
    proxy->reach = state->shape->reach * state->scale;
    proxy->is_ball = state->shape->form == SB_FORM_BALL;
    if (sb_is_compound(state->shape) && proxy->index != SB_NO_INDEX)
      world->indexes[proxy->index].compound_layers |= 1U << proxy->layer;
  }
  bool has_upkeep = !proxy->is_ball || (proxy->flags & SB_STATIC);
  world->marks[body] = (world->marks[body] & ~SB_HAS_UPKEEP) | has_upkeep * SB_HAS_UPKEEP;
  if (proxy->is_ball) return;
  sb_placed placed = sb_body_placed(world, body);
  world->bounds[body] = sb_placed_bounds(&placed);
}

/// Lists the changed bodies that lack a mark, and gives them it. Returns the list's new length.
static uint32_t list_changed(const sb_world *world, uint8_t mark, uint32_t *list, uint32_t length) {
  uint8_t *marks = world->marks;
  for (const uint32_t *body = world->changed + 1, *end = body + world->changed[0]; body < end;
       body++) {
    if (marks[*body] & mark) continue;
    marks[*body] |= mark;
    list[length++] = *body;
  }
  return length;
}

static void list_all_as_displaced(sb_world *world) {
  for (uint32_t body = 0; body < world->end; body++) {
    if (!(world->marks[body] & SB_DISPLACED)) world->displaced[world->displaced_count++] = body;
    world->marks[body] |= SB_DISPLACED;
  }
  world->are_all_displaced = false;
}

SB_INLINE void apply_change(sb_world *world, uint32_t body, uint32_t changes) {
  const sb_proxy *proxy = &world->proxies[body];
  if ((changes != SB_MOVED || !proxy->is_ball) && proxy->is_present) reshape(world, body, changes);
  if (proxy->index != SB_NO_INDEX && world->indexes[proxy->index].patience > 0)
    sb_index_move(world, &world->indexes[proxy->index], body);
}

/// Whether it is quicker to go through all the bodies in order than through the changed ones, and
/// nothing but a step has a use for the move of a ball.
static bool is_mass_move(const sb_world *world) {
  if (world->changed[0] < LEAST_MASS_MOVE + world->capacity / 8 || world->fast_count > 0)
    return false;
  for (uint32_t left = world->occupied[SB_MOVING_INDEX]; left; left &= left - 1)
    if (world->indexes[sb_first_lane(left)].patience > 0) return false;
  return true;
}

static void apply_mass_move(sb_world *world) {
  for (uint32_t first = 0; first < world->capacity; first += sizeof(v128_t)) {
    uint8_t changes[sizeof(v128_t)];
    v128_t pending = wasm_v128_load(world->changes + first);
    wasm_v128_store(changes, pending);
    wasm_v128_store(world->changes + first, wasm_i8x16_splat(0));
    // SB_HAS_UPKEEP is the top bit, so a bitmask reads it.
    uint32_t complex = wasm_i8x16_bitmask(wasm_i8x16_gt(pending, wasm_i8x16_splat(SB_MOVED))) |
                       (wasm_i8x16_bitmask(wasm_i8x16_gt(pending, wasm_i8x16_splat(0))) &
                        wasm_i8x16_bitmask(wasm_v128_load(world->marks + first)));
    for (; complex; complex &= complex - 1)
      apply_change(world, first + sb_first_lane(complex), changes[sb_first_lane(complex)]);
  }
  world->are_all_displaced = true;
}

void sb_apply_changes(sb_world *world) {
  sb_history *history = &world->history;
  if (history->tracks)
    history->stirred_count =
        list_changed(world, SB_STIRRED, history->stirred, history->stirred_count);
  if (world->are_all_displaced && world->fast_count > 0) list_all_as_displaced(world);
  if (is_mass_move(world)) {
    apply_mass_move(world);
  } else {
    world->displaced_count =
        list_changed(world, SB_DISPLACED, world->displaced, world->displaced_count);
    uint8_t *pending = world->changes;
    for (const uint32_t *body = world->changed + 1, *end = body + world->changed[0]; body < end;
         body++) {
      uint32_t changes = pending[*body];
      pending[*body] = 0;
      apply_change(world, *body, changes);
    }
  }
  world->changed[0] = 0;
}

void sb_restart_sweep(sb_world *world, uint32_t body) {
  world->starts[body] = world->positions[body];
  world->bodies[body].start_orientation = world->bodies[body].orientation;
  sb_drop_path(world, body);
}

void sb_restart_sweeps(sb_world *world, bool has_just_paired) {
  sb_apply_changes(world);
  uint8_t *marks = world->marks;
  sb_vec *starts = world->starts;
  const sb_vec *positions = world->positions;
  if (world->are_all_displaced) __builtin_memcpy(starts, positions, world->end * sizeof *starts);
  world->are_all_displaced &= !has_just_paired;
  uint32_t *kept = world->displaced;
  bool has_fast = world->fast_count > 0;
  for (const uint32_t *next = kept, *end = next + world->displaced_count; next < end; next++) {
    uint32_t body = *next;
    uint32_t own = marks[body];
    bool is_complex = own & (SB_REORIENTED | SB_HAS_PATH);
    bool stays = !has_just_paired || is_complex ||
                 (has_fast && (world->proxies[body].flags & SB_FAST) &&
                  !sb_same_point(starts[body], positions[body]));
    starts[body] = positions[body];
    if (is_complex) sb_restart_sweep(world, body);
    marks[body] =
        (uint8_t)((own & (SB_STIRRED | SB_DEFERS | SB_HAS_UPKEEP)) | stays * SB_DISPLACED);
    *kept = body;
    kept += stays;
  }
  world->displaced_count = (uint32_t)(kept - world->displaced);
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
