#include "world/pairs/sweep.h"

#include "collide/collide.h"

/// With a negative margin, a sweep goes on from a touch in strides, to look for the depth demanded.
/// As shares of the motion, they are at least LEAST_ADVANCE, and they double up to the mover's
/// reach or LONG_ADVANCE, whichever is more.
#define LEAST_ADVANCE 0x1p-40
#define LONG_ADVANCE 0x1p-10

static sb_rotation rotation_between(sb_orientation from, sb_orientation to, double t) {
#if SB_DIM == 2
  return sb_rotation_from_angle(from * (1 - t) + to * t);
#else
  double agreement = from.x * to.x + from.y * to.y + from.z * to.z + from.w * to.w;
  double share = agreement < 0 ? -t : t;
  sb_rotation mix = {from.x * (1 - t) + to.x * share, from.y * (1 - t) + to.y * share,
                     from.z * (1 - t) + to.z * share, from.w * (1 - t) + to.w * share};
  double length = __builtin_sqrt(mix.x * mix.x + mix.y * mix.y + mix.z * mix.z + mix.w * mix.w);
  return (sb_rotation){mix.x / length, mix.y / length, mix.z / length, mix.w / length};
#endif
}

static sb_placed placed_at(const sb_world *world, uint32_t body, double t, uint32_t substeps) {
  sb_placed placed = world->proxies[body].placed;
  if (!(world->proxies[body].flags & SB_FAST)) return placed;
  const sb_body_state *state = &world->bodies[body];
  placed.position = sb_along(state->start, sb_body_motion(world, body), t);
  if (sb_turns(world, body, substeps))
    placed.rotation = rotation_between(state->start_orientation, state->orientation, t);
  return placed;
}

/// The first contact of a shape that moves without turning.
static bool first_contact(sb_placed mover, sb_vec motion, const sb_placed *target, double margin,
                          bool are_balls, sb_pair *pair) {
  // Balls often start inside one another, which a contact shows far sooner than a cast does.
  pair->t = 0;
  if (are_balls && sb_find_contact(&mover, target, margin, &pair->contact) &&
      pair->contact.depth > 0)
    return true;
  // A touch is not enough for a negative margin, so look ever further on for the depth it demands.
  // Each look sweeps afresh: past a tile that it only grazes, a wall may be waiting.
  sb_vec start = mover.position;
  double length = sb_length(motion);
  double least = length > -margin ? sb_max(-1.01 * margin / length, LEAST_ADVANCE) : 1;
  double reach = sb_placed_reach(&mover);
  double most = length > reach ? sb_max(reach / length, LONG_ADVANCE) : 1;
  for (double advance = least;; advance = sb_min(2 * advance, most)) {
    sb_hit hit;
    double left = 1 - pair->t;
    if (!sb_cast(&mover, sb_scale(motion, left), target, &hit)) return false;
    pair->t += hit.t * left;
    if (margin >= 0 && !hit.started_inside) {
      pair->contact = (sb_contact){hit.normal, hit.point, 0, hit.tile};
      return true;
    }
    if (hit.t * left > advance) advance = least;
    if (hit.started_inside && sb_find_contact(&mover, target, margin, &pair->contact)) return true;
    if (pair->t >= 1) return false;
    pair->t = sb_min(pair->t + advance, 1);
    mover.position = sb_along(start, motion, pair->t);
  }
}

bool sb_sweep_pair(const sb_world *world, uint32_t substeps, sb_pair *pair) {
  const sb_proxy *a = &world->proxies[pair->a];
  const sb_proxy *b = &world->proxies[pair->b];
  uint32_t mover = a->flags & SB_FAST ? pair->a : pair->b;
  uint32_t target = a->flags & SB_FAST ? pair->b : pair->a;
  sb_vec target_motion = sb_body_motion(world, target);
  sb_vec motion = sb_sub(sb_body_motion(world, mover), target_motion);

  bool turning = sb_turns(world, mover, substeps) || sb_turns(world, target, substeps);
  uint32_t parts = turning ? substeps : 1;
  double span = 1.0 / parts;
  for (uint32_t part = 0; part < parts; part++) {
    sb_placed still = placed_at(world, target, part * span, substeps);
    if (first_contact(placed_at(world, mover, part * span, substeps), sb_scale(motion, span),
                      &still, world->def.margin, a->is_ball && b->is_ball, pair)) {
      pair->contact.point = sb_along(pair->contact.point, target_motion, pair->t * span);
      if (mover != pair->a) pair->contact.normal = sb_negate(pair->contact.normal);
      pair->t = (part + pair->t) / parts;
      return true;
    }
  }
  // It hit nothing, but it may have slid along the other, or have ended within the margin.
  pair->t = 1;
  return sb_find_contact(&a->placed, &b->placed, world->def.margin, &pair->contact);
}
