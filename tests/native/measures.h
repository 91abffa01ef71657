// What a gap and a manifold promise, in either dimension.
#pragma once

#include <math.h>

#include "check.h"
#include "collide/collide.h"

static inline void check_gap(const sb_placed *a, const sb_placed *b, double error) {
  sb_gap gap = sb_distance(a, b);
  CHECK(fabs(sb_distance(b, a).distance - gap.distance) <= error);
  CHECK(gap.distance <= error || !sb_overlaps(a, b));
  CHECK(gap.distance > 0 || sb_find_contact(a, b, error, &(sb_contact){0}));
  CHECK(fabs(sb_length(sb_sub(gap.on_a, gap.on_b)) - gap.distance) <= error);
  CHECK(sb_point_distance(gap.on_a, a, error) <= error);
  CHECK(sb_point_distance(gap.on_b, b, error) <= error);
}

/// Each point is within half its depth of both shapes.
static inline void check_manifold(const sb_placed *a, const sb_placed *b, const sb_contact *contact,
                                  double error) {
  sb_manifold manifold;
  CHECK(sb_find_manifold(a, b, &manifold) && sb_same_point(manifold.normal, contact->normal));
  CHECK(manifold.count >= 1 && manifold.count <= SB_MAX_MANIFOLD_POINTS);
  CHECK(manifold.points[0].depth == contact->depth);
  for (uint32_t i = 0; i < manifold.count; i++) {
    sb_manifold_point own = manifold.points[i];
    double reach = own.depth / 2 + error;
    CHECK(own.depth >= 0 && own.depth <= contact->depth);
    CHECK(sb_point_distance(own.point, a, reach) <= reach);
    CHECK(sb_point_distance(own.point, b, reach) <= reach);
  }
}
