// The checks of a world's arguments, for C and JS alike. Each returns whether the value is valid,
// and otherwise says why not in `refusal`.
#pragma once

#include "shape/shape.h"
#include "sweepbox/world.h"

#define SB_BODY_FLAGS (SB_STATIC | SB_SENSOR | SB_FAST | SB_ONE_WAY | SB_DISABLED | SB_FLIPS)

SB_INLINE bool sb_require(sb_refusal *refusal, bool is_valid, const char *argument,
                          const char *expected) {
  if (!is_valid) *refusal = (sb_refusal){argument, 0, expected};
  return is_valid;
}

/// For a position or a motion.
SB_INLINE bool sb_check_vector(sb_refusal *refusal, const char *argument, sb_vec v) {
  SB_EACH_AXIS(axis) {
    if (__builtin_fabs(v.at[axis]) <= SB_MAX_COORDINATE) continue;
    *refusal = (sb_refusal){argument, (uint32_t)axis, "a finite number within ±1e+30"};
    return false;
  }
  return true;
}

/// It also normalises the orientation.
bool sb_check_orientation(sb_refusal *refusal, sb_orientation *orientation);

/// It also fills in the defaults and normalises the rest, so that equal bodies have equal bytes.
bool sb_check_def(sb_refusal *refusal, sb_body_def *def);

/// For a shape that a query or a cast is made with.
bool sb_check_placed(sb_refusal *refusal, const sb_placed *placed);

SB_INLINE bool sb_same_orientation(sb_orientation a, sb_orientation b) {
#if SB_DIM == 2
  return a == b;
#else
  return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
#endif
}
