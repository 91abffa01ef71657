// The hit is the earliest of any pair of parts, with the normal of the surface and not of a seam.
#include "collide/3d/compound/cast.h"

#include "collide/3d/cast.h"
#include "collide/3d/compound/seam.h"

typedef struct search {
  const sb_placed *mover;
  const sb_source *target;
  sb_region reach;
  bool is_found;
  sb_hit first;
} search;

static bool is_thin(const sb_part *part, double tolerance) {
  sb_vec half = part->placed.shape->bounds.max;
  return sb_min(sb_min(half.x, half.y), half.z) * part->placed.scale <= tolerance;
}

/// Whether part a is stopped by b, a part of the source, within a share of the motion.
static bool is_stopped(const sb_source *source, const sb_part *a, sb_vec motion, const sb_part *b,
                       double max_t, sb_hit *hit) {
  if (!sb_cast_part(a, motion, b, hit))
    return sb_has_seams(source) && is_thin(a, a->slack + b->slack) &&
           sb_enters_seam(source, a, motion, b, hit);
  if (hit->started_inside || hit->t > max_t) return false;
  if (!sb_has_seams(source)) return true;
  sb_part stopped = *a;
  stopped.placed.position = sb_along(a->placed.position, motion, hit->t);
  if (sb_slides_over_seam(source, &stopped, motion, b, hit)) return false;
  hit->normal = sb_mend_normal(source, &stopped, motion, b, hit->point, hit->normal);
  return true;
}

static bool cast_pair(void *context, const sb_part *a, const sb_part *b) {
  search *state = context;
  sb_vec motion = state->reach.motion;
  double max_t = state->reach.max_t;
  bool has_seams = sb_has_seams(state->target);
  sb_hit hit;
  if (!has_seams || !is_stopped(state->target, a, motion, b, max_t, &hit)) {
    // Seen from the mover, which has the only seams, or may take in a thin part by one of its own.
    bool looks_back =
        !has_seams || (sb_is_compound(state->mover->shape) && is_thin(b, a->slack + b->slack));
    if (!looks_back ||
        !is_stopped(&(sb_source){.placed = state->mover}, b, sb_negate(motion), a, max_t, &hit))
      return true;
    hit.normal = sb_negate(hit.normal);
    hit.point = sb_along(hit.point, motion, hit.t);
  }
  hit.part = b->number;
  hit.mover_part = a->number;
  // A tie goes to the first part.
  if (state->is_found && hit.t == state->first.t && hit.part >= state->first.part) return true;
  state->first = hit;
  state->reach.max_t = hit.t;
  state->is_found = true;
  return true;
}

bool sb_compound_cast(const sb_placed *mover, sb_vec motion, const sb_source *target, sb_hit *hit) {
  if (sb_max_norm(motion) == 0) return false;
  search state = {mover, target, .reach = {.motion = motion, .max_t = 1}};
  sb_visit_pairs(mover, target, &state.reach, cast_pair, &state);
  if (state.is_found) *hit = state.first;
  return state.is_found;
}
