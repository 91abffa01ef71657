// Finds what rays and moving shapes hit.
#include "world/query/query.h"

/// Whether a path ends just as it touches.
static bool ends_at(const sb_query *ask, const sb_placed *target, const sb_hit *hit) {
  double tolerance =
      sb_placed_slack(ask->placed) + sb_placed_slack(target) + sb_slack(hit->point, 0);
  return !hit->started_inside && (hit->t - 1) * sb_dot(ask->motion, hit->normal) <= tolerance;
}

static void keep_hit(sb_query *ask, sb_rank own, const sb_hit *hit) {
  sb_rank *rank = sb_query_push(ask, &ask->world->ranks, sizeof own);
  sb_hit *kept = sb_query_push(ask, &ask->world->hits, sizeof *hit);
  if (!rank || !kept) return;
  *rank = own;
  *kept = *hit;
  kept->one_way |= (ask->world->proxies[own.id].flags & SB_ONE_WAY) != 0;
}

SB_INLINE void cast_at(sb_query *ask, uint32_t body, const sb_placed *target,
                       bool are_one_way_tiles) {
  sb_world *world = ask->world;
  sb_hit hit;
  // A cast knows nothing of the best hit so far, so that its bits cannot depend on the walk's
  // order.
  if (!sb_cast(ask->placed, ask->motion, target, &hit) ||
      (ask->filter.skips_touching && ends_at(ask, target, &hit)))
    return;
  hit.one_way = are_one_way_tiles;
  // A start inside comes before a touch at t = 0.
  sb_rank own = {hit.started_inside ? -1 : hit.t, body, world->hits.count};
  if (ask->most > 1) {
    keep_hit(ask, own, &hit);
  } else if (sb_ranks_before(own, ask->first)) {
    ask->first = own;
    ask->first_hit = hit;
    ask->lookup.walk.limit = hit.t;
  }
}

static void cast_at_map(sb_query *ask, uint32_t body) {
  sb_tiles last = ask->filter.skips_one_way ? SB_SOLID_TILES : SB_ONE_WAY_TILES;
  sb_placed target;
  for (sb_tiles tiles = SB_SOLID_TILES;
       tiles <= last && sb_place_tiles(ask->world, body, tiles, &target); tiles++)
    cast_at(ask, body, &target, tiles == SB_ONE_WAY_TILES);
}

void sb_visit_path(sb_walk *walk, uint32_t body) {
  sb_query *ask = (sb_query *)walk;
  if (body == ask->self || !sb_admits(ask, body)) return;
  sb_placed target = sb_body_placed(ask->world, body);
  // If it is hit, this is wanted next.
  sb_prefetch(&ask->world->proxies[body]);
  if (target.shape->form == SB_FORM_TILEMAP)
    cast_at_map(ask, body);
  else
    cast_at(ask, body, &target, false);
}

/// A hit at a corner may be at the mouth of a seam between two of the bodies.
static void mend_hits(sb_query *ask) {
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
  sb_query ask;
  sb_begin_query(&ask, world, filter, sb_visit_path, 1);
  ask.placed = mover;
  ask.motion = motion;
  ask.self = self;
  ask.most = most;
  ask.first = SB_NO_FIRST;
  sb_look_along(world, &bounds, motion, &ask.lookup);
  if (ask.first.id != SB_NO_BODY) keep_hit(&ask, ask.first, &ask.first_hit);
  // A ball's normal is that of the surface, even at a seam.
  if (mover->shape->form != SB_FORM_BALL || mover->shape->reach == 0) mend_hits(&ask);
  return sb_list_ranked(&ask, count);
}

sb_status sb_world_raycast(sb_world *world, sb_vec from, sb_vec to, bool all,
                           const sb_query_filter *filter, uint32_t *count) {
  if (!sb_check_vector(&world->refusal, "from", from) ||
      !sb_check_vector(&world->refusal, "to", to))
    return sb_refuse_query(count);
  sb_placed point = sb_placed_point(from);
  return cast(world, &point, (sb_bounds){from, from}, sb_sub(to, from), SB_NO_BODY,
              all ? UINT32_MAX : 1, filter, count);
}

static sb_status cast_shape(sb_world *world, const sb_placed *mover, uint32_t self, sb_vec motion,
                            const sb_query_filter *filter, uint32_t *count) {
  if (!sb_check_placed(&world->refusal, mover) ||
      !sb_check_vector(&world->refusal, "motion", motion))
    return sb_refuse_query(count);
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
  sb_placed mover = sb_body_placed(world, id.index);
  return cast_shape(world, &mover, id.index, motion, filter, count);
}
