#include "mover/gather.h"

/// With more obstacles than this that are smaller than the reach, a long move is made in stages.
#define CROWD 64U
/// The same with more bodies than this in reach, which would take too long even to list.
#define THRONG 1024U

typedef struct gathering {
  sb_mover *mover;
  sb_region region;
  /// The blocker, and the part of it, that are in hand.
  uint32_t body;
  const sb_part *part;
  /// How many more obstacles that are smaller than the reach it will take.
  uint32_t patience;
} gathering;

static bool make_room(sb_mover *mover, size_t bytes) {
  sb_list *block = &mover->blockers.world->obstacles;
  size_t used = (size_t)((uintptr_t)mover->end - (uintptr_t)mover->begin);
  if (used + bytes > INT32_MAX || !sb_list_reserve(block, 1, (uint32_t)(used + bytes)))
    return false;
  mover->begin = block->items;
  mover->end = (sb_obstacle *)((uint8_t *)block->items + used);
  return true;
}

/// Draws back the surfaces that squeeze the mover until they only touch it. It can then slide along
/// them and out from between them, but go no deeper.
static void relieve(const sb_mover *mover, sb_obstacle *obstacle) {
  sb_vec squeezed_at = sb_sub(mover->squeezed_at, mover->placed.position);
  double tolerance = obstacle->slack / SB_MOVER_SHARE;
  for (const sb_squeeze *squeeze = mover->squeezes;
       squeeze < mover->squeezes + mover->squeeze_count; squeeze++) {
    const sb_contact *surface = &squeeze->plane.contact;
    double depth =
        sb_obstacle_extent(obstacle, surface->normal) - sb_dot(squeezed_at, surface->normal);
    if (depth <= 0 || depth > surface->depth + tolerance) continue;
    // The far side of a thin wall may be in the same plane, but that wall is wholly ahead.
    double behind = sb_obstacle_extent(obstacle, sb_negate(surface->normal)) +
                    sb_dot(squeezed_at, surface->normal);
    bool is_own = obstacle->body == squeeze->plane.id;
    if (squeeze->is_pusher ? is_own
                           : behind > tolerance && (is_own || depth >= surface->depth - tolerance))
      sb_obstacle_move(obstacle, sb_scale(surface->normal, -depth));
  }
}

static bool add_obstacle(void *context, const sb_part *own) {
  gathering *gather = context;
  sb_mover *mover = gather->mover;
  const sb_part *part = gather->part;
  if (mover->obstacle_count == SB_MAX_MOVER_PARTS ||
      !make_room(mover, sb_obstacle_bytes(own->count + part->count))) {
    mover->blockers.has_failed = true;
    return false;
  }
  sb_obstacle *obstacle = mover->end;
  sb_obstacle_build(obstacle, own, part);
  if (!sb_obstacle_is_near(obstacle, (sb_bounds){0}, mover->reach + obstacle->slack)) return true;
  const sb_world *world = mover->blockers.world;
  obstacle->body = gather->body;
  obstacle->one_way = sb_is_one_way(world, gather->body, part->tile);
  obstacle->fits_seams = sb_is_compound(mover->placed.shape) && !obstacle->one_way &&
                         sb_is_sliver(part, SB_SKIN * obstacle->slack);
  if (obstacle->one_way)
    obstacle->facing = sb_facing_of(&mover->blockers, gather->body);
  else if (mover->squeeze_count > 0)
    relieve(mover, obstacle);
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

static bool add_blocker(void *context, uint32_t body) {
  gathering *gather = context;
  const sb_blockers *blockers = &gather->mover->blockers;
  gather->body = body;
  sb_placed placed = sb_body_placed(blockers->world, body);
  if (blockers->ignored_flags & SB_ONE_WAY)
    sb_place_tiles(blockers->world, body, SB_SOLID_TILES, &placed);
  return sb_visit_parts(&placed, &gather->region, add_obstacles, gather);
}

void sb_gather_obstacles(sb_mover *mover, sb_vec position, double reach) {
  mover->placed.position = position;
  mover->at = (sb_vec){0};
  mover->touching = NULL;
  // Any less might round to no progress at all.
  double least = 64 * sb_placed_slack(&mover->placed);
  sb_bounds bounds = sb_placed_bounds(&mover->placed);
  for (bool is_whole = false; !is_whole && !sb_has_failed(mover); reach /= 4) {
    mover->reach = reach + least;
    mover->end = mover->begin;
    mover->obstacle_count = 0;
    bool may_shrink = reach > least;
    gathering gather = {mover,
                        {.bounds = sb_bounds_grow(bounds, mover->reach)},
                        .patience = may_shrink ? CROWD : UINT32_MAX};
    is_whole = sb_visit_blockers(&mover->blockers, &gather.region.bounds,
                                 may_shrink ? THRONG : UINT32_MAX, add_blocker, &gather);
  }
  if (sb_has_failed(mover)) mover->end = mover->begin;
}

void sb_add_bend(sb_mover *mover) {
  sb_list *path = mover->path;
  if (!path) return;
  const sb_world *world = mover->blockers.world;
  sb_vec last = path->count > 0 ? ((const sb_vec *)path->items)[path->count - 1]
                                : world->starts[mover->blockers.body];
  sb_vec position = sb_canonical(sb_mover_position(mover));
  if (sb_same_point(position, last)) return;
  sb_vec *bend = sb_list_push(path, sizeof *bend);
  if (bend) *bend = position;
  mover->blockers.has_failed |= !bend;
}

sb_checkpoint sb_checkpoint_of(const sb_mover *mover) {
  return (sb_checkpoint){mover->placed.position, mover->at, mover->path ? mover->path->count : 0};
}

void sb_go_back(sb_mover *mover, const sb_checkpoint *to) {
  if (mover->path) mover->path->count = to->bend_count;
  if (sb_same_point(to->origin, mover->placed.position))
    mover->at = to->at;
  else
    sb_gather_obstacles(mover, sb_add(to->origin, to->at), mover->reach);
}
