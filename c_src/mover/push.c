// A blocker that has moved into the mover is a *pusher*. The nearest way out of it may be its far
// side, so the mover is instead put back where it was, as the pusher sees it, and is moved from
// there to where it is now. The surfaces that stop it are those that push it.
//
// Static blockers have their way first, and the others then push only as far as those allow.
#include "mover/push.h"

#include "collide/2d/compound/push_out.h"
#include "collide/resolve.h"
#include "mover/gather.h"
#include "mover/peers.h"
#include "mover/shift.h"
#include "mover/side.h"
#include "mover/touch.h"

/// Blockers that face each other to within 7 degrees crush a body, and do not squeeze it out.
#define LEAST_OPENING 0.125
/// A push may bring the mover to another surface of a pusher.
#define MOST_ROUNDS 3
/// Two normals with more than this in common are of one side of a pusher.
#define SAME_SIDE 0.9
/// In tolerances: a line that sticks out this far past a joint of a wall plainly crosses it.
#define PAST_JOINT (2 * SB_PAST_MOUTH)

/// The solid part of one body.
typedef struct lone_solid {
  sb_solids solids;
  sb_solid solid;
} lone_solid;

static bool visit_lone(const sb_solids *solids, const sb_bounds *bounds, sb_solid_visitor *visit,
                       void *context) {
  (void)bounds;
  return visit(context, &((const lone_solid *)solids)->solid);
}

typedef struct stage {
  sb_mover *mover;
  sb_placed placed;
  double tolerance;
  sb_planes planes;
} stage;

/// Adds the planes of a blocker that the mover has come into from a position.
static void add_pusher(stage *now, uint32_t body, sb_vec from, bool may_have_passed) {
  lone_solid pusher = {{visit_lone}, {.id = body}};
  sb_place_tiles(now->mover->blockers.world, body, SB_SOLID_TILES, &pusher.solid.placed);
  sb_contact contact;
  bool overlaps =
      sb_find_contact(&now->placed, &pusher.solid.placed, 0, &contact) && contact.depth > 0;
  if (!overlaps && !may_have_passed) return;
  sb_placed before = now->placed;
  before.position = from;
  if (!overlaps && sb_penetrates(&before, &pusher.solid.placed)) return;
  sb_vec motion = sb_sub(now->placed.position, from);
  sb_planes met = {0};
  sb_resolve(&pusher.solids, &before, motion, SB_ANY_OPENING, &met);
  for (uint32_t i = 0; i < met.count && now->planes.count < SB_MAX_PLANES / 2; i++) {
    sb_plane plane = met.items[i];
    plane.contact.depth = sb_depth_after(&plane, motion);
    // Without an overlap, it pushes only if it has gone right through, and not just by a corner.
    double least =
        overlaps ? 0 : sb_placed_thickness(&now->placed, plane.contact.normal) - 2 * now->tolerance;
    if (plane.contact.depth <= sb_max(least, now->tolerance)) continue;
    // A plane overshoots a curve, so the contact is better where it is on the same side.
    if (overlaps && met.count == 1 && sb_dot(contact.normal, plane.contact.normal) > SAME_SIDE)
      plane.contact = contact;
    now->planes.items[now->planes.count++] = plane;
  }
}

static void add_shifted(stage *now) {
  const sb_mover *mover = now->mover;
  if (!sb_has_stayed(mover)) return;
  // A body that has been nudged has not passed through what lies between.
  bool was_nudged = !sb_same_point(mover->left_at, mover->origin);
  for (const sb_shift *shift = mover->shifts; shift < mover->shifts + mover->shift_count; shift++) {
    bool is_one_way = mover->blockers.world->proxies[shift->body].flags & SB_ONE_WAY;
    if (is_one_way || !sb_blocks(&mover->blockers, shift->body)) continue;
    sb_vec from = shift->is_jump ? now->placed.position : sb_add(mover->left_at, shift->offset);
    add_pusher(now, shift->body, from, !was_nudged);
  }
}

/// A body that is not static is a pusher too if the static ones have pushed the mover into it, or
/// if it has the mover's centre inside it, which then cannot show the way past a wall.
static bool add_bystander(void *context, uint32_t body) {
  stage *now = context;
  const sb_mover *mover = now->mover;
  const sb_proxy *proxy = &mover->blockers.world->proxies[body];
  if ((proxy->flags & (SB_STATIC | SB_ONE_WAY)) ||
      (sb_has_stayed(mover) && sb_shift_of(mover, body)))
    return true;
  sb_placed centre = sb_centre_point(&now->placed);
  sb_placed other = sb_body_placed(mover->blockers.world, body);
  if (!sb_same_point(now->placed.position, mover->origin) || sb_penetrates(&centre, &other))
    add_pusher(now, body, mover->origin, false);
  return true;
}

static void exclude_pushers(const stage *now, uint32_t count, bool are_excluded) {
  for (uint32_t i = 0; i < count; i++)
    sb_exclude(now->mover->blockers.world, now->planes.items[i].id, are_excluded);
}

static void list_squeezes(const stage *now, uint32_t pusher_count, sb_vec move) {
  sb_mover *mover = now->mover;
  sb_placed placed = now->placed;
  placed.position = mover->squeezed_at = sb_add(placed.position, move);
  sb_plane wedge;
  bool is_wedged = sb_solids_contact(&mover->blockers.solids, &placed, &wedge);
  mover->squeeze_count = 0;
  for (uint32_t i = 0; i < now->planes.count && (i < pusher_count || is_wedged); i++) {
    sb_plane plane = now->planes.items[i];
    plane.contact.depth = sb_depth_after(&plane, move);
    double tolerance = now->tolerance + sb_body_slack(mover->blockers.world, plane.id);
    // A wall that reaches past the centre must stay where it is, or the mover could cross it.
    sb_vec back = sb_negate(plane.contact.normal);
    double most = i < pusher_count ? SB_INFINITY
                                   : sb_placed_extent(&placed, back) - sb_dot(mover->centre, back);
    if (plane.contact.depth > tolerance && plane.contact.depth < most)
      mover->squeezes[mover->squeeze_count++] = (sb_squeeze){plane, i < pusher_count};
  }
  mover->is_crushed = is_wedged || mover->squeeze_count > 0;
  if (is_wedged) mover->crush = wedge;
  // A pusher's surface is the one that crushes, and of several the deepest.
  for (uint32_t i = 0; i < mover->squeeze_count && mover->squeezes[i].is_pusher; i++) {
    const sb_plane *plane = &mover->squeezes[i].plane;
    if (i == 0 || plane->contact.depth > mover->crush.contact.depth) mover->crush = *plane;
  }
}

/// Takes the mover out of the blockers that stand still, even if that is deeper into a pusher of
/// their own rank.
static void leave_the_unmoved(stage *now) {
  const sb_blockers *blockers = &now->mover->blockers;
  sb_planes senior = {0};
  for (uint32_t i = 0; i < now->planes.count && !blockers->only_static; i++) {
    if (blockers->world->proxies[now->planes.items[i].id].flags & SB_STATIC)
      senior.items[senior.count++] = now->planes.items[i];
  }
  if (senior.count == now->planes.count) return;
  sb_vec move = sb_resolve(&blockers->solids, &now->placed, (sb_vec){0}, SB_ANY_OPENING, &senior);
  now->placed.position = sb_add(now->placed.position, move);
  for (uint32_t i = 0; i < now->planes.count; i++)
    now->planes.items[i].contact.depth = sb_depth_after(&now->planes.items[i], move);
}

/// Returns whether the mover had to go anywhere.
static bool push_out(sb_mover *mover, bool only_static) {
  sb_blockers *blockers = &mover->blockers;
  blockers->only_static = only_static;
  stage now = {mover, sb_mover_placed(mover), .tolerance = sb_placed_slack(&mover->placed)};
  add_shifted(&now);
  sb_bounds bounds = sb_placed_bounds(&now.placed);
  if (!only_static) sb_visit_blockers(blockers, &bounds, UINT32_MAX, add_bystander, &now);
  uint32_t pusher_count = now.planes.count;
  exclude_pushers(&now, pusher_count, true);
  leave_the_unmoved(&now);
  sb_vec move = sb_resolve(&blockers->solids, &now.placed, (sb_vec){0},
                           pusher_count > 0 ? LEAST_OPENING : SB_ANY_OPENING, &now.planes);
  list_squeezes(&now, pusher_count, move);
  exclude_pushers(&now, pusher_count, false);
  blockers->only_static = false;
  bool has_moved =
      sb_max_norm(sb_sub(mover->squeezed_at, sb_mover_position(mover))) > now.tolerance;
  mover->placed.position = mover->squeezed_at;
  mover->at = (sb_vec){0};
  sb_add_bend(mover);
  return has_moved;
}

/// The way out of the solid obstacle that the mover is deepest in. Its distance is 0 if it is free.
static sb_push deepest_overlap(const sb_mover *mover, uint32_t *body) {
  sb_push deepest = {0};
  SB_EACH_OBSTACLE(obstacle, mover) {
    if (obstacle->one_way || !sb_is_inside(obstacle, mover->at)) continue;
    const sb_nearness *nearness = sb_obstacle_nearness(obstacle, mover->at);
    if (-nearness->gap <= deepest.distance) continue;
    deepest = (sb_push){nearness->normal, -nearness->gap};
    *body = obstacle->body;
  }
  return deepest;
}

bool sb_is_buried(const sb_mover *mover) {
  if (mover->shift_count > 0 && sb_has_stayed(mover)) return false;
  sb_placed placed = sb_mover_placed(mover);
  sb_placed centre = sb_centre_point(&placed);
  sb_plane surface;
  return sb_solids_contact(&mover->blockers.solids, &centre, &surface) &&
         sb_solids_contact(&mover->blockers.solids, &placed, &surface) &&
         surface.contact.depth >= sb_placed_thickness(&placed, surface.contact.normal);
}

bool sb_is_overlapping(const sb_mover *mover) {
  uint32_t body;
  return deepest_overlap(mover, &body).distance > 0;
}

/// The share of a tiny move that takes the mover into no obstacle that it is outside.
static double clear_share(const sb_mover *mover, sb_vec offset) {
  double share = 1;
  SB_EACH_OBSTACLE(obstacle, mover) {
    if (obstacle->one_way || sb_is_inside(obstacle, mover->at)) continue;
    sb_passage deep = sb_obstacle_passage(obstacle, mover->at, offset, obstacle->slack);
    if (deep.enter < deep.leave && deep.leave > 0) share = sb_clamp(deep.enter, 0, share);
  }
  return share;
}

/// Whether a wall is in the way of a buried mover. One that is inside a wall must pass through
/// those that are flush with it.
static bool is_way_barred(sb_mover *mover, sb_vec from, sb_vec to) {
  sb_peers peers = sb_peers_of(mover, false);
  return sb_crosses_wall(mover, from, to) ||
         (!sb_is_in_wall(&peers) && sb_is_walled_off(&peers, sb_sub(to, from)));
}

/// Goes to the nearest free place, if there is one within a limit and no wall is in the way.
static bool go_free(sb_mover *mover, sb_push least, double limit, double reach) {
  sb_placed placed = sb_mover_placed(mover);
  sb_solid_source solids = sb_source_of(&mover->blockers.solids);
  sb_vec up = sb_max_norm(mover->blockers.up) > 0 ? mover->blockers.up : SB_FALLBACK_NORMAL;
  sb_push push = sb_push_out(&(sb_push_def){&placed, &solids.source, least, limit, up, true});
  if (sb_has_failed(mover) || push.distance == SB_INFINITY) return false;
  sb_vec end = sb_along(placed.position, push.direction, push.distance);
  // A cast cannot tell the sides of a wall apart over a push that is only rounding.
  if (limit == SB_INFINITY ? is_way_barred(mover, placed.position, end)
                           : clear_share(mover, sb_scale(push.direction, push.distance)) < 1)
    return false;
  sb_gather_obstacles(mover, end, reach);
  sb_add_bend(mover);
  return true;
}

/// Whether the mover's centre lies on the near side of a blocker of no width, as last measured.
static bool has_centre_on(const sb_mover *mover, const sb_obstacle *obstacle, double distance) {
  if (!obstacle->fits_seams) return false;
  sb_vec away = sb_sub(sb_add(mover->at, mover->centre), sb_obstacle_contact_point(obstacle));
  double height = sb_dot(away, obstacle->nearness.normal);
  return height > 0 && height <= distance;
}

/// A mover with no thickness is so near to a wall that it touches that only its skin tells which
/// side it is on. This moves it far enough off for a cast to tell too. So it does for a chain in
/// overlap whose centre lies on a wall, since a limb may be through that wall.
static void stand_off(sb_mover *mover, bool overlaps) {
  sb_placed placed = sb_mover_placed(mover);
  sb_vec offset = {0};
  bool is_chain = false;
  SB_EACH_OBSTACLE(obstacle, mover) {
    double tolerance = obstacle->slack / SB_MOVER_SHARE;
    const sb_nearness *nearness = sb_obstacle_nearness(obstacle, mover->at);
    bool is_wall = !obstacle->one_way && !sb_shift_of(mover, obstacle->body);
    if (!is_wall || __builtin_fabs(nearness->gap) > tolerance) continue;
    double distance = SB_STAND_OFF * tolerance;
    if (sb_placed_thickness(&placed, nearness->normal) > distance) {
      if (!overlaps || !has_centre_on(mover, obstacle, distance)) continue;
      distance = PAST_JOINT * tolerance;
      is_chain = true;
    }
    double wanted = distance - sb_dot(offset, nearness->normal);
    if (wanted > 0) offset = sb_along(offset, nearness->normal, wanted);
  }
  if (sb_max_norm(offset) == 0) return;
  // It may go deeper into a pusher, which would otherwise hold it on the wall. Nothing may hold a
  // chain, whose limb can be caught on a joint of that same wall.
  mover->at = sb_along(mover->at, offset, is_chain ? 1 : clear_share(mover, offset));
}

/// Whether a blocker of no width lies between two of the mover's parts, and so only touches each.
static bool has_blocker_in_seam(const sb_mover *mover) {
  sb_placed placed = sb_mover_placed(mover);
  SB_EACH_OBSTACLE(obstacle, mover) {
    if (!obstacle->fits_seams) continue;
    const sb_nearness *nearness = sb_obstacle_nearness(obstacle, mover->at);
    double tolerance = obstacle->slack / SB_MOVER_SHARE;
    if (nearness->gap > tolerance) continue;
    // Only a mover that reaches past what it touches is worth the full test.
    double height =
        sb_dot(sb_sub(mover->at, sb_obstacle_contact_point(obstacle)), nearness->normal);
    if (sb_placed_extent(&placed, sb_negate(nearness->normal)) <= height + 2 * tolerance) continue;
    sb_plane surface;
    return sb_solids_contact(&mover->blockers.solids, &placed, &surface);
  }
  return false;
}

void sb_free_mover(sb_mover *mover) {
  double reach = mover->reach;
  uint32_t body = SB_NO_BODY;
  sb_push least = deepest_overlap(mover, &body);
  if (least.distance == 0 && mover->shift_count == 0 && !has_blocker_in_seam(mover)) return;
  if (least.distance > 0 && sb_is_buried(mover) && go_free(mover, least, SB_INFINITY, reach))
    return;
  stand_off(mover, least.distance > 0);
  for (int round = 0; round < MOST_ROUNDS && !sb_has_failed(mover); round++) {
    bool has_moved = push_out(mover, true);
    if (!push_out(mover, false) && !has_moved) break;
  }
  sb_gather_obstacles(mover, mover->placed.position, reach);
  // What is left is rounding, to the mover's finer tolerance.
  least = deepest_overlap(mover, &body);
  if (least.distance == 0 || mover->is_crushed) return;
  double slack = sb_body_slack(mover->blockers.world, body);
  double limit = 64 * (slack + sb_placed_slack(&mover->placed));
  if (limit > mover->reach) sb_gather_obstacles(mover, mover->placed.position, limit);
  go_free(mover, least, limit, reach);
}
