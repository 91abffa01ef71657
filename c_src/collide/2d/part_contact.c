// Contacts between two parts.
#include "collide/2d/convex.h"

bool sb_parts_meet(const sb_part *a, const sb_part *b) {
  sb_separation separation;
  return sb_separate_parts(a, b, a->slack + b->slack, &separation);
}

bool sb_part_holds(const sb_part *part, sb_vec point) {
  // Most points that are asked about are well inside a polygon, which its edges alone can show.
  // Without the slack, rounding would let in points far beyond the tip of a sliver.
  bool inside = part->count > 2 && part->count <= SB_SCAN_LIMIT;
  sb_vec local = sb_unrotate(part->rotation, sb_sub(point, part->position));
  for (uint32_t i = inside ? part->count : 0; i-- > 0;) {
    inside &=
        sb_dot(part->normals[i], sb_along(local, part->vertices[i], -part->scale)) < -part->slack;
  }
  if (inside) return true;
  sb_part probe = sb_point_part(point);
  return sb_parts_meet(&probe, part);
}

sb_vec sb_meeting_point(const sb_part *a, const sb_part *b, const sb_separation *separation) {
  double depth = -separation->gap;
  sb_vec on_b = sb_add(b->position, separation->on_b);
  sb_vec on_a = sb_along(on_b, separation->normal, -depth);
  if (depth <= a->slack + b->slack) return sb_between(on_a, on_b, 0.5);
  if (separation->is_edge_of_b && sb_part_holds(b, on_a)) return on_a;
  if (sb_part_holds(a, on_b)) return on_b;
  // They would touch if a moved either way along the normal. Blending the two points of touch by
  // how far each move is gives a point of b that is in a as it stands.
  sb_vec far_side = on_b;
  double back = sb_exit_distance(a, sb_negate(separation->normal), b, &far_side);
  return sb_between(on_b, far_side, depth / (depth + back));
}

bool sb_part_contact(const sb_part *a, const sb_part *b, double margin, sb_contact *contact) {
  double tolerance = a->slack + b->slack;
  sb_separation separation;
  if (!sb_separate_parts(a, b, margin + tolerance, &separation)) return false;
  double depth = sb_snap_depth(-separation.gap, tolerance);
  if (!sb_within_margin(depth, margin, tolerance)) return false;
  *contact = (sb_contact){separation.normal, sb_meeting_point(a, b, &separation), depth, b->tile};
  return true;
}
