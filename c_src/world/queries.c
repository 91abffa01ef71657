// The queries. Each looks up candidates, tests them exactly, and puts what it keeps in an order
// that does not depend on the indexes.
#include "world/blockers.h"
#include "world/lookup.h"

/// A limit that admits every distance but an infinite one, which an empty tilemap has.
#define ANY_DISTANCE 1e100

typedef struct query {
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
} query;

static void mark_excluded(const query *ask, bool is_excluded) {
  const sb_query_filter *filter = &ask->filter;
  for (uint32_t i = 0; i <= filter->other_count; i++) {
    sb_body_id id = i < filter->other_count ? filter->others_excluded[i] : filter->exclude;
    if (sb_is_present(ask->world, id)) sb_exclude(ask->world, id.index, is_excluded);
  }
}

SB_INLINE void begin(query *ask, sb_world *world, const sb_query_filter *filter,
                     void (*visit)(sb_walk *, uint32_t), double limit) {
  const sb_query_filter *own = &ask->filter;
  ask->filter = filter ? *filter : (sb_query_filter){.layers = SB_ALL_LAYERS};
  ask->lookup = (sb_lookup){{visit, limit, NULL}, own->layers, own->layers};
  ask->world = world;
  ask->ignored_flags = own->skips_sensors * SB_SENSOR | own->skips_one_way * SB_ONE_WAY;
  ask->is_choosy = ask->ignored_flags || own->exclude.generation || own->other_count;
  ask->has_failed = false;
  if (ask->is_choosy) mark_excluded(ask, true);
  world->found.count = world->hits.count = world->ranks.count = 0;
}

static sb_status refuse(uint32_t *count) {
  *count = 0;
  return SB_INVALID_ARGUMENT;
}

static sb_status finish(const query *ask, bool had_memory, uint32_t found, uint32_t *count) {
  sb_world *world = ask->world;
  if (ask->is_choosy) mark_excluded(ask, false);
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

SB_INLINE bool admits(const query *ask, uint32_t body) {
  const sb_world *world = ask->world;
  return !ask->is_choosy ||
         !((world->marks[body] & SB_EXCLUDED) || (world->proxies[body].flags & ask->ignored_flags));
}

/// What the filter leaves of a body, which may be written to `room`; or NULL.
SB_INLINE const sb_placed *placed_of(const query *ask, uint32_t body, sb_placed *room) {
  if (!admits(ask, body)) return NULL;
  if (!ask->filter.skips_one_way) return &ask->world->proxies[body].placed;
  sb_place_tiles(ask->world, body, SB_SOLID_TILES, room);
  return room;
}

/// Whether the filter leaves out a body that holds the point, for only touching it.
SB_INLINE bool skips_touch(const query *ask, const sb_placed *placed) {
  if (!ask->filter.skips_touching) return false;
  sb_placed point = sb_placed_point(ask->point);
  return !sb_penetrates(&point, placed);
}

// Overlaps.

SB_INLINE void choose(const query *ask, uint32_t body) {
  sb_id_set_add(&ask->world->chosen, body);
}

static sb_status find_overlaps(query *ask, const sb_bounds *bounds, uint32_t *count) {
  sb_world *world = ask->world;
  sb_look_over(world, bounds, &ask->lookup);
  uint32_t found = world->chosen.count;
  bool has_room = sb_list_reserve(&world->found, sizeof(uint32_t), found);
  sb_id_set_drain(&world->chosen, has_room ? world->found.items : NULL);
  return finish(ask, has_room, found, count);
}

static void visit_point(sb_walk *walk, uint32_t body) {
  query *ask = (query *)walk;
  sb_placed room;
  const sb_placed *placed = placed_of(ask, body, &room);
  if (placed && sb_point_distance(ask->point, placed, 0) <= 0 && !skips_touch(ask, placed))
    choose(ask, body);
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

static bool penetrates_bounds(const sb_placed *placed, const sb_bounds *bounds) {
  // Only the part of the box around the shape matters, and that part is finite.
  sb_bounds near = sb_placed_bounds(placed);
  near =
      sb_bounds_grow(near, sb_max_norm(sb_sub(near.max, near.min)) + 8 * sb_placed_slack(placed));
  sb_clip_bounds(&near, bounds);
  sb_box_shape room;
  sb_placed box = sb_placed_box(near, &room);
  return sb_penetrates(&box, placed);
}

static void visit_bounds(sb_walk *walk, uint32_t body) {
  query *ask = (query *)walk;
  sb_placed room;
  const sb_placed *placed = placed_of(ask, body, &room);
  if (placed && sb_overlaps_bounds(placed, ask->bounds) &&
      (!ask->filter.skips_touching || penetrates_bounds(placed, ask->bounds)))
    choose(ask, body);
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
  if (!ask.is_choosy && !ask.filter.skips_touching) ask.lookup.walk.crossed = &world->chosen;
  return find_overlaps(&ask, bounds, count);
}

static void visit_shape(sb_walk *walk, uint32_t body) {
  query *ask = (query *)walk;
  sb_placed room;
  const sb_placed *placed = placed_of(ask, body, &room);
  if (placed && sb_overlaps(ask->placed, placed) &&
      (!ask->filter.skips_touching || sb_penetrates(ask->placed, placed)))
    choose(ask, body);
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
  return finish(ask, has_room, found, count);
}

/// The ranks are a binary heap of the nearest so far, with the farthest of them on top.
static void visit_near(sb_walk *walk, uint32_t body) {
  query *ask = (query *)walk;
  sb_placed room;
  const sb_placed *placed = placed_of(ask, body, &room);
  if (!placed) return;
  sb_rank own = {sb_point_distance(ask->point, placed, walk->limit), body, 0};
  if (own.key > walk->limit || (own.key == 0 && skips_touch(ask, placed))) return;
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

/// Whether a path ends just as it touches.
static bool ends_at(const query *ask, const sb_placed *target, const sb_hit *hit) {
  double tolerance =
      sb_placed_slack(ask->placed) + sb_placed_slack(target) + sb_slack(hit->point, 0);
  return !hit->started_inside && (hit->t - 1) * sb_dot(ask->motion, hit->normal) <= tolerance;
}

static void cast_at(query *ask, uint32_t body, const sb_placed *target, bool is_one_way) {
  sb_world *world = ask->world;
  sb_hit hit;
  // A cast knows nothing of the best hit so far, so that its bits cannot depend on the walk's
  // order.
  if (!sb_cast(ask->placed, ask->motion, target, &hit) ||
      (ask->filter.skips_touching && ends_at(ask, target, &hit)))
    return;
  hit.one_way = is_one_way;
  // A start inside comes before a touch at t = 0.
  sb_rank own = {hit.started_inside ? -1 : hit.t, body, world->hits.count};
  if (ask->most == 1) {
    if (world->ranks.count > 0 && !sb_ranks_before(own, *(sb_rank *)world->ranks.items)) return;
    world->ranks.count = world->hits.count = 0;
    ask->lookup.walk.limit = hit.t;
  }
  sb_rank *rank = push(ask, &world->ranks, sizeof own);
  sb_hit *kept = push(ask, &world->hits, sizeof hit);
  if (!rank || !kept) return;
  *rank = own;
  *kept = hit;
}

static void visit_path(sb_walk *walk, uint32_t body) {
  query *ask = (query *)walk;
  if (body == ask->self || !admits(ask, body)) return;
  const sb_proxy *proxy = &ask->world->proxies[body];
  bool is_one_way = proxy->flags & SB_ONE_WAY;
  if (!proxy->is_map) {
    cast_at(ask, body, &proxy->placed, is_one_way);
    return;
  }
  sb_placed tiles;
  sb_place_tiles(ask->world, body, SB_SOLID_TILES, &tiles);
  cast_at(ask, body, &tiles, is_one_way);
  if (!ask->filter.skips_one_way && sb_place_tiles(ask->world, body, SB_ONE_WAY_TILES, &tiles))
    cast_at(ask, body, &tiles, true);
}

/// A hit at a corner may be at the mouth of a seam between two of the bodies.
static void mend_hits(query *ask) {
  sb_world *world = ask->world;
  for (uint32_t i = 0; i < world->ranks.count && !ask->has_failed; i++) {
    sb_hit *hit = (sb_hit *)world->hits.items + i;
    uint32_t body = ((const sb_rank *)world->ranks.items)[i].id;
    if (hit->started_inside || world->proxies[body].is_ball) continue;
    // What is one-way hides no face of what is solid.
    uint32_t ignored = ask->ignored_flags | (hit->one_way ? 0 : SB_ONE_WAY);
    sb_blockers all = sb_blockers_of(world, ask->self, ask->filter.layers, ignored);
    all.is_query = true;
    sb_placed target;
    sb_place_tiles(world, body, hit->one_way ? SB_ALL_TILES : SB_SOLID_TILES, &target);
    sb_placed stopped = *ask->placed;
    stopped.position = sb_along(stopped.position, ask->motion, hit->t);
    sb_mend_hit(&all.solids, &stopped, ask->motion, &target, hit);
    ask->has_failed = all.has_failed;
  }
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
  // A ball's normal is that of the surface, even at a seam.
  if (mover->shape->form != SB_FORM_BALL || mover->shape->reach == 0) mend_hits(&ask);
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
