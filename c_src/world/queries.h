// The queries, for arguments that are already checked. Each fills the world's `found`, and rays
// and casts its `hits` too. Each returns how many it found, or SB_QUERY_FAILED if memory ran out.
#ifndef SB_WORLD_QUERIES_H
#define SB_WORLD_QUERIES_H

#include "world/state.h"

#define SB_QUERY_FAILED (-1)

typedef struct sb_filter {
  uint32_t layers;
  /// A body, or SB_NO_BODY.
  uint32_t exclude;
} sb_filter;

int32_t sb_query_point(sb_world *world, sb_filter filter, sb_vec point);
int32_t sb_query_bounds(sb_world *world, sb_filter filter, const sb_bounds *bounds);
int32_t sb_query_shape(sb_world *world, sb_filter filter, const sb_placed *placed);
int32_t sb_query_nearest(sb_world *world, sb_filter filter, sb_vec point, uint32_t most,
                         double max_distance);
int32_t sb_query_ray(sb_world *world, sb_filter filter, sb_vec from, sb_vec to, bool all);
/// `self` is the body that is being cast, which it cannot hit; or SB_NO_BODY.
int32_t sb_query_cast(sb_world *world, sb_filter filter, const sb_placed *mover, sb_vec motion,
                      uint32_t self);

#endif
