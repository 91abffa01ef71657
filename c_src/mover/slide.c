// The rules of a motion: how a body slides along floors, walls and ceilings, and what it reports.
#include "mover/slide.h"

#include "mover/gather.h"
#include "mover/ledge.h"
#include "mover/touch.h"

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
  sb_vec across = sb_left(mover->blockers.up);
  double rise = component(wish, mover->blockers.up);
  double run = component(wish, across);
  double length = component(wish, tangent);
  if (sb_is_floor(mover, normal)) {
    if (rise <= 0) length = run;
  } else if (sb_dot(normal, mover->blockers.up) > 0 && run * sb_dot(across, normal) < 0) {
    // Running at a steep slope neither climbs it nor holds the body on it.
    double climb = sb_dot(tangent, mover->blockers.up);
    if (rise <= 0) length = rise * climb;
    if (rise > 0 && length * climb > rise) length = rise / climb;
  }
  return sb_scale(tangent, length);
}

/// Marks what a slide along `guide` presses on as hit, and returns whether there was nothing. Round
/// a corner, even the gap within a touch is worth closing: an exact fit needs all of it.
static bool is_free(const sb_mover *mover, const sb_obstacle *guide, sb_vec slide) {
  bool clear = true;
  SB_EACH_TOUCH(obstacle, mover) {
    bool has_room = guide->touch.is_round && obstacle->nearness.gap > obstacle->slack;
    if (has_room || !sb_presses_on(slide, obstacle)) continue;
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
    if (!is_free(mover, obstacle, slide) || (guide && sb_dot(slide, wish) <= sb_dot(best, wish)))
      continue;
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
  sb_list *bodies = &mover->blockers.world->found;
  sb_list *hits = &mover->blockers.world->hits;
  int32_t *last = sb_is_floor(mover, normal)              ? &move->floor
                  : sb_is_floor(mover, sb_negate(normal)) ? &move->ceiling
                                                          : &move->wall;
  // A surface that is met again, as the floor is at the foot of a wall, is still one hit.
  for (uint32_t i = hits->count - sb_min_u32(hits->count, 8); i < hits->count; i++) {
    const sb_hit *earlier = (const sb_hit *)hits->items + i;
    if (((const uint32_t *)bodies->items)[i] == obstacle->body && earlier->tile == obstacle->tile &&
        earlier->part == obstacle->part && is_parallel(earlier->normal, normal)) {
      *last = (int32_t)i;
      return;
    }
  }
  uint32_t *body = sb_list_push(bodies, sizeof(uint32_t));
  sb_hit *hit = sb_list_push(hits, sizeof(sb_hit));
  if (!body || !hit) {
    mover->blockers.has_failed = true;
    bodies->count = hits->count = 0;
    return;
  }
  sb_vec point = sb_obstacle_contact_point(obstacle);
  *body = obstacle->body;
  *hit = (sb_hit){normal,
                  sb_add(mover->placed.position, point),
                  t,
                  obstacle->tile,
                  false,
                  obstacle->one_way,
                  obstacle->part,
                  obstacle->mover_part};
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

bool sb_moves_up(const sb_mover *mover, sb_vec motion) {
  return component(motion, mover->blockers.up) > 0;
}

double sb_slide(sb_mover *mover, sb_vec motion, sb_move *move) {
  sb_vec up = mover->blockers.up;
  bool takes_steps = mover->step_height > 0 && !sb_moves_up(mover, motion);
  double left = 1;
  double climbed = 0;
  sb_vec step = motion;
  for (int slides = 0, stalls = 0; slides < MOST_SLIDES && stalls < MOST_STALLS; slides++) {
    double share;
    bool is_stopped = sb_travel(mover, step, &share);
    climbed += sb_max(component(step, up), 0) * share;
    if (!is_stopped) break;
    stalls = share > 0 ? 0 : stalls + 1;
    left *= 1 - share;
    // Each slide starts from what is left of the wish, so two surfaces cannot bounce it back.
    sb_vec wish = sb_scale(motion, left);
    sb_find_touches(mover, wish);
    if (takes_steps && sb_step_up(mover, wish, component(wish, sb_left(up)), &share)) {
      left *= 1 - share;
      step = sb_scale(motion, left);
      stalls = 0;
      continue;
    }
    step = choose_slide(mover, wish);
    add_hits(mover, 1 - left, move);
  }
  return climbed;
}

/// Marks as hit the floors that the mover touches, and returns the least gap to one, in slacks.
static double find_floors(sb_mover *mover) {
  double gap = SB_INFINITY;
  sb_find_touches(mover, sb_negate(mover->blockers.up));
  SB_EACH_TOUCH(obstacle, mover) {
    obstacle->touch.is_hit = sb_is_floor(mover, obstacle->touch.normal);
    if (obstacle->touch.is_hit) gap = sb_min(gap, obstacle->nearness.gap / obstacle->slack);
  }
  return gap;
}

/// Adds as a floor the edge of a ledge that the mover is stepping on or off, or a steep side that
/// holds it up with another. Returns whether there is one.
static bool rest_on_support(sb_mover *mover, sb_move *move) {
  if (!mover->is_perched && sb_max_norm(choose_slide(mover, sb_negate(mover->blockers.up))) > 0)
    return false;
  SB_EACH_TOUCH(obstacle, mover) {
    if (sb_dot(obstacle->touch.normal, mover->blockers.up) <= 0) continue;
    add_hit(mover, obstacle, mover->blockers.up, 1, move);
    return true;
  }
  return false;
}

void sb_settle(sb_mover *mover, double drop, sb_move *move) {
  double gap = find_floors(mover);
  // A wedge counts as a floor, or a body in one could never jump out.
  if (gap == SB_INFINITY && rest_on_support(mover, move)) return;
  if (gap > 1) {
    sb_checkpoint start = sb_checkpoint_of(mover);
    double slack = 0;
    SB_EACH_OBSTACLE(obstacle, mover) slack = sb_max(slack, obstacle->slack);
    double share;
    bool is_stopped = sb_travel(mover, sb_scale(mover->blockers.up, -(drop + 16 * slack)), &share);
    if (!is_stopped || find_floors(mover) == SB_INFINITY) {
      mover->is_perched = is_stopped && sb_is_stepping_down(mover);
      if (!mover->is_perched || !rest_on_support(mover, move)) sb_go_back(mover, &start);
      return;
    }
  }
  add_hits(mover, 1, move);
}
