// Questions about one place in a compound, which no single part can answer.
#include "collide/2d/compound.h"
#include "collide/collide.h"

typedef struct probe {
  sb_part part;
  sb_vec direction;
} probe;

// Returns whether every part that it visits passes the test.
static bool probe_all(const sb_placed *placed, probe *at, sb_part_visitor *test) {
  sb_region region = {.bounds = sb_part_bounds(&at->part)};
  return sb_visit_parts(placed, &region, test, at);
}

static probe point_probe(sb_vec point, sb_vec direction, double tolerance) {
  probe at = {sb_point_part(point), direction};
  at.part.slack = tolerance;
  return at;
}

static bool is_apart(void *context, const sb_part *part) {
  return !sb_parts_meet(&((probe *)context)->part, part);
}

bool sb_shape_meets_part(const sb_placed *placed, const sb_part *part) {
  return !probe_all(placed, &(probe){.part = *part}, is_apart);
}

static bool is_not_cut(void *context, const sb_part *part) {
  const sb_part *own = &((probe *)context)->part;
  sb_separation separation;
  return !sb_separate_parts(own, part, -2 * (own->slack + part->slack), &separation);
}

bool sb_shape_cuts_part(const sb_placed *placed, const sb_part *part) {
  return !probe_all(placed, &(probe){.part = *part}, is_not_cut);
}

static bool stays_behind(void *context, const sb_part *part) {
  const probe *at = context;
  return sb_part_gap_along(&at->part, part, at->direction) >= -2 * at->part.slack ||
         is_apart(context, part);
}

bool sb_is_outermost(const sb_placed *placed, sb_vec point, sb_vec normal, double tolerance) {
  probe at = point_probe(point, normal, tolerance);
  return probe_all(placed, &at, stays_behind);
}

static bool is_not_entered(void *context, const sb_part *part) {
  const probe *at = context;
  sb_vec offset = sb_sub(at->part.position, part->position);
  for (uint32_t edge = 0; edge < part->count; edge++) {
    sb_vec normal = sb_part_normal(part, edge);
    if (sb_dot(sb_sub(offset, sb_part_vertex(part, edge)), normal) < -at->part.slack) continue;
    double along_edge = part->hidden >> edge & 1 ? SB_ANGLE_TOLERANCE : -SB_ANGLE_TOLERANCE;
    if (sb_dot(normal, at->direction) > along_edge) return true;
  }
  return is_apart(context, part);
}

// A hidden edge that has skin on it is a surface after all.
static bool is_not_followed(void *context, const sb_part *part) {
  const probe *at = context;
  return !sb_is_skin(part) ||
         __builtin_fabs(sb_dot(sb_part_normal(part, 0), at->direction)) > SB_ANGLE_TOLERANCE ||
         stays_behind(context, part);
}

bool sb_leads_inside(const sb_placed *placed, sb_vec point, sb_vec direction, double tolerance) {
  probe at = point_probe(point, direction, tolerance);
  return !probe_all(placed, &at, is_not_entered) && probe_all(placed, &at, is_not_followed);
}

typedef struct surface_search {
  sb_part point;
  sb_region region;
  sb_surface nearest;
} surface_search;

static bool try_surfaces(void *context, const sb_part *part) {
  surface_search *search = context;
  for (uint32_t edges = sb_exposed_edges(part); edges; edges &= edges - 1) {
    sb_vec storage[4];
    sb_part edge = sb_edge_part(part, sb_first_lane(edges), storage);
    sb_separation to;
    if (!sb_separate_parts(&search->point, &edge, search->region.distance, &to)) continue;
    bool is_on_edge = to.gap <= search->point.slack + edge.slack;
    sb_vec direction = is_on_edge ? sb_part_normal(&edge, 0) : sb_negate(to.normal);
    search->region.distance = sb_max(to.gap, 0);
    search->nearest = (sb_surface){direction, search->region.distance, part->tile};
  }
  return true;
}

sb_surface sb_nearest_surface(const sb_placed *placed, sb_vec point, double limit) {
  surface_search search = {.point = sb_point_part(point),
                           .region = {.bounds = {point, point}, .only_surfaces = true},
                           .nearest = {SB_FALLBACK_NORMAL, SB_INFINITY, SB_NO_TILE}};
  sb_bounds bounds = sb_placed_bounds(placed);
  double outside = sb_distance_to_bounds(point, &bounds);
  double size = sb_length(sb_sub(bounds.max, bounds.min));
  // The search widens from a few tiles of the largest map, as a grid cannot go nearest first.
  for (double width = size / 4096; width < 4 * size && outside <= limit; width *= 2) {
    search.region.distance = sb_min(outside + width + search.point.slack, limit);
    sb_visit_parts(placed, &search.region, try_surfaces, &search);
    if (search.nearest.distance < SB_INFINITY || outside + width >= limit) break;
  }
  return search.nearest;
}
