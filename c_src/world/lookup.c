#include "world/lookup.h"

#include "world/bodies.h"

/// Walks one tier for `what`, and returns the work done.
typedef uint32_t tier_walk(const sb_tier *tier, void *what, sb_walk *walk);

/// `layers` are those that are wanted, of those that the index holds. `sifts` says that it holds
/// more.
SB_INLINE void walk_index(sb_world *world, sb_index *index, uint32_t layers, bool sifts,
                          tier_walk *walk_tier, void *what, sb_walk *walk) {
  if (index->needs_care) sb_index_prepare(world, index);
  // Refitting every body costs about as much as following a sixteenth of them one by one.
  index->patience = index->count / 16 + 8;
  sb_id_set *crossed = walk->crossed;
  if (index->compound_layers & layers) walk->crossed = NULL;
  walk->wanted_tags = layers;
  for (sb_tier *tier = index->tiers + SB_TIERS; tier != index->tiers && walk->limit >= 0;) {
    if ((--tier)->count == 0) continue;
    walk->tags = sifts ? tier->layers : NULL;
    tier->work += walk_tier(tier, what, walk);
    if (tier->work >= tier->review_at) index->needs_care = true;
  }
  walk->crossed = crossed;
}

SB_INLINE void look(sb_world *world, tier_walk *walk_tier, void *what, sb_lookup *lookup) {
  if (world->changed_blocks[0]) sb_apply_changes(world);
  uint32_t statics = lookup->static_layers & world->occupied[SB_STATIC_INDEX];
  if (statics)
    walk_index(world, &world->indexes[SB_STATICS], statics,
               statics != world->occupied[SB_STATIC_INDEX], walk_tier, what, &lookup->walk);
  for (uint32_t left = lookup->moving_layers & world->occupied[SB_MOVING_INDEX]; left;
       left &= left - 1) {
    uint32_t layer = sb_first_lane(left);
    walk_index(world, &world->indexes[layer], 1U << layer, false, walk_tier, what, &lookup->walk);
  }
}

static uint32_t walk_over(const sb_tier *tier, void *bounds, sb_walk *walk) {
  return sb_walk_over(&tier->tree, tier->origin, bounds, walk);
}

void sb_look_over(sb_world *world, const sb_bounds *bounds, sb_lookup *lookup) {
  look(world, walk_over, (void *)bounds, lookup);
}

typedef struct path {
  sb_bounds start;
  sb_vec motion;
} path;

static uint32_t walk_along(const sb_tier *tier, void *what, sb_walk *walk) {
  const path *way = what;
  return sb_walk_along(&tier->tree, tier->origin, &way->start, way->motion, walk);
}

void sb_look_along(sb_world *world, const sb_bounds *bounds, sb_vec motion, sb_lookup *lookup) {
  look(world, walk_along, &(path){sb_pad_for_motion(*bounds, motion), motion}, lookup);
}

static uint32_t walk_packet(const sb_tier *tier, void *packet, sb_walk *walk) {
  return sb_walk_packet(&tier->tree, tier->origin, packet, walk);
}

void sb_look_along_packet(sb_world *world, sb_packet *packet, sb_lookup *lookup) {
  look(world, walk_packet, packet, lookup);
}

static uint32_t walk_outward(const sb_tier *tier, void *around, sb_walk *walk) {
  return sb_walk_outward(&tier->tree, tier->origin, around, walk);
}

void sb_look_near(sb_world *world, sb_vec point, sb_lookup *lookup) {
  sb_bounds around = sb_ball_bounds(point, 0);
  look(world, walk_outward, &around, lookup);
}

typedef struct guess {
  sb_bounds around;
  uint32_t count;
  double radius;
} guess;

static uint32_t guess_in(const sb_tier *tier, void *what, sb_walk *walk) {
  guess *own = what;
  // Where only some layers are wanted, the size of a node says little.
  if (!walk->tags)
    own->radius =
        sb_min(own->radius, sb_guess_radius(&tier->tree, tier->origin, &own->around, own->count));
  return 0;
}

double sb_look_for_radius(sb_world *world, sb_vec point, uint32_t count, sb_lookup *lookup) {
  guess own = {{point, point}, count, SB_INFINITY};
  look(world, guess_in, &own, lookup);
  return own.radius;
}

static uint32_t list_nearby(const sb_tier *tier, void *nearby, sb_walk *walk) {
  return sb_list_nearby(&tier->tree, tier->origin, nearby, walk);
}

void sb_look_nearby(sb_world *world, sb_nearby *nearby, sb_lookup *lookup) {
  look(world, list_nearby, nearby, lookup);
}
