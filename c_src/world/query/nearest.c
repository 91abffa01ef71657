// Finds the bodies that are nearest to a point.
#include "world/query/query.h"

/// A limit that admits every distance but an infinite one, which an empty tilemap has.
#define ANY_DISTANCE 1e100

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

sb_status sb_world_nearest(sb_world *world, sb_vec point, uint32_t most, double max_distance,
                           const sb_query_filter *filter, uint32_t *count) {
  if (!sb_check_vector(&world->refusal, "point", point) ||
      !sb_require(&world->refusal, max_distance >= 0, "max_distance", "a number, 0 or more"))
    return sb_refuse_query(count);
  sb_query ask;
  sb_begin_query(&ask, world, filter, visit_near, sb_min(max_distance, ANY_DISTANCE));
  ask.point = point;
  ask.most = most;
  if (most > 0) sb_look_near(world, point, &ask.lookup);
  return sb_list_ranked(&ask, count);
}
