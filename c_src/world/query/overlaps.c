// Finds the bodies that overlap a point, a box or a shape.
#include "world/query/query.h"

SB_INLINE void choose(const sb_query *ask, uint32_t body) {
  sb_id_set_add(&ask->world->chosen, body);
}

static sb_status find_overlaps(sb_query *ask, const sb_bounds *bounds, uint32_t *count) {
  sb_world *world = ask->world;
  sb_look_over(world, bounds, &ask->lookup);
  uint32_t found = world->chosen.count;
  bool has_room = sb_list_reserve(&world->found, sizeof(uint32_t), found);
  sb_id_set_drain(&world->chosen, has_room ? world->found.items : NULL);
  return sb_finish_query(ask, has_room, found, count);
}

static void visit_point(sb_walk *walk, uint32_t body) {
  sb_query *ask = (sb_query *)walk;
  sb_placed room;
  const sb_placed *placed = sb_admitted_shape(ask, body, &room);
  if (placed && sb_point_distance(ask->point, placed, 0) <= 0 && !sb_skips_touch(ask, placed))
    choose(ask, body);
}

sb_status sb_world_query_point(sb_world *world, sb_vec point, const sb_query_filter *filter,
                               uint32_t *count) {
  if (!sb_check_vector(&world->refusal, "point", point)) return sb_refuse_query(count);
  sb_query ask;
  sb_begin_query(&ask, world, filter, visit_point, 0);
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
  sb_query *ask = (sb_query *)walk;
  sb_placed room;
  const sb_placed *placed = sb_admitted_shape(ask, body, &room);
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
    return sb_refuse_query(count);
  }
  sb_query ask;
  sb_begin_query(&ask, world, filter, visit_bounds, 0);
  ask.bounds = bounds;
  // So most bodies need not be read at all, which saves two misses of the cache for each.
  if (!ask.is_choosy && !ask.filter.skips_touching) ask.lookup.walk.crossed = &world->chosen;
  return find_overlaps(&ask, bounds, count);
}

static void visit_shape(sb_walk *walk, uint32_t body) {
  sb_query *ask = (sb_query *)walk;
  sb_placed room;
  const sb_placed *placed = sb_admitted_shape(ask, body, &room);
  if (placed && sb_overlaps(ask->placed, placed) &&
      (!ask->filter.skips_touching || sb_penetrates(ask->placed, placed)))
    choose(ask, body);
}

sb_status sb_world_query_shape(sb_world *world, const sb_placed *placed,
                               const sb_query_filter *filter, uint32_t *count) {
  if (!sb_check_placed(&world->refusal, placed)) return sb_refuse_query(count);
  sb_query ask;
  sb_begin_query(&ask, world, filter, visit_shape, 0);
  ask.placed = placed;
  sb_bounds bounds = sb_placed_bounds(placed);
  return find_overlaps(&ask, &bounds, count);
}
