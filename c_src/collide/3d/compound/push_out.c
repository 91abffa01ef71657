// To be clear of a convex part is to be in front of one of a few planes: those of the separating
// axis test. So this is a branch and bound. It takes the shortest move that the planes chosen so
// far allow, finds a pair of parts that still overlap there, and tries each plane of that pair in
// turn. Straight lines give a first way out to beat. Nothing is allocated.
//
// A round part has endless planes. Its tangents stand in for them, and are then moved closer.
#include "collide/3d/compound/push_out.h"

#include "collide/3d/compound/cast.h"
#include "collide/planes.h"

/// After this many pairs of parts, a straight line is given up; and the best way so far will do.
#define MOST_STRAIGHT_PAIRS 0x10000U
#define MOST_BRANCH_PAIRS 0x4000U
#define MOST_TIGHTENINGS 24
/// The pair's own normal, and both ways along each of the 15 axes.
#define MOST_WAYS 31

typedef struct search {
  const sb_placed *placed;
  const sb_source *source;
  double tolerance;
  uint32_t pairs_left;
  sb_planes planes;
  sb_vec best;
  double best_length;
  /// The best way may end short of a round part, or of a skin.
  bool is_loose;
  /// Only the pairs that could make a seam where the shape starts count.
  bool seeks_seam;
} search;

/// The pair that is deepest at some offset, and the normal that parts it.
typedef struct blocker {
  search *owner;
  sb_placed a, b;
  sb_vec normal;
  double depth;
  sb_vec offset;
} blocker;

/// Only cuboids and points have seams.
static bool is_round(const search *state, const sb_placed *a, const sb_placed *b) {
  return sb_placed_radius(a) + sb_placed_radius(b) > 2 * state->tolerance;
}

/// A part with no thickness is kept this far from another, or it would come to rest in a seam.
static double skin_of(const search *state, const sb_placed *a, const sb_placed *b, sb_vec normal) {
  if (is_round(state, a, b)) return 0;
  double thickness = sb_min(sb_placed_thickness(a, normal), sb_placed_thickness(b, normal));
  return thickness <= 2 * state->tolerance ? SB_PAST_MOUTH * state->tolerance : 0;
}

/// Whether two parts touch before a's move by `offset`, and could be one side of a seam.
static bool lines_seam(const search *state, sb_part a, const sb_part *b, sb_vec offset) {
  a.placed.position = sb_sub(a.placed.position, offset);
  return !is_round(state, &a.placed, &b->placed) && sb_parts_meet(&a, b);
}

static bool keep_deepest(void *context, const sb_part *a, const sb_part *b) {
  blocker *found = context;
  search *state = found->owner;
  sb_approach now;
  if ((!state->seeks_seam || lines_seam(state, *a, b, found->offset)) &&
      sb_measure_parts(a, b, SB_STAND_OFF * state->tolerance, &now)) {
    double skin = skin_of(state, &a->placed, &b->placed, now.normal);
    if (skin - now.gap > found->depth)
      *found = (blocker){state, a->placed, b->placed, now.normal, skin - now.gap, found->offset};
  }
  state->pairs_left -= state->pairs_left > 0;
  return state->pairs_left > 0 || found->depth <= state->tolerance;
}

static bool visit_at(search *state, sb_vec offset, double distance, sb_pair_visitor *visit,
                     void *context) {
  sb_placed moved = *state->placed;
  moved.position = sb_add(moved.position, offset);
  return sb_visit_pairs(&moved, state->source, &(sb_region){.distance = distance}, visit, context);
}

static bool is_blocked(search *state, sb_vec offset, blocker *found) {
  double allowed = SB_FREED_SHARE * state->tolerance;
  *found = (blocker){state, .depth = allowed, .offset = offset};
  visit_at(state, offset, SB_STAND_OFF * state->tolerance, keep_deepest, found);
  return found->depth > allowed;
}

/// How much farther the shape must go along a unit direction to be past a blocker.
static double way_past(blocker *pair, sb_vec direction) {
  double skin = skin_of(pair->owner, &pair->a, &pair->b, direction);
  pair->owner->is_loose |= skin > 0 || sb_is_sphere(&pair->a) || sb_is_sphere(&pair->b);
  return sb_depth_along(&pair->a, &pair->b, direction) + skin;
}

static void keep_best(search *state, sb_vec move) {
  state->best = move;
  state->best_length = sb_length(move) - state->tolerance;
}

static void go_straight(search *state, blocker pair, sb_vec direction) {
  state->pairs_left = MOST_STRAIGHT_PAIRS;
  for (double distance = 0; state->pairs_left > 0;) {
    distance += sb_max(way_past(&pair, direction), state->tolerance);
    if (distance >= state->best_length) return;
    if (is_blocked(state, sb_scale(direction, distance), &pair)) continue;
    keep_best(state, sb_scale(direction, distance));
    return;
  }
}

static uint32_t list_ways(const blocker *pair, sb_vec *ways) {
  uint32_t count = 0;
  ways[count++] = pair->normal;
  bool are_boxes = !sb_is_sphere(&pair->a) && !sb_is_sphere(&pair->b);
  for (int face = 0; face < SB_FACES; face++) {
    sb_vec own = sb_face_normal(sb_is_sphere(&pair->b) ? &pair->a : &pair->b, face);
    ways[count++] = own;
    if (!are_boxes) continue;
    ways[count++] = sb_face_normal(&pair->a, face);
    SB_EACH_AXIS(axis) {
      sb_vec across = sb_cross(own, sb_face_normal(&pair->a, 2 * axis));
      if (sb_max_norm(across) > SB_SEAM_ANGLE) ways[count++] = sb_unit(across);
    }
  }
  return count;
}

static bool is_listed(const sb_vec *ways, uint32_t count, sb_vec way) {
  for (uint32_t i = 0; i < count; i++)
    if (sb_max_norm(sb_sub(ways[i], way)) <= SB_ANGLE_TOLERANCE) return true;
  return false;
}

/// `offset` is the shortest move that the planes allow. It may add up to `planes_left` more.
static void branch(search *state, sb_vec offset, uint32_t planes_left) {
  blocker pair;
  if (!is_blocked(state, offset, &pair)) {
    keep_best(state, offset);
    return;
  }
  sb_vec ways[MOST_WAYS];
  sb_planes *planes = &state->planes;
  uint32_t count = planes_left > 0 ? list_ways(&pair, ways) : 0;
  for (uint32_t i = 0; i < count && state->pairs_left > 0; i++) {
    double depth = sb_dot(offset, ways[i]) + way_past(&pair, ways[i]);
    if (depth >= state->best_length || is_listed(ways, i, ways[i])) continue;
    planes->items[planes->count++].contact = (sb_contact){ways[i], .depth = depth};
    sb_vec next;
    if (sb_clear_planes(planes, state->best_length, &next)) branch(state, next, planes_left - 1);
    planes->count--;
  }
}

static bool add_tangent(void *context, const sb_part *a, const sb_part *b) {
  search *state = context;
  sb_approach now;
  if (!sb_measure_parts(a, b, state->best_length / 2, &now)) return true;
  double skin = skin_of(state, &a->placed, &b->placed, now.normal);
  double depth = sb_dot(state->best, now.normal) + skin - now.gap;
  state->planes.items[state->planes.count++].contact = (sb_contact){now.normal, .depth = depth};
  return state->planes.count < SB_MAX_PLANES;
}

/// The tangents that are nearest to a free place allow a move that is no longer. Repeated, this
/// settles into the nook between round parts.
static void tighten(search *state) {
  for (int round = 0; round < MOST_TIGHTENINGS; round++) {
    state->planes.count = 0;
    visit_at(state, state->best, state->best_length / 2, add_tangent, state);
    sb_vec next;
    blocker pair;
    if (!sb_clear_planes(&state->planes, state->best_length, &next) ||
        is_blocked(state, next, &pair))
      return;
    keep_best(state, next);
  }
}

/// Takes a move that leaves a gap back along itself, until the shape touches.
static sb_vec close_gap(const search *state) {
  sb_placed moved = *state->placed;
  moved.position = sb_add(moved.position, state->best);
  sb_hit hit;
  bool is_hit = sb_compound_cast(&moved, sb_negate(state->best), state->source, &hit);
  return sb_scale(state->best, is_hit ? 1 - hit.t : 0);
}

static search start_search(const sb_placed *placed, const sb_source *source) {
  double slack = source->placed ? sb_placed_slack(source->placed) : source->slack;
  return (search){placed, source, sb_placed_slack(placed) + slack, MOST_STRAIGHT_PAIRS,
                  .best_length = SB_INFINITY};
}

bool sb_is_held_by_seam(const sb_placed *placed, const sb_source *source) {
  search state = start_search(placed, source);
  state.seeks_seam = true;
  // A shape that only touches finds its skin within this, even in a corner.
  double near = state.best_length = 4 * SB_PAST_MOUTH * state.tolerance;
  state.pairs_left = MOST_BRANCH_PAIRS;
  branch(&state, (sb_vec){0}, SB_MAX_PLANES);
  return state.best_length == near;
}

bool sb_push_out(const sb_placed *placed, const sb_source *source, sb_vec *move) {
  search state = start_search(placed, source);
  blocker first;
  *move = (sb_vec){0};
  if (!is_blocked(&state, *move, &first)) return true;
  go_straight(&state, first, first.normal);
  // No way out of all the parts is shorter than that out of one.
  if (state.best_length > first.depth) {
    for (int face = 0; face < SB_FACES; face++)
      go_straight(&state, first, sb_face_normal(&first.b, face));
    state.pairs_left = MOST_BRANCH_PAIRS;
    // Ways with few planes are the likeliest, and make the search for the others short.
    for (uint32_t most = 2; most <= SB_MAX_PLANES; most *= 2) branch(&state, *move, most);
    if (state.best_length == SB_INFINITY && source->placed)
      keep_best(&state,
                sb_scale(first.normal, sb_depth_along(placed, source->placed, first.normal) +
                                           SB_PAST_MOUTH * state.tolerance));
    if (state.best_length == SB_INFINITY) return false;
    if (state.is_loose) tighten(&state);
    state.is_loose |= state.pairs_left == 0;
  }
  *move = state.is_loose ? close_gap(&state) : state.best;
  return true;
}
