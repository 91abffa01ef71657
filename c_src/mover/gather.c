// Gathers the obstacles around a mover, so that a move searches the world only once.
#include "collide/collide.h"
#include "mover/mover.h"
#include "shape/2d/tilemap/tilemap.h"
#include "world/search.h"
#include <stdlib.h>

/// With more obstacles than this that are smaller than the reach, a long move is made in stages.
#define CROWD 64U

typedef struct scratch {
  size_t capacity;
  double obstacles[];
} scratch;

typedef struct gathering {
  sb_search search;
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
  scratch *block = mover->world->mover_scratch;
  size_t used = (size_t)((uintptr_t)mover->end - (uintptr_t)mover->begin);
  if (!block || block->capacity - used < bytes) {
    if (used + bytes > SIZE_MAX / 4) return false;
    size_t capacity = 2 * (used + bytes);
    block = realloc(block, sizeof(scratch) + capacity);
    if (!block) return false;
    block->capacity = capacity;
    mover->world->mover_scratch = block;
  }
  mover->begin = (sb_obstacle *)block->obstacles;
  mover->end = (sb_obstacle *)((uint8_t *)block->obstacles + used);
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
  gather->patience -= sb_magnitude(size) + 2 * obstacle->radius < mover->reach;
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
  const sb_body *blocker = &mover->world->bodies[gather->body];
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

static void add_body(sb_search *search, uint32_t body, bool enclosed) {
  (void)enclosed;
  gathering *gather = (gathering *)search;
  const sb_body *blocker = &gather->mover->world->bodies[body];
  if (blocker->flags & gather->mover->ignored_flags) return;
  gather->body = body;
  if (!sb_visit_parts(&blocker->placed, &gather->region, add_part, gather)) search->limit = -1;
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
    gather.search = (sb_search){add_body, mover->layers, mover->layers, mover->body, 0};
    gather.region.bounds = sb_bounds_grow(gather.bounds, mover->reach);
    gather.patience = reach > least ? CROWD : UINT32_MAX;
    sb_search_bounds(mover->world, &gather.region.bounds, &gather.search);
    reach /= 4;
  } while (gather.search.limit < 0 && !mover->has_failed);
  if (mover->has_failed) mover->end = mover->begin;
}
