#include "collide/2d/compound/seam.h"

/// A radius that is lost in the tolerance leaves a part a line or a point.
static bool is_round(const sb_part *part, double tolerance) {
  return part->radius > SB_MEETS_PART * tolerance;
}

static bool is_on_edge(const sb_part *part, uint32_t edge, sb_vec point, double tolerance) {
  return sb_height_over(part, edge, point) >= -SB_ON_EDGE * tolerance;
}

bool sb_is_at_corner(const sb_part *part, sb_vec point, double tolerance) {
  if (is_round(part, tolerance)) return false;
  uint32_t edges = 0;
  for (uint32_t i = 0; i < part->count; i++) edges += is_on_edge(part, i, point, tolerance);
  return edges > 1;
}

static bool meets(const sb_spot *spot, const sb_part *part) {
  return sb_part_holds(part, spot->point, SB_MEETS_PART * spot->tolerance);
}

bool sb_visit_spot(const sb_spot *spot, sb_part_visitor *visit, void *context) {
  sb_bounds around = sb_bounds_grow((sb_bounds){spot->point, spot->point}, 2 * spot->tolerance);
  return sb_visit_source(spot->source, &(sb_region){.bounds = around}, visit, context);
}

typedef struct cover_search {
  const sb_spot *spot;
  sb_vec direction;
  uint32_t sides;
} cover_search;

/// How a spot stands to a round part. False if it does not meet it.
static bool measure_round(const sb_spot *spot, const sb_part *part, sb_separation *to) {
  sb_part point = sb_point_part(spot->point);
  return sb_separate_parts(&point, part, SB_MEETS_PART * spot->tolerance, to);
}

static uint32_t sides_in_round(const sb_spot *spot, const sb_part *part, sb_vec direction) {
  sb_separation to;
  if (!measure_round(spot, part, &to)) return 0;
  if (to.gap < -SB_ON_EDGE * spot->tolerance) return SB_BOTH_SIDES;
  // A path that is all but a tangent comes out again before it is deeper than rounding.
  double near = SB_MEETS_PART * spot->tolerance;
  sb_part point = sb_point_part(spot->point);
  bool has_left = sb_part_gap_along(&point, part, sb_left(direction)) < -near;
  bool has_right = sb_part_gap_along(&point, part, sb_negate(sb_left(direction))) < -near;
  if (has_left && has_right && sb_dot(to.normal, direction) < -SB_SEAM_ANGLE) return SB_BOTH_SIDES;
  // A curve falls away from its tangent at once. Only a capsule's straight side runs on along it.
  bool runs_on = part->count > 1 &&
                 sb_part_gap_along(&point, part, direction) < -near - part->radius &&
                 __builtin_fabs(sb_dot(sb_part_normal(part, 0), direction)) <= SB_SEAM_ANGLE;
  return runs_on ? sb_sides_behind(to.normal, direction) : 0;
}

static bool add_cover(void *context, const sb_part *part) {
  cover_search *search = context;
  const sb_spot *spot = search->spot;
  if (is_round(part, spot->tolerance))
    search->sides |= sides_in_round(spot, part, search->direction);
  uint32_t sides = part->count > 2 ? SB_BOTH_SIDES & ~search->sides : 0;
  for (uint32_t edge = 0; sides && edge < part->count; edge++) {
    if (is_on_edge(part, edge, spot->point, spot->tolerance))
      sides &= sb_sides_behind(sb_part_normal(part, edge), search->direction);
  }
  if (sides && meets(spot, part)) search->sides |= sides;
  return search->sides != SB_BOTH_SIDES;
}

uint32_t sb_covered_sides(const sb_spot *spot, sb_vec direction) {
  cover_search search = {spot, direction, 0};
  sb_visit_spot(spot, add_cover, &search);
  return search.sides;
}

static bool stays_behind(void *context, const sb_part *part) {
  const cover_search *search = context;
  sb_part point = sb_point_part(search->spot->point);
  return sb_part_gap_along(&point, part, search->direction) >= -2 * search->spot->tolerance ||
         !meets(search->spot, part);
}

bool sb_is_true_normal(const sb_spot *spot, sb_vec normal) {
  return sb_visit_spot(spot, stays_behind, &(cover_search){spot, normal, 0});
}

/// Whether an edge passes through a spot, and goes on from there along a direction.
static bool leaves_spot(const sb_spot *spot, const sb_part *part, uint32_t edge, sb_vec direction) {
  if (!is_on_edge(part, edge, spot->point, spot->tolerance)) return false;
  sb_vec offset = sb_sub(part->position, spot->point);
  double from = sb_dot(sb_add(offset, sb_part_vertex(part, edge)), direction);
  double to = sb_dot(sb_add(offset, sb_part_vertex(part, sb_next(edge, part->count))), direction);
  double near = SB_MEETS_PART * spot->tolerance;
  return sb_min(from, to) <= near && sb_max(from, to) > near;
}

typedef struct surface_search {
  const sb_spot *spot;
  const sb_part *part;
  sb_vec direction;
  sb_surface surface;
} surface_search;

/// Takes a surface that leaves the spot, if it is exposed. `way` is 1 if it goes to the left of its
/// normal, and -1 if to the right.
static void offer_surface(surface_search *search, const sb_part *part, sb_vec normal, double way) {
  const sb_spot *spot = search->spot;
  sb_surface *best = &search->surface;
  uint32_t outer_side = way > 0 ? SB_RIGHT_SIDE : SB_LEFT_SIDE;
  if (sb_covered_sides(spot, sb_scale(sb_left(normal), way)) & outer_side) return;
  double rate = sb_dot(normal, search->direction);
  if (__builtin_fabs(rate) > SB_SEAM_ANGLE)
    best->flanks |= way * rate > 0 ? SB_LEFT_SIDE : SB_RIGHT_SIDE;
  sb_part point = sb_point_part(spot->point);
  if ((best->is_found && rate >= sb_dot(best->normal, search->direction)) ||
      sb_part_gap_along(search->part, &point, normal) < -2 * spot->tolerance)
    return;
  *best = (sb_surface){true, normal, part->tile, part->number, best->flanks};
}

static bool add_surfaces(void *context, const sb_part *part) {
  surface_search *search = context;
  const sb_spot *spot = search->spot;
  if (is_round(part, spot->tolerance)) {
    sb_separation to;
    if (!measure_round(spot, part, &to) || to.gap < -SB_ON_EDGE * spot->tolerance) return true;
    offer_surface(search, part, to.normal, 1);
    offer_surface(search, part, to.normal, -1);
  } else if (meets(spot, part)) {
    for (uint32_t i = 0; i < 2 * part->count; i++) {
      double way = i % 2 ? -1 : 1;
      sb_vec normal = sb_part_normal(part, i / 2);
      if (leaves_spot(spot, part, i / 2, sb_scale(sb_left(normal), way)))
        offer_surface(search, part, normal, way);
    }
  }
  return true;
}

sb_surface sb_find_surface(const sb_spot *spot, const sb_part *part, sb_vec direction) {
  surface_search search = {spot, part, direction, {0}};
  sb_visit_spot(spot, add_surfaces, &search);
  return search.surface;
}
