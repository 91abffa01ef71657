// One move of one body: what its stages share.
//
// The mover is a point among obstacles. It applies the seam rule to the obstacles that it touches,
// so tiles, concave outlines and separate bodies all behave alike.
#pragma once

#include "collide/2d/compound/seam.h"
#include "mover/obstacle.h"
#include "sweepbox/mover.h"
#include "world/blockers.h"

/// The cosine of 45 degrees.
#define SB_USUAL_FLOOR_RISE 0.7071067811865476

/// The most blockers whose shifts a move takes into account. Any more count as unmoved.
#define SB_MAX_SHIFTS 16U

/// How a blocker has moved since the mover last settled.
typedef struct sb_shift {
  /// How far the mover would have gone had it been fixed to the blocker, and the angle turned.
  sb_vec offset;
  double turn;
  uint32_t body;
  /// It is too long to have been a motion, so it swept through nothing.
  bool is_jump;
} sb_shift;

/// A surface that the mover could not be pushed out of.
typedef struct sb_squeeze {
  sb_plane plane;
  /// Its blocker moved into the mover, or the mover was pushed into it.
  bool is_pusher;
} sb_squeeze;

typedef struct sb_mover {
  /// These have the mover's world, its body and its `up`, which is of unit length or zero.
  sb_blockers blockers;
  /// The least that the normal of a floor rises along `up`.
  double floor_rise;
  double step_height;
  /// The height above its origin of the last floor that it was on; or infinity.
  double footing;
  /// Its last move ended on a floor; and it has since stepped onto a corner, which holds it as one.
  bool was_on_floor, is_perched;

  /// Where the move began, and half the diagonal of the body's bounds.
  sb_vec origin;
  double size;
  /// Where its last move left it, if it has made one; and its sb_placed_centre now.
  sb_vec left_at, centre;
  /// NULL unless the body is fast. The move's bends are added to it.
  sb_list *path;

  uint32_t shift_count, squeeze_count;
  sb_shift *shifts;
  /// Their depths are those at `squeezed_at`.
  sb_squeeze *squeezes;
  sb_vec squeezed_at;
  bool is_crushed;
  sb_plane crush;

  /// The body as it was placed when the obstacles were gathered, which is their origin.
  sb_placed placed;
  /// Where it has got to since.
  sb_vec at;
  /// The obstacles are all that it can meet within this distance of their origin, on each axis.
  double reach;
  /// They lie end to end in the world's scratch.
  sb_obstacle *begin, *end;
  uint32_t obstacle_count;

  /// The chain of obstacles that sb_find_touches left.
  sb_obstacle *touching;
} sb_mover;

#define SB_EACH_OBSTACLE(obstacle, mover)                                                          \
  for (sb_obstacle * (obstacle) = (mover)->begin; (obstacle) != (mover)->end;                      \
       (obstacle) = (sb_obstacle *)&(obstacle)->faces[(obstacle)->count])

#define SB_EACH_TOUCH(obstacle, mover)                                                             \
  for (sb_obstacle * (obstacle) = (mover)->touching; obstacle; (obstacle) = (obstacle)->touch.next)

SB_INLINE sb_vec sb_mover_position(const sb_mover *mover) {
  return sb_add(mover->placed.position, mover->at);
}

SB_INLINE bool sb_is_floor(const sb_mover *mover, sb_vec normal) {
  return sb_dot(normal, mover->blockers.up) >= mover->floor_rise;
}

/// Memory ran out, or there were too many parts. Every stage then ends promptly.
SB_INLINE bool sb_has_failed(const sb_mover *mover) {
  return mover->blockers.has_failed;
}

SB_INLINE const sb_track *sb_mover_track(const sb_mover *mover) {
  return &mover->blockers.world->history.tracks[mover->blockers.body];
}

/// The body, placed where it has got to.
SB_INLINE sb_placed sb_mover_placed(const sb_mover *mover) {
  sb_placed placed = mover->placed;
  placed.position = sb_mover_position(mover);
  return placed;
}

/// Whether the mover is about where its last move left it. Otherwise it has been put where it is,
/// and no shift says which side of a blocker it is on.
SB_INLINE bool sb_has_stayed(const sb_mover *mover) {
  return sb_mover_track(mover)->is_mover &&
         sb_length(sb_sub(mover->left_at, mover->origin)) <= 2 * mover->size;
}
