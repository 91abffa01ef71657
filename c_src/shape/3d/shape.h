// The shapes of three dimensions, and the vector arithmetic that only they need.
#pragma once

#include "shape/shape.h"

SB_INLINE bool sb_is_sphere(const sb_placed *placed) {
  return placed->shape->form == SB_FORM_BALL;
}

/// The half sizes of a convex shape's core, which for a sphere is a point.
SB_INLINE sb_vec sb_half_of(const sb_placed *placed) {
  return sb_is_sphere(placed) ? (sb_vec){0} : sb_scale(placed->shape->bounds.max, placed->scale);
}

SB_INLINE sb_vec sb_abs(sb_vec v) {
  SB_EACH_AXIS(axis) v.at[axis] = __builtin_fabs(v.at[axis]);
  return v;
}

SB_INLINE sb_vec sb_cross(sb_vec a, sb_vec b) {
  return (sb_vec){{a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}};
}

/// The nearest point of the box from -half to half.
SB_INLINE sb_vec sb_clamp_to_box(sb_vec point, sb_vec half) {
  SB_EACH_AXIS(axis) point.at[axis] = sb_clamp(point.at[axis], -half.at[axis], half.at[axis]);
  return point;
}

/// From that nearest point to `point`.
SB_INLINE sb_vec sb_beyond_box(sb_vec point, sb_vec half) {
  return sb_sub(point, sb_clamp_to_box(point, half));
}

SB_INLINE sb_vec sb_rotate(sb_rotation q, sb_vec v) {
  sb_vec axis = {{q.x, q.y, q.z}};
  sb_vec twice = sb_scale(sb_cross(axis, v), 2);
  return sb_add(sb_along(v, twice, q.w), sb_cross(axis, twice));
}

SB_INLINE sb_vec sb_unrotate(sb_rotation q, sb_vec v) {
  q.w = -q.w;
  return sb_rotate(q, v);
}

/// The rotation by q and then by p.
SB_INLINE sb_rotation sb_compose(sb_rotation p, sb_rotation q) {
  return (sb_rotation){
      p.w * q.x + p.x * q.w + p.y * q.z - p.z * q.y, p.w * q.y + p.y * q.w + p.z * q.x - p.x * q.z,
      p.w * q.z + p.z * q.w + p.x * q.y - p.y * q.x, p.w * q.w - p.x * q.x - p.y * q.y - p.z * q.z};
}

/// Where a rotation takes the x, y and z axes.
SB_INLINE void sb_rotation_axes(sb_rotation q, sb_vec axes[3]) {
  double xx = q.x * q.x, yy = q.y * q.y, zz = q.z * q.z;
  double xy = q.x * q.y, xz = q.x * q.z, yz = q.y * q.z;
  double wx = q.w * q.x, wy = q.w * q.y, wz = q.w * q.z;
  axes[0] = (sb_vec){{1 - 2 * (yy + zz), 2 * (xy + wz), 2 * (xz - wy)}};
  axes[1] = (sb_vec){{2 * (xy - wz), 1 - 2 * (xx + zz), 2 * (yz + wx)}};
  axes[2] = (sb_vec){{2 * (xz + wy), 2 * (yz - wx), 1 - 2 * (xx + yy)}};
}

/// A point of the world, along the shape's own axes and from its position.
SB_INLINE sb_vec sb_to_frame(const sb_placed *frame, sb_vec point) {
  return sb_unrotate(frame->rotation, sb_sub(point, frame->position));
}

SB_INLINE sb_vec sb_from_frame(const sb_placed *frame, sb_vec point) {
  return sb_add(frame->position, sb_rotate(frame->rotation, point));
}
