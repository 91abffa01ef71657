#include "mover/side.h"

#include "mover/gather.h"

/// The share of its way to a wall that a centre makes, so that it is plainly on its own side.
#define SHORT_OF_WALL 0.999

bool sb_crosses_wall(sb_mover *mover, sb_vec from, sb_vec to) {
  sb_placed centre = sb_placed_point(sb_add(from, mover->centre));
  sb_hit hit;
  sb_solid wall;
  mover->blockers.only_static = true;
  bool is_hit = sb_solids_cast(&mover->blockers.solids, SB_TWO_WAY_SOLIDS, &centre,
                               sb_sub(to, from), &hit, &wall);
  mover->blockers.only_static = false;
  return is_hit && !hit.started_inside;
}

static bool cast_point(const sb_mover *mover, sb_vec from, sb_vec motion, sb_hit *hit) {
  sb_placed point = sb_placed_point(from);
  sb_solid wall;
  return sb_max_norm(motion) <= SB_MAX_COORDINATE &&
         sb_solids_cast(&mover->blockers.solids, SB_TWO_WAY_SOLIDS | SB_ONLY_AHEAD, &point, motion,
                        hit, &wall);
}

void sb_keep_side(sb_mover *mover) {
  sb_vec swing = sb_sub(mover->centre, sb_mover_track(mover)->centre);
  if (sb_max_norm(swing) == 0 || !sb_has_stayed(mover)) return;
  sb_vec from = sb_add(mover->left_at, sb_mover_track(mover)->centre);
  // A nudge may have brought the centre back; and one that alone crosses a wall is the game's wish.
  sb_vec way = sb_add(swing, sb_sub(mover->origin, mover->left_at));
  sb_hit hit;
  if (!cast_point(mover, from, swing, &hit) || !cast_point(mover, from, way, &hit)) return;
  sb_vec back = sb_scale(way, hit.t * SHORT_OF_WALL - 1);
  mover->origin = mover->placed.position = sb_add(mover->origin, back);
  mover->left_at = sb_add(mover->left_at, back);
  sb_add_bend(mover);
}
