// Seams between cuboids. A face is a seam at a point if another solid lies just beyond it there.
#include "collide/solids.h"

#include "shape/3d/shape.h"

#define FACES 6
/// A way out of a mass of solids bends at most at a corner of three walls.
#define MOST_DIRECTIONS 3
#define MOST_STEPS 4096U

static sb_vec face_normal(const sb_placed *box, int face) {
  sb_vec axis = {0};
  axis.at[face / 2] = face % 2 ? -1 : 1;
  return sb_rotate(box->rotation, axis);
}

/// How far a point is behind the farthest point of a shape, along a unit direction.
static double depth_behind(sb_vec point, const sb_placed *placed, sb_vec direction) {
  return sb_placed_extent(placed, direction) - sb_dot(sb_sub(point, placed->position), direction);
}

/// How far a must move along a unit direction to be past b.
static double depth_along(const sb_placed *a, const sb_placed *b, sb_vec direction) {
  return depth_behind(a->position, b, direction) + sb_placed_extent(a, direction);
}

static bool lacks_point(void *point, const sb_solid *solid) {
  return sb_point_distance(*(const sb_vec *)point, &solid->placed, 0) > 0;
}

/// Whether the solids leave a surface open, at a point on it.
static bool is_exposed(const sb_solids *solids, sb_vec point, sb_vec normal, double tolerance) {
  point = sb_along(point, normal, SB_PAST_MOUTH * tolerance);
  sb_bounds around = sb_ball_bounds(point, 0);
  return solids->visit(solids, &around, lacks_point, &point);
}

typedef struct search {
  const sb_solids *solids;
  sb_placed placed;
  double tolerance;
  /// Only contacts on exposed surfaces count.
  bool skips_seams;
  sb_contact deepest;
  sb_placed owner;
} search;

static bool measure(void *context, const sb_solid *solid) {
  search *state = context;
  const sb_placed *other = &solid->placed;
  sb_contact contact;
  if (!sb_find_contact(&state->placed, other, 0, &contact) || contact.depth <= state->deepest.depth)
    return true;
  sb_vec nearest = sb_clamp_to_box(sb_to_frame(other, state->placed.position), sb_half_of(other));
  nearest = sb_from_frame(other, nearest);
  sb_vec beyond = sb_along(nearest, contact.normal, depth_behind(nearest, other, contact.normal));
  if (!state->skips_seams || is_exposed(state->solids, beyond, contact.normal, state->tolerance)) {
    state->deepest = contact;
    state->owner = *other;
  }
  return true;
}

static bool find_deepest(search *state) {
  sb_bounds bounds = sb_placed_bounds(&state->placed);
  state->deepest.depth = 0;
  state->solids->visit(state->solids, &bounds, measure, state);
  return state->deepest.depth > 0;
}

typedef struct escape {
  search start;
  sb_vec best;
  double best_length;
  uint32_t steps_left;
} escape;

/// Branch and bound: goes straight on from an offset, past each solid that it is in, and tries that
/// solid's faces as the next direction.
static void go_on(escape *way, sb_vec offset, sb_vec direction, int directions_left) {
  search here = way->start;
  for (; way->steps_left > 0 && sb_length(offset) < way->best_length; way->steps_left--) {
    here.placed.position = sb_add(way->start.placed.position, offset);
    if (!find_deepest(&here)) {
      way->best = offset;
      way->best_length = sb_length(offset) - here.tolerance;
      return;
    }
    for (int face = 0; face < FACES && directions_left > 0; face++) {
      sb_vec normal = face_normal(&here.owner, face);
      if (__builtin_fabs(sb_dot(normal, direction)) > 1 - SB_SEAM_ANGLE) continue;
      go_on(way, sb_along(offset, normal, depth_along(&here.placed, &here.owner, normal)), normal,
            directions_left - 1);
    }
    if (way->steps_left == 0 || sb_max_norm(direction) == 0) return;
    offset = sb_along(offset, direction, depth_along(&here.placed, &here.owner, direction));
  }
}

bool sb_seamless_contact(const sb_solids *solids, double slack, const sb_placed *placed,
                         sb_contact *contact) {
  search state = {solids, *placed, sb_placed_slack(placed) + slack, .skips_seams = true};
  if (find_deepest(&state)) {
    *contact = state.deepest;
    return true;
  }
  state.skips_seams = false;
  if (!find_deepest(&state)) return false;
  *contact = state.deepest;
  escape way = {state, .best_length = SB_INFINITY};
  for (int directions = 1; directions <= MOST_DIRECTIONS; directions++) {
    way.steps_left = MOST_STEPS;
    go_on(&way, (sb_vec){0}, (sb_vec){0}, directions);
  }
  if (way.best_length < SB_INFINITY) {
    contact->normal = sb_unit(way.best);
    contact->depth = sb_length(way.best);
  }
  return true;
}

void sb_mend_hit(const sb_solids *solids, const sb_placed *mover, sb_vec motion,
                 const sb_placed *target, sb_hit *hit) {
  double tolerance = sb_placed_slack(mover) + sb_placed_slack(target);
  for (int face = 0; face < FACES && !sb_is_sphere(target); face++) {
    sb_vec normal = face_normal(target, face);
    // Another face will do if the mover is wholly in front of it, and closes on it.
    if (sb_dot(normal, hit->normal) > 1 - SB_SEAM_ANGLE || sb_dot(normal, motion) >= 0 ||
        depth_along(mover, target, normal) > 2 * tolerance)
      continue;
    if (is_exposed(solids, hit->point, hit->normal, tolerance)) return;
    if (is_exposed(solids, hit->point, normal, tolerance)) hit->normal = normal;
  }
}
