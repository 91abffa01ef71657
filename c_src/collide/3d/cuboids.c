#include "collide/3d/cuboids.h"

#include "collide/3d/segment.h"

#define EDGES 12

/// Keeps the order of numbers, so that gaps along axes of any length compare without a root.
SB_INLINE double signed_square(double value) {
  return value * __builtin_fabs(value);
}

bool sb_cuboids_separation(const sb_cuboids *pair, double limit, double tolerance,
                           sb_separation *separation) {
  double best = -SB_INFINITY, to_beat = -SB_INFINITY;
  int best_index = 0;
  SB_UNROLL for (int index = 0; index < SB_AXES; index++) {
    sb_slab slab = sb_cuboids_slab(pair, index);
    double gap = __builtin_fabs(slab.offset) - slab.extent;
    if (index >= SB_FIRST_EDGE_AXIS) {
      if (signed_square(gap) <= signed_square(to_beat) * slab.length_squared) continue;
      if (slab.length_squared < SB_LEAST_SQUARE) continue;
      gap /= __builtin_sqrt(slab.length_squared);
    }
    if (gap > limit) return false;
    best_index = gap > to_beat ? index : best_index;
    best = gap > to_beat ? gap : best;
    to_beat = best + tolerance / 8;
  }
  sb_slab slab = sb_cuboids_slab(pair, best_index);
  double length = __builtin_sqrt(slab.length_squared);
  *separation =
      (sb_separation){sb_divide(slab.axis, slab.offset < 0 ? -length : length), best, best_index};
  return true;
}

/// Turns a direction from the fixed cuboid's frame into the turned one's.
SB_INLINE sb_vec direction_to_turned(const sb_cuboids *pair, sb_vec direction) {
  sb_vec local;
  SB_EACH_AXIS(k) local.at[k] = sb_dot(pair->axes[k], direction);
  return local;
}

SB_INLINE sb_vec point_from_turned(const sb_cuboids *pair, sb_vec local) {
  sb_vec point = pair->centre;
  SB_EACH_AXIS(k) point = sb_along(point, pair->axes[k], local.at[k]);
  return point;
}

/// Returns the same two cuboids, seen from the other one.
SB_INLINE sb_cuboids swapped(const sb_cuboids *pair) {
  sb_cuboids other;
  other.centre = sb_negate(direction_to_turned(pair, pair->centre));
  other.half = pair->fixed_half;
  other.fixed_half = pair->half;
  SB_EACH_AXIS(i) SB_EACH_AXIS(k) other.axes[i].at[k] = pair->axes[k].at[i];
  return other;
}

/// Finds the middle of the corner, edge or face of a box that lies farthest along `direction`.
SB_INLINE sb_vec foremost(sb_vec half, sb_vec direction, double tolerance) {
  SB_EACH_AXIS(k) {
    double lead = half.at[k] * direction.at[k];
    half.at[k] = __builtin_fabs(lead) <= tolerance ? 0 : __builtin_copysign(half.at[k], lead);
  }
  return half;
}

/// Finds the part of the turned cuboid that leads towards the fixed one.
SB_INLINE sb_vec turned_front(const sb_cuboids *pair, sb_vec normal, double tolerance) {
  sb_vec inward = sb_negate(direction_to_turned(pair, normal));
  return point_from_turned(pair, foremost(pair->half, inward, tolerance));
}

SB_INLINE bool box_holds(sb_vec half, sb_vec point, double slack) {
  bool holds = true;
  SB_EACH_AXIS(k) holds &= __builtin_fabs(point.at[k]) <= half.at[k] + slack;
  return holds;
}

SB_INLINE sb_segment edge_through(const sb_cuboids *pair, sb_vec middle, int axis) {
  return (sb_segment){middle, pair->axes[axis], -pair->half.at[axis], pair->half.at[axis]};
}

static sb_segment turned_edge(const sb_cuboids *pair, int edge) {
  int axis = edge / 4, u = (axis + 1) % 3, v = (axis + 2) % 3;
  sb_vec middle = pair->centre;
  middle = sb_along(middle, pair->axes[u], edge & 1 ? pair->half.at[u] : -pair->half.at[u]);
  middle = sb_along(middle, pair->axes[v], edge & 2 ? pair->half.at[v] : -pair->half.at[v]);
  return edge_through(pair, middle, axis);
}

SB_INLINE sb_vec middle_of(const sb_segment *segment) {
  return sb_segment_at(segment, (segment->start + segment->end) / 2);
}

/// Counts the turned cuboid's edges that enter the fixed one, and averages the parts inside.
static int average_edges_inside(const sb_cuboids *pair, double slack, sb_vec *average) {
  sb_vec sum = {0};
  int count = 0;
  for (int edge = 0; edge < EDGES; edge++) {
    sb_segment segment = turned_edge(pair, edge);
    if (!sb_segment_clip(&segment, pair->fixed_half, slack)) continue;
    sum = sb_add(sum, middle_of(&segment));
    count++;
  }
  *average = count ? sb_divide(sum, count) : sum;
  return count;
}

/// Every corner of the overlap lies on an edge of one cuboid, so some edge always enters the other.
/// The overlap is convex, so an average of points in it is in it too.
static sb_vec middle_of_overlap(const sb_cuboids *pair, double slack) {
  sb_cuboids other = swapped(pair);
  sb_vec of_turned, of_fixed;
  int turned_count = average_edges_inside(pair, slack, &of_turned);
  int fixed_count = average_edges_inside(&other, slack, &of_fixed);
  SB_ASSERT(turned_count + fixed_count > 0);
  if (fixed_count == 0) return of_turned;
  sb_vec between = sb_sub(point_from_turned(pair, of_fixed), of_turned);
  return sb_along(of_turned, between, (double)fixed_count / (turned_count + fixed_count));
}

/// The corner or edge that decided the depth is usually inside the other cuboid.
static bool find_leading_point(const sb_cuboids *pair, const sb_separation *separation,
                               double slack, sb_vec *point) {
  if (separation->index >= SB_FIRST_TURNED_AXIS && separation->index < SB_FIRST_EDGE_AXIS) {
    *point = foremost(pair->fixed_half, separation->normal, slack / 4);
    return box_holds(pair->half, direction_to_turned(pair, sb_sub(*point, pair->centre)), slack);
  }
  *point = turned_front(pair, separation->normal, slack / 4);
  if (separation->index < SB_FIRST_TURNED_AXIS) return box_holds(pair->fixed_half, *point, slack);

  // The axis is square to this edge, so the front is its middle.
  sb_segment edge = edge_through(pair, *point, separation->index % 3);
  if (!sb_segment_clip(&edge, pair->fixed_half, slack)) return false;
  *point = middle_of(&edge);
  return true;
}

sb_vec sb_cuboids_common_point(const sb_cuboids *pair, const sb_separation *separation,
                               double tolerance) {
  // Cuboids with no axis that shows more than a gap g are within g * sqrt(3) of each other.
  double slack = 2 * sb_max(separation->gap, 0) + tolerance;
  sb_vec point;
  if (!find_leading_point(pair, separation, slack, &point)) point = middle_of_overlap(pair, slack);
  return sb_clamp_to_box(point, pair->fixed_half);
}

/// Looks for a point on the turned cuboid's edges that is nearer to the fixed one than `distance`.
/// `normal` points towards the turned one.
static bool find_nearer_edge(const sb_cuboids *pair, sb_vec normal, double *distance,
                             sb_vec *point) {
  double fixed_front = sb_dot(pair->fixed_half, sb_abs(normal));
  bool found = false;
  for (int edge = 0; edge < EDGES; edge++) {
    sb_segment segment = turned_edge(pair, edge);
    double lean = segment.end * __builtin_fabs(sb_dot(segment.motion, normal));
    if (sb_dot(segment.from, normal) - lean - fixed_front >= *distance) continue;
    sb_vec nearest = sb_segment_at(&segment, sb_segment_nearest(segment, pair->fixed_half));
    double length = sb_length(sb_beyond_box(nearest, pair->fixed_half));
    if (length >= *distance) continue;
    *distance = length;
    *point = nearest;
    found = true;
  }
  return found;
}

// Some nearest pair of points always has one on an edge, so only the edges need searching.
sb_approach sb_cuboids_nearest(const sb_cuboids *pair, const sb_separation *separation,
                               double tolerance) {
  sb_vec on_turned = turned_front(pair, separation->normal, tolerance / 4);
  double distance = sb_length(sb_beyond_box(on_turned, pair->fixed_half));
  double least = separation->gap + tolerance / 4;
  if (distance > least) find_nearer_edge(pair, separation->normal, &distance, &on_turned);
  if (distance > least) {
    sb_cuboids other = swapped(pair);
    sb_vec normal = sb_negate(direction_to_turned(pair, separation->normal));
    sb_vec on_fixed;
    if (find_nearer_edge(&other, normal, &distance, &on_fixed)) {
      on_turned = point_from_turned(pair, sb_clamp_to_box(on_fixed, pair->half));
    }
  }
  sb_vec point = sb_clamp_to_box(on_turned, pair->fixed_half);
  sb_vec across = sb_sub(on_turned, point);
  // Where the two agree, an axis is a more exact direction than the difference of two points.
  bool is_along_axis = sb_length(sb_along(across, separation->normal, -distance)) <= tolerance / 2;
  sb_vec normal = is_along_axis ? separation->normal : sb_divide(across, sb_length(across));
  return (sb_approach){normal, point, distance};
}
