// Takes a mover out of what it starts in. Leaving one obstacle at a time would shuttle it between
// the tiles of a floor, so this looks for the nearest point that is outside all of them.
#include "mover/mover.h"

/// The search costs the square of the number of faces. Among more, a straight way out will do.
#define MOST_SEARCHED 2048U

/// How far a point must go in a unit direction to be inside nothing solid. It gives up past
/// `limit`.
static double way_out(const sb_mover *mover, sb_vec from, sb_vec direction, double limit) {
  double distance = 0;
  for (double before = -1; distance > before && distance <= limit;) {
    before = distance;
    SB_EACH_OBSTACLE(obstacle, mover) {
      sb_vec point = sb_along(from, direction, distance);
      if (obstacle->one_way || !sb_is_inside(obstacle, point)) continue;
      distance += sb_max(sb_obstacle_passage(obstacle, point, direction, 0).leave, obstacle->slack);
    }
  }
  return distance;
}

typedef struct escape {
  sb_vec offset;
  double distance;
} escape;

/// Tries a straight line from `start`, however far beyond the known obstacles it leads.
static void try_straight(sb_mover *mover, sb_vec start, sb_vec direction, escape *best) {
  double distance = 0;
  for (double step = 1; step > 0 && distance < best->distance;) {
    sb_gather_obstacles(mover, sb_along(start, direction, distance), 0);
    step = way_out(mover, mover->at, direction, 0);
    distance += step;
  }
  if (distance < best->distance) *best = (escape){sb_scale(direction, distance), distance};
}

/// Tries the line that is `height` along a normal: its nearest point, or the first that is free
/// either way from there. The nearest free point of all is on the line of some face.
static void try_line(const sb_mover *mover, sb_vec normal, double height, escape *best) {
  sb_vec foot = sb_scale(normal, height);
  for (int side = -1; side <= 1; side += 2) {
    double limit = sb_min(best->distance, mover->reach);
    if (height <= 0 || height >= limit) return;
    sb_vec along = sb_scale(sb_left(normal), side);
    sb_vec offset = sb_along(foot, along, way_out(mover, foot, along, limit));
    if (sb_length(offset) < limit) *best = (escape){offset, sb_length(offset)};
  }
}

static void try_lines(const sb_mover *mover, escape *best) {
  SB_EACH_OBSTACLE(obstacle, mover) {
    if (obstacle->one_way) continue;
    // Its tangent stands in for a round corner.
    sb_nearness nearness = *sb_obstacle_nearness(obstacle, mover->at);
    try_line(mover, nearness.normal, -nearness.gap, best);
    for (uint32_t i = 0; i < obstacle->count; i++) {
      const sb_face *face = &obstacle->faces[i];
      try_line(mover, face->normal, sb_dot(face->corner, face->normal) + obstacle->radius, best);
    }
  }
}

static void leave_solids(sb_mover *mover, sb_nearness deepest) {
  sb_vec start = sb_mover_position(mover);
  double reach = mover->reach;
  escape best = {.distance = SB_INFINITY};
  mover->is_buried = true;
  try_straight(mover, start, deepest.normal, &best);
  // There is no shorter way than out of the deepest alone.
  if (best.distance > -deepest.gap + sb_placed_slack(&mover->placed)) {
    sb_vec direction = sb_max_norm(mover->up) > 0 ? mover->up : sb_xy(0, -1);
    for (int turn = 0; turn < 4; turn++, direction = sb_left(direction)) {
      try_straight(mover, start, direction, &best);
    }
    sb_gather_obstacles(mover, start, best.distance);
    uint32_t faces = 0;
    SB_EACH_OBSTACLE(obstacle, mover) faces += obstacle->count;
    if (faces <= MOST_SEARCHED) try_lines(mover, &best);
  }
  mover->is_buried = false;
  sb_gather_obstacles(mover, sb_add(start, best.offset), reach);
  // A tangent leaves a gap.
  double share;
  sb_vec out = sb_mover_position(mover);
  if (!sb_travel(mover, sb_negate(best.offset), &share)) sb_gather_obstacles(mover, out, reach);
}

double sb_lift_owed(const sb_mover *mover) {
  double lift = 0;
  SB_EACH_OBSTACLE(obstacle, mover) {
    const sb_proxy *blocker = &mover->world->proxies[obstacle->body];
    if (!(blocker->flags & SB_ONE_WAY) || !sb_is_inside(obstacle, mover->at)) continue;
    sb_vec moved = sb_sub(blocker->placed.position, mover->world->bodies[obstacle->body].start);
    double risen = sb_dot(moved, mover->up);
    if (risen <= 0) continue;
    double sunk = sb_obstacle_passage(obstacle, mover->at, mover->up, 0).leave;
    if (sunk <= risen + SB_HIT_DEPTH * obstacle->slack) lift = sb_max(lift, sunk);
  }
  return lift;
}

void sb_push_out(sb_mover *mover) {
  sb_nearness deepest = {0};
  SB_EACH_OBSTACLE(obstacle, mover) {
    if (obstacle->one_way || !sb_is_inside(obstacle, mover->at)) continue;
    sb_nearness nearness = *sb_obstacle_nearness(obstacle, mover->at);
    if (nearness.gap < deepest.gap) deepest = nearness;
  }
  if (deepest.gap < 0) leave_solids(mover, deepest);
  if (mover->world->bodies[mover->body].is_passing) return;
  double share;
  sb_travel(mover, sb_scale(mover->up, sb_lift_owed(mover)), &share);
}
