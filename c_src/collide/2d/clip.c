// Clips the edges with which two parts face each other to what they both span, as Box2D does. Each
// end of that stretch is a point of their manifold, if they overlap there.
#include "collide/manifold.h"

/// An edge with a greater slope than this lies all but along the normal, and shows only its nearer
/// end. A height on it would be lost in rounding.
#define STEEPEST 256

/// The front of a part, as seen along the normal: x is across the normal and y is along it.
typedef struct front {
  sb_vec left, right;
} front;

/// `sign` is 1 for b, which faces along the normal, and -1 for a.
static front front_of(const sb_patch *patch, const sb_part *part, double sign) {
  sb_vec normal = patch->contact.normal;
  uint32_t edge = sb_facing_edge(part, sb_scale(normal, sign));
  sb_vec offset = sb_sub(part->position, patch->contact.point);
  sb_vec ends[2];
  for (uint32_t i = 0; i < 2; i++) {
    sb_vec end = sb_add(offset, sb_part_vertex(part, i ? sb_next(edge, part->count) : edge));
    ends[i] = sb_xy(sb_cross(normal, end), sb_dot(normal, end) + sign * part->radius);
  }
  sb_vec span = sb_sub(ends[1], ends[0]);
  if (__builtin_fabs(span.x) * STEEPEST <= __builtin_fabs(span.y))
    ends[0] = ends[1] = ends[sign * span.y > 0];
  bool is_reversed = ends[1].x < ends[0].x;
  return (front){ends[is_reversed], ends[!is_reversed]};
}

static double height_at(const front *own, double x) {
  if (x <= own->left.x) return own->left.y;
  if (x >= own->right.x) return own->right.y;
  return sb_between(own->left, own->right, (x - own->left.x) / (own->right.x - own->left.x)).y;
}

void sb_clip_parts(const sb_part *a, const sb_part *b, sb_patch *patch) {
  sb_vec normal = patch->contact.normal;
  front of_a = front_of(patch, a, -1);
  front of_b = front_of(patch, b, 1);
  double ends[] = {sb_max(of_a.left.x, of_b.left.x), sb_min(of_a.right.x, of_b.right.x)};
  for (int i = 0; i < 2 && ends[0] <= ends[1] + 2 * patch->tolerance; i++) {
    double height = height_at(&of_a, ends[i]);
    sb_vec way = sb_along(sb_scale(normal, height), sb_left(normal), ends[i]);
    sb_offer_point(patch, sb_add(patch->contact.point, way), height_at(&of_b, ends[i]) - height);
  }
}
