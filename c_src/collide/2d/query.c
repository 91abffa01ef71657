// One shape against a point or an upright box.
#include "collide/2d/compound.h"
#include "collide/collide.h"

sb_bounds sb_placed_bounds(const sb_placed *placed) {
  const sb_shape *shape = placed->shape;
  if (shape->form == SB_FORM_CONVEX) {
    sb_part part = sb_part_of(placed);
    return sb_part_bounds(&part);
  }
  double reach = shape->reach * placed->scale;
  sb_bounds bounds = {sb_xy(-reach, -reach), sb_xy(reach, reach)};
  if (shape->form != SB_FORM_BALL) {
    sb_vec centre = sb_between(shape->bounds.min, shape->bounds.max, 0.5);
    sb_vec half = sb_rotate_half_size(placed->rotation, sb_sub(shape->bounds.max, centre));
    centre = sb_rotate(placed->rotation, centre);
    sb_bounds turned = {sb_scale(sb_sub(centre, half), placed->scale),
                        sb_scale(sb_add(centre, half), placed->scale)};
    sb_clip_bounds(&bounds, &turned);
  }
  bounds = (sb_bounds){sb_add(placed->position, bounds.min), sb_add(placed->position, bounds.max)};
  return sb_bounds_grow(bounds, sb_slack(placed->position, reach));
}

static double box_distance(sb_vec point, const sb_placed *box) {
  sb_vec local = sb_unrotate(box->rotation, sb_sub(point, box->position));
  sb_bounds bounds = sb_scaled_bounds(box);
  return sb_distance_to_bounds(local, &bounds);
}

double sb_point_distance(sb_vec point, const sb_placed *placed, double limit) {
  const sb_shape *shape = placed->shape;
  double tolerance = sb_slack(point, 0) + sb_placed_slack(placed);
  double distance = SB_INFINITY;
  if (shape->form == SB_FORM_BALL) {
    distance = sb_length(sb_sub(point, placed->position)) - shape->radius * placed->scale;
  } else if (shape->form == SB_FORM_BOX) {
    distance = box_distance(point, placed);
  } else if (shape->form == SB_FORM_CONVEX) {
    sb_part probe = sb_point_part(point);
    sb_part part = sb_part_of(placed);
    sb_separation separation;
    if (sb_separate_parts(&probe, &part, limit + tolerance, &separation)) distance = separation.gap;
  } else {
    sb_part probe = sb_point_part(point);
    if (sb_shape_meets_part(placed, &probe)) return 0;
    if (limit > 0) distance = sb_nearest_surface(placed, point, limit + tolerance).distance;
  }
  return distance <= tolerance ? 0 : distance;
}

bool sb_overlaps_bounds(const sb_placed *placed, const sb_bounds *bounds) {
  static const sb_vec NORMALS[] = {
      {.at = {0, -1}}, {.at = {1, 0}}, {.at = {0, 1}}, {.at = {-1, 0}}};
  sb_bounds own = sb_placed_bounds(placed);
  sb_bounds shared = own;
  if (!sb_clip_bounds(&shared, bounds)) return false;
  // An upright box fills its bounds. A convex shape reaches each of their sides, and so crosses any
  // band that runs right across them.
  sb_vec size = sb_sub(shared.max, shared.min);
  sb_vec whole = sb_sub(own.max, own.min);
  if (placed->shape->form == SB_FORM_BOX && placed->rotation.sin == 0) return true;
  if (!sb_is_compound(placed->shape) && (size.x == whole.x || size.y == whole.y)) return true;
  sb_vec corners[] = {sb_xy(0, 0), sb_xy(size.x, 0), size, sb_xy(0, size.y)};
  sb_part box = sb_point_part(shared.min);
  box.vertices = corners;
  box.normals = NORMALS;
  box.count = 4;
  return sb_shape_meets_part(placed, &box);
}
