#include "collide/2d/compound/face.h"

#include "collide/2d/compound/seam.h"

/// An edge is judged at least this share of its length from its ends, where other edges meet it.
#define END_MARGIN 0x1p-6

bool sb_get_face(const sb_part *a, const sb_part *b, uint32_t i, sb_pair_face *face) {
  bool is_of_b = i < b->count;
  uint32_t edge = is_of_b ? i : i - b->count;
  if ((is_of_b ? b : a)->count == 1) return false;
  sb_vec normal = is_of_b ? sb_part_normal(b, edge) : sb_negate(sb_part_normal(a, edge));
  if (!is_of_b && b->count > 1) {
    uint32_t after = sb_part_support(b, normal);
    if (sb_same_point(normal, sb_part_normal(b, after)) ||
        sb_same_point(normal, sb_part_normal(b, sb_previous(after, b->count))))
      return false;
  }
  *face = (sb_pair_face){normal, -sb_part_gap_along(a, b, normal), is_of_b, edge};
  return true;
}

/// The middle of what another part spans of an edge.
static sb_vec point_beside(const sb_part *part, uint32_t edge, const sb_part *other) {
  sb_vec from = sb_part_vertex(part, edge);
  sb_vec along = sb_left(sb_part_normal(part, edge));
  double length = sb_dot(sb_sub(sb_part_vertex(part, sb_next(edge, part->count)), from), along);
  double middle = sb_dot(sb_sub(sb_sub(other->position, part->position), from), along);
  double margin = length * END_MARGIN;
  double low = sb_clamp(middle - sb_part_extent(other, sb_negate(along)), margin, length - margin);
  double high = sb_clamp(middle + sb_part_extent(other, along), margin, length - margin);
  from = sb_along(from, sb_part_normal(part, edge), part->radius);
  return sb_add(part->position, sb_along(from, along, (low + high) / 2));
}

/// For one of the two parts, whose outward normal this is. `edge` is NULL if it gives the vertex.
static bool is_side_exposed(const sb_source *source, const sb_part *part, const uint32_t *edge,
                            const sb_part *other, sb_vec normal) {
  if (!source || !sb_has_seams(source)) return true;
  sb_spot spot = {source, .tolerance = part->slack + other->slack};
  if (edge) {
    spot.point = point_beside(part, *edge, other);
    return sb_covered_sides(&spot, normal) != SB_BOTH_SIDES;
  }
  uint32_t vertex = sb_part_support(part, normal);
  spot.point = sb_add(part->position, sb_along(sb_part_vertex(part, vertex), normal, part->radius));
  // A vertex that ends an edge parallel to the face is judged as that edge.
  for (int i = 0; i < 2; i++) {
    uint32_t beside = i ? sb_previous(vertex, part->count) : vertex;
    if (part->count > 1 && sb_same_point(normal, sb_part_normal(part, beside)))
      return is_side_exposed(source, part, &beside, other, normal);
  }
  return sb_is_true_normal(&spot, normal);
}

bool sb_is_face_exposed(const sb_source *of_a, const sb_part *a, const sb_source *of_b,
                        const sb_part *b, const sb_pair_face *face) {
  return is_side_exposed(of_b, b, face->is_of_b ? &face->edge : NULL, a, face->normal) &&
         is_side_exposed(of_a, a, face->is_of_b ? NULL : &face->edge, b, sb_negate(face->normal));
}
