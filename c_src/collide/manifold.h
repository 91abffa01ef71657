// The points of a manifold. Each pair of convex parts offers the corners of the patch on which they
// face each other, and the few that span the most of those are kept.
#pragma once

#include "collide/source.h"

#define SB_MOST_CANDIDATES 32U

typedef struct sb_patch {
  /// The contact of the two shapes. Every depth is along its normal.
  sb_contact contact;
  double tolerance;
  uint32_t pairs, count;
  sb_manifold_point candidates[SB_MOST_CANDIDATES];
} sb_patch;

/// Offers a point of a's surface, and how far behind b's it is.
void sb_offer_point(sb_patch *patch, sb_vec on_a, double depth);

/// Offers the points of two parts that meet. Each dimension defines it.
void sb_clip_parts(const sb_part *a, const sb_part *b, sb_patch *patch);
