// Between its crossings of the box's six planes, a segment stays nearest to one face, edge or
// corner, and its squared distance is one quadratic. So narrowing the range to such a piece leaves
// an equation with a closed form, and nothing needs iterating.
#include "collide/3d/segment.h"

#define PLANES 6

bool sb_segment_clip(sb_segment *segment, sb_vec half, double slack) {
  SB_EACH_AXIS(axis) {
    double from = segment->from.at[axis], motion = segment->motion.at[axis];
    double extent = half.at[axis] + slack;
    if (motion == 0) {
      if (__builtin_fabs(from) > extent) return false;
      continue;
    }
    double low = (-extent - from) / motion, high = (extent - from) / motion;
    segment->start = sb_max(segment->start, sb_min(low, high));
    segment->end = sb_min(segment->end, sb_max(low, high));
    if (segment->start > segment->end) return false;
  }
  return true;
}

/// Whether the segment crosses a plane strictly within its range, and where.
static bool crosses(const sb_segment *segment, sb_vec half, int plane, double *t) {
  int axis = plane / 2;
  if (segment->motion.at[axis] == 0) return false;
  double level = plane % 2 ? half.at[axis] : -half.at[axis];
  *t = (level - segment->from.at[axis]) / segment->motion.at[axis];
  return *t > segment->start && *t < segment->end;
}

SB_INLINE sb_vec offset_at(const sb_segment *segment, sb_vec half, double t) {
  return sb_beyond_box(sb_segment_at(segment, t), half);
}

/// Returns half the derivative of the squared distance, which never falls as t rises.
static double slope_at(const sb_segment *segment, sb_vec half, double t) {
  return sb_dot(offset_at(segment, half, t), segment->motion);
}

double sb_segment_nearest(sb_segment segment, sb_vec half) {
  double falling = slope_at(&segment, half, segment.start);
  if (falling >= 0) return segment.start;
  double rising = slope_at(&segment, half, segment.end);
  if (rising <= 0) return segment.end;
  for (int plane = 0; plane < PLANES; plane++) {
    double t;
    if (!crosses(&segment, half, plane, &t)) continue;
    double slope = slope_at(&segment, half, t);
    if (slope < 0) {
      segment.start = t;
      falling = slope;
    } else {
      segment.end = t;
      rising = slope;
    }
  }
  return segment.start + (segment.end - segment.start) * (falling / (falling - rising));
}

double sb_segment_entry(sb_segment segment, sb_vec half, double radius) {
  for (int plane = 0; plane < PLANES; plane++) {
    double t;
    if (!crosses(&segment, half, plane, &t)) continue;
    sb_vec offset = offset_at(&segment, half, t);
    *(sb_dot(offset, offset) > radius * radius ? &segment.start : &segment.end) = t;
  }

  // Motion along the nearest face or edge changes no distance. What is left is a ray and a ball.
  sb_vec middle = sb_segment_at(&segment, (segment.start + segment.end) / 2);
  sb_vec offset = offset_at(&segment, half, segment.start);
  sb_vec motion = segment.motion;
  SB_EACH_AXIS(axis) {
    if (__builtin_fabs(middle.at[axis]) < half.at[axis]) offset.at[axis] = motion.at[axis] = 0;
  }
  double speed_squared = sb_dot(motion, motion);
  if (speed_squared < SB_LEAST_SQUARE) return segment.start;

  // Going by the nearest point avoids the cancellation that a discriminant suffers from far away.
  double speed = __builtin_sqrt(speed_squared);
  sb_vec heading = sb_divide(motion, speed);
  double to_nearest = -sb_dot(offset, heading);
  sb_vec aside = sb_along(offset, heading, to_nearest);
  double half_chord = __builtin_sqrt(sb_max(radius * radius - sb_dot(aside, aside), 0));
  return sb_clamp(segment.start + (to_nearest - half_chord) / speed, segment.start, segment.end);
}
