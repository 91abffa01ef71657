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

typedef struct clearance {
  sb_vec point, offset;
  double slack;
} clearance;

static bool clear_line(void *context, const sb_part *part) {
  clearance *own = context;
  double tolerance = own->slack + part->slack;
  if (part->count != 2 || part->radius > tolerance || !sb_part_holds(part, own->point, tolerance))
    return true;
  sb_vec normal = sb_part_normal(part, 0);
  double height = sb_height_over(part, 0, own->point) + part->radius;
  if (height < 0) normal = sb_negate(normal);
  double wanted = SB_STAND_OFF * tolerance - sb_dot(own->offset, normal);
  if (height != 0 && wanted > 0) own->offset = sb_along(own->offset, normal, wanted);
  return true;
}

/// The centre of a line may lie on a wall of no width, only a skin to one side. This is the offset
/// that takes it far enough off for a cast to tell which side.
static sb_vec off_lines(const sb_mover *mover, sb_vec centre) {
  clearance own = {centre, .slack = sb_placed_slack(&mover->placed)};
  sb_solid_source all = sb_source_of(&mover->blockers.solids);
  sb_region around = {.bounds = sb_ball_bounds(centre, own.slack)};
  sb_visit_source(&all.source, &around, clear_line, &own);
  return own.offset;
}

void sb_keep_side(sb_mover *mover) {
  sb_vec swing = sb_sub(mover->centre, sb_mover_track(mover)->centre);
  if (sb_max_norm(swing) == 0 || !sb_has_stayed(mover)) return;
  sb_vec from = sb_add(mover->left_at, sb_mover_track(mover)->centre);
  sb_vec offset = off_lines(mover, from);
  from = sb_add(from, offset);
  // A nudge may have brought the centre back; and one that alone crosses a wall is the game's wish.
  sb_vec way = sb_add(swing, sb_sub(mover->origin, mover->left_at));
  sb_hit hit;
  if (!cast_point(mover, from, swing, &hit) || !cast_point(mover, from, way, &hit)) return;
  // A centre that was on a wall has no room to go any of the way.
  sb_vec back = sb_scale(way, sb_max_norm(offset) > 0 ? -1 : hit.t * SHORT_OF_WALL - 1);
  mover->origin = mover->placed.position = sb_add(mover->origin, back);
  mover->left_at = sb_add(mover->left_at, back);
  sb_add_bend(mover);
}
