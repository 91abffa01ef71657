// Positions, events and rays of a world, many at a time, for games that keep their state in arrays.
// Here a body is its index alone. Each call checks everything before it changes anything, and with
// SB_INVALID_ARGUMENT or SB_REMOVED_BODY it writes the place of the item at fault to `*culprit`.
#ifndef SWEEPBOX_ARRAYS_H
#define SWEEPBOX_ARRAYS_H

#include "sweepbox/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Some bodies, with an array for each coordinate of their positions.
typedef struct sb_body_columns {
  uint32_t count;
  const uint32_t *indices;
  double *position[SB_DIM];
  /// It may be NULL.
  sb_orientation *orientations;
} sb_body_columns;

/// The same as sb_body_set_position and sb_body_set_orientation for each in turn.
sb_status sb_world_set_positions(sb_world *world, const sb_body_columns *columns,
                                 uint32_t *culprit);

/// The reverse.
sb_status sb_world_get_positions(const sb_world *world, const sb_body_columns *columns,
                                 uint32_t *culprit);

/// Lists the last step's events of one type and two layers, in the order that they came, whether or
/// not you listened for them. sb_world_results then has two indices for each: that of the body of
/// `layer_a`, and the other. Fails with SB_BUSY until sb_world_next_event has returned false.
/// Events are no part of the state, so a world that has just been restored or loaded has none.
sb_status sb_world_event_pairs(sb_world *world, sb_event_type type, uint32_t layer_a,
                               uint32_t layer_b, uint32_t *count);

typedef struct sb_ray {
  sb_vec from, to;
} sb_ray;

/// Some rays, and room for the first hit of each.
typedef struct sb_ray_columns {
  uint32_t count;
  const sb_ray *rays;
  /// A miss has a `t` of 1 and an index of -1.
  double *t;
  int32_t *indices;
} sb_ray_columns;

/// Finds the `t` and the body that sb_world_raycast would, for each ray.
sb_status sb_world_raycast_many(sb_world *world, const sb_ray_columns *columns,
                                const sb_query_filter *filter, uint32_t *culprit);

#ifdef __cplusplus
}
#endif

#endif
