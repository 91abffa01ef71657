// Takes in what has been written to bodies since the last look, and starts their sweeps afresh.
#include "world/bodies.h"

#define LEAST_MASS_MOVE 32U
#define VECTOR_BYTES 16U

/// Follows a change of more than a ball's position.
static SB_NOINLINE void reshape(sb_world *world, uint32_t body, uint32_t changes) {
  sb_proxy *proxy = &world->proxies[body];
  sb_figure *figure = &world->figures[body];
  const sb_body_state *state = &world->bodies[body];
  if (changes & SB_TURNED) {
    figure->rotation = sb_orientation_rotation(state->orientation);
    if (proxy->flags & SB_FLIPS) {
      sb_placed plain = {state->shape, .rotation = figure->rotation};
      figure->rotation = sb_flipped(&plain, proxy->flags).rotation;
    }
    if (proxy->flags & SB_FAST) world->marks[body] |= SB_REORIENTED;
  }
  if (changes & SB_RESIZED) {
    figure->shape = sb_flipped_shape(state->shape, proxy->flags);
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

/// Lists those of some bodies that lack a mark, and gives them it. Returns the list's new length.
static uint32_t list_unmarked(uint8_t *marks, uint8_t mark, const uint32_t *bodies, uint32_t count,
                              uint32_t *list, uint32_t length) {
  for (const uint32_t *body = bodies; body < bodies + count; body++) {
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

/// A bit for each of 16 bytes that is above a value.
SB_INLINE uint32_t bytes_above(const uint8_t *bytes, int8_t value) {
  return wasm_i8x16_bitmask(wasm_i8x16_gt(wasm_v128_load(bytes), wasm_i8x16_splat(value)));
}

/// Lists the first body of each block that has a change, clears those notes, and returns how many.
static uint32_t take_changed_blocks(const sb_world *world, uint32_t *firsts) {
  uint8_t *blocks = world->changed_blocks + 1;
  uint32_t count = 0;
  for (uint32_t at = 0; at < world->capacity / SB_CHANGE_BLOCK; at += VECTOR_BYTES) {
    for (uint32_t found = bytes_above(blocks + at, 0); found; found &= found - 1) {
      blocks[at + sb_first_lane(found)] = 0;
      firsts[count++] = (at + sb_first_lane(found)) * SB_CHANGE_BLOCK;
    }
  }
  world->changed_blocks[0] = 0;
  return count;
}

/// Whether so many bodies have changed that it pays to count all as displaced, and nothing but a
/// step has a use for the move of a ball.
static bool is_mass_move(const sb_world *world, const uint32_t *firsts, uint32_t block_count) {
  uint32_t least = LEAST_MASS_MOVE + world->end / 4;
  if (block_count * SB_CHANGE_BLOCK < least || world->fast_count > 0 || world->history.tracks)
    return false;
  for (uint32_t left = world->occupied[SB_MOVING_INDEX]; left; left &= left - 1)
    if (world->indexes[sb_first_lane(left)].patience > 0) return false;
  uint32_t count = 0;
  for (uint32_t i = 0; i < block_count && count < least; i++) {
    for (uint32_t at = firsts[i]; at < firsts[i] + SB_CHANGE_BLOCK; at += VECTOR_BYTES)
      count += (uint32_t)__builtin_popcount(bytes_above(world->changes + at, 0));
  }
  return count >= least;
}

/// Lists a block's changed bodies or, in a mass move, only those that need more than to be
/// displaced.
SB_INLINE uint32_t list_block(const sb_world *world, uint32_t first, bool is_mass,
                              uint32_t *bodies) {
  uint32_t count = 0;
  for (uint32_t at = first; at < first + SB_CHANGE_BLOCK; at += VECTOR_BYTES) {
    uint32_t found = bytes_above(world->changes + at, 0);
    // SB_HAS_UPKEEP is the top bit, which is what a bitmask reads.
    if (is_mass)
      found &= bytes_above(world->changes + at, SB_MOVED) |
               wasm_i8x16_bitmask(wasm_v128_load(world->marks + at));
    for (; found; found &= found - 1) bodies[count++] = at + sb_first_lane(found);
  }
  return count;
}

static void apply_block(sb_world *world, uint32_t first, bool is_mass) {
  uint32_t bodies[SB_CHANGE_BLOCK];
  uint32_t count = list_block(world, first, is_mass, bodies);
  sb_history *history = &world->history;
  if (history->tracks)
    history->stirred_count = list_unmarked(world->marks, SB_STIRRED, bodies, count,
                                           history->stirred, history->stirred_count);
  world->displaced_count = list_unmarked(world->marks, SB_DISPLACED, bodies, count,
                                         world->displaced, world->displaced_count);
  uint8_t *changes = world->changes;
  for (uint32_t i = 0; i < count; i++) apply_change(world, bodies[i], changes[bodies[i]]);
  SB_UNROLL for (uint32_t at = 0; at < SB_CHANGE_BLOCK; at += VECTOR_BYTES) {
    wasm_v128_store(changes + first + at, wasm_i8x16_splat(0));
  }
}

void sb_apply_changes(sb_world *world) {
  if (!world->changed_blocks[0]) return;
  if (world->are_all_displaced && world->fast_count > 0) list_all_as_displaced(world);
  uint32_t *firsts = world->block_list;
  uint32_t count = take_changed_blocks(world, firsts);
  bool is_mass = is_mass_move(world, firsts, count);
  world->are_all_displaced |= is_mass;
  for (uint32_t i = 0; i < count; i++) apply_block(world, firsts[i], is_mass);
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
