// What the queries share. Each looks up candidates, tests them exactly, and puts what it keeps in
// an order that does not depend on the indexes.
#pragma once

#include "world/blockers.h"
#include "world/lookup.h"

typedef struct sb_query {
  sb_lookup lookup;
  sb_world *world;
  /// The bodies that it excludes are marked for as long as it runs.
  sb_query_filter filter;
  /// A body that is cast never hits itself. Otherwise this is SB_NO_BODY.
  uint32_t self;
  uint32_t ignored_flags;
  /// The filter goes by more than layers.
  bool is_choosy;
  bool has_failed;
  /// What is asked about. Each query sets those that it needs.
  sb_vec point, motion;
  const sb_bounds *bounds;
  const sb_placed *placed;
  uint32_t most;
  /// Where only one hit is wanted, the first so far. Otherwise hits are kept in the world's lists.
  sb_rank first;
  sb_hit first_hit;
} sb_query;

/// It comes after any hit.
#define SB_NO_FIRST ((sb_rank){2, SB_NO_BODY, 0})

/// The visitor of rays and casts.
void sb_visit_path(sb_walk *walk, uint32_t body);

/// Has the cache fetch what tests of some bodies will read, all at once and not in turn.
void sb_prefetch_bodies(const sb_world *world, const uint32_t *bodies, uint32_t count);

void sb_mark_excluded(const sb_query *ask, bool is_excluded);

SB_INLINE void sb_begin_query(sb_query *ask, sb_world *world, const sb_query_filter *filter,
                              void (*visit)(sb_walk *, uint32_t), double limit) {
  const sb_query_filter *own = &ask->filter;
  ask->filter = filter ? *filter : (sb_query_filter){.layers = SB_ALL_LAYERS};
  ask->lookup = (sb_lookup){{.visit = visit, .limit = limit}, own->layers, own->layers};
  ask->world = world;
  ask->ignored_flags = own->skips_sensors * SB_SENSOR | own->skips_one_way * SB_ONE_WAY;
  ask->is_choosy = ask->ignored_flags || own->exclude.generation || own->other_count;
  ask->has_failed = false;
  if (ask->is_choosy) sb_mark_excluded(ask, true);
  world->found.count = world->hits.count = world->ranks.count = 0;
}

SB_INLINE sb_status sb_refuse_query(uint32_t *count) {
  *count = 0;
  return SB_INVALID_ARGUMENT;
}

/// Ends a query that has listed `found` bodies.
sb_status sb_finish_query(const sb_query *ask, bool had_memory, uint32_t found, uint32_t *count);

/// Ends one that has kept its finds in the world's ranks: it sorts them, and lists their bodies.
/// Their hits, if they have any, follow the same order.
sb_status sb_list_ranked(const sb_query *ask, uint32_t *count);

/// Adds an item to a list, or ends the query as a failure.
SB_INLINE void *sb_query_push(sb_query *ask, sb_list *list, size_t item_bytes) {
  void *item = sb_list_push(list, item_bytes);
  if (!item) {
    ask->has_failed = true;
    ask->lookup.walk.limit = -1;
  }
  return item;
}

SB_INLINE bool sb_admits(const sb_query *ask, uint32_t body) {
  const sb_world *world = ask->world;
  return !ask->is_choosy ||
         !((world->marks[body] & SB_EXCLUDED) || (world->proxies[body].flags & ask->ignored_flags));
}

/// What the filter leaves of a body, which is written to `room`; or NULL.
SB_INLINE const sb_placed *sb_admitted_shape(const sb_query *ask, uint32_t body, sb_placed *room) {
  if (!sb_admits(ask, body)) return NULL;
  if (ask->filter.skips_one_way)
    sb_place_tiles(ask->world, body, SB_SOLID_TILES, room);
  else
    *room = sb_body_placed(ask->world, body);
  return room;
}

/// Whether the filter leaves out a body that holds the point, for only touching it.
SB_INLINE bool sb_skips_touch(const sb_query *ask, const sb_placed *placed) {
  if (!ask->filter.skips_touching) return false;
  sb_placed point = sb_placed_point(ask->point);
  return !sb_penetrates(&point, placed);
}
