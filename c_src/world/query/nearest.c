// Finds the bodies that are nearest to a point. For a few among many, it guesses a radius and tries
// what is within that. Otherwise, or if the guess is bad, it walks outward from the point.
#include "world/query/query.h"

/// A limit that admits every distance but an infinite one, which an empty tilemap has.
#define ANY_DISTANCE 1e100

/// For more bodies than this, a guess would list too many.
#define MOST_GUESSED 48U

/// The ranks are a binary heap of the nearest so far, with the farthest of them on top.
static void visit_near(sb_walk *walk, uint32_t body) {
  sb_query *ask = (sb_query *)walk;
  sb_placed room;
  const sb_placed *placed = sb_admitted_shape(ask, body, &room);
  if (!placed) return;
  sb_rank own = {sb_point_distance(ask->point, placed, walk->limit), body, 0};
  if (own.key > walk->limit || (own.key == 0 && sb_skips_touch(ask, placed))) return;
  sb_list *ranks = &ask->world->ranks;
  bool is_full = ranks->count == ask->most;
  if (!is_full && !sb_query_push(ask, ranks, sizeof own)) return;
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

/// Writes the places of the nearby items, nearest first, by counting those before each.
static void sort_nearby(const sb_nearby *nearby, uint32_t *order) {
  // The bits of a square order as it does, and its place in the lowest makes each key its own.
  int32_t keys[SB_MOST_NEARBY + SB_LANES];
  __builtin_memcpy(keys, nearby->squares, sizeof *keys * nearby->count);
  for (uint32_t i = 0; i < nearby->count; i++)
    keys[i] = (keys[i] & -(int32_t)SB_MOST_NEARBY) | (int32_t)i;
  wasm_v128_store(keys + nearby->count, wasm_i32x4_splat(INT32_MAX));
  for (uint32_t first = 0; first < nearby->count; first += SB_LANES) {
    v128_t own = wasm_v128_load(keys + first);
    v128_t before = wasm_i32x4_splat(0);
    for (uint32_t i = 0; i < nearby->count; i++)
      before = wasm_i32x4_sub(before, wasm_i32x4_gt(own, wasm_i32x4_splat(keys[i])));
    uint32_t ranks[SB_LANES];
    wasm_v128_store(ranks, before);
    SB_UNROLL for (uint32_t lane = 0; lane < SB_LANES; lane++) order[ranks[lane]] = first + lane;
  }
}

static void try_nearby(sb_query *ask, const sb_nearby *nearby) {
  uint32_t order[SB_MOST_NEARBY + 1];
  uint32_t likely[MOST_GUESSED];
  uint32_t count = sb_min_u32(nearby->count, ask->most);
  sort_nearby(nearby, order);
  for (uint32_t i = 0; i < count; i++) likely[i] = nearby->items[order[i]];
  sb_prefetch_bodies(ask->world, likely, count);
  sb_walk *walk = &ask->lookup.walk;
  for (uint32_t i = 0; i < nearby->count && walk->limit >= 0; i++) {
    if (nearby->squares[order[i]] <= sb_float_limit(walk->limit * walk->limit))
      visit_near(walk, nearby->items[order[i]]);
  }
}

/// Returns whether that has ended the query. If not, the query is as it was.
static bool try_guess(sb_query *ask) {
  if (ask->most > MOST_GUESSED) return false;
  sb_walk *walk = &ask->lookup.walk;
  double limit = walk->limit;
  sb_nearby nearby;
  nearby.around = sb_ball_bounds(ask->point, 0);
  nearby.radius =
      sb_look_for_radius(ask->world, ask->point, ask->most + ask->most / 2 + 3, &ask->lookup);
  if (nearby.radius == SB_INFINITY) return false;
  nearby.radius = sb_min(nearby.radius, limit);
  nearby.count = 0;
  sb_look_nearby(ask->world, &nearby, &ask->lookup);
  if (nearby.count > SB_MOST_NEARBY || (nearby.count < ask->most && nearby.radius < limit))
    return false;
  try_nearby(ask, &nearby);
  if (walk->limit <= nearby.radius) return true;
  // What it has found still bounds the walk.
  ask->world->ranks.count = 0;
  return false;
}

sb_status sb_world_nearest(sb_world *world, sb_vec point, uint32_t most, double max_distance,
                           const sb_query_filter *filter, uint32_t *count) {
  if (!sb_check_vector(&world->refusal, "point", point) ||
      !sb_require(&world->refusal, max_distance >= 0, "max_distance", "a number, 0 or more"))
    return sb_refuse_query(count);
  sb_query ask;
  sb_begin_query(&ask, world, filter, visit_near, sb_min(max_distance, ANY_DISTANCE));
  ask.point = point;
  ask.most = most;
  if (most > 0 && !try_guess(&ask)) sb_look_near(world, point, &ask.lookup);
  return sb_list_ranked(&ask, count);
}

sb_status sb_world_closest(sb_world *world, sb_vec point, double max_distance,
                           const sb_query_filter *filter, uint32_t *count, sb_closest *closest) {
  sb_status status = sb_world_nearest(world, point, 1, max_distance, filter, count);
  if (*count == 0) return status;
  uint32_t body = world->results.indices[0];
  sb_placed dot = sb_placed_point(point);
  sb_placed placed;
  sb_place_tiles(world, body, filter && filter->skips_one_way ? SB_SOLID_TILES : SB_ALL_TILES,
                 &placed);
  sb_gap gap = sb_distance(&dot, &placed);
  sb_hit surface = {gap.normal, gap.on_b, .tile = gap.tile, .part = gap.part_b};
  sb_contact way_out;
  if (gap.distance == 0 && sb_collide(&dot, &placed, &way_out)) {
    sb_placed exit = sb_placed_point(sb_along(point, way_out.normal, way_out.depth));
    // The surface may be that of another part than holds the point.
    surface =
        (sb_hit){way_out.normal, exit.position,     0,
                 way_out.tile,   way_out.depth > 0, .part = sb_distance(&exit, &placed).part_b};
  }
  surface.one_way = sb_is_one_way(world, body, surface.tile);
  *closest = (sb_closest){gap.distance, surface};
  return SB_OK;
}
