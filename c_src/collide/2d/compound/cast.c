// The hit is the earliest time of impact of any pair of parts. The seam rule comes in only at a
// corner: to give the surface's normal and not a seam's, and to say whether a graze is stopped.
#include "collide/2d/compound/cast.h"

#include "collide/2d/compound/seam.h"
#include "collide/2d/compound/thin.h"
#include "collide/2d/time_of_impact.h"

/// A cast as one of the two shapes sees it: the other's parts come at it along `motion`.
typedef struct view {
  sb_source source;
  sb_vec motion;
  /// What comes at it is a thin convex mover, such as a ray, which hits a corner that it passes.
  bool counts_grazes;
} view;

typedef struct search {
  view of_target, of_mover;
  sb_region reach;
  bool is_found;
  sb_hit first;
} search;

/// Whether a graze or an undecided touch stops a part. One that leads inside always does.
static bool stops_thin(const view *from, const sb_spot *spot, const sb_part *b, sb_impact impact,
                       const sb_surface *surface) {
  sb_vec direction = sb_unit(from->motion);
  uint32_t covered = sb_covered_sides(spot, direction);
  if (covered == SB_BOTH_SIDES || impact == SB_UNDECIDED) return covered == SB_BOTH_SIDES;
  // There is no way past a point that has the shape on both sides, such as the root of a spike.
  if ((covered | surface->flanks) == SB_BOTH_SIDES) return true;
  if (!from->counts_grazes) return false;
  bool is_spike_tip = sb_part_is_thin(b, sb_left(direction), spot->tolerance) && !covered &&
                      !sb_covered_sides(spot, sb_negate(direction));
  return is_spike_tip ||
         (surface->is_found && sb_closes_on(from->motion, surface->normal, spot->tolerance));
}

/// Whether part a is stopped by part b of the view's shape.
static bool is_stopped(const view *from, const sb_part *a, const sb_part *b, double max_t,
                       sb_hit *hit) {
  sb_impact impact = sb_time_of_impact(a, from->motion, b, max_t, hit);
  if (impact == SB_MISSES || hit->started_inside) return false;
  sb_spot spot = {&from->source, hit->point, a->slack + b->slack};
  if (impact == SB_HITS && !sb_is_at_corner(b, hit->point, spot.tolerance)) return true;

  sb_part stopped = *a;
  stopped.position = sb_along(a->position, from->motion, hit->t);
  sb_surface surface = sb_find_surface(&spot, &stopped, sb_unit(from->motion));
  if (impact != SB_HITS && !stops_thin(from, &spot, b, impact, &surface)) return false;
  if (surface.is_found && sb_closes_on(from->motion, surface.normal, spot.tolerance)) {
    hit->normal = surface.normal;
    hit->tile = surface.tile;
    hit->part = surface.part;
    return true;
  }
  if (sb_dot(hit->normal, from->motion) >= 0) hit->normal = sb_negate(sb_unit(from->motion));
  // A part that slides along the surface, a little deep, only clips the corner at a seam.
  return impact != SB_HITS || !surface.is_found ||
         sb_part_gap_along(a, b, surface.normal) < -2 * spot.tolerance;
}

/// Whether a part of the mover is stopped by one of the target, by the seams of either shape.
static bool is_pair_stopped(const search *state, const sb_part *a, const sb_part *b, sb_hit *hit) {
  sb_vec motion = state->of_target.motion;
  double max_t = state->reach.max_t;
  bool has_seams = sb_is_compound(state->of_target.source.placed->shape);
  if (has_seams && is_stopped(&state->of_target, a, b, max_t, hit)) return true;
  // Seen from the mover, which has the only seams, or may take in a thin part by one of its own.
  bool looks_back =
      !has_seams || (sb_is_compound(state->of_mover.source.placed->shape) &&
                     sb_part_is_thin(b, sb_left(sb_unit(motion)), a->slack + b->slack));
  if (!looks_back || !is_stopped(&state->of_mover, b, a, max_t, hit)) return false;
  sb_swap_hit(hit, motion, b);
  return true;
}

static bool cast_pair(void *context, const sb_part *a, const sb_part *b) {
  search *state = context;
  sb_hit hit;
  if (!is_pair_stopped(state, a, b, &hit) &&
      !sb_goes_across(state->of_mover.source.placed, a, state->reach.motion,
                      &state->of_target.source, b, state->reach.max_t, &hit))
    return true;
  // A tie goes to the first tile in reading order, or to the first part.
  const sb_hit *first = &state->first;
  if (state->is_found && hit.t == first->t && hit.tile >= first->tile && hit.part >= first->part)
    return true;
  state->first = hit;
  state->reach.max_t = hit.t;
  state->is_found = true;
  return true;
}

bool sb_compound_cast(const sb_placed *mover, sb_vec motion, const sb_placed *target, sb_hit *hit) {
  if (sb_max_norm(motion) == 0) return false;
  search state = {.of_target = {{.placed = target}, motion, !sb_is_compound(mover->shape)},
                  .of_mover = {{.placed = mover}, sb_negate(motion), false},
                  .reach = {.motion = motion, .max_t = 1}};
  sb_visit_pairs(mover, &state.of_target.source, &state.reach, cast_pair, &state);
  if (state.is_found) *hit = state.first;
  return state.is_found;
}
