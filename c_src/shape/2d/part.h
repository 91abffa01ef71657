// Parts: the convex pieces that every 2D shape is made of, placed in the world.
#ifndef SB_SHAPE_2D_PART_H
#define SB_SHAPE_2D_PART_H

#include "shape/2d/convex.h"

/// Parts with more vertices than this are searched, not scanned. They must start at their least
/// vertex, by x and then y.
#define SB_SCAN_LIMIT 32U

/// All that lies within `radius` of a convex *core*: a point, a line or a polygon. The core is
/// scaled, turned and then moved, as in sb_placed. A part borrows its arrays.
typedef struct sb_part {
  /// Distinct, with the inside on the left of each edge (a positive sb_cross). Edge i joins vertex
  /// i to the next, so a line has two edges, one for each side.
  const sb_vec *vertices;
  /// The outward unit normal of each edge. A point has (0, -1).
  const sb_vec *normals;
  uint32_t count;
  /// Bit i is set if edge i is inside the compound, which is why a compound's part has at most 32
  /// vertices. An edge that is not one whole surface is hidden too, and the surface along it is a
  /// further part: a line whose edge 1 is hidden.
  uint32_t hidden;
  /// As in sb_contact.
  int32_t tile;
  sb_vec position;
  sb_rotation rotation;
  double scale;
  /// Already scaled.
  double radius;
  /// The sb_placed_slack of the whole shape.
  double slack;
} sb_part;

/// The `hidden` of such a line. It is *skin*: a surface of other parts, with no body of its own.
#define SB_SKIN_HIDDEN 2U

SB_INLINE bool sb_is_skin(const sb_part *part) {
  return part->count == 2 && part->hidden == SB_SKIN_HIDDEN;
}

/// The only part of a convex shape. For a compound, a part that lacks only its geometry.
SB_INLINE sb_part sb_part_of(const sb_placed *placed) {
  const sb_shape *shape = placed->shape;
  return (sb_part){.vertices = sb_shape_vertices(shape),
                   .normals = sb_shape_vertices(shape) + shape->vertex_count,
                   .count = shape->vertex_count,
                   .tile = SB_NO_TILE,
                   .position = placed->position,
                   .rotation = placed->rotation,
                   .scale = placed->scale,
                   .radius = shape->radius * placed->scale,
                   .slack = sb_slack(placed->position, shape->reach * placed->scale)};
}

/// A vertex of the core, relative to the part's position.
SB_INLINE sb_vec sb_part_vertex_inline(const sb_part *part, uint32_t index) {
  return sb_scale(sb_rotate(part->rotation, part->vertices[index]), part->scale);
}

/// The same as a call, which is smaller, for all but the hottest code.
sb_vec sb_part_vertex(const sb_part *part, uint32_t index);

sb_vec sb_part_normal(const sb_part *part, uint32_t edge);

sb_part sb_point_part(sb_vec point);

/// One edge of a part, as a part of its own. It borrows `storage`.
sb_part sb_edge_part(const sb_part *part, uint32_t edge, sb_vec storage[4]);

/// A bit for each edge of a compound's part that is not hidden.
SB_INLINE uint32_t sb_exposed_edges(const sb_part *part) {
  return ~part->hidden & (uint32_t)((1ULL << part->count) - 1);
}

/// The index of a vertex that is farthest along `direction`.
uint32_t sb_part_support(const sb_part *part, sb_vec direction);

/// How far the part's surface extends from its position along a unit direction.
double sb_part_extent(const sb_part *part, sb_vec direction);

/// The gap from b to a along a unit normal that points at a; negative where they overlap on it.
double sb_part_gap_along(const sb_part *a, const sb_part *b, sb_vec normal);

/// Whether a part has no width to speak of along a unit direction, however many vertices it has.
bool sb_part_is_thin(const sb_part *part, sb_vec direction, double tolerance);

/// As sb_placed_bounds.
sb_bounds sb_part_bounds(const sb_part *part);

/// As sb_find_contact and sb_cast_until, for two parts by themselves: hidden edges count like any
/// other. The result has b's tile.
bool sb_part_contact(const sb_part *a, const sb_part *b, double margin, sb_contact *contact);
bool sb_part_sweep(const sb_part *a, sb_vec motion, const sb_part *b, double max_t, sb_hit *hit);

/// All that comes within `distance` of `bounds` as it moves by `motion * max_t`, in world
/// coordinates. The bounds may be infinite. A visitor may lower `max_t` or `distance` as it goes.
typedef struct sb_region {
  sb_bounds bounds;
  sb_vec motion;
  double max_t;
  double distance;
  /// Parts with no exposed edge may be left out.
  bool only_surfaces;
} sb_region;

/// Returns whether to go on. The part is valid only during the call, which may start other visits.
typedef bool sb_part_visitor(void *context, const sb_part *part);

/// Visits, once each, all the parts of any shape that touch the region within the shape's slack,
/// and perhaps others. Nearer and earlier ones tend to come first. Returns false if the visitor
/// did.
bool sb_visit_parts(const sb_placed *placed, const sb_region *region, sb_part_visitor *visit,
                    void *context);

#endif
