#include "mover/push.h"

#include "collide/2d/compound/push_out.h"
#include "mover/gather.h"
#include "mover/touch.h"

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

void sb_free_mover(sb_mover *mover) {
  sb_push least = {0};
  SB_EACH_OBSTACLE(obstacle, mover) {
    if (obstacle->one_way || !sb_is_inside(obstacle, mover->at)) continue;
    const sb_nearness *nearness = sb_obstacle_nearness(obstacle, mover->at);
    if (-nearness->gap > least.distance) least = (sb_push){nearness->normal, -nearness->gap};
  }
  if (least.distance > 0) {
    sb_vec up = sb_max_norm(mover->up) > 0 ? mover->up : SB_FALLBACK_NORMAL;
    sb_push push =
        sb_push_out(&(sb_push_def){&mover->placed, &mover->solids, least, SB_INFINITY, up, true});
    if (mover->has_failed) return;
    sb_gather_obstacles(mover, sb_along(mover->placed.position, push.direction, push.distance),
                        mover->reach);
  }
  if (mover->world->bodies[mover->body].is_passing) return;
  double share;
  sb_travel(mover, sb_scale(mover->up, sb_lift_owed(mover)), &share);
}
