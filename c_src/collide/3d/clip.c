// Clips the face with which one cuboid faces another to that one's own, as seen along the normal,
// by the method of Sutherland and Hodgman. Each corner that is left is a point of their manifold,
// if they overlap there.
#include "collide/manifold.h"

/// Each of four cuts may add a corner to a face, and rounding a few more.
#define MOST_CORNERS 16

/// A point of a's face, and where it is over b's: in b's frame, but with its depth for the axis
/// of that face.
typedef struct corner {
  sb_vec on_a, over_b;
} corner;

/// The axis of the face that most squarely faces a direction, which is in the cuboid's frame.
static int facing_axis(sb_vec direction) {
  sb_vec size = sb_abs(direction);
  int axis = size.y > size.x ? 1 : 0;
  return size.z > size.at[axis] ? 2 : axis;
}

/// Keeps what is at most `level` along an axis, or its opposite. Returns how many corners that has.
static int cut(corner *corners, int count, int axis, double sign, double level) {
  corner before[MOST_CORNERS];
  __builtin_memcpy(before, corners, sizeof *corners * (size_t)count);
  int kept = 0;
  for (int i = 0; i < count && kept + 1 < MOST_CORNERS; i++) {
    corner from = before[i], to = before[(i + 1) % count];
    double start = sign * from.over_b.at[axis] - level, end = sign * to.over_b.at[axis] - level;
    if (start <= 0) corners[kept++] = from;
    if ((start <= 0) == (end <= 0)) continue;
    double share = start / (start - end);
    corners[kept++] =
        (corner){sb_between(from.on_a, to.on_a, share), sb_between(from.over_b, to.over_b, share)};
  }
  return kept;
}

static void clip_cuboids(sb_patch *patch, const sb_placed *a, const sb_placed *b) {
  sb_vec down = sb_unrotate(a->rotation, sb_negate(patch->contact.normal));
  sb_vec up = sb_unrotate(b->rotation, patch->contact.normal);
  sb_vec half_a = sb_half_of(a), half_b = sb_half_of(b);
  int axis_a = facing_axis(down), axis_b = facing_axis(up);
  corner corners[MOST_CORNERS];
  for (int i = 0; i < 4; i++) {
    sb_vec local = half_a;
    local.at[axis_a] = __builtin_copysign(local.at[axis_a], down.at[axis_a]);
    local.at[(axis_a + 1) % 3] *= i == 0 || i == 3 ? -1 : 1;
    local.at[(axis_a + 2) % 3] *= i < 2 ? -1 : 1;
    sb_vec on_a = sb_from_frame(a, local);
    sb_vec seen = sb_to_frame(b, on_a);
    double face = __builtin_copysign(half_b.at[axis_b], up.at[axis_b]);
    double depth = (face - seen.at[axis_b]) / up.at[axis_b];
    corners[i] = (corner){on_a, sb_along(seen, up, depth)};
    corners[i].over_b.at[axis_b] = depth;
  }
  int count = 4;
  for (int side = 0; side < 4; side++) {
    int axis = (axis_b + 1 + side / 2) % 3;
    count = cut(corners, count, axis, side % 2 ? -1 : 1, half_b.at[axis] + patch->tolerance / 2);
  }
  for (int i = 0; i < count; i++)
    sb_offer_point(patch, corners[i].on_a, corners[i].over_b.at[axis_b]);
}

/// The move that brings a point back onto a cuboid, or zero if it touches that already.
static sb_vec way_onto(const sb_placed *cuboid, sb_vec point, double tolerance) {
  sb_vec beyond = sb_beyond_box(sb_to_frame(cuboid, point), sb_half_of(cuboid));
  return sb_max_norm(beyond) > tolerance ? sb_rotate(cuboid->rotation, sb_negate(beyond))
                                         : (sb_vec){0};
}

void sb_clip_parts(const sb_part *a, const sb_part *b, sb_patch *patch) {
  const sb_placed *own = &a->placed, *other = &b->placed;
  if (!sb_is_sphere(own) && !sb_is_sphere(other)) {
    clip_cuboids(patch, own, other);
    return;
  }
  // A sphere gives its foremost point, if that is what the other part meets.
  sb_vec normal = patch->contact.normal;
  double depth = sb_depth_along(own, other, normal);
  sb_approach now;
  if (!sb_measure_parts(a, b, patch->tolerance, &now) || depth + now.gap > patch->tolerance) return;
  // Of two, the smaller one says more exactly where that is.
  bool is_own = sb_is_sphere(own) &&
                (!sb_is_sphere(other) || sb_placed_radius(own) <= sb_placed_radius(other));
  sb_vec on_a = is_own ? sb_along(own->position, normal, -sb_placed_radius(own))
                       : sb_along(other->position, normal, sb_placed_radius(other) - depth);
  // A sphere curves away so slowly that it still touches an edge which that point is well past.
  if (!sb_is_sphere(own)) on_a = sb_add(on_a, way_onto(own, on_a, patch->tolerance));
  if (!sb_is_sphere(other))
    on_a = sb_add(on_a, way_onto(other, sb_along(on_a, normal, depth), patch->tolerance));
  sb_offer_point(patch, on_a, depth);
}
