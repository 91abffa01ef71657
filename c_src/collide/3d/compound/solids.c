// The seam rule makes no difference between the parts of one shape and those of several.
#include "collide/solids.h"

#include "collide/3d/compound/push_out.h"
#include "collide/3d/compound/seam.h"

typedef struct search {
  const sb_source *own, *solids;
  /// The deepest pair of parts, and the deepest that meets on exposed surfaces.
  sb_contact deepest, surface;
} search;

/// Whether a source is open beyond one of its parts along a normal, where that is nearest to
/// another part.
static bool is_open(const sb_source *source, const sb_part *part, const sb_part *other,
                    sb_vec normal) {
  const sb_placed *own = &part->placed;
  sb_vec nearest = sb_clamp_to_box(sb_to_frame(own, other->placed.position), sb_half_of(own));
  sb_placed point = sb_placed_point(sb_from_frame(own, nearest));
  sb_vec beyond = sb_along(point.position, normal, sb_depth_along(&point, own, normal));
  return !sb_has_seams(source) || sb_is_exposed(source, beyond, normal, part->slack + other->slack);
}

static bool measure_pair(void *context, const sb_part *a, const sb_part *b) {
  search *state = context;
  sb_approach now;
  if (!sb_measure_parts(a, b, 0, &now)) return true;
  sb_contact contact = {now.normal, now.point, sb_snap_depth(-now.gap, a->slack + b->slack),
                        SB_NO_TILE, a->number, b->number};
  if (contact.depth > state->deepest.depth) state->deepest = contact;
  if (contact.depth > state->surface.depth && is_open(state->solids, b, a, now.normal) &&
      is_open(state->own, a, b, sb_negate(now.normal)))
    state->surface = contact;
  return true;
}

bool sb_seamless_contact(const sb_solids *solids, double slack, const sb_placed *placed,
                         sb_contact *contact) {
  sb_solid_source all = sb_source_of(solids);
  all.source.slack = slack;
  search state = {&(sb_source){.placed = placed}, .solids = &all.source};
  sb_visit_pairs(placed, &all.source, &(sb_region){0}, measure_pair, &state);
  if (state.surface.depth > 0) {
    *contact = state.surface;
    return true;
  }
  if (state.deepest.depth > 0) *contact = state.deepest;
  sb_vec move;
  if (sb_push_out(placed, &all.source, &move) && sb_max_norm(move) > 0) {
    contact->normal = sb_unit(move);
    contact->depth = sb_length(move);
  }
  return true;
}

typedef struct mending {
  const sb_source *solids;
  sb_vec motion;
  sb_hit *hit;
} mending;

static bool mend_pair(void *context, const sb_part *a, const sb_part *b) {
  const mending *job = context;
  sb_hit *hit = job->hit;
  if (a->number != hit->mover_part || b->number != hit->part) return true;
  hit->normal = sb_mend_normal(job->solids, a, job->motion, b, hit->point, hit->normal);
  return true;
}

void sb_mend_hit(const sb_solids *solids, const sb_placed *mover, sb_vec motion,
                 const sb_placed *target, sb_hit *hit) {
  sb_solid_source all = sb_source_of(solids);
  sb_visit_pairs(mover, &(sb_source){.placed = target}, &(sb_region){0}, mend_pair,
                 &(mending){&all.source, motion, hit});
}
