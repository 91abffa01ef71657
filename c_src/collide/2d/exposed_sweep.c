// Sweeps against a compound. Only exposed edges that face the mover are hit, so no seam is.
#include "collide/2d/compound.h"

// How many tolerances a mover that starts touching goes on, to see whether it goes in.
#define NUDGE 256

typedef struct edge_sweep {
  const sb_placed *whole;
  sb_vec motion;
  /// Whether a mover with no width hits a corner that it only passes.
  bool counts_grazes;
  /// Whether an edge that may be a spike lies along the motion.
  bool passes_spike;
  bool found;
  /// Until there is a hit, its time is the latest that counts.
  sb_hit first;
} edge_sweep;

// Whether a touch of an edge at a point stops the mover.
static bool is_stopped(const edge_sweep *sweep, const sb_part *mover, const sb_part *edge,
                       sb_approach approach, bool is_edge_on, sb_vec point, double tolerance) {
  const sb_placed *whole = sweep->whole;
  bool is_sure = approach >= (sweep->counts_grazes ? SB_APPROACH_GRAZES : SB_APPROACH_HITS);
  sb_vec direction = sb_unit(sweep->motion);
  if (is_edge_on) {
    if (!is_sure) return false;
    // No other edge guards the tip of a spike, which has nothing behind its sides.
    if (sb_is_outermost(whole, point, sb_part_normal(edge, 1), tolerance)) return true;
  } else if (is_sure || sb_leads_inside(whole, point, direction, tolerance)) {
    return true;
  } else if (approach == SB_APPROACH_GRAZES) {
    // There is no way by a point that has the shape on both sides, such as the root of a spike.
    return !sb_is_outermost(whole, point, sb_left(direction), tolerance) &&
           !sb_is_outermost(whole, point, sb_negate(sb_left(direction)), tolerance);
  }
  // One point cannot tell for a line that starts across a slit or the root of a spike.
  sb_part nudged = *mover;
  nudged.position =
      sb_along(mover->position, direction, sb_min(NUDGE * tolerance, sb_max_norm(sweep->motion)));
  return sb_shape_cuts_part(whole, &nudged);
}

static bool sweep_edges(void *context, const sb_part *a, const sb_part *b) {
  edge_sweep *sweep = context;
  double tolerance = a->slack + b->slack;
  for (uint32_t edges = sb_exposed_edges(b); edges; edges &= edges - 1) {
    sb_vec normal = sb_part_normal(b, sb_first_lane(edges));
    double closing = -sb_dot(normal, sweep->motion);
    bool is_edge_on = __builtin_fabs(closing) <= tolerance * SB_NEGLIGIBLE_SHARE;
    if (is_edge_on ? !sb_part_is_thin(b, normal, tolerance) : closing < 0) continue;
    sweep->passes_spike |= is_edge_on;
    sb_vec storage[4];
    sb_part edge = sb_edge_part(b, sb_first_lane(edges), storage);
    sb_hit hit;
    sb_approach approach = sb_approach_part(a, sweep->motion, &edge, sweep->first.t, &hit);
    if (approach == SB_APPROACH_MISSES || hit.started_inside) continue;
    if (!is_stopped(sweep, a, &edge, approach, is_edge_on, hit.point, tolerance)) continue;
    // On a tie the edge's own normal wins, so that a seam never tilts a flat floor.
    double gap = sb_part_gap_along(a, &edge, normal) - closing * hit.t;
    if (!is_edge_on && (gap >= -tolerance || approach == SB_APPROACH_UNDECIDED))
      hit.normal = normal;
    // Backwards, the tile is the moving part's. SB_NO_TILE is less than any other.
    if (a->tile > hit.tile) hit.tile = a->tile;
    if (!sweep->found || hit.t < sweep->first.t) sweep->first = hit;
    sweep->found = true;
  }
  return true;
}

// Sweeps the mover against the target's edges, or else the target backwards against the mover's.
static edge_sweep sweep_parts(const sb_placed *mover, sb_vec motion, const sb_placed *target,
                              double max_t, bool forwards) {
  edge_sweep sweep = {.whole = forwards ? target : mover,
                      .motion = forwards ? motion : sb_negate(motion),
                      .counts_grazes = forwards,
                      .first.t = max_t};
  sb_visit_pairs(forwards ? mover : target, sweep.whole, 0, sweep.motion, &sweep.first.t,
                 sweep_edges, &sweep);
  if (!forwards) {
    sweep.first.normal = sb_negate(sweep.first.normal);
    sweep.first.point = sb_along(sweep.first.point, motion, sweep.first.t);
  }
  return sweep;
}

bool sb_exposed_sweep(const sb_placed *mover, sb_vec motion, const sb_placed *target, double max_t,
                      sb_hit *hit) {
  bool forwards = sb_is_compound(target->shape);
  edge_sweep sweep = sweep_parts(mover, motion, target, max_t, forwards);
  if (forwards && sweep.passes_spike && sb_is_compound(mover->shape)) {
    // A spike can come in between two parts of the mover, and hit neither.
    edge_sweep back = sweep_parts(mover, motion, target, sweep.first.t, false);
    double lead = (sweep.first.t - back.first.t) * sb_max_norm(motion);
    if (back.found && (!sweep.found || lead > sb_placed_slack(mover) + sb_placed_slack(target))) {
      sweep = back;
    }
  }
  if (sweep.found) *hit = sweep.first;
  return sweep.found;
}
