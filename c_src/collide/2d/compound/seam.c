#include "collide/2d/compound/seam.h"

static double height_over(const sb_part *part, uint32_t edge, sb_vec point) {
  sb_vec way = sb_sub(sb_sub(point, part->position), sb_part_vertex(part, edge));
  return sb_dot(way, sb_part_normal(part, edge));
}

static bool is_on_edge(const sb_part *part, uint32_t edge, sb_vec point, double tolerance) {
  return height_over(part, edge, point) >= -SB_ON_EDGE * tolerance;
}

bool sb_is_at_corner(const sb_part *part, sb_vec point, double tolerance) {
  uint32_t edges = 0;
  for (uint32_t i = 0; i < part->count; i++) edges += is_on_edge(part, i, point, tolerance);
  return edges > 1;
}

static bool meets(const sb_spot *spot, const sb_part *part) {
  return sb_part_holds(part, spot->point, SB_MEETS_PART * spot->tolerance);
}

static bool visit_spot(const sb_spot *spot, sb_part_visitor *visit, void *context) {
  sb_bounds around = sb_bounds_grow((sb_bounds){spot->point, spot->point}, 2 * spot->tolerance);
  return sb_visit_source(spot->source, &(sb_region){.bounds = around}, visit, context);
}

typedef struct cover_search {
  const sb_spot *spot;
  sb_vec direction;
  uint32_t sides;
} cover_search;

static bool add_cover(void *context, const sb_part *part) {
  cover_search *search = context;
  const sb_spot *spot = search->spot;
  uint32_t sides = part->count > 2 && part->radius == 0 ? SB_BOTH_SIDES & ~search->sides : 0;
  for (uint32_t edge = 0; sides && edge < part->count; edge++) {
    if (is_on_edge(part, edge, spot->point, spot->tolerance))
      sides &= sb_sides_behind(sb_part_normal(part, edge), search->direction);
  }
  if (sides && meets(spot, part)) search->sides |= sides;
  return search->sides != SB_BOTH_SIDES;
}

uint32_t sb_covered_sides(const sb_spot *spot, sb_vec direction) {
  cover_search search = {spot, direction, 0};
  visit_spot(spot, add_cover, &search);
  return search.sides;
}

static bool stays_behind(void *context, const sb_part *part) {
  const cover_search *search = context;
  sb_part point = sb_point_part(search->spot->point);
  return sb_part_gap_along(&point, part, search->direction) >= -2 * search->spot->tolerance ||
         !meets(search->spot, part);
}

bool sb_is_true_normal(const sb_spot *spot, sb_vec normal) {
  return visit_spot(spot, stays_behind, &(cover_search){spot, normal, 0});
}

/// Whether an edge passes through a spot, and is exposed as it goes on from there. `way` is 1 for
/// the edge's own direction, and -1 for the other.
static bool is_exposed(const sb_spot *spot, const sb_part *part, uint32_t edge, double way) {
  if (!is_on_edge(part, edge, spot->point, spot->tolerance)) return false;
  sb_vec direction = sb_scale(sb_left(sb_part_normal(part, edge)), way);
  sb_vec offset = sb_sub(part->position, spot->point);
  double from = sb_dot(sb_add(offset, sb_part_vertex(part, edge)), direction);
  double to = sb_dot(sb_add(offset, sb_part_vertex(part, sb_next(edge, part->count))), direction);
  double near = SB_MEETS_PART * spot->tolerance;
  return sb_min(from, to) <= near && sb_max(from, to) > near &&
         !(sb_covered_sides(spot, direction) & (way > 0 ? SB_RIGHT_SIDE : SB_LEFT_SIDE));
}

typedef struct surface_search {
  const sb_spot *spot;
  const sb_part *part;
  sb_vec direction;
  sb_surface surface;
} surface_search;

static bool add_surfaces(void *context, const sb_part *part) {
  surface_search *search = context;
  sb_surface *best = &search->surface;
  if (!meets(search->spot, part)) return true;
  sb_part point = sb_point_part(search->spot->point);
  for (uint32_t i = 0; i < 2 * part->count; i++) {
    double way = i % 2 ? -1 : 1;
    if (!is_exposed(search->spot, part, i / 2, way)) continue;
    sb_vec normal = sb_part_normal(part, i / 2);
    double rate = sb_dot(normal, search->direction);
    if (__builtin_fabs(rate) > SB_SEAM_ANGLE)
      best->flanks |= way * rate > 0 ? SB_LEFT_SIDE : SB_RIGHT_SIDE;
    if ((best->is_found && rate >= sb_dot(best->normal, search->direction)) ||
        sb_part_gap_along(search->part, &point, normal) < -2 * search->spot->tolerance)
      continue;
    *best = (sb_surface){true, normal, part->tile, best->flanks};
  }
  return true;
}

sb_surface sb_find_surface(const sb_spot *spot, const sb_part *part, sb_vec direction) {
  surface_search search = {spot, part, direction, {0}};
  visit_spot(spot, add_surfaces, &search);
  return search.surface;
}

static bool is_interior(const sb_spot *spot, sb_vec direction) {
  sb_part point = sb_point_part(spot->point);
  return sb_covered_sides(spot, direction) == SB_BOTH_SIDES &&
         !sb_find_surface(spot, &point, direction).is_found;
}

/// Whether a part that has no width across `normal` is inside a source where it runs along `edge`,
/// which is one of the source's parts.
static bool is_buried(const sb_part *line, const sb_source *source, const sb_part *edge,
                      sb_vec normal) {
  double tolerance = line->slack + edge->slack;
  if (!sb_has_seams(source) || !sb_part_is_thin(line, normal, tolerance)) return false;
  sb_vec along = sb_left(normal);
  sb_vec from =
      sb_add(line->position, sb_part_vertex(line, sb_part_support(line, sb_negate(along))));
  sb_vec to = sb_add(line->position, sb_part_vertex(line, sb_part_support(line, along)));
  // The stretch of the line that is beside the part, as shares of its length.
  double low = 0;
  double high = 1;
  for (uint32_t i = 0; i < edge->count; i++) {
    double start = height_over(edge, i, from) - SB_ON_EDGE * tolerance;
    double end = height_over(edge, i, to) - SB_ON_EDGE * tolerance;
    if (start > 0 && end < 0) low = sb_max(low, start / (start - end));
    if (start < 0 && end > 0) high = sb_min(high, start / (start - end));
  }
  // Where two parts are staggered, their seam begins at an end of one's stretch or the other's.
  double inset = sb_min(SB_PAST_MOUTH * tolerance / sb_length(sb_sub(to, from)), (high - low) / 2);
  const double shares[] = {(low + high) / 2, low + inset, high - inset};
  for (size_t i = 0; i < sizeof shares / sizeof *shares; i++) {
    if (is_interior(&(sb_spot){source, sb_between(from, to, shares[i]), tolerance}, along))
      return true;
  }
  return false;
}

bool sb_lies_in_seam(const sb_source *of_a, const sb_part *a, const sb_source *of_b,
                     const sb_part *b, sb_vec normal) {
  return is_buried(a, of_b, b, normal) || is_buried(b, of_a, a, normal);
}
