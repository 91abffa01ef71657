// The rules of a move: how a body slides along floors, walls and ceilings, and what it reports.
#include "mover/gather.h"
#include "mover/push.h"
#include "mover/touch.h"

#define QUARTER_TURN 1.5707963267948966
#define USUAL_SLOPE (QUARTER_TURN / 2)
#define USUAL_SLOPE_COSINE 0.7071067811865476

/// A move ends after this many slides, or this many in a row that get nowhere.
#define MOST_SLIDES 16384
#define MOST_STALLS 4

/// A *wish* is the motion that is still to be made. This is its length along a unit axis, or 0 if
/// that is only rounding.
static double component(sb_vec wish, sb_vec axis) {
  double length = sb_dot(wish, axis);
  return __builtin_fabs(length) > sb_max_norm(wish) * SB_ANGLE_TOLERANCE ? length : 0;
}

/// What becomes of a wish that presses on one surface.
static sb_vec slide_on(const sb_mover *mover, sb_vec wish, sb_vec normal) {
  sb_vec tangent = sb_left(normal);
  sb_vec across = sb_left(mover->up);
  double rise = component(wish, mover->up);
  double run = component(wish, across);
  double length = component(wish, tangent);
  if (sb_is_floor(mover, normal)) {
    if (rise <= 0) length = run;
  } else if (sb_dot(normal, mover->up) > 0 && run * sb_dot(across, normal) < 0) {
    // Running at a steep slope neither climbs it nor holds the body on it.
    double climb = sb_dot(tangent, mover->up);
    if (rise <= 0) length = rise * climb;
    if (rise > 0 && length * climb > rise) length = rise / climb;
  }
  return sb_scale(tangent, length);
}

static bool presses_on(sb_vec motion, const sb_obstacle *obstacle) {
  double rounding = sb_max_norm(motion) * SB_POSITION_SLACK;
  const sb_touch *touch = &obstacle->touch;
  // A motion passes a solid corner if it clears either of its faces.
  double rate = sb_max(sb_dot(motion, touch->sides[0]), sb_dot(motion, touch->sides[1]));
  if (obstacle->one_way) rate = sb_dot(motion, touch->normal);
  return rate < -(obstacle->slack + rounding);
}

/// Marks what a motion presses on as hit, and returns whether there was nothing.
static bool is_free(const sb_mover *mover, sb_vec motion) {
  bool clear = true;
  SB_EACH_TOUCH(obstacle, mover) {
    if (!presses_on(motion, obstacle)) continue;
    obstacle->touch.is_hit = true;
    clear = false;
  }
  return clear;
}

static bool is_parallel(sb_vec a, sb_vec b) {
  return sb_dot(a, b) > 1 - SB_ANGLE_TOLERANCE;
}

/// The slide along one touched surface that best serves a wish and presses on no other; zero if
/// there is none. Marks the surfaces that brought it about as hit.
static sb_vec choose_slide(const sb_mover *mover, sb_vec wish) {
  const sb_obstacle *guide = NULL;
  sb_vec best = {0};
  bool is_opposed = false;
  SB_EACH_TOUCH(obstacle, mover) {
    if (sb_dot(wish, obstacle->touch.normal) >= 0) continue;
    is_opposed = obstacle->touch.is_hit = true;
    sb_vec slide = slide_on(mover, wish, obstacle->touch.normal);
    if (!is_free(mover, slide) || (guide && sb_dot(slide, wish) <= sb_dot(best, wish))) continue;
    guide = obstacle;
    best = slide;
  }
  if (guide) {
    SB_EACH_TOUCH(obstacle, mover) {
      obstacle->touch.is_hit = is_parallel(obstacle->touch.normal, guide->touch.normal);
    }
  }
  return is_opposed ? best : wish;
}

static void add_hit(sb_mover *mover, const sb_obstacle *obstacle, sb_vec normal, double t,
                    sb_move *move) {
  sb_list *bodies = &mover->world->found;
  sb_list *hits = &mover->world->hits;
  int32_t *last = sb_is_floor(mover, normal)              ? &move->floor
                  : sb_is_floor(mover, sb_negate(normal)) ? &move->ceiling
                                                          : &move->wall;
  // A surface that is met again, as the floor is at the foot of a wall, is still one hit.
  for (uint32_t i = hits->count - sb_min_u32(hits->count, 8); i < hits->count; i++) {
    const sb_hit *earlier = (const sb_hit *)hits->items + i;
    if (((const uint32_t *)bodies->items)[i] == obstacle->body && earlier->tile == obstacle->tile &&
        is_parallel(earlier->normal, normal)) {
      *last = (int32_t)i;
      return;
    }
  }
  uint32_t *body = sb_list_push(bodies, sizeof(uint32_t));
  sb_hit *hit = sb_list_push(hits, sizeof(sb_hit));
  if (!body || !hit) {
    mover->has_failed = true;
    bodies->count = hits->count = 0;
    return;
  }
  sb_vec point = sb_obstacle_contact_point(obstacle);
  *body = obstacle->body;
  *hit = (sb_hit){normal, sb_add(mover->placed.position, point), t, obstacle->tile, false};
  *last = (int32_t)hits->count - 1;
}

/// From 0 for a face that is met squarely to 1 for one that is met only at a corner.
static double off_centre(const sb_obstacle *obstacle) {
  return obstacle->touch.is_corner ? 1 : __builtin_fabs(obstacle->nearness.share - 0.5);
}

/// Of the surfaces in one plane, the one met most squarely is added last: it names the brick that a
/// head strikes. Those met only at a corner are left out if there is another.
static void add_hits(sb_mover *mover, double t, sb_move *move) {
  SB_EACH_TOUCH(obstacle, mover) {
    if (!obstacle->touch.is_hit) continue;
    sb_obstacle *best = obstacle;
    for (sb_obstacle *other = obstacle->touch.next; other; other = other->touch.next) {
      if (!other->touch.is_hit || !is_parallel(other->touch.normal, best->touch.normal)) continue;
      other->touch.is_hit = false;
      sb_obstacle *worse = off_centre(other) < off_centre(best) ? best : other;
      if (worse == best) best = other;
      if (off_centre(worse) < 0.5) add_hit(mover, worse, worse->touch.normal, t, move);
    }
    add_hit(mover, best, best->touch.normal, t, move);
  }
}

/// Makes the motion. Returns the height that slopes added to it.
static double slide(sb_mover *mover, sb_vec motion, sb_move *move) {
  double left = 1;
  double climbed = 0;
  sb_vec step = motion;
  for (int slides = 0, stalls = 0; slides < MOST_SLIDES && stalls < MOST_STALLS; slides++) {
    double share;
    bool is_stopped = sb_travel(mover, step, &share);
    climbed += sb_max(component(step, mover->up), 0) * share;
    if (!is_stopped) break;
    stalls = share > 0 ? 0 : stalls + 1;
    left *= 1 - share;
    // Each slide starts from what is left of the wish, so two surfaces cannot bounce it back.
    sb_vec wish = sb_scale(motion, left);
    sb_find_touches(mover, wish);
    step = choose_slide(mover, wish);
    add_hits(mover, 1 - left, move);
  }
  return climbed;
}

/// Marks as hit the floors that the mover touches, and returns the least gap to one, in slacks.
static double find_floors(sb_mover *mover) {
  double gap = SB_INFINITY;
  sb_find_touches(mover, sb_negate(mover->up));
  SB_EACH_TOUCH(obstacle, mover) {
    obstacle->touch.is_hit = sb_is_floor(mover, obstacle->touch.normal);
    if (obstacle->touch.is_hit) gap = sb_min(gap, obstacle->nearness.gap / obstacle->slack);
  }
  return gap;
}

/// The touch of a steep side that, with another, holds the mover up; or NULL.
static const sb_obstacle *find_wedge(const sb_mover *mover) {
  if (sb_max_norm(choose_slide(mover, sb_negate(mover->up))) > 0) return NULL;
  SB_EACH_TOUCH(obstacle, mover) {
    if (sb_dot(obstacle->touch.normal, mover->up) > 0) return obstacle;
  }
  return NULL;
}

/// Puts the mover on a floor that is at most `drop` below, and otherwise leaves it where it is.
static void settle(sb_mover *mover, double drop, sb_move *move) {
  double gap = find_floors(mover);
  // A wedge counts as a floor, or a body in one could never jump out.
  const sb_obstacle *wedge = gap == SB_INFINITY ? find_wedge(mover) : NULL;
  if (wedge) {
    add_hit(mover, wedge, mover->up, 1, move);
    return;
  }
  if (gap > 1) {
    sb_vec position = sb_mover_position(mover);
    double slack = 0;
    SB_EACH_OBSTACLE(obstacle, mover) slack = sb_max(slack, obstacle->slack);
    double share;
    if (!sb_travel(mover, sb_scale(mover->up, -(drop + 16 * slack)), &share) ||
        find_floors(mover) == SB_INFINITY) {
      mover->placed.position = position;
      mover->at = (sb_vec){0};
      return;
    }
  }
  add_hits(mover, 1, move);
}

static sb_status move_body(sb_world *world, uint32_t body, sb_vec motion, const sb_move_def *def,
                           sb_move *move) {
  sb_apply_changes(world);
  const sb_proxy *proxy = &world->proxies[body];
  double cosine = def->max_slope == USUAL_SLOPE ? USUAL_SLOPE_COSINE
                                                : sb_rotation_from_angle(def->max_slope).cos;
  sb_mover mover = {.solids = {NULL, sb_visit_solids, true},
                    .world = world,
                    .body = body,
                    .layers = world->def.meet[proxy->layer],
                    .ignored_flags = SB_SENSOR | (proxy->flags & SB_STATIC),
                    .up = sb_max_norm(def->up) > 0 ? sb_unit(def->up) : def->up,
                    .floor_rise = sb_max(cosine - SB_SLOPE_TOLERANCE, SB_SLOPE_TOLERANCE),
                    .drop_through = def->drop_through,
                    .placed = proxy->placed};
  *move = (sb_move){0, SB_NO_HIT, SB_NO_HIT, SB_NO_HIT};
  world->found.count = world->hits.count = world->members.count = 0;

  bool settles = sb_max_norm(mover.up) > 0 && component(motion, mover.up) <= 0;
  sb_gather_obstacles(&mover, mover.placed.position, sb_length(motion) + (settles ? def->snap : 0));
  if (!(proxy->flags & SB_SENSOR)) sb_free_mover(&mover);
  double climbed = slide(&mover, motion, move);
  bool is_passing = def->drop_through || sb_lift_owed(&mover) > 0;
  // A slide runs straight on past the top of a slope, so the height that it gave is taken back.
  if (settles) settle(&mover, def->snap + climbed, move);
  uint32_t hit_count = sb_show_results(world);
  if (mover.has_failed) return SB_CAPACITY;

  sb_vec position = sb_mover_position(&mover);
  if (sb_body_teleport(world, sb_id_of(world, body), position) != SB_OK) {
    world->refusal.argument = "motion";
    world->refusal.expected = "short enough not to take the body beyond ±1e+30";
    return SB_INVALID_ARGUMENT;
  }
  world->bodies[body].is_passing = is_passing;
  move->hit_count = hit_count;
  return SB_OK;
}

sb_move_def sb_default_move_def(void) {
  return (sb_move_def){.up.y = -1, .max_slope = USUAL_SLOPE};
}

sb_status sb_world_move_and_slide(sb_world *world, sb_body_id id, sb_vec motion,
                                  const sb_move_def *def, sb_move *move) {
  if (!sb_is_present(world, id)) return SB_REMOVED_BODY;
  sb_move_def chosen = def ? *def : sb_default_move_def();
  sb_refusal *refusal = &world->refusal;
  bool is_valid = sb_require(refusal, world->bodies[id.index].shape->form != SB_FORM_TILEMAP, "id",
                             "a body other than a tilemap, which is moved by its position") &&
                  sb_check_vector(refusal, "motion", motion) &&
                  sb_check_vector(refusal, "up", chosen.up) &&
                  sb_require(refusal, chosen.max_slope >= 0 && chosen.max_slope <= QUARTER_TURN,
                             "max_slope", "in radians, from 0 to pi / 2") &&
                  sb_require(refusal, chosen.snap >= 0 && chosen.snap <= SB_MAX_COORDINATE, "snap",
                             "a finite distance, 0 or more");
  return is_valid ? move_body(world, id.index, motion, &chosen, move) : SB_INVALID_ARGUMENT;
}
