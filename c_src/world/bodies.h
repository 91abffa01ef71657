// A world's bodies: writing their state, and keeping all that follows from it up to date.
#pragma once

#include "world/check.h"
#include "world/state.h"

/// How a body has changed, besides SB_MOVED.
enum { SB_TURNED = 2, SB_RESIZED = 4 };

/// The flags of the bodies that keep their `start`.
#define SB_KEEPS_START (SB_FAST | SB_ONE_WAY)

/// Whether an id names a body that has not been removed.
SB_INLINE bool sb_is_present(const sb_world *world, sb_body_id id) {
  return id.index < world->end && world->bodies[id.index].generation == id.generation &&
         world->bodies[id.index].presence == SB_PRESENT;
}

SB_INLINE sb_body_id sb_id_of(const sb_world *world, uint32_t body) {
  return (sb_body_id){body, world->generations[body]};
}

/// The index that a body belongs in; NULL unless it is present.
SB_INLINE sb_index *sb_index_of(sb_world *world, const sb_body_state *state) {
  if (state->presence != SB_PRESENT) return NULL;
  return &world->indexes[sb_index_kind_of(state->flags)][state->layer];
}

/// Makes room for the indices below `end`. False if memory ran out.
bool sb_reserve_bodies(sb_world *world, uint32_t end);

/// Replaces the whole state of an index, whether it was or becomes free, present or removed. There
/// must be room for it in the world, and in any index that it joins.
void sb_write_body(sb_world *world, uint32_t body, sb_vec position, const sb_body_state *state);

/// Frees the indices of the removed bodies, once no pair names them.
void sb_free_removed(sb_world *world);

/// Call it after writing a body's position (SB_MOVED), orientation (SB_TURNED), or shape or scale
/// (SB_RESIZED).
SB_INLINE void sb_mark_changed(sb_world *world, uint32_t body, uint8_t changes) {
  if (!world->changes[body]) world->changed[++world->changed[0]] = body;
  world->changes[body] |= changes;
}

/// Starts a body's next sweep where it is.
SB_INLINE void sb_restart_sweep(sb_world *world, uint32_t body) {
  world->bodies[body].start = world->positions[body];
  world->bodies[body].start_orientation = world->bodies[body].orientation;
}

/// Brings proxies, bounds and indexes up to date. Call it before reading any of them.
void sb_apply_changes(sb_world *world);

/// Starts every sweep afresh.
void sb_restart_sweeps(sb_world *world);

/// Bounds that hold whatever touches the body.
SB_INLINE sb_bounds sb_body_bounds(const sb_world *world, uint32_t body) {
  const sb_proxy *proxy = &world->proxies[body];
  return proxy->is_ball ? sb_ball_bounds(proxy->placed.position, proxy->reach)
                        : world->bounds[body];
}
