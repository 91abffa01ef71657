// The queries. Each looks up candidates, tests them exactly, and puts what it keeps in an order
// that does not depend on the indexes.
#include "collide/collide.h"
#include "world/bodies.h"
#include "world/lookup.h"

/// A limit that admits every distance but an infinite one, which an empty tilemap has.
#define ANY_DISTANCE 1e100

typedef struct query {
  sb_lookup lookup;
  sb_world *world;
  /// Never found; or SB_NO_BODY.
  uint32_t excluded, self;
  bool has_failed;
  /// What is asked about. Each query sets those that it needs.
  sb_vec point, motion;
  const sb_bounds *bounds;
  const sb_placed *placed;
  uint32_t most;
} query;

SB_INLINE void begin(query *ask, sb_world *world, const sb_query_filter *filter,
                     void (*visit)(sb_walk *, uint32_t), double limit) {
  uint32_t layers = filter ? filter->layers : SB_ALL_LAYERS;
  ask->lookup = (sb_lookup){{visit, limit, NULL}, layers, layers};
  ask->world = world;
  ask->excluded =
      filter && sb_is_present(world, filter->exclude) ? filter->exclude.index : SB_NO_BODY;
  ask->has_failed = false;
  world->found.count = world->hits.count = world->ranks.count = 0;
}

static sb_status refuse(uint32_t *count) {
  *count = 0;
  return SB_INVALID_ARGUMENT;
}

static sb_status finish(sb_world *world, bool had_memory, uint32_t found, uint32_t *count) {
  world->found.count = had_memory ? found : 0;
  if (!had_memory) world->hits.count = 0;
  *count = sb_show_results(world);
  return had_memory ? SB_OK : SB_CAPACITY;
}

/// Adds an item to a list, or ends the query as a failure.
SB_INLINE void *push(query *ask, sb_list *list, size_t item_bytes) {
  void *item = sb_list_push(list, item_bytes);
  if (!item) {
    ask->has_failed = true;
    ask->lookup.walk.limit = -1;
  }
  return item;
}

static const sb_placed *placed_of(const query *ask, uint32_t body) {
  return &ask->world->proxies[body].placed;
}

// Overlaps.

SB_INLINE void choose(const query *ask, uint32_t body) {
  sb_id_set_add(&ask->world->chosen, body);
}

static sb_status find_overlaps(query *ask, const sb_bounds *bounds, uint32_t *count) {
  sb_world *world = ask->world;
  sb_look_over(world, bounds, &ask->lookup);
  if (ask->excluded != SB_NO_BODY && sb_id_set_has(&world->chosen, ask->excluded))
    sb_id_set_remove(&world->chosen, ask->excluded);
  uint32_t found = world->chosen.count;
  bool has_room = sb_list_reserve(&world->found, sizeof(uint32_t), found);
  sb_id_set_drain(&world->chosen, has_room ? world->found.items : NULL);
  return finish(world, has_room, found, count);
}

static void visit_point(sb_walk *walk, uint32_t body) {
  query *ask = (query *)walk;
  if (sb_point_distance(ask->point, placed_of(ask, body), 0) <= 0) choose(ask, body);
}

sb_status sb_world_query_point(sb_world *world, sb_vec point, const sb_query_filter *filter,
                               uint32_t *count) {
  if (!sb_check_vector(&world->refusal, "point", point)) return refuse(count);
  query ask;
  begin(&ask, world, filter, visit_point, 0);
  ask.point = point;
  sb_bounds around = sb_ball_bounds(point, 0);
  return find_overlaps(&ask, &around, count);
}

static void visit_bounds(sb_walk *walk, uint32_t body) {
  query *ask = (query *)walk;
  if (sb_overlaps_bounds(placed_of(ask, body), ask->bounds)) choose(ask, body);
}

sb_status sb_world_query_bounds(sb_world *world, const sb_bounds *bounds,
                                const sb_query_filter *filter, uint32_t *count) {
  for (uint32_t axis = 0; axis < SB_DIM; axis++) {
    if (bounds->min.at[axis] <= bounds->max.at[axis]) continue;
    world->refusal = __builtin_isnan(bounds->min.at[axis])
                         ? (sb_refusal){"min", axis, "a number, which may be infinite"}
                         : (sb_refusal){"max", axis, "a number no less than the minimum"};
    return refuse(count);
  }
  query ask;
  begin(&ask, world, filter, visit_bounds, 0);
  ask.bounds = bounds;
  // So most bodies need not be read at all, which saves two misses of the cache for each.
  ask.lookup.walk.crossed = &world->chosen;
  return find_overlaps(&ask, bounds, count);
}

static void visit_shape(sb_walk *walk, uint32_t body) {
  query *ask = (query *)walk;
  if (sb_overlaps(ask->placed, placed_of(ask, body))) choose(ask, body);
}

sb_status sb_world_query_shape(sb_world *world, const sb_placed *placed,
                               const sb_query_filter *filter, uint32_t *count) {
  if (!sb_check_placed(&world->refusal, placed)) return refuse(count);
  query ask;
  begin(&ask, world, filter, visit_shape, 0);
  ask.placed = placed;
  sb_bounds bounds = sb_placed_bounds(placed);
  return find_overlaps(&ask, &bounds, count);
}

// Queries with an order of their own. They keep their finds in the world's ranks.

/// Sorts the ranks, and lists their bodies. Their hits, if they have any, follow the same order.
static sb_status list_ranked(const query *ask, uint32_t *count) {
  sb_world *world = ask->world;
  uint32_t found = world->ranks.count;
  bool sorts_hits = world->hits.count > 1;
  bool has_room = !ask->has_failed && (found < 2 || sb_sort_ranks(&world->ranks)) &&
                  sb_list_reserve(&world->found, sizeof(uint32_t), found) &&
                  (!sorts_hits || sb_list_reserve(&world->hits, sizeof(sb_hit), 2 * found));
  const sb_rank *ranks = world->ranks.items;
  sb_hit *hits = world->hits.items;
  if (has_room && sorts_hits) __builtin_memcpy(hits + found, hits, found * sizeof *hits);
  for (uint32_t i = 0; has_room && i < found; i++) {
    ((uint32_t *)world->found.items)[i] = ranks[i].id;
    if (sorts_hits) hits[i] = hits[found + ranks[i].place];
  }
  return finish(world, has_room, found, count);
}

/// The ranks are a binary heap of the nearest so far, with the farthest of them on top.
static void visit_near(sb_walk *walk, uint32_t body) {
  query *ask = (query *)walk;
  if (body == ask->excluded) return;
  sb_rank own = {sb_point_distance(ask->point, placed_of(ask, body), walk->limit), body, 0};
  if (own.key > walk->limit) return;
  sb_list *ranks = &ask->world->ranks;
  bool is_full = ranks->count == ask->most;
  if (!is_full && !push(ask, ranks, sizeof own)) return;
  sb_rank *heap = ranks->items;
  if (is_full && sb_ranks_before(heap[0], own)) return;
  uint32_t at = is_full ? 0 : ranks->count - 1;
  for (; at > 0 && sb_ranks_before(heap[(at - 1) / 2], own); at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  for (uint32_t child = 1; is_full && child < ranks->count; child = 2 * at + 1) {
    child += child + 1 < ranks->count && sb_ranks_before(heap[child], heap[child + 1]);
    if (sb_ranks_before(heap[child], own)) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = own;
  if (ranks->count == ask->most) walk->limit = heap[0].key;
}

sb_status sb_world_nearest(sb_world *world, sb_vec point, uint32_t most, double max_distance,
                           const sb_query_filter *filter, uint32_t *count) {
  if (!sb_check_vector(&world->refusal, "point", point) ||
      !sb_require(&world->refusal, max_distance >= 0, "max_distance", "a number, 0 or more"))
    return refuse(count);
  query ask;
  begin(&ask, world, filter, visit_near, sb_min(max_distance, ANY_DISTANCE));
  ask.point = point;
  ask.most = most;
  if (most > 0) sb_look_near(world, point, &ask.lookup);
  return list_ranked(&ask, count);
}

static void visit_path(sb_walk *walk, uint32_t body) {
  query *ask = (query *)walk;
  sb_world *world = ask->world;
  if (body == ask->excluded || body == ask->self) return;
  sb_hit hit;
  // A cast knows nothing of the best hit so far, so that its bits cannot depend on the walk's
  // order.
  if (!sb_cast(ask->placed, ask->motion, placed_of(ask, body), &hit)) return;
  // A start inside comes before a touch at t = 0.
  sb_rank own = {hit.started_inside ? -1 : hit.t, body, world->hits.count};
  if (ask->most == 1) {
    if (world->ranks.count > 0 && sb_ranks_before(*(sb_rank *)world->ranks.items, own)) return;
    world->ranks.count = world->hits.count = 0;
    walk->limit = hit.t;
  }
  sb_rank *rank = push(ask, &world->ranks, sizeof own);
  sb_hit *kept = push(ask, &world->hits, sizeof hit);
  if (!rank || !kept) return;
  *rank = own;
  *kept = hit;
}

static sb_status cast(sb_world *world, const sb_placed *mover, sb_bounds bounds, sb_vec motion,
                      uint32_t self, uint32_t most, const sb_query_filter *filter,
                      uint32_t *count) {
  query ask;
  begin(&ask, world, filter, visit_path, 1);
  ask.placed = mover;
  ask.motion = motion;
  ask.self = self;
  ask.most = most;
  sb_look_along(world, &bounds, motion, &ask.lookup);
  return list_ranked(&ask, count);
}

sb_status sb_world_raycast(sb_world *world, sb_vec from, sb_vec to, bool all,
                           const sb_query_filter *filter, uint32_t *count) {
  if (!sb_check_vector(&world->refusal, "from", from) ||
      !sb_check_vector(&world->refusal, "to", to))
    return refuse(count);
  sb_placed point = sb_placed_point(from);
  return cast(world, &point, (sb_bounds){from, from}, sb_sub(to, from), SB_NO_BODY,
              all ? UINT32_MAX : 1, filter, count);
}

static sb_status cast_shape(sb_world *world, const sb_placed *mover, uint32_t self, sb_vec motion,
                            const sb_query_filter *filter, uint32_t *count) {
  if (!sb_check_placed(&world->refusal, mover) ||
      !sb_check_vector(&world->refusal, "motion", motion))
    return refuse(count);
  return cast(world, mover, sb_placed_bounds(mover), motion, self, 1, filter, count);
}

sb_status sb_world_cast(sb_world *world, const sb_placed *mover, sb_vec motion,
                        const sb_query_filter *filter, uint32_t *count) {
  return cast_shape(world, mover, SB_NO_BODY, motion, filter, count);
}

sb_status sb_world_cast_body(sb_world *world, sb_body_id id, sb_vec motion,
                             const sb_query_filter *filter, uint32_t *count) {
  *count = 0;
  if (!sb_is_present(world, id)) return SB_REMOVED_BODY;
  sb_apply_changes(world);
  return cast_shape(world, &world->proxies[id.index].placed, id.index, motion, filter, count);
}

// Results.

const sb_results *sb_world_results(const sb_world *world) {
  return &world->results;
}

sb_body_id sb_world_found(const sb_world *world, uint32_t i) {
  // After sb_world_query_tiles, what was found is no body.
  bool is_body = i < world->results.count && world->results.indices[i] < world->capacity;
  return is_body ? sb_id_of(world, world->results.indices[i]) : (sb_body_id){0};
}

sb_hit sb_world_hit(const sb_world *world, uint32_t i) {
  return i < world->hits.count ? world->results.hits[i] : (sb_hit){0};
}
