// Reads and writes the positions of many bodies at once.
#include "sweepbox/arrays.h"

#include "world/bodies.h"

static bool are_present(const sb_world *world, const sb_body_columns *columns, uint32_t *culprit) {
  const sb_proxy *proxies = world->proxies;
  const uint32_t *indices = columns->indices;
  for (uint32_t i = 0, count = columns->count, end = world->end; i < count; i++) {
    if (indices[i] < end && proxies[indices[i]].is_present) continue;
    *culprit = i;
    return false;
  }
  return true;
}

SB_INLINE sb_vec position_at(const sb_body_columns *columns, uint32_t i) {
  sb_vec position;
  SB_EACH_AXIS(axis) position.at[axis] = columns->position[axis][i];
  return position;
}

/// How many rows, from the first, a quick look shows to have valid positions.
static uint32_t count_plainly_valid(sb_body_columns columns) {
  v128_t valid = wasm_i32x4_splat(-1);
  uint32_t even = columns.count & ~1U;
  for (uint32_t i = 0; i < even; i += 2) {
    SB_EACH_AXIS(axis) {
      v128_t sizes = wasm_f64x2_abs(wasm_v128_load(columns.position[axis] + i));
      valid = wasm_v128_and(valid, wasm_f64x2_le(sizes, wasm_f64x2_splat(SB_MAX_COORDINATE)));
    }
  }
  return wasm_i32x4_all_true(valid) ? even : 0;
}

static bool are_valid(sb_refusal *refusal, const sb_body_columns *columns, uint32_t *culprit) {
  for (*culprit = count_plainly_valid(*columns); *culprit < columns->count; ++*culprit)
    if (!sb_check_vector(refusal, "position", position_at(columns, *culprit))) return false;
  for (*culprit = 0; columns->orientations && *culprit < columns->count; ++*culprit) {
    sb_orientation orientation = columns->orientations[*culprit];
    if (!sb_check_orientation(refusal, &orientation)) return false;
  }
  return true;
}

// A body that is given the pose that it has stays idle.

static void write_positions(sb_world *world, sb_body_columns columns) {
  sb_vec *positions = world->positions;
  uint8_t *changes = world->changes;
  uint8_t *blocks = world->changed_blocks + 1;
  for (uint32_t i = 0; i < columns.count; i++) {
    uint32_t body = columns.indices[i];
    sb_vec position = sb_canonical(position_at(&columns, i));
    if (sb_same_point(position, positions[body])) continue;
    positions[body] = position;
    blocks[body / SB_CHANGE_BLOCK] = 1;
    changes[body] |= SB_MOVED;
  }
  world->changed_blocks[0] = 1;
}

static void write_orientations(sb_world *world, sb_body_columns columns) {
  for (uint32_t i = 0; i < columns.count; i++) {
    uint32_t body = columns.indices[i];
    sb_orientation orientation = columns.orientations[i];
    sb_check_orientation(&world->refusal, &orientation);
    if (sb_same_orientation(orientation, world->bodies[body].orientation)) continue;
    world->bodies[body].orientation = orientation;
    sb_mark_changed(world, body, SB_TURNED);
  }
}

sb_status sb_world_set_positions(sb_world *world, const sb_body_columns *columns,
                                 uint32_t *culprit) {
  if (!are_present(world, columns, culprit)) return SB_REMOVED_BODY;
  if (!are_valid(&world->refusal, columns, culprit)) return SB_INVALID_ARGUMENT;
  write_positions(world, *columns);
  if (columns->orientations) write_orientations(world, *columns);
  return SB_OK;
}

sb_status sb_world_get_positions(const sb_world *world, const sb_body_columns *columns,
                                 uint32_t *culprit) {
  if (!are_present(world, columns, culprit)) return SB_REMOVED_BODY;
  const sb_body_columns own = *columns;
  for (uint32_t i = 0; i < own.count; i++) {
    uint32_t body = own.indices[i];
    SB_EACH_AXIS(axis) own.position[axis][i] = world->positions[body].at[axis];
    if (own.orientations) own.orientations[i] = world->bodies[body].orientation;
  }
  return SB_OK;
}
