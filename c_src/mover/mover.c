// A move, stage by stage: the floor carries the body, its blockers push it, it slides, and it
// lands.
#include <string.h>

#include "mover/gather.h"
#include "mover/lift.h"
#include "mover/push.h"
#include "mover/shift.h"
#include "mover/side.h"
#include "mover/slide.h"
#include "mover/throng.h"

#define QUARTER_TURN 1.5707963267948966
#define USUAL_SLOPE (QUARTER_TURN / 2)
/// In half diagonals of the mover.
#define LONG_MOVE 8.0

/// A long move may stop at once, so it gathers only what is near, and more as it gets further.
static double first_reach(const sb_mover *mover, double length) {
  return length <= LONG_MOVE * mover->size ? length : sb_max(mover->size, length * 0x1p-12);
}

/// Slides, and lands unless `drop` is negative.
static void slide_and_settle(sb_mover *mover, sb_vec motion, double drop, sb_move *move) {
  double climbed = sb_slide(mover, motion, move);
  // A slide runs straight on past the top of a slope, so the height that it gave is taken back.
  if (drop >= 0) sb_settle(mover, drop + climbed, move);
}

/// A mover goes no deeper into an obstacle that it is in, but along a row of them that may still be
/// across a wall. Such a slide is taken back.
static void slide_in_overlap(sb_mover *mover, sb_vec motion, double drop, sb_move *move) {
  sb_checkpoint start = sb_checkpoint_of(mover);
  sb_vec from = sb_mover_position(mover);
  slide_and_settle(mover, motion, drop, move);
  if (sb_crosses_wall(mover, from, sb_mover_position(mover))) sb_go_back(mover, &start);
}

/// Leaves out, or lets back in, the floor and what has moved with it, such as a cabin's walls.
static void exclude_carriers(const sb_mover *mover, uint32_t floor, bool are_excluded) {
  sb_world *world = mover->blockers.world;
  const sb_shift *own = sb_shift_of(mover, floor);
  sb_exclude(world, floor, are_excluded);
  for (const sb_shift *shift = mover->shifts; own && shift < mover->shifts + mover->shift_count;
       shift++) {
    if (sb_max_norm(sb_sub(shift->offset, own->offset)) <= 4 * sb_placed_slack(&mover->placed))
      sb_exclude(world, shift->body, are_excluded);
  }
}

/// Its hits come before the body's own motion, and a floor among them is not one that it ends on.
static void carry(sb_mover *mover, uint32_t floor, sb_vec motion, sb_move *move) {
  exclude_carriers(mover, floor, true);
  sb_gather_obstacles(mover, mover->origin, sb_length(motion));
  (sb_is_overlapping(mover) ? slide_in_overlap : slide_and_settle)(mover, motion, -1, move);
  exclude_carriers(mover, floor, false);
  sb_list *hits = &mover->blockers.world->hits;
  for (uint32_t i = 0; i < hits->count; i++) ((sb_hit *)hits->items)[i].t = 0;
  move->floor = SB_NO_HIT;
}

static void report_crush(const sb_mover *mover, sb_move *move) {
  const sb_world *world = mover->blockers.world;
  move->is_crushed = true;
  move->crush = (sb_body_contact){sb_id_of(world, mover->blockers.body),
                                  sb_id_of(world, mover->crush.id), 1, mover->crush.contact, false};
}

static void make_move(sb_mover *mover, sb_vec motion, const sb_move_def *def, sb_move *move) {
  uint32_t floor;
  sb_vec ride = {0};
  mover->was_on_floor = sb_find_carry(mover, &floor, &ride);
  double ride_length = def->carry ? sb_max_norm(ride) : 0;
  bool is_pushed = !(mover->blockers.world->proxies[mover->blockers.body].flags & SB_SENSOR);
  sb_add_bend(mover);
  if (is_pushed) sb_keep_side(mover);
  sb_find_shifts(mover, ride_length);
  sb_escape escape = sb_leave_throng(mover);
  if (escape == SB_TRAPPED) {
    if (mover->is_crushed) report_crush(mover, move);
    return;
  }
  if (ride_length > 0 && escape == SB_NOT_ESCAPED) carry(mover, floor, ride, move);

  bool has_up = sb_max_norm(mover->blockers.up) > 0;
  bool settles = has_up && !sb_moves_up(mover, motion);
  double reach = first_reach(mover, sb_length(motion) + (settles ? def->snap : 0));
  sb_gather_obstacles(mover, sb_mover_position(mover), reach);
  if (is_pushed) {
    sb_free_mover(mover);
    if (mover->is_crushed && sb_leave_throng(mover) == SB_ESCAPED)
      sb_gather_obstacles(mover, mover->origin, reach);
    if (mover->shift_count > 0) sb_lift_mover(mover);
  }
  if (mover->is_crushed) report_crush(mover, move);
  mover->step_height = has_up ? def->step_height : 0;
  (mover->is_crushed ? slide_in_overlap : slide_and_settle)(mover, motion, settles ? def->snap : -1,
                                                            move);
}

/// Keeps the path that a move has made, and at most as many bends as it may have.
static void keep_path(sb_world *world, uint32_t body, sb_list *path) {
  if (path->count > 0) world->marks[body] |= SB_HAS_PATH;
  if (path->count <= SB_MAX_BENDS) return;
  sb_vec *bends = path->items;
  uint32_t forgotten = path->count - SB_MAX_BENDS / 2;
  world->starts[body] = bends[forgotten - 1];
  path->count -= forgotten;
  memmove(bends, bends + forgotten, path->count * sizeof *bends);
}

static sb_status move_body(sb_world *world, uint32_t body, sb_vec motion, const sb_move_def *def,
                           sb_move *move) {
  double time = sb_tick(world);
  const sb_proxy *proxy = &world->proxies[body];
  double cosine = def->max_slope == USUAL_SLOPE ? SB_USUAL_FLOOR_RISE
                                                : sb_rotation_from_angle(def->max_slope).cos;
  uint32_t ignored = SB_SENSOR | (proxy->flags & SB_STATIC) | def->drop_through * SB_ONE_WAY;
  uint32_t layers = def->has_layers ? def->layers : world->def.meet[proxy->layer];
  sb_placed placed = sb_body_placed(world, body);
  sb_bounds bounds = sb_scaled_bounds(&placed);
  sb_shift shifts[SB_MAX_SHIFTS];
  sb_squeeze squeezes[SB_MAX_PLANES];
  sb_mover mover = {.blockers = sb_blockers_of(world, body, layers, ignored),
                    .floor_rise = sb_max(cosine - SB_SLOPE_TOLERANCE, SB_SLOPE_TOLERANCE),
                    .footing = SB_INFINITY,
                    .origin = placed.position,
                    .size = sb_length(sb_sub(bounds.max, bounds.min)) / 2,
                    .left_at = world->history.tracks[body].left_at,
                    .centre = sb_placed_centre(&placed),
                    .path = proxy->flags & SB_FAST ? &world->history.paths[body] : NULL,
                    .shifts = shifts,
                    .squeezes = squeezes,
                    .placed = placed};
  mover.blockers.up = sb_max_norm(def->up) > 0 ? sb_unit(def->up) : def->up;
  move->hit_count = 0;
  move->floor = move->wall = move->ceiling = SB_NO_HIT;
  move->is_crushed = false;
  world->found.count = world->hits.count = world->members.count = 0;

  sb_checkpoint start = sb_checkpoint_of(&mover);
  make_move(&mover, motion, def, move);
  uint32_t hit_count = sb_show_results(world);
  sb_status status = sb_has_failed(&mover) ? SB_CAPACITY
                                           : sb_body_set_position(world, sb_id_of(world, body),
                                                                  sb_mover_position(&mover));
  if (status != SB_OK) {
    if (mover.path) mover.path->count = start.bend_count;
    world->refusal.argument = "motion";
    world->refusal.expected = "short enough not to take the body beyond ±1e+30";
    return status;
  }
  if (mover.path) keep_path(world, body, mover.path);
  sb_remember_move(&mover, move, time);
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
  bool is_valid =
      sb_require(refusal, world->bodies[id.index].shape->form != SB_FORM_TILEMAP, "id",
                 "a body other than a tilemap, which is moved by its position") &&
      sb_check_vector(refusal, "motion", motion) && sb_check_vector(refusal, "up", chosen.up) &&
      sb_require(refusal, chosen.max_slope >= 0 && chosen.max_slope <= QUARTER_TURN, "max_slope",
                 "in radians, from 0 to pi / 2") &&
      sb_require(refusal, chosen.snap >= 0 && chosen.snap <= SB_MAX_COORDINATE, "snap",
                 "a finite distance, 0 or more") &&
      sb_require(refusal, chosen.step_height >= 0 && chosen.step_height <= SB_MAX_COORDINATE,
                 "step_height", "a finite distance, 0 or more");
  if (is_valid && !sb_reserve_tracks(world, world->capacity)) return SB_CAPACITY;
  return is_valid ? move_body(world, id.index, motion, &chosen, move) : SB_INVALID_ARGUMENT;
}
