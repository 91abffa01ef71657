// Sweeps against a compound. Only exposed edges that face the mover are hit, so no seam is.
#include "narrow/2d/compound.h"

typedef struct edge_sweep {
  const sb_placed *whole;
  sb_vec motion;
  /// Whether a mover with no width hits a corner that it only passes.
  bool counts_grazes;
  bool found;
  /// Until there is a hit, its time is the latest that counts.
  sb_hit first;
} edge_sweep;

static bool sweep_edges(void *context, const sb_part *a, const sb_part *b) {
  edge_sweep *sweep = context;
  double tolerance = a->slack + b->slack;
  for (uint32_t edges = sb_exposed_edges(b); edges; edges &= edges - 1) {
    sb_vec normal = sb_part_normal(b, sb_first_lane(edges));
    double closing = -sb_dot(normal, sweep->motion);
    bool is_edge_on = __builtin_fabs(closing) <= tolerance * SB_NEGLIGIBLE_SHARE;
    // No other edge guards the tip of a spike.
    if (is_edge_on ? b->count > 2 || b->hidden : closing < 0) continue;
    sb_vec storage[4];
    sb_part edge = sb_edge_part(b, sb_first_lane(edges), storage);
    sb_hit hit;
    sb_approach approach = sb_approach_part(a, sweep->motion, &edge, sweep->first.t, &hit);
    if (approach == SB_APPROACH_MISSES || hit.started_inside) continue;
    bool is_sure = approach >= (sweep->counts_grazes ? SB_APPROACH_GRAZES : SB_APPROACH_HITS);
    if (!is_sure && is_edge_on) continue;
    if (!is_sure && !sb_leads_inside(sweep->whole, hit.point, sb_unit(sweep->motion), tolerance)) {
      continue;
    }
    // On a tie the edge's own normal wins, so that a seam never tilts a flat floor.
    double gap = sb_part_gap_along(a, &edge, normal) - closing * hit.t;
    if (!is_edge_on && (gap >= -tolerance || approach == SB_APPROACH_UNDECIDED))
      hit.normal = normal;
    if (!sweep->found || hit.t < sweep->first.t) sweep->first = hit;
    sweep->found = true;
  }
  return true;
}

bool sb_exposed_sweep(const sb_placed *mover, sb_vec motion, const sb_placed *target, double max_t,
                      sb_hit *hit) {
  // A convex target is swept backwards against the mover's edges.
  bool forwards = sb_is_compound(target->shape);
  edge_sweep sweep = {.whole = forwards ? target : mover,
                      .motion = forwards ? motion : sb_negate(motion),
                      .counts_grazes = forwards,
                      .first.t = max_t};
  sb_visit_pairs(forwards ? mover : target, sweep.whole, 0, sweep.motion, &sweep.first.t,
                 sweep_edges, &sweep);
  if (!sweep.found) return false;
  *hit = sweep.first;
  if (!forwards) {
    hit->normal = sb_negate(hit->normal);
    hit->point = sb_along(hit->point, motion, hit->t);
  }
  return true;
}
