// Shapes that are apart or only touch have the contact of their nearest pair of parts. Shapes that
// overlap have their push-out, at the point of their deepest pair.
#include "collide/3d/compound/contact.h"

#include "collide/3d/compound/push_out.h"
#include "collide/3d/compound/seam.h"

typedef struct search {
  /// Its distance is the widest gap that is still of interest.
  sb_region reach;
  uint32_t pairs;
  /// The deepest pair. Its gap is infinite until there is one.
  sb_approach deepest;
  sb_part a, b;
} search;

static bool keep_deepest(void *context, const sb_part *a, const sb_part *b) {
  search *state = context;
  double tolerance = a->slack + b->slack;
  sb_approach now;
  if (sb_measure_parts(a, b, state->reach.distance + tolerance, &now) &&
      now.gap < state->deepest.gap) {
    *state = (search){state->reach, state->pairs, now, *a, *b};
    state->reach.distance = sb_clamp(now.gap, 0, state->reach.distance);
  }
  return ++state->pairs < SB_MOST_PAIRS || state->deepest.gap >= -tolerance;
}

bool sb_compound_contact(const sb_placed *a, const sb_placed *b, double margin,
                         sb_contact *contact) {
  const sb_source of_a = {.placed = a};
  const sb_source of_b = {.placed = b};
  double tolerance = sb_placed_slack(a) + sb_placed_slack(b);
  search state = {{.distance = sb_max(margin, 0)}, .deepest.gap = SB_INFINITY};
  sb_visit_pairs(a, &of_b, &state.reach, keep_deepest, &state);
  sb_approach pair = state.deepest;
  if (pair.gap == SB_INFINITY) return false;
  sb_contact found = {pair.normal, pair.point,     sb_snap_depth(-pair.gap, tolerance),
                      SB_NO_TILE,  state.a.number, state.b.number};
  sb_vec move = {0};
  if (found.depth > 0 || (found.depth == 0 && sb_is_held_by_seam(a, &of_b)))
    sb_push_out(a, &of_b, &move);
  if (sb_length(move) > 2 * tolerance) {
    found.normal = sb_unit(move);
    found.depth = sb_length(move);
  } else if (found.depth < 0) {
    found.point = sb_along(pair.point, pair.normal, pair.gap / 2);
  } else {
    sb_vec rest = {0};
    sb_vec normal = sb_mend_normal(&of_b, &state.a, rest, &state.b, pair.point, pair.normal);
    found.normal =
        sb_negate(sb_mend_normal(&of_a, &state.b, rest, &state.a, pair.point, sb_negate(normal)));
  }
  if (!sb_within_margin(found.depth, margin, tolerance)) return false;
  *contact = found;
  return true;
}

typedef struct depth_search {
  double margin;
  bool is_near;
} depth_search;

static bool is_shallow(void *context, const sb_part *a, const sb_part *b) {
  depth_search *own = context;
  double tolerance = a->slack + b->slack;
  sb_approach now;
  if (!sb_measure_parts(a, b, sb_max(own->margin, 0) + tolerance, &now)) return true;
  own->is_near = true;
  return now.gap >= sb_min(own->margin, 0) - 2 * tolerance;
}

sb_verdict sb_quick_contact(const sb_placed *a, const sb_placed *b, double margin) {
  depth_search own = {margin, false};
  sb_region reach = {.distance = sb_max(margin, 0)};
  if (!sb_visit_pairs(a, &(sb_source){.placed = b}, &reach, is_shallow, &own)) return SB_IN_CONTACT;
  return own.is_near ? SB_TOO_CLOSE_TO_CALL : SB_APART;
}
