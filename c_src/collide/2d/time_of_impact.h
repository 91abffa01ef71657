// When a moving convex part first touches another.
#pragma once

#include "collide/2d/distance.h"

typedef enum sb_impact {
  SB_MISSES,
  /// It touches at the start, and is too thin to show whether it then goes in.
  SB_UNDECIDED,
  /// It has no width across its path, as a ray has none, and passes along b's edge or by its
  /// corner.
  SB_GRAZES,
  SB_HITS,
} sb_impact;

/// Finds the first touch, and writes `hit` unless it misses. A touch after `max_t` is a miss.
sb_impact sb_time_of_impact(const sb_part *a, sb_vec motion, const sb_part *b, double max_t,
                            sb_hit *hit);

/// Whether a motion goes into a surface, rather than along it or away.
SB_INLINE bool sb_closes_on(sb_vec motion, sb_vec normal, double tolerance) {
  return -sb_dot(motion, normal) > tolerance * SB_NEGLIGIBLE_SHARE;
}

/// Makes the hit of b on a, moving against `motion`, that of a on b.
SB_INLINE void sb_swap_hit(sb_hit *hit, sb_vec motion, const sb_part *b) {
  hit->normal = sb_negate(hit->normal);
  hit->point = sb_along(hit->point, motion, hit->t);
  if (b->tile != SB_NO_TILE) hit->tile = b->tile;
  hit->mover_part = hit->part;
  hit->part = b->number;
}
