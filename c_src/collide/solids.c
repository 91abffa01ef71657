// Each solid is asked by itself. The seam rule comes in only where there is more than one.
#include "collide/solids.h"

typedef struct contact_search {
  const sb_placed *placed;
  sb_plane deepest;
  /// How many solids were near, and their greatest slack.
  uint32_t count;
  double slack;
} contact_search;

static bool count_solid(void *context, const sb_solid *solid) {
  contact_search *search = context;
  search->count += !solid->is_one_way;
  search->slack = sb_max(search->slack, sb_placed_slack(&solid->placed));
  return true;
}

static bool measure_solid(void *context, const sb_solid *solid) {
  contact_search *search = context;
  sb_contact contact;
  if (!solid->is_one_way && sb_find_contact(search->placed, &solid->placed, 0, &contact) &&
      contact.depth > search->deepest.contact.depth)
    search->deepest = (sb_plane){contact, solid->id};
  return true;
}

static bool find_owner(void *context, const sb_solid *solid) {
  sb_plane *plane = context;
  if (solid->is_one_way || sb_point_distance(plane->contact.point, &solid->placed, 0) > 0)
    return true;
  plane->id = solid->id;
  return false;
}

double sb_solids_depth(const sb_solids *solids, const sb_placed *placed) {
  contact_search search = {.placed = placed};
  sb_bounds bounds = sb_placed_bounds(placed);
  solids->visit(solids, &bounds, measure_solid, &search);
  return search.deepest.contact.depth;
}

bool sb_solids_contact(const sb_solids *solids, const sb_placed *placed, sb_plane *deepest) {
  contact_search search = {.placed = placed};
  sb_bounds bounds = sb_placed_bounds(placed);
  solids->visit(solids, &bounds, measure_solid, &search);
  sb_contact *contact = &search.deepest.contact;
  if (contact->depth <= 0) return false;
  bounds = sb_bounds_grow(bounds, contact->depth);
  solids->visit(solids, &bounds, count_solid, &search);
  if (search.count > 1) {
    if (!sb_seamless_contact(solids, search.slack, placed, contact)) return false;
    bounds = sb_ball_bounds(contact->point, 0);
    solids->visit(solids, &bounds, find_owner, &search.deepest);
  }
  *deepest = search.deepest;
  return contact->depth > 0;
}

typedef struct cast_search {
  const sb_placed *mover;
  sb_vec motion;
  uint32_t kinds;
  /// How many solids were near, and the one that is hit first.
  uint32_t count;
  sb_solid first;
  sb_hit hit;
} cast_search;

static bool cast_at_solid(void *context, const sb_solid *solid) {
  cast_search *search = context;
  search->count++;
  sb_hit hit;
  if (!(search->kinds & (solid->is_one_way ? SB_ONE_WAY_SOLIDS : SB_TWO_WAY_SOLIDS)) ||
      !sb_cast(search->mover, search->motion, &solid->placed, &hit))
    return true;
  hit.one_way = solid->is_one_way;
  bool passes =
      hit.one_way && (hit.started_inside || sb_dot(hit.normal, solid->facing) <= SB_LEAST_TOP_RISE);
  if (!passes && (hit.t < search->hit.t || hit.started_inside)) {
    search->first = *solid;
    search->hit = hit;
  }
  return !search->hit.started_inside;
}

bool sb_solids_cast(const sb_solids *solids, uint32_t kinds, const sb_placed *mover, sb_vec motion,
                    sb_hit *hit, sb_solid *first) {
  cast_search search = {mover, motion, kinds, .hit.t = SB_INFINITY};
  sb_bounds swept = sb_bounds_sweep(sb_placed_bounds(mover), motion);
  solids->visit(solids, &swept, cast_at_solid, &search);
  if (search.hit.t > 1) return false;
  *hit = search.hit;
  *first = search.first;
  if (search.count > 1 && !hit->started_inside && !hit->one_way) {
    sb_placed stopped = *mover;
    stopped.position = sb_along(mover->position, motion, hit->t);
    sb_mend_hit(solids, &stopped, motion, &search.first.placed, hit);
  }
  return true;
}
