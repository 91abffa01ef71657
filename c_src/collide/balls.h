// The contact of two circles or two spheres.
#pragma once

#include "base/tolerance.h"

/// As sb_find_contact, for two centres and their radii.
SB_INLINE bool sb_ball_contact(sb_vec a, double radius_a, sb_vec b, double radius_b, double margin,
                               sb_contact *contact) {
  double tolerance = sb_slack(a, radius_a) + sb_slack(b, radius_b);
  sb_vec way = sb_sub(a, b);
  double distance = sb_length(way);
  double depth = sb_snap_depth(radius_a + radius_b - distance, tolerance);
  if (!sb_within_margin(depth, margin, tolerance)) return false;
  sb_vec normal = distance > SB_LEAST_SLACK ? sb_divide(way, distance) : SB_FALLBACK_NORMAL;
  // The middle of what they share of the line through their centres.
  double middle =
      (sb_max(distance - radius_a, -radius_b) + sb_min(distance + radius_a, radius_b)) / 2;
  *contact = (sb_contact){normal, sb_along(b, normal, middle), depth, .tile = SB_NO_TILE};
  return true;
}
