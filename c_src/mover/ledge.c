// A step is three travels: up, forward and down. It is kept if the mover comes down on a floor that
// is low enough, or on the edge of one. A round body rests on that edge for a few moves, with a
// normal too steep for a floor, until its middle is over it. So it does on the way down.
#include "mover/ledge.h"

#include "mover/gather.h"
#include "mover/touch.h"

static double height_of(const sb_mover *mover, sb_vec point) {
  return sb_dot(sb_sub(sb_add(mover->placed.position, point), mover->origin), mover->blockers.up);
}

/// The height of the floor that a touch is on, or is at the edge of; or infinity. A steep face
/// leads to whatever is at its top.
static double floor_height(const sb_mover *mover, const sb_obstacle *obstacle) {
  sb_vec up = mover->blockers.up;
  sb_vec point = sb_obstacle_contact_point(obstacle);
  if (sb_is_floor(mover, obstacle->touch.normal)) return height_of(mover, point);
  if (sb_dot(obstacle->touch.normal, up) <= SB_SEAM_ANGLE) return SB_INFINITY;
  uint32_t face = obstacle->nearness.face;
  point = sb_along(point, obstacle->nearness.normal, -obstacle->blocker_radius);
  for (uint32_t i = 0; i < 2 && obstacle->faces[face].is_blockers; i++) {
    sb_vec end = obstacle->faces[i ? sb_next(face, obstacle->count) : face].anchor;
    if (sb_dot(end, up) > sb_dot(point, up)) point = end;
  }
  if (obstacle->blocker_radius > 0) return height_of(mover, point) + obstacle->blocker_radius;

  sb_solid_source solids = sb_source_of(&mover->blockers.solids);
  sb_spot spot = {&solids.source, sb_add(mover->placed.position, point),
                  obstacle->slack / SB_MOVER_SHARE};
  // Nothing may go on upward from there, as the next tile of a steep slope does, but a floor.
  sb_part corner = sb_point_part(spot.point);
  sb_surface top = sb_find_surface(&spot, &corner, sb_negate(up));
  bool is_edge = sb_is_true_normal(&spot, up) || (top.is_found && sb_is_floor(mover, top.normal) &&
                                                  sb_is_true_normal(&spot, top.normal));
  return is_edge ? height_of(mover, point) : SB_INFINITY;
}

/// The height of what the mover stands on; or infinity. A true floor comes before an edge.
static double find_footing(const sb_mover *mover, bool takes_edges) {
  double lowest[2] = {SB_INFINITY, SB_INFINITY};
  SB_EACH_TOUCH(obstacle, mover) {
    bool is_edge = !sb_is_floor(mover, obstacle->touch.normal);
    if (takes_edges || !is_edge)
      lowest[is_edge] = sb_min(lowest[is_edge], floor_height(mover, obstacle));
  }
  return lowest[0] < SB_INFINITY ? lowest[0] : lowest[1];
}

static bool meets_wall(const sb_mover *mover, sb_vec forward) {
  SB_EACH_TOUCH(obstacle, mover) {
    if (!sb_is_floor(mover, obstacle->touch.normal) && sb_presses_on(forward, obstacle))
      return true;
  }
  return false;
}

static double feet_height(const sb_mover *mover) {
  sb_vec down = sb_negate(mover->blockers.up);
  return height_of(mover, mover->at) - sb_placed_extent(&mover->placed, down);
}

static double step_tolerance(const sb_mover *mover) {
  double tolerance = 4 * sb_placed_slack(&mover->placed);
  SB_EACH_TOUCH(obstacle, mover) tolerance = sb_max(tolerance, 16 * obstacle->slack);
  return tolerance;
}

static bool try_step(sb_mover *mover, sb_vec forward, double tolerance, double *share) {
  sb_vec up = mover->blockers.up;
  double highest = mover->footing + mover->step_height;
  double rise = sb_max(highest - feet_height(mover), 0) + tolerance;
  double raised;
  double lowered;
  sb_travel(mover, sb_scale(up, rise), &raised);
  sb_travel(mover, forward, share);
  if (*share * sb_length(forward) <= tolerance) return false;
  mover->is_perched = false;
  if (!sb_travel(mover, sb_scale(up, -rise * raised - tolerance), &lowered)) return true;
  sb_find_touches(mover, sb_negate(up));
  mover->is_perched = find_footing(mover, false) == SB_INFINITY;
  mover->footing = find_footing(mover, true);
  return mover->footing <= highest + tolerance;
}

bool sb_step_up(sb_mover *mover, sb_vec wish, double run, double *share) {
  // A slide may have left the floor for a moment, as it does at a crest.
  double footing = find_footing(mover, mover->was_on_floor && mover->footing == SB_INFINITY);
  if (footing == SB_INFINITY) footing = mover->footing;
  mover->footing = footing;
  double tolerance = step_tolerance(mover);
  // A longer stride might end on something beyond the ledge.
  double length = __builtin_fabs(run);
  double stride = sb_max(mover->size > 0 ? sb_min(length, mover->size / 2) : length, 2 * tolerance);
  sb_vec forward = sb_scale(sb_left(mover->blockers.up), run < 0 ? -stride : stride);
  if (run == 0 || footing == SB_INFINITY || !meets_wall(mover, forward)) return false;
  bool was_perched = mover->is_perched;
  sb_checkpoint start = sb_checkpoint_of(mover);
  if (try_step(mover, forward, tolerance, share)) {
    *share = sb_min(*share * stride / length, 1);
    return true;
  }
  mover->is_perched = was_perched;
  mover->footing = footing;
  sb_go_back(mover, &start);
  sb_find_touches(mover, wish);
  return false;
}

bool sb_is_stepping_down(sb_mover *mover) {
  if (mover->step_height == 0 || !mover->was_on_floor) return false;
  const sb_obstacle *edge = mover->touching;
  while (edge && floor_height(mover, edge) == SB_INFINITY) edge = edge->touch.next;
  if (!edge) return false;
  double top = floor_height(mover, edge);
  double tolerance = step_tolerance(mover);
  double lowest = top - mover->step_height - tolerance;
  sb_vec down = sb_negate(mover->blockers.up);
  sb_vec out = sb_left(down);
  if (sb_dot(out, edge->touch.normal) < 0) out = sb_negate(out);
  double overhang = sb_placed_extent(&mover->placed, sb_negate(out)) -
                    sb_dot(sb_sub(mover->at, sb_obstacle_contact_point(edge)), out);

  // It tries the rest of the step: clear of the edge, and down.
  sb_checkpoint start = sb_checkpoint_of(mover);
  double share;
  double footing = SB_INFINITY;
  sb_travel(mover, sb_scale(out, overhang + tolerance), &share);
  if (sb_travel(mover, sb_scale(down, sb_max(feet_height(mover) - lowest, 0)), &share)) {
    sb_find_touches(mover, down);
    footing = find_footing(mover, true);
  }
  sb_go_back(mover, &start);
  sb_find_touches(mover, down);
  return footing >= lowest && footing < top - tolerance;
}
