// One convex part against another: the two primitives that all other 2D geometry is built on.
#ifndef SB_COLLIDE_2D_CONVEX_H
#define SB_COLLIDE_2D_CONVEX_H

#include "shape/2d/part.h"

/// The shortest move that leaves two parts touching.
typedef struct sb_separation {
  /// Of unit length, from b towards a.
  sb_vec normal;
  /// Where on b they would then touch, relative to b's position.
  sb_vec on_b;
  /// The true distance, or minus the depth. It is not snapped.
  double gap;
  /// The normal is that of an edge of b.
  bool is_edge_of_b;
} sb_separation;

/// Returns false, and gives up early, if the gap is more than `limit`. Ties go to an edge of b.
bool sb_separate_parts(const sb_part *a, const sb_part *b, double limit, sb_separation *separation);

/// Whether two parts overlap or touch.
bool sb_parts_meet(const sb_part *a, const sb_part *b);

/// Whether a point is in a part or touches it.
bool sb_part_holds(const sb_part *part, sb_vec point);

/// A point that is in both parts, or else halfway across the gap.
sb_vec sb_meeting_point(const sb_part *a, const sb_part *b, const sb_separation *separation);

typedef enum sb_approach {
  SB_APPROACH_MISSES,
  /// Touches at the start, and has no breadth to tell by whether it then goes in.
  SB_APPROACH_UNDECIDED,
  /// Has no width across its path, as a ray has none, and passes along b's edge or by its corner.
  SB_APPROACH_GRAZES,
  SB_APPROACH_HITS,
} sb_approach;

/// Finds the first touch of a moving part, and writes `hit` unless it misses.
sb_approach sb_approach_part(const sb_part *a, sb_vec motion, const sb_part *b, double max_t,
                             sb_hit *hit);

/// How far a must move along a unit direction to be past b; 0 if it already is, or never meets it.
/// Otherwise `on_b` is where they last touch, in world coordinates.
double sb_exit_distance(const sb_part *a, sb_vec direction, const sb_part *b, sb_vec *on_b);

#endif
