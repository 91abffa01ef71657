#include "world/queries.h"

#include "collide/collide.h"
#include "world/search.h"

typedef struct query {
  sb_search search;
  sb_world *world;
  bool failed;
  /// What is asked about. Each query uses those that it needs.
  sb_vec point, motion;
  const sb_bounds *bounds;
  const sb_placed *placed;
  uint32_t most, self;
} query;

SB_INLINE void begin(query *ask, sb_world *world, sb_filter filter, sb_visitor *visit,
                     double limit) {
  ask->search = (sb_search){visit, filter.layers, filter.layers, filter.exclude, limit};
  ask->world = world;
  ask->failed = false;
  world->found.count = world->hits.count = world->ranks.count = 0;
}

static int32_t result(const query *ask) {
  return ask->failed ? SB_QUERY_FAILED : (int32_t)ask->world->found.count;
}

/// Adds an item to a list, or ends the query as a failure.
SB_INLINE void *push(query *ask, sb_list *list, size_t item_bytes) {
  void *item = sb_list_push(list, item_bytes);
  if (!item) {
    ask->failed = true;
    ask->search.limit = -1;
  }
  return item;
}

SB_INLINE void keep(query *ask, uint32_t body) {
  uint32_t *item = push(ask, &ask->world->found, sizeof *item);
  if (item) *item = body;
}

static const sb_placed *placed_of(const query *ask, uint32_t body) {
  return &ask->world->bodies[body].placed;
}

static void visit_point(sb_search *search, uint32_t body, bool crossed) {
  (void)crossed;
  query *ask = (query *)search;
  if (sb_point_distance(ask->point, placed_of(ask, body), 0) <= 0) keep(ask, body);
}

int32_t sb_query_point(sb_world *world, sb_filter filter, sb_vec point) {
  query ask;
  begin(&ask, world, filter, visit_point, 0);
  ask.point = point;
  sb_bounds around = sb_ball_bounds(point, 0);
  sb_search_bounds(world, &around, &ask.search);
  return result(&ask);
}

static void visit_bounds(sb_search *search, uint32_t body, bool crossed) {
  query *ask = (query *)search;
  // Most bodies need not be read at all, which saves two misses of the cache.
  const sb_placed *placed = placed_of(ask, body);
  bool sure = crossed && (!ask->world->has_had_compound || sb_is_convex(placed->shape));
  if (sure || sb_overlaps_bounds(placed, ask->bounds)) keep(ask, body);
}

int32_t sb_query_bounds(sb_world *world, sb_filter filter, const sb_bounds *bounds) {
  query ask;
  begin(&ask, world, filter, visit_bounds, 0);
  ask.bounds = bounds;
  sb_search_bounds(world, bounds, &ask.search);
  return result(&ask);
}

static void visit_shape(sb_search *search, uint32_t body, bool crossed) {
  (void)crossed;
  query *ask = (query *)search;
  if (sb_overlaps(ask->placed, placed_of(ask, body))) keep(ask, body);
}

int32_t sb_query_shape(sb_world *world, sb_filter filter, const sb_placed *placed) {
  query ask;
  begin(&ask, world, filter, visit_shape, 0);
  ask.placed = placed;
  sb_bounds bounds = sb_placed_bounds(placed);
  sb_search_bounds(world, &bounds, &ask.search);
  return result(&ask);
}

/// The world's ranks are a heap of the nearest so far, with the farthest of them on top.
static void visit_near(sb_search *search, uint32_t body, bool crossed) {
  (void)crossed;
  query *ask = (query *)search;
  double distance = sb_point_distance(ask->point, placed_of(ask, body), search->limit);
  if (distance > search->limit) return;
  sb_list *ranks = &ask->world->ranks;
  bool full = ranks->count == ask->most;
  if (!full && !push(ask, ranks, sizeof(sb_rank))) return;
  sb_rank *heap = ranks->items;
  uint32_t at = full ? 0 : ranks->count - 1;
  for (; at > 0 && heap[(at - 1) / 2].key < distance; at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  for (uint32_t child = 1; full && child < ranks->count; child = 2 * at + 1) {
    child += child + 1 < ranks->count && heap[child + 1].key > heap[child].key;
    if (heap[child].key <= distance) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = (sb_rank){distance, body};
  // Nothing is nearer than 0, however many more bodies hold the point.
  if (ranks->count == ask->most) search->limit = heap[0].key > 0 ? heap[0].key : -1;
}

int32_t sb_query_nearest(sb_world *world, sb_filter filter, sb_vec point, uint32_t most,
                         double max_distance) {
  query ask;
  // A finite limit leaves out what is at no distance at all: an empty tilemap.
  begin(&ask, world, filter, visit_near, sb_min(max_distance, 1e100));
  ask.point = point;
  ask.most = most;
  if (most > 0) sb_search_near(world, point, &ask.search);
  if (!sb_sort_ranks(&world->ranks)) return SB_QUERY_FAILED;
  const sb_rank *ranks = world->ranks.items;
  for (uint32_t i = 0; i < world->ranks.count; i++) keep(&ask, ranks[i].item);
  return result(&ask);
}

static void visit_path(sb_search *search, uint32_t body, bool crossed) {
  (void)crossed;
  query *ask = (query *)search;
  sb_world *world = ask->world;
  const sb_placed *target = placed_of(ask, body);
  sb_hit hit;
  if (body == ask->self ||
      !(ask->placed ? sb_sweep_shape(ask->placed, ask->motion, target, search->limit, &hit)
                    : sb_sweep_point(ask->point, ask->motion, target, search->limit, &hit)))
    return;
  if (ask->most == 1) {
    world->found.count = world->hits.count = 0;
    search->limit = hit.started_inside ? -1 : hit.t;
  }
  keep(ask, body);
  sb_hit *kept = push(ask, &world->hits, sizeof hit);
  if (kept) *kept = hit;
}

/// Puts the hits and their bodies in order of t. False if memory ran out.
static bool sort_hits(sb_world *world) {
  uint32_t count = world->hits.count;
  if (count < 2) return true;
  if (!sb_list_reserve(&world->ranks, sizeof(sb_rank), count) ||
      !sb_list_reserve(&world->hits, sizeof(sb_hit), 2 * count) ||
      !sb_list_reserve(&world->found, sizeof(uint32_t), 2 * count))
    return false;
  sb_hit *hits = world->hits.items;
  uint32_t *found = world->found.items;
  for (uint32_t i = 0; i < count; i++) {
    ((sb_rank *)world->ranks.items)[i] = (sb_rank){hits[i].t, count + i};
    hits[count + i] = hits[i];
    found[count + i] = found[i];
  }
  world->ranks.count = count;
  if (!sb_sort_ranks(&world->ranks)) return false;
  const sb_rank *ranks = world->ranks.items;
  for (uint32_t i = 0; i < count; i++) {
    hits[i] = hits[ranks[i].item];
    found[i] = found[ranks[i].item];
  }
  return true;
}

int32_t sb_query_ray(sb_world *world, sb_filter filter, sb_vec from, sb_vec to, bool all) {
  query ask;
  begin(&ask, world, filter, visit_path, 1);
  ask.placed = NULL;
  ask.point = from;
  ask.motion = sb_sub(to, from);
  ask.most = all ? UINT32_MAX : 1;
  ask.self = SB_NO_BODY;
  sb_search_along(world, &(sb_bounds){from, from}, ask.motion, &ask.search);
  return !ask.failed && sort_hits(world) ? result(&ask) : SB_QUERY_FAILED;
}

int32_t sb_query_cast(sb_world *world, sb_filter filter, const sb_placed *mover, sb_vec motion,
                      uint32_t self) {
  query ask;
  begin(&ask, world, filter, visit_path, 1);
  ask.placed = mover;
  ask.motion = motion;
  ask.most = 1;
  ask.self = self;
  sb_bounds bounds = sb_placed_bounds(mover);
  sb_search_along(world, &bounds, motion, &ask.search);
  return result(&ask);
}
