#include "mover/throng.h"

#include "broad/separate/relax.h"
#include "mover/gather.h"
#include "mover/peers.h"
#include "mover/push.h"

/// A throng is more than this many peers within so many of the mover's half diagonals, and a heap
/// is as many that overlap it.
#define MOST_PEERS 12U
#define THRONG_REACH 5.0
/// The usual push takes milliseconds with this many overlaps, and more than their square beyond.
#define LARGEST_PUSHED_HEAP 64U
/// The first ways look random, so that a heap spreads evenly. The last four follow the axes, which
/// may be the only ways along a corridor.
#define WAYS 12U
/// A stride is at least this share of the way so far, so that a long way takes few.
#define LEAST_STRIDE 0.0625

typedef enum counted { STATIC_SOLIDS, MOVING_SOLIDS, LARGE_PEERS } counted;

typedef struct census {
  sb_lookup lookup;
  const sb_peers *peers;
  counted kind;
  /// What the bodies must overlap, or NULL for their bounds to meet `bounds`.
  const sb_placed *placed;
  sb_bounds bounds;
  uint32_t count, most;
} census;

/// A swarm of small things is no throng to a large one.
static bool is_large_peer(const sb_peers *peers, uint32_t body) {
  return peers->walls.world->proxies[body].reach >= peers->reach / 2 && sb_is_peer(peers, body);
}

static void count_body(sb_walk *walk, uint32_t body) {
  census *own = (census *)walk;
  const sb_blockers *blockers = &own->peers->mover->blockers;
  const sb_world *world = blockers->world;
  if (!sb_blocks(blockers, body) || (world->proxies[body].flags & SB_ONE_WAY) ||
      (own->kind == LARGE_PEERS && !is_large_peer(own->peers, body)))
    return;
  sb_placed solid;
  sb_place_tiles(world, body, SB_SOLID_TILES, &solid);
  own->count += own->placed ? sb_penetrates(own->placed, &solid)
                            : sb_bounds_overlap(sb_body_bounds(world, body), own->bounds);
  if (own->count > own->most) walk->limit = -1;
}

/// Whether more than `most` blockers count. Which are found first depends on the indexes, but this
/// does not.
static bool exceeds(census own) {
  const sb_blockers *walls = &own.peers->walls;
  uint32_t static_layers = own.kind == STATIC_SOLIDS ? walls->layers : 0;
  own.lookup = (sb_lookup){{.visit = count_body}, static_layers, walls->layers & ~static_layers};
  if (own.placed) own.bounds = sb_placed_bounds(own.placed);
  sb_look_over(walls->world, &own.bounds, &own.lookup);
  return own.count > own.most;
}

static bool overlaps_over(const sb_peers *peers, uint32_t most, counted kind,
                          const sb_placed *placed) {
  return exceeds((census){.peers = peers, .kind = kind, .placed = placed, .most = most});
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

/// Short of a heap, the usual push comes first, unless it would have to search for a free place.
static bool is_thronged(sb_peers *peers) {
  const sb_mover *mover = peers->mover;
  sb_bounds around = sb_ball_bounds(peers->centre.position, THRONG_REACH * mover->size);
  // One that is crushed in its first move was put there, however shallow its overlaps are.
  bool is_misplaced = mover->is_crushed && !sb_mover_track(mover)->is_mover;
  return overlaps_over(peers, 0, LARGE_PEERS, is_misplaced ? &peers->placed : &peers->centre) &&
         !overlaps_over(peers, 0, STATIC_SOLIDS, &peers->centre) &&
         exceeds(
             (census){.peers = peers, .kind = LARGE_PEERS, .bounds = around, .most = MOST_PEERS}) &&
         (mover->is_crushed || overlaps_over(peers, MOST_PEERS, LARGE_PEERS, &peers->placed) ||
          sb_is_buried(mover));
}

static sb_vec way_of(const sb_mover *mover, uint32_t way) {
  sb_vec direction = sb_max_norm(mover->blockers.up) > 0 ? mover->blockers.up : SB_FALLBACK_NORMAL;
  for (uint32_t turn = WAYS - 4; turn <= way; turn++) direction = sb_left(direction);
  if (way < WAYS - 4) sb_scatter(SB_DIM, mover->blockers.body, way, direction.at);
  return direction;
}

/// Finds the first free place in a direction. False if a wall comes first.
static bool find_place(sb_peers *peers, sb_vec direction, sb_vec *place) {
  sb_placed placed = peers->placed;
  double stride = sb_max(peers->mover->size, 4 * sb_placed_slack(&placed));
  double distance = 0;
  do {
    distance += sb_max(stride, distance * LEAST_STRIDE);
    *place = placed.position = sb_along(peers->placed.position, direction, distance);
    if (sb_max_norm(*place) > SB_MAX_COORDINATE || overlaps_over(peers, 0, STATIC_SOLIDS, &placed))
      return false;
  } while (overlaps_over(peers, 0, MOVING_SOLIDS, &placed));
  return !sb_is_walled_off(peers, sb_scale(direction, distance));
}

static bool name_crusher(void *context, uint32_t body) {
  const sb_peers *peers = context;
  sb_mover *mover = peers->mover;
  sb_placed other = sb_body_placed(mover->blockers.world, body);
  mover->crush.id = body;
  mover->is_crushed = is_large_peer(peers, body) &&
                      sb_find_contact(&peers->placed, &other, 0, &mover->crush.contact) &&
                      mover->crush.contact.depth > 0;
  return !mover->is_crushed;
}

sb_escape sb_leave_throng(sb_mover *mover) {
  if (!may_have_throng(mover)) return SB_NOT_ESCAPED;
  sb_peers peers = sb_peers_of(mover, true);
  if (!is_thronged(&peers)) return SB_NOT_ESCAPED;
  for (uint32_t way = 0; way < WAYS; way++) {
    sb_vec place;
    if (!find_place(&peers, way_of(mover, way), &place)) continue;
    mover->origin = mover->placed.position = place;
    mover->at = (sb_vec){0};
    // What had shifted or squeezed it is now far away.
    mover->shift_count = mover->squeeze_count = 0;
    mover->is_crushed = false;
    sb_add_bend(mover);
    return SB_ESCAPED;
  }
  if (mover->is_crushed || !overlaps_over(&peers, LARGEST_PUSHED_HEAP, LARGE_PEERS, &peers.placed))
    return SB_NOT_ESCAPED;
  sb_bounds around = sb_ball_bounds(peers.centre.position, 0);
  sb_visit_blockers(&mover->blockers, &around, UINT32_MAX, name_crusher, &peers);
  return SB_TRAPPED;
}
