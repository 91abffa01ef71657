// Measures a segment, `from + motion * t`, against the box from -half to half.
#pragma once

#include "shape/3d/shape.h"

typedef struct sb_segment {
  sb_vec from, motion;
  /// The segment is the part with t from `start` to `end`.
  double start, end;
} sb_segment;

SB_INLINE sb_vec sb_segment_at(const sb_segment *segment, double t) {
  return sb_along(segment->from, segment->motion, t);
}

/// Narrows the range to the part within `slack` of the box on each axis, if there is such a part.
bool sb_segment_clip(sb_segment *segment, sb_vec half, double slack);

/// Finds a t at which the segment is nearest to the box.
double sb_segment_nearest(sb_segment segment, sb_vec half);

/// Finds the t at which the segment comes within `radius` of the box. It must start farther than
/// that, end nearer, and approach all the way.
double sb_segment_entry(sb_segment segment, sb_vec half, double radius);
