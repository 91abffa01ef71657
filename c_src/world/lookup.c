#include "world/lookup.h"

#include "world/bodies.h"

typedef enum walk_kind { OVER, ALONG, OUTWARD } walk_kind;

/// `layers` are those that are wanted, of those that the index holds. `sifts` says that it holds
/// more.
SB_INLINE void walk_index(sb_world *world, sb_index *index, uint32_t layers, bool sifts,
                          walk_kind kind, const sb_bounds *bounds, sb_vec motion, sb_walk *walk) {
  if (index->needs_care) sb_index_prepare(world, index);
  // Refitting every body costs about as much as following a sixteenth of them one by one.
  index->patience = index->count / 16 + 8;
  sb_id_set *crossed = walk->crossed;
  if (index->compound_layers & layers) walk->crossed = NULL;
  walk->wanted_tags = layers;
  for (sb_tier *tier = index->tiers + SB_TIERS; tier != index->tiers && walk->limit >= 0;) {
    if ((--tier)->count == 0) continue;
    walk->tags = sifts ? tier->layers : NULL;
    tier->work += kind == OVER    ? sb_walk_over(&tier->tree, tier->origin, bounds, walk)
                  : kind == ALONG ? sb_walk_along(&tier->tree, tier->origin, bounds, motion, walk)
                                  : sb_walk_outward(&tier->tree, tier->origin, bounds, walk);
    if (tier->work >= tier->review_at) index->needs_care = true;
  }
  walk->crossed = crossed;
}

SB_INLINE void look(sb_world *world, walk_kind kind, const sb_bounds *bounds, sb_vec motion,
                    sb_lookup *lookup) {
  if (world->changed[0]) sb_apply_changes(world);
  uint32_t statics = lookup->static_layers & world->occupied[SB_STATIC_INDEX];
  if (statics)
    walk_index(world, &world->indexes[SB_STATICS], statics,
               statics != world->occupied[SB_STATIC_INDEX], kind, bounds, motion, &lookup->walk);
  for (uint32_t left = lookup->moving_layers & world->occupied[SB_MOVING_INDEX]; left;
       left &= left - 1) {
    uint32_t layer = sb_first_lane(left);
    walk_index(world, &world->indexes[layer], 1U << layer, false, kind, bounds, motion,
               &lookup->walk);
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
