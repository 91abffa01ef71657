#include "mover/peers.h"

bool sb_is_peer(const sb_peers *peers, uint32_t body) {
  const sb_world *world = peers->walls.world;
  const sb_proxy *proxy = &world->proxies[body];
  if (proxy->flags & (SB_STATIC | SB_ONE_WAY)) return false;
  if ((proxy->reach >= peers->reach / 2 && proxy->reach <= 2 * peers->reach) ||
      world->history.tracks[body].is_mover)
    return true;
  sb_placed placed = sb_body_placed(world, body);
  return peers->passes_holders && sb_penetrates(&peers->centre, &placed);
}

static bool leave_out_peer(const sb_blockers *walls, uint32_t body) {
  return sb_is_peer((const sb_peers *)walls, body);
}

sb_peers sb_peers_of(sb_mover *mover, bool passes_holders) {
  sb_placed placed = sb_mover_placed(mover);
  sb_placed centre = sb_centre_point(&placed);
  double reach = mover->blockers.world->proxies[mover->blockers.body].reach;
  sb_peers peers = {mover->blockers, mover, placed, centre, reach, passes_holders};
  peers.walls.leaves_out = leave_out_peer;
  return peers;
}

bool sb_is_in_wall(sb_peers *peers) {
  sb_plane surface;
  bool is_inside = sb_solids_contact(&peers->walls.solids, &peers->centre, &surface);
  peers->mover->blockers.has_failed |= peers->walls.has_failed;
  return is_inside;
}

/// The share of a move that is made before a wall stops it.
static double clear_share(sb_peers *peers, uint32_t kinds, const sb_placed *placed, sb_vec move) {
  sb_hit hit;
  sb_solid wall;
  bool is_hit = sb_solids_cast(&peers->walls.solids, kinds, placed, move, &hit, &wall);
  peers->mover->blockers.has_failed |= peers->walls.has_failed;
  return is_hit ? hit.t : 1;
}

bool sb_is_walled_off(sb_peers *peers, sb_vec move) {
  uint32_t ahead = SB_ALL_SOLIDS | SB_ONLY_AHEAD;
  double length = sb_length(move);
  sb_placed end = peers->placed;
  end.position = sb_add(end.position, move);
  // It may end against a wall.
  double left = (1 - clear_share(peers, ahead, &peers->placed, move)) * length;
  if (left > SB_TOUCH_GAP * sb_placed_slack(&end)) return true;
  // That cast passes over a wall that it starts in, which it must leave at once, on its own side.
  double within = (1 - clear_share(peers, SB_TWO_WAY_SOLIDS, &end, sb_negate(move))) * length;
  return within > 2 * peers->mover->size ||
         (within > 0 && clear_share(peers, ahead, &peers->centre, move) < 1);
}
