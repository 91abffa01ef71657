#include "collide/2d/compound/arc.h"

#include "collide/2d/compound/seam.h"

sb_arc sb_arc_of(const sb_part *a, uint32_t vertex_of_a, const sb_part *b, uint32_t vertex_of_b) {
  sb_vec centre = sb_add(sb_sub(b->position, a->position),
                         sb_sub(sb_part_vertex(b, vertex_of_b), sb_part_vertex(a, vertex_of_a)));
  return (sb_arc){centre, a->radius + b->radius, a, b, vertex_of_a, vertex_of_b};
}

/// The normal of the edge after a vertex for a `way` of 1, and of the one before for -1.
static sb_vec normal_beside(const sb_part *part, uint32_t vertex, double way) {
  return sb_part_normal(part, way > 0 ? vertex : sb_previous(vertex, part->count));
}

static bool faces(const sb_part *part, uint32_t vertex, sb_vec direction) {
  return part->count == 1 ||
         (sb_cross(normal_beside(part, vertex, -1), direction) >= -SB_ANGLE_TOLERANCE &&
          sb_cross(direction, normal_beside(part, vertex, 1)) >= -SB_ANGLE_TOLERANCE);
}

bool sb_arc_has_normal(const sb_arc *arc, sb_vec normal) {
  return faces(arc->b, arc->vertex_of_b, normal) &&
         faces(arc->a, arc->vertex_of_a, sb_negate(normal));
}

bool sb_enter_arc(const sb_arc *arc, double way, sb_vec *normal) {
  if (sb_arc_has_normal(arc, *normal)) return true;
  for (int i = 0; i < 2; i++) {
    if ((i ? arc->a : arc->b)->count == 1) continue;
    sb_vec end = i ? sb_negate(normal_beside(arc->a, arc->vertex_of_a, -way))
                   : normal_beside(arc->b, arc->vertex_of_b, -way);
    if (way * sb_cross(*normal, end) < 0 || !sb_arc_has_normal(arc, end)) continue;
    *normal = end;
    return true;
  }
  return false;
}

sb_vec sb_leave_disc(const sb_arc *arc, double way, sb_vec centre, double radius) {
  sb_vec between = sb_sub(centre, arc->centre);
  double distance = sb_length(between);
  double cosine =
      (distance + (arc->radius - radius) * (arc->radius + radius) / distance) / (2 * arc->radius);
  if (!(cosine > -1)) return sb_xy(0, 0);
  double sine = __builtin_sqrt(sb_max((1 - cosine) * (1 + cosine), 0));
  return sb_unit(sb_along(sb_scale(between, cosine), sb_left(between), way * sine));
}

/// A shape has a corner only where neither edge, if it ran on, would lead along or into the shape.
static bool is_corner(const sb_source *source, const sb_part *part, uint32_t vertex,
                      double tolerance) {
  if (part->count == 1 || part->radius > 0 || !sb_has_seams(source)) return true;
  sb_spot spot = {source, sb_add(part->position, sb_part_vertex(part, vertex)), tolerance};
  return !sb_covered_sides(&spot, sb_left(normal_beside(part, vertex, -1))) &&
         !sb_covered_sides(&spot, sb_negate(sb_left(normal_beside(part, vertex, 1))));
}

bool sb_is_arc_exposed(const sb_source *of_a, const sb_source *of_b, const sb_arc *arc) {
  double tolerance = arc->a->slack + arc->b->slack;
  return is_corner(of_b, arc->b, arc->vertex_of_b, tolerance) &&
         is_corner(of_a, arc->a, arc->vertex_of_a, tolerance);
}
