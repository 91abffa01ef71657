// A region as a compound sees it, for choosing and ordering the boxes around its parts.
#ifndef SB_SHAPE_2D_REGION_H
#define SB_SHAPE_2D_REGION_H

#include "shape/2d/part.h"

/// A region, turned and moved into a shape's frame but not scaled.
typedef struct sb_local_region {
  const sb_region *world;
  sb_vec centre, half, motion;
  double scale;
  bool moves;
} sb_local_region;

/// Returns false if the region is nowhere near the shape.
bool sb_localise(const sb_placed *placed, const sb_region *region, sb_local_region *local);

/// When a moving region first meets a box of the shape's, or how far a still one is from it. NaN
/// for never.
SB_INLINE double sb_rank_of(const sb_local_region *region, sb_bounds box) {
  double enter = 0;
  double leave = SB_INFINITY;
  sb_vec gap;
  for (int axis = 0; axis < 2; axis++) {
    double pad = region->half.at[axis] + (region->moves ? region->world->distance : 0);
    double low = box.min.at[axis] * region->scale - region->centre.at[axis] - pad;
    double high = box.max.at[axis] * region->scale - region->centre.at[axis] + pad;
    double speed = region->motion.at[axis];
    gap.at[axis] = sb_max(sb_max(low, -high), 0);
    if (speed != 0) {
      enter = sb_max(enter, (speed > 0 ? low : high) / speed);
      leave = sb_min(leave, (speed > 0 ? high : low) / speed);
    } else if (gap.at[axis] > 0) {
      leave = -1;
    }
  }
  if (!region->moves) return sb_length(gap);
  return enter <= leave ? enter : SB_NAN;
}

/// Whether a box of this rank is still of interest.
SB_INLINE bool sb_is_wanted(const sb_local_region *region, double rank) {
  return rank <= (region->moves ? region->world->max_t : region->world->distance);
}

/// A box that is yet to be visited.
typedef struct sb_waiting {
  uint32_t index;
  double rank;
} sb_waiting;

/// Puts a box on a stack of `height`, below those from `siblings` up that have a lower rank.
SB_INLINE void sb_push_in_order(sb_waiting *stack, uint32_t siblings, uint32_t height,
                                sb_waiting box) {
  for (; height > siblings && stack[height - 1].rank < box.rank; height--) {
    stack[height] = stack[height - 1];
  }
  stack[height] = box;
}

#endif
