// The separating axis test (SAT) for two cuboids. They are apart if their projections are apart on
// one of 15 axes: a face normal of either, or the cross product of an edge of each. The work is
// done in the frame of one, the *fixed* cuboid, and the other is the *turned* one.
#pragma once

#include "collide/3d/contact.h"

/// The fixed cuboid runs from -fixed_half to fixed_half. The other fields are the turned one's.
typedef struct sb_cuboids {
  sb_vec centre, half, axes[3];
  sb_vec fixed_half;
} sb_cuboids;

/// The axes run through the fixed cuboid's faces, the turned one's, and then each pair of edges.
enum { SB_FIRST_TURNED_AXIS = 3, SB_FIRST_EDGE_AXIS = 6, SB_AXES = 15 };

/// Along `axis`, the cuboids overlap while |offset| <= extent. Both are scaled by its length.
typedef struct sb_slab {
  sb_vec axis;
  double length_squared, offset, extent;
} sb_slab;

/// The axis along which the cuboids are farthest apart, or least deep.
typedef struct sb_separation {
  /// The normal has unit length, and points towards the turned cuboid.
  sb_vec normal;
  /// The gap is exact for an overlap. Otherwise the distance is at least this.
  double gap;
  int index;
} sb_separation;

/// A sphere counts as a point here.
SB_INLINE sb_cuboids sb_cuboids_from(const sb_placed *turned, const sb_placed *fixed) {
  sb_cuboids pair;
  pair.centre = sb_to_frame(fixed, turned->position);
  pair.half = sb_half_of(turned);
  pair.fixed_half = sb_half_of(fixed);
  sb_rotation p = fixed->rotation, q = turned->rotation;
  sb_rotation relative = {(p.w * q.x - p.x * q.w) + (p.z * q.y - p.y * q.z),
                          (p.w * q.y - p.y * q.w) + (p.x * q.z - p.z * q.x),
                          (p.w * q.z - p.z * q.w) + (p.y * q.x - p.x * q.y),
                          p.w * q.w + p.x * q.x + p.y * q.y + p.z * q.z};
  sb_rotation_axes(relative, pair.axes);
  return pair;
}

// Crossing with a coordinate axis only moves components about, so it loses no digits, and both
// cuboids are projected on the very vector that results. Edges that are all but parallel therefore
// give a short axis that is as sound as any other, and need no epsilon.
SB_INLINE sb_slab sb_edge_slab(const sb_cuboids *pair, int fixed_edge, int turned_edge) {
  int u = (fixed_edge + 1) % 3, v = (fixed_edge + 2) % 3;
  double along_u = -pair->axes[turned_edge].at[v], along_v = pair->axes[turned_edge].at[u];
  sb_slab slab = {
      .length_squared = along_u * along_u + along_v * along_v,
      .offset = pair->centre.at[u] * along_u + pair->centre.at[v] * along_v,
      .extent = pair->fixed_half.at[u] * __builtin_fabs(along_u) +
                pair->fixed_half.at[v] * __builtin_fabs(along_v),
  };
  slab.axis.at[u] = along_u;
  slab.axis.at[v] = along_v;
  SB_UNROLL for (int other = 1; other < 3; other++) {
    int k = (turned_edge + other) % 3;
    double share = pair->axes[k].at[u] * along_u + pair->axes[k].at[v] * along_v;
    slab.extent += pair->half.at[k] * __builtin_fabs(share);
  }
  return slab;
}

/// Parallel edges give no axis: their slab has a `length_squared` below SB_LEAST_SQUARE.
SB_INLINE sb_slab sb_cuboids_slab(const sb_cuboids *pair, int index) {
  if (index >= SB_FIRST_EDGE_AXIS) {
    return sb_edge_slab(pair, (index - SB_FIRST_EDGE_AXIS) / 3, index % 3);
  }
  sb_slab slab = {.length_squared = 1};
  if (index >= SB_FIRST_TURNED_AXIS) {
    slab.axis = pair->axes[index % 3];
    slab.offset = sb_dot(pair->centre, slab.axis);
    slab.extent = pair->half.at[index % 3] + sb_dot(pair->fixed_half, sb_abs(slab.axis));
    return slab;
  }
  slab.axis.at[index] = 1;
  slab.offset = pair->centre.at[index];
  slab.extent = pair->fixed_half.at[index];
  SB_EACH_AXIS(k) slab.extent += pair->half.at[k] * __builtin_fabs(pair->axes[k].at[index]);
  return slab;
}

/// Finds the best of the 15 axes, unless one shows a gap above `limit`. Faces win near-ties.
bool sb_cuboids_separation(const sb_cuboids *pair, double limit, double tolerance,
                           sb_separation *separation);

/// Finds a point that is in both cuboids, which must overlap or touch.
sb_vec sb_cuboids_common_point(const sb_cuboids *pair, const sb_separation *separation,
                               double tolerance);

/// Finds the true distance, direction and nearest point of cuboids that are apart.
sb_approach sb_cuboids_nearest(const sb_cuboids *pair, const sb_separation *separation,
                               double tolerance);
