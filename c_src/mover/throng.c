#include "mover/throng.h"

#include "broad/separate/relax.h"
#include "mover/gather.h"

/// A throng is more than this many *peers* within so many of the mover's half diagonals. A peer is
/// a blocker that is not static, and not much smaller than the mover.
#define MOST_PEERS 12U
#define THRONG_REACH 5.0
/// The first ways look random, so that a heap spreads evenly. The last four follow the axes, which
/// may be the only ways along a corridor.
#define WAYS 12U
/// A stride is at least this share of the way so far, so that a long way takes few.
#define LEAST_STRIDE 0.0625

typedef struct census {
  sb_lookup lookup;
  const sb_mover *mover;
  /// What the bodies must meet, or NULL for their bounds to meet `bounds`.
  const sb_placed *placed;
  sb_bounds bounds;
  bool wants_peers;
  uint32_t count, most;
} census;

static bool is_peer(const sb_mover *mover, uint32_t body) {
  const sb_proxy *proxy = &mover->blockers.world->proxies[body];
  return !(proxy->flags & (SB_STATIC | SB_ONE_WAY)) && proxy->reach >= mover->size / 2;
}

static void count_body(sb_walk *walk, uint32_t body) {
  census *own = (census *)walk;
  const sb_world *world = own->mover->blockers.world;
  if (!sb_blocks(&own->mover->blockers, body) || (world->proxies[body].flags & SB_ONE_WAY) ||
      (own->wants_peers && !is_peer(own->mover, body)))
    return;
  sb_placed solid;
  sb_place_tiles(world, body, SB_SOLID_TILES, &solid);
  own->count += own->placed ? sb_penetrates(own->placed, &solid)
                            : sb_bounds_overlap(sb_body_bounds(world, body), own->bounds);
  if (own->count > own->most) walk->limit = -1;
}

/// Whether more than `most` blockers count. Which are found first depends on the indexes, but this
/// does not.
static bool exceeds(census own, bool among_static) {
  uint32_t layers = own.mover->blockers.layers;
  own.lookup =
      (sb_lookup){{.visit = count_body}, among_static ? layers : 0, among_static ? 0 : layers};
  if (own.placed) own.bounds = sb_placed_bounds(own.placed);
  sb_look_over(own.mover->blockers.world, &own.bounds, &own.lookup);
  return own.count > own.most;
}

static bool may_have_throng(const sb_mover *mover) {
  const sb_world *world = mover->blockers.world;
  uint32_t count = 0;
  for (uint32_t left = mover->blockers.layers & world->occupied[SB_MOVING_INDEX]; left;
       left &= left - 1)
    count += world->indexes[sb_first_lane(left)].count;
  // A blocker that has moved into it says which way it must go.
  return count > MOST_PEERS && mover->size > 0 &&
         !(mover->shift_count > 0 && sb_has_stayed(mover)) &&
         !(world->proxies[mover->blockers.body].flags & SB_SENSOR);
}

static bool is_thronged(const sb_mover *mover, const sb_placed *centre) {
  sb_bounds around = sb_ball_bounds(centre->position, THRONG_REACH * mover->size);
  return exceeds((census){.mover = mover, .placed = centre, .wants_peers = true}, false) &&
         exceeds(
             (census){.mover = mover, .bounds = around, .wants_peers = true, .most = MOST_PEERS},
             false);
}

static sb_vec way_of(const sb_mover *mover, uint32_t way) {
  sb_vec direction = sb_max_norm(mover->blockers.up) > 0 ? mover->blockers.up : SB_FALLBACK_NORMAL;
  for (uint32_t turn = WAYS - 4; turn <= way; turn++) direction = sb_left(direction);
  if (way < WAYS - 4) sb_scatter(SB_DIM, mover->blockers.body, way, direction.at);
  return direction;
}

static bool is_walled_off(sb_mover *mover, const sb_placed *centre, sb_vec offset) {
  sb_hit hit;
  sb_solid wall;
  mover->blockers.only_static = true;
  bool is_hit = sb_solids_cast(&mover->blockers.solids, SB_ALL_SOLIDS | SB_ONLY_AHEAD, centre,
                               offset, &hit, &wall);
  mover->blockers.only_static = false;
  return is_hit;
}

/// Moves the mover to the first free place in a direction. False if a wall comes first.
static bool try_way(sb_mover *mover, const sb_placed *centre, sb_vec direction) {
  sb_placed placed = mover->placed;
  census any = {.mover = mover, .placed = &placed};
  double stride = sb_max(mover->size, 4 * sb_placed_slack(&placed));
  double distance = 0;
  do {
    distance += sb_max(stride, distance * LEAST_STRIDE);
    placed.position = sb_along(mover->placed.position, direction, distance);
    if (sb_max_norm(placed.position) > SB_MAX_COORDINATE || exceeds(any, true)) return false;
  } while (exceeds(any, false));
  if (is_walled_off(mover, centre, sb_scale(direction, distance))) return false;
  mover->origin = mover->placed.position = placed.position;
  sb_add_bend(mover);
  return true;
}

static bool name_crusher(void *context, uint32_t body) {
  sb_mover *mover = context;
  sb_placed other = sb_body_placed(mover->blockers.world, body);
  mover->crush.id = body;
  mover->is_crushed = is_peer(mover, body) &&
                      sb_find_contact(&mover->placed, &other, 0, &mover->crush.contact) &&
                      mover->crush.contact.depth > 0;
  return !mover->is_crushed;
}

bool sb_leave_throng(sb_mover *mover) {
  if (!may_have_throng(mover)) return true;
  sb_placed centre =
      sb_placed_point(sb_add(mover->placed.position, sb_placed_centre(&mover->placed)));
  if (!is_thronged(mover, &centre)) return true;
  for (uint32_t way = 0; way < WAYS; way++) {
    if (!try_way(mover, &centre, way_of(mover, way))) continue;
    // What had shifted is now far away.
    mover->shift_count = 0;
    return true;
  }
  sb_bounds around = sb_ball_bounds(centre.position, 0);
  sb_visit_blockers(&mover->blockers, &around, UINT32_MAX, name_crusher, mover);
  return false;
}
