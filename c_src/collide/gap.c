// The gap between two shapes is that of their nearest pair of parts.
#include "collide/source.h"

typedef struct gap_search {
  /// Its distance is that of the nearest pair so far.
  sb_region reach;
  sb_gap nearest;
} gap_search;

static bool keep_nearest(void *context, const sb_part *a, const sb_part *b) {
  gap_search *search = context;
  sb_gap *gap = &search->nearest;
  double tolerance = a->slack + b->slack;
  sb_approach now;
  if (!sb_measure_parts(a, b, search->reach.distance + tolerance, &now) || now.gap >= gap->distance)
    return true;
  *gap = (sb_gap){0, now.point, now.point, .tile = SB_NO_TILE, a->number, b->number};
#if SB_DIM == 2
  gap->tile = a->tile != SB_NO_TILE ? a->tile : b->tile;
#endif
  if (now.gap <= tolerance) return false;
  gap->distance = search->reach.distance = now.gap;
  gap->normal = now.normal;
  gap->on_a = sb_along(now.point, now.normal, now.gap);
  return true;
}

sb_gap sb_gap_within(const sb_placed *a, const sb_placed *b, double limit) {
  gap_search search = {{.distance = limit}, {SB_INFINITY, .tile = SB_NO_TILE}};
  sb_visit_pairs(a, &(sb_source){.placed = b}, &search.reach, keep_nearest, &search);
  return search.nearest;
}

sb_gap sb_distance(const sb_placed *a, const sb_placed *b) {
  double farthest =
      sb_length(sb_sub(a->position, b->position)) + sb_placed_reach(a) + sb_placed_reach(b);
  return sb_gap_within(a, b, 2 * farthest);
}

typedef struct time_search {
  sb_region reach;
  double gap, t;
} time_search;

static bool keep_earliest(void *context, const sb_part *a, const sb_part *b) {
  time_search *search = context;
  double t = sb_time_parts_to_gap(a, search->reach.motion, b, search->gap, search->reach.max_t);
  if (t <= search->reach.max_t) search->t = search->reach.max_t = t;
  return search->t > 0;
}

double sb_time_to_gap(const sb_placed *mover, sb_vec motion, const sb_placed *target, double gap) {
  time_search search = {
      {.motion = motion, .max_t = 1, .distance = sb_max(gap, 0)}, gap, SB_INFINITY};
  sb_visit_pairs(mover, &(sb_source){.placed = target}, &search.reach, keep_earliest, &search);
  return search.t;
}
