// Obstacles: the places where one convex part of a mover cannot be, for one convex part of a
// blocker. Each is the blocker grown by the mover, their Minkowski sum, which leaves the mover a
// point. A move meets the same blockers many times, so it builds these once, where a cast would
// measure the two parts afresh at each step.
#pragma once

#include "shape/2d/part.h"

/// An edge of an obstacle's core, from `corner` to that of the next face.
typedef struct sb_face {
  sb_vec corner, normal;
  /// The vertex of the blocker that `corner` comes from.
  sb_vec anchor;
  /// It comes from an edge of the blocker, and not only from one of the mover.
  bool is_blockers;
} sb_face;

/// How a point stands to an obstacle.
typedef struct sb_nearness {
  /// Negative inside.
  double gap;
  sb_vec normal;
  /// The nearest face, and how far along it the nearest point is, from 0 to 1.
  uint32_t face;
  double share;
} sb_nearness;

/// How the mover touches an obstacle.
typedef struct sb_touch {
  struct sb_obstacle *next;
  /// At a corner, the normals of the faces before and after it. Otherwise they are the same.
  sb_vec sides[2];
  /// The normal that the mover must not go against.
  sb_vec normal;
  bool is_corner, is_round, is_ghost, is_hit;
} sb_touch;

/// All that lies within `radius` of a convex core.
typedef struct sb_obstacle {
  sb_bounds core_bounds;
  double radius, blocker_radius;
  /// The mover's share of the pair's tolerance.
  double slack;
  uint32_t body;
  /// As in sb_hit.
  int32_t tile;
  uint16_t part, mover_part;
  /// A one-way obstacle blocks only with the side that it is `facing`.
  bool one_way;
  sb_vec facing;
  /// The blocker has no thickness, and the mover has seams that it could slip along.
  bool fits_seams;
  /// The point that was last measured, and the result.
  sb_vec measured;
  sb_nearness nearness;
  sb_touch touch;
  uint32_t count;
  sb_face faces[];
} sb_obstacle;

SB_INLINE size_t sb_obstacle_bytes(uint32_t faces) {
  return sizeof(sb_obstacle) + sizeof(sb_face) * faces;
}

/// Whether the bounds of an obstacle and a box are within `distance` on each axis.
SB_INLINE bool sb_obstacle_is_near(const sb_obstacle *obstacle, sb_bounds box, double distance) {
  sb_bounds near = sb_bounds_grow(obstacle->core_bounds, obstacle->radius + distance);
  return box.min.x <= near.max.x && box.min.y <= near.max.y && near.min.x <= box.max.x &&
         near.min.y <= box.max.y;
}

/// Writes the geometry, with the mover's present position as its origin. It needs room for as many
/// faces as the two parts have vertices.
void sb_obstacle_build(sb_obstacle *obstacle, const sb_part *mover, const sb_part *blocker);

/// How far the obstacle extends from its origin along a unit direction.
double sb_obstacle_extent(const sb_obstacle *obstacle, sb_vec direction);

/// The same for the blocker alone.
double sb_blocker_extent(const sb_obstacle *obstacle, sb_vec direction);

/// Moves an obstacle that has not been measured yet. Its anchors stay on the blocker.
void sb_obstacle_move(sb_obstacle *obstacle, sb_vec offset);

/// Updates the obstacle's `nearness`, and returns it.
const sb_nearness *sb_obstacle_nearness(sb_obstacle *obstacle, sb_vec point);

/// The point of the blocker's surface that is nearest the mover, as last measured.
sb_vec sb_obstacle_contact_point(const sb_obstacle *obstacle);

/// The values of t at which a line enters and leaves. It misses if `enter > leave`.
typedef struct sb_passage {
  double enter, leave;
} sb_passage;

/// Where `from + motion * t` is at least `depth` inside the obstacle. The motion is not zero.
sb_passage sb_obstacle_passage(const sb_obstacle *obstacle, sb_vec from, sb_vec motion,
                               double depth);
