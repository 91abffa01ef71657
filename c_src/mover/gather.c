#include "mover/gather.h"

#include "world/lookup.h"

/// With more obstacles than this that are smaller than the reach, a long move is made in stages.
#define CROWD 64U
/// The same with more bodies than this in reach, which would take too long even to list.
#define THRONG 1024U

typedef struct blocker_search {
  sb_lookup lookup;
  const sb_mover *mover;
  sb_bounds bounds;
  uint32_t ignored_flags, most;
} blocker_search;

static void choose_blocker(sb_walk *walk, uint32_t body) {
  const blocker_search *search = (const blocker_search *)walk;
  sb_world *world = search->mover->world;
  if (body == search->mover->body || (world->proxies[body].flags & search->ignored_flags) ||
      !sb_bounds_overlap(sb_body_bounds(world, body), search->bounds))
    return;
  sb_id_set_add(&world->chosen, body);
  if (world->chosen.count > search->most) walk->limit = -1;
}

/// Visits the parts of the blockers in a region, body by body in order of index, as that decides
/// ties. Returns false if there are more than `most` bodies, or if the visitor did.
static bool visit_blockers(sb_mover *mover, const sb_region *region, uint32_t most,
                           sb_part_visitor *visit, void *context) {
  sb_world *world = mover->world;
  blocker_search search = {{{choose_blocker, 0, NULL}, mover->layers, mover->layers},
                           mover,
                           sb_bounds_grow(region->bounds, region->distance),
                           mover->ignored_flags | (region->skips_one_way ? SB_ONE_WAY : 0),
                           most};
  sb_look_over(world, &search.bounds, &search.lookup);
  // The list is a stack, since a visitor may start another visit.
  sb_list *bodies = &world->members;
  uint32_t first = bodies->count;
  uint32_t end = first + world->chosen.count;
  mover->has_failed |= !sb_list_reserve(bodies, sizeof(uint32_t), end + 1);
  bool goes_on = !mover->has_failed && world->chosen.count <= most;
  sb_id_set_drain(&world->chosen, goes_on ? (uint32_t *)bodies->items + first : NULL);
  bodies->count = end;
  for (uint32_t i = first; goes_on && i < end; i++) {
    mover->blocker = ((const uint32_t *)bodies->items)[i];
    goes_on = sb_visit_parts(&world->proxies[mover->blocker].placed, region, visit, context);
  }
  bodies->count = first;
  return goes_on;
}

bool sb_visit_solids(const sb_source *solids, const sb_region *region, sb_part_visitor *visit,
                     void *context) {
  return visit_blockers((sb_mover *)solids, region, UINT32_MAX, visit, context);
}

typedef struct gathering {
  sb_mover *mover;
  /// The blocker's part that is in hand.
  const sb_part *part;
  /// How many more obstacles that are smaller than the reach it will take.
  uint32_t patience;
} gathering;

static bool make_room(sb_mover *mover, size_t bytes) {
  sb_list *block = &mover->world->obstacles;
  size_t used = (size_t)((uintptr_t)mover->end - (uintptr_t)mover->begin);
  if (used + bytes > INT32_MAX || !sb_list_reserve(block, 1, (uint32_t)(used + bytes)))
    return false;
  mover->begin = block->items;
  mover->end = (sb_obstacle *)((uint8_t *)block->items + used);
  return true;
}

static bool add_obstacle(void *context, const sb_part *own) {
  gathering *gather = context;
  sb_mover *mover = gather->mover;
  const sb_part *part = gather->part;
  if (mover->obstacle_count == SB_MAX_MOVER_PARTS ||
      !make_room(mover, sb_obstacle_bytes(own->count + part->count))) {
    mover->has_failed = true;
    return false;
  }
  sb_obstacle *obstacle = mover->end;
  sb_obstacle_build(obstacle, own, part);
  if (!sb_obstacle_is_near(obstacle, (sb_bounds){0}, mover->reach + obstacle->slack)) return true;
  const sb_proxy *blocker = &mover->world->proxies[mover->blocker];
  obstacle->body = mover->blocker;
  obstacle->one_way = (blocker->flags & SB_ONE_WAY) ||
                      (part->tile >= 0 && sb_tile_is_one_way(blocker->placed.shape, part->tile));
  mover->end = (sb_obstacle *)&obstacle->faces[obstacle->count];
  mover->obstacle_count++;
  sb_vec size = sb_sub(obstacle->core_bounds.max, obstacle->core_bounds.min);
  gather->patience -= sb_max_norm(size) + 2 * obstacle->radius < mover->reach;
  return gather->patience > 0;
}

static bool add_obstacles(void *context, const sb_part *part) {
  gathering *gather = context;
  const sb_mover *mover = gather->mover;
  gather->part = part;
  sb_region near = {0};
  if (sb_is_compound(mover->placed.shape))
    near.bounds = sb_bounds_grow(sb_part_bounds(part), mover->reach);
  return sb_visit_parts(&mover->placed, &near, add_obstacle, gather);
}

void sb_gather_obstacles(sb_mover *mover, sb_vec position, double reach) {
  mover->placed.position = position;
  mover->at = (sb_vec){0};
  mover->touching = NULL;
  // Any less might round to no progress at all.
  double least = 64 * sb_placed_slack(&mover->placed);
  sb_bounds bounds = sb_placed_bounds(&mover->placed);
  for (bool is_whole = false; !is_whole && !mover->has_failed; reach /= 4) {
    mover->reach = reach + least;
    mover->end = mover->begin;
    mover->obstacle_count = 0;
    bool may_shrink = reach > least;
    sb_region region = {sb_bounds_grow(bounds, mover->reach), .skips_one_way = mover->drop_through};
    gathering gather = {mover, NULL, may_shrink ? CROWD : UINT32_MAX};
    is_whole =
        visit_blockers(mover, &region, may_shrink ? THRONG : UINT32_MAX, add_obstacles, &gather);
  }
  if (mover->has_failed) mover->end = mover->begin;
}
