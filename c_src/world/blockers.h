// The bodies that stand in one body's way, as a set of solids.
#pragma once

#include "collide/solids.h"
#include "world/bodies.h"
#include "world/lookup.h"

typedef struct sb_blockers {
  sb_solids solids;
  sb_world *world;
  /// It does not block itself, and nor does its group. It may be SB_NO_BODY for a query.
  uint32_t body;
  uint32_t layers;
  /// Bodies with any of these flags are left out, and with SB_ONE_WAY so are one-way tiles. So are
  /// bodies that are marked as excluded.
  uint32_t ignored_flags;
  bool only_static;
  /// It may be NULL.
  bool (*leaves_out)(const struct sb_blockers *blockers, uint32_t body);
  /// Groups mean nothing, and what is one-way is as solid as the rest.
  bool is_query;
  /// The way that one-way bodies and tiles face, unless they have one of their own.
  sb_vec up;
  /// Memory ran out, and some were missed.
  bool has_failed;
} sb_blockers;

sb_blockers sb_blockers_of(sb_world *world, uint32_t body, uint32_t layers, uint32_t ignored_flags);

/// Whether a body is one of them.
bool sb_blocks(const sb_blockers *blockers, uint32_t body);

/// Of unit length, or zero.
sb_vec sb_facing_of(const sb_blockers *blockers, uint32_t body);

/// Returns whether to go on. It may start other visits.
typedef bool sb_body_visitor(void *context, uint32_t body);

/// Visits those whose bounds meet a box, in order of index, as that decides ties. Returns false if
/// there are more than `most`, or if the visitor did.
bool sb_visit_blockers(sb_blockers *blockers, const sb_bounds *bounds, uint32_t most,
                       sb_body_visitor *visit, void *context);

SB_INLINE void sb_exclude(sb_world *world, uint32_t body, bool is_excluded) {
  world->marks[body] = (world->marks[body] & ~SB_EXCLUDED) | is_excluded * SB_EXCLUDED;
}

/// The static bodies and solid tiles that a body meets.
SB_INLINE sb_blockers sb_walls_of(sb_world *world, uint32_t body) {
  uint32_t layers = world->def.meet[world->proxies[body].layer];
  sb_blockers walls = sb_blockers_of(world, body, layers, SB_SENSOR | SB_ONE_WAY);
  walls.only_static = true;
  return walls;
}
