// A push that takes one shape clear of the whole of another, where either is a compound.
#include "narrow/2d/compound.h"
#include "narrow/geometry.h"

// How many surfaces in turn may steer the push out of an inner corner.
#define MOST_TURNS 8

typedef struct exit_search {
  sb_vec direction;
  double farthest;
} exit_search;

static bool has_area(const sb_part *part) {
  return part->count > 2 || part->radius > 0;
}

static bool find_exit(void *context, const sb_part *a, const sb_part *b) {
  exit_search *search = context;
  if (sb_is_skin(a) || sb_is_skin(b)) return true;
  // A point or a line may be inside while it only touches parts, along their hidden edges.
  double tolerance = a->slack + b->slack;
  double limit = has_area(a) && has_area(b) ? -tolerance : tolerance;
  sb_separation separation;
  if (!sb_separate_parts(a, b, limit, &separation)) return true;
  sb_vec last_touch;
  double distance = sb_exit_distance(a, search->direction, b, &last_touch);
  if (distance > tolerance) search->farthest = sb_max(search->farthest, distance);
  return true;
}

// The first distance along a direction at which a is out of b; or one past `limit`.
static double clear_distance(const sb_placed *a, const sb_placed *b, sb_vec direction,
                             double limit) {
  sb_placed moved = *a;
  for (double distance = 0;;) {
    moved.position = sb_along(a->position, direction, distance);
    exit_search search = {direction, 0};
    sb_visit_near_pairs(&moved, b, 0, find_exit, &search);
    if (!(distance + search.farthest > distance) || distance > limit) return distance;
    distance += search.farthest;
  }
}

void sb_clear_whole_shape(const sb_placed *a, const sb_placed *b, sb_contact *contact) {
  sb_vec push = sb_scale(contact->normal, contact->depth);
  double first_depth = contact->depth;
  contact->depth = clear_distance(a, b, contact->normal, SB_INFINITY);
  if (contact->depth <= first_depth + sb_placed_slack(a) + sb_placed_slack(b)) return;

  // Another surface is in the way. Following each in turn often finds a much shorter way out.
  sb_placed moved = *a;
  for (int turn = 0; turn < MOST_TURNS; turn++) {
    moved.position = sb_add(a->position, push);
    sb_contact next;
    if (!sb_find_contact(&moved, b, 0, &next) || next.depth == 0) break;
    push = sb_along(push, next.normal, next.depth);
  }
  if (sb_magnitude(push) == 0) return;
  double depth = clear_distance(a, b, sb_unit(push), contact->depth);
  if (depth >= contact->depth) return;
  contact->normal = sb_unit(push);
  contact->depth = depth;
}
