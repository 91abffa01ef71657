// A push that takes one shape clear of the whole of another, where either is a compound.
#include "collide/2d/compound.h"
#include "collide/collide.h"

// How many surfaces in turn may steer the push out of an inner corner.
#define MOST_TURNS 8
#define WAYS 4
// After this many parts and pairs of parts, a step goes straight past the bounds.
#define MOST_VISITS 0x100000U

typedef struct exit_search {
  sb_vec direction;
  double farthest;
  /// Counted over all steps.
  uint32_t visits;
} exit_search;

static bool find_exit(void *context, const sb_part *a, const sb_part *b) {
  exit_search *search = context;
  if (++search->visits > MOST_VISITS) return false;
  if (sb_is_skin(a) || sb_is_skin(b)) return true;
  double tolerance = a->slack + b->slack;
  sb_separation separation;
  if (!sb_separate_parts(a, b, tolerance, &separation)) return true;
  // What has no width may be inside while it only touches parts, along their hidden edges.
  bool b_is_thin = sb_part_is_thin(b, separation.normal, tolerance);
  if (separation.gap > -tolerance && !b_is_thin &&
      !sb_part_is_thin(a, separation.normal, tolerance))
    return true;
  // Only a mover grazes, so the thin one is made to move.
  sb_vec last_touch;
  double distance = b_is_thin ? sb_exit_distance(b, sb_negate(search->direction), a, &last_touch)
                              : sb_exit_distance(a, search->direction, b, &last_touch);
  if (distance > tolerance) search->farthest = sb_max(search->farthest, distance);
  return true;
}

// How much farther along a direction a must go to leave the parts that it then overlaps.
static double next_step(exit_search *search, const sb_placed *a, const sb_placed *b,
                        sb_vec direction, double distance) {
  sb_placed moved = *a;
  moved.position = sb_along(a->position, direction, distance);
  *search = (exit_search){direction, 0, search->visits + a->shape->part_count};
  if (sb_visit_near_pairs(&moved, b, 0, find_exit, search)) return search->farthest;
  sb_bounds of_a = sb_placed_bounds(&moved);
  sb_bounds of_b = sb_placed_bounds(b);
  sb_vec low = sb_sub(of_b.min, of_a.max);
  sb_vec high = sb_sub(of_b.max, of_a.min);
  return sb_max(low.x * direction.x, high.x * direction.x) +
         sb_max(low.y * direction.y, high.y * direction.y);
}

// Where following each surface in turn leads, which is often the way out of an inner corner.
static sb_vec steered_direction(const sb_placed *a, const sb_placed *b, const sb_contact *first) {
  sb_vec push = sb_scale(first->normal, first->depth);
  sb_placed moved = *a;
  for (int turn = 0; turn < MOST_TURNS; turn++) {
    moved.position = sb_add(a->position, push);
    sb_contact next;
    if (!sb_find_contact(&moved, b, 0, &next) || next.depth == 0) break;
    push = sb_along(push, next.normal, next.depth);
  }
  return sb_max_norm(push) > 0 ? sb_unit(push) : first->normal;
}

void sb_clear_whole_shape(const sb_placed *a, const sb_placed *b, sb_contact *contact) {
  sb_vec normal = contact->normal;
  double tolerance = sb_placed_slack(a) + sb_placed_slack(b);
  exit_search search = {0};
  double distance = 0;
  while (distance <= contact->depth + tolerance) {
    double farther = distance + next_step(&search, a, b, normal, distance);
    if (!(farther > distance)) {
      // An overlap that is only just past the tolerance may leave no step to take.
      if (distance > 0) contact->depth = distance;
      return;
    }
    distance = farther;
  }

  // Another surface is in the way. A shape that is wedged between two may do best along them.
  // Steering costs dozens of contacts, so large shapes try the way back instead.
  sb_vec steered =
      search.visits < MOST_VISITS / 16 ? steered_direction(a, b, contact) : sb_negate(normal);
  sb_vec directions[WAYS] = {normal, steered, sb_left(normal), sb_negate(sb_left(normal))};
  double distances[WAYS] = {distance};
  // The way that is shortest so far takes the next step, so that no long one is followed far.
  for (;;) {
    int way = 0;
    for (int i = 1; i < WAYS; i++) way = distances[i] < distances[way] - tolerance ? i : way;
    double farther = distances[way] + next_step(&search, a, b, directions[way], distances[way]);
    if (farther > distances[way]) {
      distances[way] = farther;
    } else if (farther == 0) {
      // A line or a point may find nothing to leave in a direction along its surroundings.
      distances[way] = SB_INFINITY;
    } else {
      contact->normal = directions[way];
      contact->depth = farther;
      return;
    }
  }
}
