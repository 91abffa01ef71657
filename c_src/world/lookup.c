#include "world/lookup.h"

#include "world/bodies.h"

typedef enum walk_kind { OVER, ALONG, OUTWARD } walk_kind;

SB_INLINE void walk_index(sb_index *index, walk_kind kind, const sb_bounds *bounds, sb_vec motion,
                          sb_walk *walk) {
  for (sb_tier *tier = index->tiers + SB_TIERS; tier != index->tiers && walk->limit >= 0;) {
    if ((--tier)->count == 0) continue;
    tier->work += kind == OVER    ? sb_walk_over(&tier->tree, tier->origin, bounds, walk)
                  : kind == ALONG ? sb_walk_along(&tier->tree, tier->origin, bounds, motion, walk)
                                  : sb_walk_outward(&tier->tree, tier->origin, bounds, walk);
    if (tier->work >= tier->review_at) index->needs_care = true;
  }
}

SB_INLINE void look(sb_world *world, walk_kind kind, const sb_bounds *bounds, sb_vec motion,
                    sb_lookup *lookup) {
  if (world->changed[0]) sb_apply_changes(world);
  sb_id_set *crossed = lookup->walk.crossed;
  for (int index_kind = 0; index_kind < SB_INDEX_KINDS; index_kind++) {
    bool is_static = index_kind == SB_STATIC_INDEX;
    uint32_t layers = is_static ? lookup->static_layers : lookup->moving_layers;
    for (layers &= world->occupied[index_kind]; layers; layers &= layers - 1) {
      sb_index *index = &world->indexes[index_kind][sb_first_lane(layers)];
      if (index->needs_care) sb_index_prepare(world, index, is_static);
      // Refitting every body costs about as much as following a sixteenth of them one by one.
      index->patience = index->count / 16 + 8;
      lookup->walk.crossed = index->may_hold_compounds ? NULL : crossed;
      walk_index(index, kind, bounds, motion, &lookup->walk);
    }
  }
}

void sb_look_over(sb_world *world, const sb_bounds *bounds, sb_lookup *lookup) {
  look(world, OVER, bounds, (sb_vec){0}, lookup);
}

void sb_look_along(sb_world *world, const sb_bounds *bounds, sb_vec motion, sb_lookup *lookup) {
  // The geometry's tolerance grows with the motion, as its end is rounded too.
  sb_bounds padded = sb_bounds_grow(*bounds, 4 * sb_slack(bounds->min, sb_max_norm(motion)));
  look(world, ALONG, &padded, motion, lookup);
}

void sb_look_near(sb_world *world, sb_vec point, sb_lookup *lookup) {
  sb_bounds around = sb_ball_bounds(point, 0);
  look(world, OUTWARD, &around, (sb_vec){0}, lookup);
}
