#include "mover/shift.h"

/// A blocker that has gone further than this many times the mover's size has jumped, as a platform
/// does that is used again at the top of the screen.
#define LONGEST_SHIFT 8.0

/// How far a point that was fixed to a body has gone since it had a pose.
static sb_vec offset_since(const sb_world *world, uint32_t body, const sb_pose *pose,
                           sb_vec from_position) {
  sb_vec offset = sb_sub(world->positions[body], pose->position);
  double turn = world->bodies[body].orientation - pose->orientation;
  if (turn == 0 || !__builtin_isfinite(turn)) return offset;
  return sb_add(offset,
                sb_sub(sb_rotate(sb_rotation_from_angle(turn), from_position), from_position));
}

static bool holds(const sb_mover *mover, const sb_hold *hold) {
  return sb_is_held(mover->blockers.world, sb_mover_track(mover), hold) &&
         sb_blocks(&mover->blockers, hold->body);
}

bool sb_find_carry(const sb_mover *mover, uint32_t *floor, sb_vec *motion) {
  const sb_track *track = sb_mover_track(mover);
  const sb_hold *hold = &track->holds[SB_FLOOR_HOLD];
  if (!holds(mover, hold)) return false;
  *floor = hold->body;
  *motion = offset_since(mover->blockers.world, hold->body, &hold->pose, track->foot);
  return true;
}

const sb_shift *sb_shift_of(const sb_mover *mover, uint32_t body) {
  for (uint32_t i = 0; i < mover->shift_count; i++)
    if (mover->shifts[i].body == body) return &mover->shifts[i];
  return NULL;
}

static sb_shift shift_since(const sb_mover *mover, uint32_t body, sb_pose pose) {
  const sb_world *world = mover->blockers.world;
  // A ball that spins on the spot pushes nothing.
  if (world->proxies[body].is_ball) pose.orientation = world->bodies[body].orientation;
  double turn = world->bodies[body].orientation - pose.orientation;
  sb_vec centre = mover->origin;
  if (turn != 0) centre = sb_add(centre, mover->centre);
  sb_vec offset = offset_since(world, body, &pose, sb_sub(centre, pose.position));
  return (sb_shift){offset, turn, body, sb_length(offset) > LONGEST_SHIFT * mover->size};
}

static void add_held_shifts(sb_mover *mover) {
  const sb_world *world = mover->blockers.world;
  // The floor may be a crusher too, whose hold says more.
  for (int i = SB_HOLDS - 1; i >= 0; i--) {
    const sb_hold *hold = &sb_mover_track(mover)->holds[i];
    if (!holds(mover, hold) || sb_shift_of(mover, hold->body)) continue;
    sb_pose now = sb_pose_of(world, hold->body);
    if (sb_same_pose(&now, &hold->pose)) continue;
    sb_shift shift = shift_since(mover, hold->body, hold->pose);
    // What was touching the mover pushes it however far it goes, but for a map that wraps round.
    shift.is_jump &= i == SB_FLOOR_HOLD && world->proxies[hold->body].is_map;
    mover->shifts[mover->shift_count++] = shift;
  }
}

typedef struct shift_search {
  sb_mover *mover;
  /// All that the mover may cover before it slides.
  sb_bounds bounds;
} shift_search;

static bool add_shift(void *context, uint32_t body) {
  const shift_search *search = context;
  sb_mover *mover = search->mover;
  const sb_world *world = mover->blockers.world;
  const sb_track *own = sb_mover_track(mover);
  const sb_track *track = &world->history.tracks[body];
  const sb_proxy *proxy = &world->proxies[body];
  if (track->shifted_at <= own->settled_at || sb_shift_of(mover, body) ||
      !(own->is_mover || sb_may_lift(proxy->is_map, proxy->flags)))
    return true;
  sb_shift shift = shift_since(mover, body, track->before);
  sb_bounds swept = shift.is_jump ? search->bounds : sb_bounds_sweep(search->bounds, shift.offset);
  if (sb_bounds_overlap(swept, sb_body_bounds(world, body)))
    mover->shifts[mover->shift_count++] = shift;
  return mover->shift_count < SB_MAX_SHIFTS;
}

void sb_find_shifts(sb_mover *mover, double reach) {
  add_held_shifts(mover);
  sb_blockers *blockers = &mover->blockers;
  const sb_world *world = blockers->world;
  uint32_t layers = blockers->layers;
  uint32_t stirring = 0;
  uint32_t occupied = world->occupied[SB_STATIC_INDEX] | world->occupied[SB_MOVING_INDEX];
  for (uint32_t left = layers & occupied; left; left &= left - 1) {
    if (world->history.last_shifts[sb_first_lane(left)] > sb_mover_track(mover)->settled_at)
      stirring |= 1U << sb_first_lane(left);
  }
  if (!stirring) return;
  shift_search search = {mover, sb_bounds_grow(sb_body_bounds(world, blockers->body), reach)};
  sb_bounds around = sb_bounds_grow(search.bounds, LONGEST_SHIFT * mover->size);
  blockers->layers = stirring;
  sb_visit_blockers(blockers, &around, UINT32_MAX, add_shift, &search);
  blockers->layers = layers;
}

/// The point of the mover's core that is over a hit. For a ball that is its centre, so that a floor
/// that turns does not roll it along.
static sb_vec foot_of(const sb_mover *mover, const sb_hit *hit) {
  return sb_along(hit->point, hit->normal, sb_placed_radius(&mover->placed));
}

void sb_remember_move(const sb_mover *mover, const sb_move *move, double time) {
  sb_world *world = mover->blockers.world;
  uint32_t body = mover->blockers.body;
  sb_track *track = &world->history.tracks[body];
  track->is_mover = world->history.has_movers = true;
  track->settled_at = time;
  track->left_at = world->positions[body];
  track->centre = mover->centre;
  // Its path went round other movers, where a straight shift might go through them.
  if (!(world->proxies[body].flags & (SB_STATIC | SB_ONE_WAY))) sb_forget_shift(world, body);

  for (int i = 0; i < SB_HOLDS; i++) track->holds[i].body = SB_NO_BODY;
  if (move->floor != SB_NO_HIT) {
    uint32_t floor = world->results.indices[move->floor];
    track->holds[SB_FLOOR_HOLD] = (sb_hold){floor, sb_pose_of(world, floor)};
    sb_vec foot = foot_of(mover, &world->results.hits[move->floor]);
    track->foot = sb_canonical(sb_sub(foot, world->positions[floor]));
  }
  sb_placed placed = sb_mover_placed(mover);
  sb_hold *hold = &track->holds[SB_FIRST_CRUSHER_HOLD];
  for (uint32_t i = 0; i < mover->squeeze_count && hold < track->holds + SB_HOLDS; i++) {
    const sb_plane *plane = &mover->squeezes[i].plane;
    sb_placed crusher;
    sb_place_tiles(world, plane->id, SB_SOLID_TILES, &crusher);
    if (!mover->squeezes[i].is_pusher || !sb_penetrates(&placed, &crusher)) continue;
    sb_pose pose = sb_pose_of(world, plane->id);
    double depth = sb_depth_after(plane, sb_sub(placed.position, mover->squeezed_at));
    pose.position = sb_canonical(sb_along(pose.position, plane->contact.normal, -depth));
    *hold++ = (sb_hold){plane->id, pose};
  }
}
