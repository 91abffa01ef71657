// A world's bodies: writing their state, and keeping all that follows from it up to date.
#pragma once

#include "world/check.h"
#include "world/state.h"

/// How a body has changed, besides SB_MOVED.
enum { SB_TURNED = 2, SB_RESIZED = 4 };

/// Whether an id names a body that has not been removed.
SB_INLINE bool sb_is_present(const sb_world *world, sb_body_id id) {
  return id.index < world->end && world->generations[id.index] == id.generation &&
         world->proxies[id.index].is_present;
}

SB_INLINE sb_body_id sb_id_of(const sb_world *world, uint32_t body) {
  return (sb_body_id){body, world->generations[body]};
}

SB_INLINE bool sb_share_group(const sb_world *world, uint32_t a, uint32_t b) {
  return world->proxies[a].has_group && world->bodies[a].group == world->bodies[b].group;
}

/// Like the proxies and the bounds, it is right only once the changes have been applied.
SB_INLINE sb_placed sb_body_placed(const sb_world *world, uint32_t body) {
  const sb_figure *figure = &world->figures[body];
  return (sb_placed){figure->shape, world->positions[body], figure->rotation, figure->scale};
}

SB_INLINE double sb_body_slack(const sb_world *world, uint32_t body) {
  return sb_slack(world->positions[body], world->proxies[body].reach);
}

/// Only some of a map's tiles, if it has tiles of both kinds. Otherwise the shape itself.
const sb_shape *sb_shape_with_tiles(const sb_shape *shape, sb_tiles tiles);

/// A body as it is placed, or only some of its tiles if it is a map. Returns false if it has none.
bool sb_place_tiles(const sb_world *world, uint32_t body, sb_tiles tiles, sb_placed *placed);

/// Whether a body is one-way, or the tile of it is. That may be SB_NO_TILE.
bool sb_is_one_way(const sb_world *world, uint32_t body, int32_t tile);

/// The index that a body belongs in, or SB_NO_INDEX.
SB_INLINE uint8_t sb_index_of(const sb_body_state *state) {
  return state->presence == SB_PRESENT ? sb_index_number(state->flags, state->layer) : SB_NO_INDEX;
}

/// Makes room for more bodies in an index, which may be SB_NO_INDEX. False if memory ran out.
SB_INLINE bool sb_reserve_in(sb_world *world, uint32_t index, uint32_t extra) {
  return index == SB_NO_INDEX || sb_index_reserve(&world->indexes[index], extra);
}

/// Copies a checked definition, but for its position.
SB_INLINE void sb_set_def(sb_body_state *state, const sb_body_def *def) {
  state->shape = def->shape;
  state->orientation = def->orientation;
  state->scale = def->scale;
  state->layer = (uint8_t)def->layer;
  state->flags = (uint8_t)def->flags;
  state->mass = def->mass;
  state->group = def->group;
  state->facing = def->facing;
}

/// Makes room for the indices below `end`. False if memory ran out.
bool sb_reserve_bodies(sb_world *world, uint32_t end);

/// Replaces the whole state of an index, whether it was or becomes free, present or removed. There
/// must be room for it in the world, and in any index that it joins.
void sb_write_body(sb_world *world, uint32_t body, sb_vec position, const sb_body_state *state);

/// The same for nothing but SB_DISABLED, of a present body.
void sb_write_enabled(sb_world *world, uint32_t body, bool is_enabled);

/// Frees the indices of the removed bodies, once no pair names them.
void sb_free_removed(sb_world *world);

/// Call it after writing a body's position (SB_MOVED), orientation (SB_TURNED), or shape or scale
/// (SB_RESIZED).
SB_INLINE void sb_mark_changed(sb_world *world, uint32_t body, uint8_t changes) {
  world->changes[body] |= changes;
  world->changed_blocks[0] = world->changed_blocks[1 + body / SB_CHANGE_BLOCK] = 1;
}

/// Starts a body's next sweep where it is.
void sb_restart_sweep(sb_world *world, uint32_t body);

/// Brings proxies, bounds and indexes up to date. Call it before reading any of them.
void sb_apply_changes(sb_world *world);

/// Starts every sweep afresh. If a step has just found the pairs, the bodies also become idle, but
/// for those that it swept: the next step would give them other contacts.
void sb_restart_sweeps(sb_world *world, bool has_just_paired);

/// Bounds that hold whatever touches the body.
SB_INLINE sb_bounds sb_body_bounds(const sb_world *world, uint32_t body) {
  const sb_proxy *proxy = &world->proxies[body];
  return proxy->is_ball ? sb_ball_bounds(world->positions[body], proxy->reach)
                        : world->bounds[body];
}
