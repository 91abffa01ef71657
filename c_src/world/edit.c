// The calls that add, read, change and remove bodies.
#include "world/pairs/contacts.h"

/// Takes the memory that a body of this definition needs, other than its own place in the arrays.
static bool make_room(sb_world *world, const sb_body_def *def) {
  return sb_reserve_in(world, sb_index_number(def->flags, def->layer), 1) &&
         (!sb_may_lift(def->shape->form == SB_FORM_TILEMAP, def->flags) ||
          sb_reserve_tracks(world, world->capacity));
}

/// Writes a checked definition over a body's state, and then that state into the world.
static void write_def(sb_world *world, uint32_t body, const sb_body_def *def, sb_body_state state) {
  sb_set_def(&state, def);
  sb_write_body(world, body, def->position, &state);
}

/// For a body that has appeared where it is: it has swept through nothing, and pushes no mover.
static void start_afresh(sb_world *world, uint32_t body) {
  sb_restart_sweep(world, body);
  sb_restart_track(world, body);
}

sb_status sb_world_add(sb_world *world, const sb_body_def *def, sb_body_id *id) {
  sb_body_def valid = *def;
  if (!sb_check_def(&world->refusal, &valid)) return SB_INVALID_ARGUMENT;
  uint32_t body = world->free.count > 0 ? sb_id_set_lowest(&world->free) : world->end;
  // The arrays of a view go last, as they must not move unless a body is added.
  if (body == SB_MAX_BODIES || !make_room(world, &valid) || !sb_reserve_bodies(world, body + 1))
    return SB_CAPACITY;
  world->generation = world->generation % UINT32_MAX + 1;
  if (id) *id = (sb_body_id){body, world->generation};
  write_def(world, body, &valid,
            (sb_body_state){.generation = world->generation, .presence = SB_PRESENT});
  start_afresh(world, body);
  return SB_OK;
}

static bool is_paired(sb_world *world, uint32_t body) {
  bool *paired = world->paired;
  if (!world->is_paired_current) {
    __builtin_memset(paired, 0, world->capacity);
    for (const sb_pair *pair = world->pairs.items, *end = sb_pair_at(world, world->pairs.count);
         pair < end; pair++)
      paired[pair->a] = paired[pair->b] = true;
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
                       state->layer,       state->flags,
                       state->mass,        state->group,
                       state->facing};
  return SB_OK;
}

sb_status sb_body_set(sb_world *world, sb_body_id id, const sb_body_def *def) {
  if (!sb_is_present(world, id)) return SB_REMOVED_BODY;
  sb_body_def valid = *def;
  if (!sb_check_def(&world->refusal, &valid)) return SB_INVALID_ARGUMENT;
  const sb_body_state *old = &world->bodies[id.index];
  uint32_t changed_flags = valid.flags ^ old->flags;
  bool changes_kind = (changed_flags & ~SB_FLIPS) || valid.layer != old->layer ||
                      (valid.shape->form == SB_FORM_TILEMAP) != world->proxies[id.index].is_map;
  if (changes_kind && !make_room(world, &valid)) return SB_CAPACITY;
  if (valid.shape != old->shape || (changed_flags & SB_FLIPS)) sb_settle_contacts(world, id.index);
  bool is_switched = changed_flags & SB_DISABLED;
  // What a body did before it was fast, or was a blocker of this kind, does not count.
  if (valid.flags & ~old->flags & SB_FAST) sb_restart_sweep(world, id.index);
  if (changes_kind && !is_switched) sb_forget_shift(world, id.index);
  write_def(world, id.index, &valid, *old);
  if (is_switched) start_afresh(world, id.index);
  return SB_OK;
}

sb_status sb_body_set_enabled(sb_world *world, sb_body_id id, bool is_enabled) {
  if (!sb_is_present(world, id)) return SB_REMOVED_BODY;
  const sb_proxy *proxy = &world->proxies[id.index];
  if (is_enabled == (proxy->index != SB_NO_INDEX)) return SB_OK;
  if (is_enabled &&
      !sb_reserve_in(world, sb_index_number(proxy->flags & ~SB_DISABLED, proxy->layer), 1))
    return SB_CAPACITY;
  sb_write_enabled(world, id.index, is_enabled);
  start_afresh(world, id.index);
  return SB_OK;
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
  if (status != SB_OK) return status;
  start_afresh(world, id.index);
  if (world->phase == SB_TOUCHES && (world->bodies[id.index].flags & SB_FAST)) {
    world->marks[id.index] |= SB_DIVERTED;
    world->are_pairs_in_doubt = true;
  }
  return SB_OK;
}
