// Gathers the obstacles around a mover, so that a move searches the world only once.
#include "collide/collide.h"
#include "mover/mover.h"
#include "shape/2d/tilemap/tilemap.h"
#include "world/lookup.h"

/// With more obstacles than this that are smaller than the reach, a long move is made in stages.
#define CROWD 64U

/// The same with more bodies than this in reach, which would take too long even to list.
#define THRONG 1024U

typedef struct gathering {
  sb_lookup lookup;
  sb_mover *mover;
  /// The mover's bounds, and all that they can reach.
  sb_bounds bounds;
  sb_region region;
  /// The blocker in hand, and its part.
  uint32_t body;
  const sb_part *part;
  bool one_way, has_skipped;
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
  if (sb_is_skin(own)) return true;
  if (mover->obstacle_count == SB_MAX_MOVER_PARTS ||
      !make_room(mover, sb_obstacle_bytes(own->count + gather->part->count))) {
    mover->has_failed = true;
    return false;
  }
  sb_obstacle *obstacle = mover->end;
  sb_obstacle_build(obstacle, own, gather->part);
  if (!sb_obstacle_is_near(obstacle, (sb_bounds){0}, mover->reach + obstacle->slack)) return true;
  obstacle->body = gather->body;
  obstacle->one_way = gather->one_way;
  mover->end = (sb_obstacle *)&obstacle->faces[obstacle->count];
  mover->obstacle_count++;
  sb_vec size = sb_sub(obstacle->core_bounds.max, obstacle->core_bounds.min);
  gather->patience -= sb_max_norm(size) + 2 * obstacle->radius < mover->reach;
  return gather->patience > 0;
}

/// No path from outside meets a tile whose edges are all hidden. It matters only to a body that
/// starts inside, and one such tile is enough to tell that.
static bool can_skip(const gathering *gather, const sb_part *part) {
  if (gather->mover->is_buried || gather->one_way) return false;
  if (part->tile < 0 || sb_exposed_edges(part)) return false;
  sb_bounds bounds = sb_part_bounds(part);
  SB_EACH_AXIS(axis) {
    if (bounds.min.at[axis] > gather->bounds.max.at[axis]) return true;
    if (bounds.max.at[axis] < gather->bounds.min.at[axis]) return true;
  }
  return false;
}

static bool add_part(void *context, const sb_part *part) {
  gathering *gather = context;
  sb_mover *mover = gather->mover;
  const sb_proxy *blocker = &mover->world->proxies[gather->body];
  gather->one_way = (blocker->flags & SB_ONE_WAY) ||
                    (part->tile >= 0 && sb_tile_is_one_way(blocker->placed.shape, part->tile));
  if (gather->one_way && mover->drop_through) return true;
  // Skin adds nothing to the part that it lies on, unless that was skipped.
  if (!sb_is_skin(part)) gather->has_skipped = can_skip(gather, part);
  if (gather->has_skipped != sb_is_skin(part)) return true;
  gather->part = part;
  if (!sb_is_compound(mover->placed.shape)) {
    sb_part own = sb_part_of(&mover->placed);
    return add_obstacle(gather, &own);
  }
  sb_region near = {.bounds = sb_bounds_grow(sb_part_bounds(part), mover->reach)};
  return sb_visit_parts(&mover->placed, &near, add_obstacle, gather);
}

static void choose_body(sb_walk *walk, uint32_t body) {
  gathering *gather = (gathering *)walk;
  sb_world *world = gather->mover->world;
  if (body == gather->mover->body || (world->proxies[body].flags & gather->mover->ignored_flags) ||
      !sb_bounds_overlap(sb_body_bounds(world, body), gather->region.bounds))
    return;
  sb_id_set_add(&world->chosen, body);
  if (world->chosen.count > THRONG && gather->patience == CROWD) walk->limit = -1;
}

/// Adds the blockers in order of index, which decides ties. False if there were too many.
static bool add_bodies(gathering *gather) {
  sb_mover *mover = gather->mover;
  sb_world *world = mover->world;
  gather->lookup = (sb_lookup){{choose_body, 0, false}, mover->layers, mover->layers};
  sb_look_over(world, &gather->region.bounds, &gather->lookup);
  uint32_t count = world->chosen.count;
  mover->has_failed |= !sb_list_reserve(&world->members, sizeof(uint32_t), count);
  bool goes_on = !mover->has_failed && gather->lookup.walk.limit == 0;
  sb_id_set_drain(&world->chosen, goes_on ? world->members.items : NULL);
  for (uint32_t i = 0; goes_on && i < count; i++) {
    gather->body = ((const uint32_t *)world->members.items)[i];
    goes_on =
        sb_visit_parts(&world->proxies[gather->body].placed, &gather->region, add_part, gather);
  }
  return goes_on;
}

void sb_gather_obstacles(sb_mover *mover, sb_vec position, double reach) {
  mover->placed.position = position;
  mover->at = (sb_vec){0};
  mover->touching = NULL;
  // Any less might round to no progress at all.
  double least = 64 * sb_placed_slack(&mover->placed);
  gathering gather = {.mover = mover, .bounds = sb_placed_bounds(&mover->placed)};
  do {
    mover->reach = reach + least;
    mover->end = mover->begin;
    mover->obstacle_count = 0;
    gather.region.bounds = sb_bounds_grow(gather.bounds, mover->reach);
    gather.patience = reach > least ? CROWD : UINT32_MAX;
    reach /= 4;
  } while (!add_bodies(&gather) && !mover->has_failed);
  if (mover->has_failed) mover->end = mover->begin;
}
