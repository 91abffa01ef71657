// The tolerances of shapes and worlds, in 2D and 3D. The broad phase is exact, and needs none.
//
// No length is special, so a scene behaves alike in metres and in pixels. Each placed shape has a
// *slack*: how far rounding may have moved its surface. The *tolerance* of a pair is the sum of
// their slacks, and two shapes whose gap or depth is within it touch.
#pragma once

#include "base/vec.h"

/// Slack for each unit of distance from the origin: 4 to 8 steps of a double, which covers the
/// rounding of a position and of a few sums that led to it. It is 9e-9 at 1e7, and 9e-7 at 1e9.
#define SB_POSITION_SLACK 0x1p-50

/// Slack for each unit of a shape's reach, 2e-13. It covers turning, scaling and projecting the
/// shape, and the rounding of a move a thousand times its size.
#define SB_SIZE_SLACK 0x1p-42

/// The slack of a point at the origin. Lengths above it can be squared without underflow.
#define SB_LEAST_SLACK 1e-100

/// A share of the tolerance that is still well above rounding. Two depths that differ by less are a
/// tie, and a motion that closes on a surface by less runs along it.
#define SB_NEGLIGIBLE_SHARE 0.125

/// Unit vectors whose dot or cross product is within this of 0 are perpendicular or parallel.
#define SB_ANGLE_TOLERANCE 0x1p-40

/// Edges that meet at less than this angle, in radians, are one face or a closed seam. It is far
/// above SB_ANGLE_TOLERANCE, since the normal of a short edge is much less exact than its ends.
#define SB_SEAM_ANGLE 1e-7

/// For the seam rule, in tolerances: how far behind an edge a point is still on it, and how far
/// from a part it still meets it. The second is wider, so that where an edge is met, so is the part
/// across it. The third is far enough into a seam to be clear of the surface at its mouth.
#define SB_ON_EDGE 1.25
#define SB_MEETS_PART 1.75
#define SB_PAST_MOUTH 4.0

/// A push-out has freed two parts that overlap by less than this share of their tolerance, which
/// leaves room for the rounding of the push itself.
#define SB_FREED_SHARE 0.75

/// In tolerances, how far from a wall a push leaves a shape that has no thickness, so that it is
/// plain which side it is on.
#define SB_STAND_OFF 2.0

/// The mover's own tolerance, as a share of the usual one. So whatever it calls touching, all else
/// does too.
#define SB_MOVER_SHARE 0.25

/// In the mover's tolerances. A path hits an obstacle only by going SB_HIT_DEPTH into it, so a path
/// along one never catches on the next. The skin of a thin mover is thicker than that. The gap that
/// counts as a touch is wider too, so that a mover at a corner also touches what hides that corner.
#define SB_HIT_DEPTH 2.0
#define SB_SKIN 2.5
#define SB_TOUCH_GAP 4.0

/// A surface of a one-way body whose normal has this much of the way that the body faces blocks,
/// even if it is too steep to stand on.
#define SB_LEAST_TOP_RISE 0.25

/// Keeps a slope of exactly the steepest angle allowed a floor, whatever rounding did to its
/// normal.
#define SB_SLOPE_TOLERANCE 1e-9

/// A kind of tile may leave its tile by this share of the tile's size.
#define SB_TILE_TOLERANCE 0x1p-44

/// Below this, a squared length has lost too many digits to give a direction.
#define SB_LEAST_SQUARE 1e-280

/// A point of an outline is repeated or collinear if it is this near to its neighbour or to the
/// line between its neighbours, as a share of the largest coordinate. It is well inside
/// SB_SIZE_SLACK, so whatever touched the point still touches the outline.
#define SB_OUTLINE_TOLERANCE 0x1p-47

/// More than the relative error of the few operations in a test of float bounds.
#define SB_FLOAT_SLACK 0x1p-20

/// A quaternion whose squared length is this near to 1 is left as it is, so that normalising it
/// twice changes nothing.
#define SB_NORMALISED_TOLERANCE 1e-15

/// A rotation or a normal that comes from outside is refused if its squared length is further
/// than this from 1.
#define SB_UNIT_TOLERANCE 1e-6

/// Each step of Newton's method at least quarters a gap, which it does where a path barely meets an
/// arc, so this many are always enough.
#define SB_MOST_NEWTON_STEPS 64

/// The slack of a shape at `position` that extends `reach` from there, after scaling.
SB_INLINE double sb_slack(sb_vec position, double reach) {
  return sb_max_norm(position) * SB_POSITION_SLACK + reach * SB_SIZE_SLACK + SB_LEAST_SLACK;
}

/// A reach, plus more than rounding and the tolerance for touching can add to it at a position.
SB_INLINE double sb_padded_reach(sb_vec position, double reach) {
  return reach + 4 * sb_slack(position, reach);
}

/// Bounds that hold whatever touches a ball.
SB_INLINE sb_bounds sb_ball_bounds(sb_vec centre, double radius) {
  return sb_bounds_grow((sb_bounds){centre, centre}, sb_padded_reach(centre, radius));
}

/// A depth as it is reported: exactly 0 for shapes that touch.
SB_INLINE double sb_snap_depth(double depth, double tolerance) {
  return __builtin_fabs(depth) <= tolerance ? 0 : depth;
}

/// Whether a snapped depth makes a contact. However small it is, a negative margin rejects a touch.
SB_INLINE bool sb_within_margin(double depth, double margin, double tolerance) {
  return depth + margin >= -tolerance && (margin >= 0 || depth > 0);
}
