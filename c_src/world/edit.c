// The calls that add, read, change and remove bodies.
#include "world/bodies.h"

/// Writes a checked definition over a body's state, and then that state into the world.
static sb_status write_def(sb_world *world, uint32_t body, const sb_body_def *def,
                           sb_body_state *state) {
  state->shape = def->shape;
  state->orientation = def->orientation;
  state->scale = def->scale;
  state->layer = (uint8_t)def->layer;
  state->flags = (uint8_t)def->flags;
  sb_index *index = sb_index_of(world, state);
  if (index != sb_index_of(world, &world->bodies[body]) && !sb_index_reserve(index, 1))
    return SB_CAPACITY;
  sb_write_body(world, body, def->position, state);
  return SB_OK;
}

sb_status sb_world_add(sb_world *world, const sb_body_def *def, sb_body_id *id) {
  sb_body_def valid = *def;
  if (!sb_check_def(&world->refusal, &valid)) return SB_INVALID_ARGUMENT;
  uint32_t body = world->free.count > 0 ? sb_id_set_lowest(&world->free) : world->end;
  // The index goes first: the arrays of a view must not move unless a body is added.
  sb_index *index = &world->indexes[sb_index_kind_of(valid.flags)][valid.layer];
  if (body == SB_MAX_BODIES || !sb_index_reserve(index, 1) || !sb_reserve_bodies(world, body + 1))
    return SB_CAPACITY;
  world->generation = world->generation % UINT32_MAX + 1;
  sb_body_state state = {.generation = world->generation,
                         .presence = SB_PRESENT,
                         .start = valid.position,
                         .start_orientation = valid.orientation};
  if (id) *id = (sb_body_id){body, state.generation};
  return write_def(world, body, &valid, &state);
}

static bool is_paired(sb_world *world, uint32_t body) {
  bool *paired = world->paired;
  if (!world->is_paired_current) {
    __builtin_memset(paired, 0, world->capacity);
    const uint64_t *keys = world->pairs.keys.items;
    for (uint32_t i = 0, count = world->pairs.keys.count; i < count; i++)
      paired[sb_key_a(keys[i])] = paired[sb_key_b(keys[i])] = true;
    world->is_paired_current = true;
  }
  return paired[body];
}

void sb_world_remove(sb_world *world, sb_body_id id) {
  if (!sb_is_present(world, id)) return;
  sb_body_state state = world->bodies[id.index];
  state.presence = world->phase != SB_IDLE || is_paired(world, id.index) ? SB_REMOVED : SB_FREE;
  sb_write_body(world, id.index, world->positions[id.index], &state);
}

void sb_world_clear(sb_world *world) {
  for (uint32_t body = 0; body < world->end; body++) sb_world_remove(world, sb_id_of(world, body));
}

uint32_t sb_world_body_count(const sb_world *world) {
  return world->end - world->free.count - world->removed.count;
}

sb_body_id sb_world_body(const sb_world *world, uint32_t index) {
  bool is_present = index < world->end && world->bodies[index].presence == SB_PRESENT;
  return is_present ? sb_id_of(world, index) : (sb_body_id){0};
}

sb_status sb_body_get(const sb_world *world, sb_body_id id, sb_body_def *def) {
  if (!sb_is_present(world, id)) return SB_REMOVED_BODY;
  const sb_body_state *state = &world->bodies[id.index];
  *def = (sb_body_def){state->shape,       world->positions[id.index],
                       state->orientation, state->scale,
                       state->layer,       state->flags};
  return SB_OK;
}

sb_status sb_body_set(sb_world *world, sb_body_id id, const sb_body_def *def) {
  if (!sb_is_present(world, id)) return SB_REMOVED_BODY;
  sb_body_def valid = *def;
  if (!sb_check_def(&world->refusal, &valid)) return SB_INVALID_ARGUMENT;
  // A body that has kept no start, or becomes fast, starts from where it was before this call.
  uint32_t old_flags = world->bodies[id.index].flags;
  if (!(old_flags & SB_KEEPS_START) || (valid.flags & ~old_flags & SB_FAST))
    sb_restart_sweep(world, id.index);
  sb_body_state state = world->bodies[id.index];
  return write_def(world, id.index, &valid, &state);
}

sb_status sb_body_set_position(sb_world *world, sb_body_id id, sb_vec position) {
  if (!sb_is_present(world, id)) return SB_REMOVED_BODY;
  if (!sb_check_vector(&world->refusal, "position", position)) return SB_INVALID_ARGUMENT;
  world->positions[id.index] = sb_canonical(position);
  sb_mark_changed(world, id.index, SB_MOVED);
  return SB_OK;
}

sb_status sb_body_set_orientation(sb_world *world, sb_body_id id, sb_orientation orientation) {
  if (!sb_is_present(world, id)) return SB_REMOVED_BODY;
  if (!sb_check_orientation(&world->refusal, &orientation)) return SB_INVALID_ARGUMENT;
  world->bodies[id.index].orientation = orientation;
  sb_mark_changed(world, id.index, SB_TURNED);
  return SB_OK;
}

sb_status sb_body_teleport(sb_world *world, sb_body_id id, sb_vec position) {
  sb_status status = sb_body_set_position(world, id, position);
  if (status == SB_OK) sb_restart_sweep(world, id.index);
  return status;
}
