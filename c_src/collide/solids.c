// Each solid is asked by itself. The seam rule comes in only where there is more than one.
#include "collide/solids.h"

typedef struct part_search {
  const sb_region *region;
  sb_part_visitor *visit;
  void *context;
} part_search;

static bool visit_parts_of(void *context, const sb_solid *solid) {
  const part_search *search = context;
  return solid->is_one_way ||
         sb_visit_parts(&solid->placed, search->region, search->visit, search->context);
}

static bool visit_solids(const sb_source *source, const sb_region *region, sb_part_visitor *visit,
                         void *context) {
  const sb_solids *solids = ((const sb_solid_source *)source)->solids;
  sb_bounds bounds = sb_bounds_sweep(sb_bounds_grow(region->bounds, region->distance),
                                     sb_scale(region->motion, region->max_t));
  return solids->visit(solids, &bounds, visit_parts_of, &(part_search){region, visit, context});
}

sb_solid_source sb_source_of(const sb_solids *solids) {
  return (sb_solid_source){{.visit = visit_solids}, solids};
}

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
  // In 3D only the seamless contact stays with the deepest exposed surface of a compound.
  search->count += SB_DIM == 3 && sb_has_compound(search->placed, &solid->placed);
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
  sb_placed point = sb_placed_point(plane->contact.point);
  plane->contact.part_b = sb_distance(&point, &solid->placed).part_b;
  return false;
}

typedef struct depth_check {
  const sb_solids *solids;
  const sb_placed *before;
  sb_placed after;
  sb_vec move;
  /// The overlap after the move that is in hand.
  sb_plane overlap;
} depth_check;

/// Whether a solid did not already hold the shape as deep, in the same surface.
static bool was_shallower(void *context, const sb_solid *solid) {
  const depth_check *check = context;
  const sb_contact *now = &check->overlap.contact;
  double tolerance = sb_placed_slack(check->before);
  sb_plane then;
  if (solid->is_one_way || !sb_find_contact(check->before, &solid->placed, 0, &then.contact) ||
      then.contact.depth < now->depth - tolerance)
    return true;
  tolerance += sb_placed_slack(&solid->placed);
  return solid->id != check->overlap.id &&
         (sb_dot(then.contact.normal, now->normal) < 1 - SB_SEAM_ANGLE ||
          __builtin_fabs(sb_depth_after(&then, check->move) - now->depth) > 2 * tolerance);
}

static bool is_no_deeper(void *context, const sb_solid *solid) {
  depth_check *check = context;
  sb_contact *now = &check->overlap.contact;
  if (solid->is_one_way || !sb_find_contact(&check->after, &solid->placed, 0, now)) return true;
  check->overlap.id = solid->id;
  sb_bounds bounds = sb_placed_bounds(check->before);
  return now->depth <= 0 || !check->solids->visit(check->solids, &bounds, was_shallower, check);
}

bool sb_goes_deeper(const sb_solids *solids, const sb_placed *placed, sb_vec move) {
  depth_check check = {solids, placed, *placed, .move = move};
  check.after.position = sb_add(placed->position, move);
  sb_bounds bounds = sb_placed_bounds(&check.after);
  return !solids->visit(solids, &bounds, is_no_deeper, &check);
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
  bool passes = hit.started_inside
                    ? hit.one_way || (search->kinds & SB_ONLY_AHEAD)
                    : hit.one_way && sb_dot(hit.normal, solid->facing) <= SB_LEAST_TOP_RISE;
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
