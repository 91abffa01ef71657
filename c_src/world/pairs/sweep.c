// Each of two bodies follows a *course* of straight legs, at an even speed. Between any two bends
// of either, or two substeps, their relative motion is a straight line, and so is one cast.
#include "world/pairs/sweep.h"

#include "world/pairs/first_contact.h"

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

static sb_list path_of(const sb_world *world, uint32_t body) {
  return world->marks[body] & SB_HAS_PATH ? world->history.paths[body] : (sb_list){0};
}

double sb_sweep_length(const sb_world *world, uint32_t body) {
  sb_list path = path_of(world, body);
  const sb_vec *bends = path.items;
  sb_vec last = world->starts[body];
  double length = 0;
  for (uint32_t i = 0; i < path.count; last = bends[i++])
    length += sb_length(sb_sub(bends[i], last));
  return length + sb_length(sb_sub(world->positions[body], last));
}

void sb_measure_drifts(const sb_world *world, double drifts[SB_INDEX_KINDS]) {
  const uint32_t *bodies = world->displaced;
  double longest = 0;
  for (uint32_t i = 0; i < world->displaced_count; i++) {
    if (world->proxies[bodies[i]].flags & SB_FAST)
      longest = sb_max(longest, SB_LONGEST_FOLLOWED * sb_sweep_length(world, bodies[i]));
  }
  double squares[SB_INDEX_KINDS] = {0};
  for (uint32_t i = 0; longest > 0 && i < world->displaced_count; i++) {
    uint32_t flags = world->proxies[bodies[i]].flags;
    sb_vec motion = sb_body_motion(world, bodies[i]);
    double square = sb_dot(motion, motion);
    double *most = &squares[sb_index_kind_of(flags)];
    if (square > *most && square <= longest * longest && !(flags & SB_FAST)) *most = square;
  }
  for (int kind = 0; kind < SB_INDEX_KINDS; kind++)
    drifts[kind] = __builtin_sqrt(squares[kind]) * (1 + SB_FLOAT_SLACK);
}

sb_bounds sb_swept_bounds(const sb_world *world, uint32_t body, uint32_t substeps) {
  sb_bounds end = sb_turning_bounds(world, body, substeps);
  sb_bounds bounds = end;
  sb_list path = path_of(world, body);
  double farthest = 0;
  for (uint32_t i = 0; i <= path.count; i++) {
    sb_vec point = i < path.count ? ((const sb_vec *)path.items)[i] : world->starts[body];
    sb_vec back = sb_sub(point, world->positions[body]);
    bounds = sb_bounds_union(bounds, sb_bounds_sweep(end, back));
    farthest = sb_max(farthest, sb_max_norm(back));
  }
  return sb_bounds_grow(bounds, 4 * SB_SIZE_SLACK * farthest);
}

typedef struct course {
  const sb_placed *end;
  /// NULL unless the sweep follows its rotation.
  const sb_body_state *turning;
  const sb_vec *bends;
  uint32_t bends_left;
  double length;
  /// The present leg, and the shares of the step at which it begins and ends.
  sb_vec from, to;
  double from_t, to_t;
} course;

SB_INLINE void take_leg(course *way) {
  way->from = way->to;
  way->from_t = way->to_t;
  way->to = way->end->position;
  way->to_t = 1;
  if (way->bends_left == 0) return;
  way->bends_left--;
  way->to = *way->bends++;
  if (way->bends_left > 0 || !sb_same_point(way->to, way->end->position))
    way->to_t = sb_min(way->from_t + sb_length(sb_sub(way->to, way->from)) / way->length, 1);
}

SB_INLINE course course_of(const sb_world *world, uint32_t body, const sb_placed *end,
                           uint32_t substeps) {
  sb_list path = path_of(world, body);
  course way = {end,
                sb_turns(world, body, substeps) ? &world->bodies[body] : NULL,
                path.items,
                path.count,
                sb_sweep_length(world, body) + SB_LEAST_SLACK,
                .to = world->starts[body]};
  take_leg(&way);
  return way;
}

/// The motion in a share of the step, on the present leg.
SB_INLINE sb_vec motion_in(const course *way, double span) {
  return sb_scale(sb_sub(way->to, way->from), span / (way->to_t - way->from_t));
}

/// Goes on to a time that is below 1, and gives the body as it is placed then.
SB_INLINE sb_placed advance(course *way, double t) {
  while (way->to_t <= t) take_leg(way);
  sb_placed placed = *way->end;
  placed.position = sb_add(way->from, motion_in(way, t - way->from_t));
  const sb_body_state *body = way->turning;
  if (!body) return placed;
  placed.shape = body->shape;
  placed.rotation = rotation_between(body->start_orientation, body->orientation, t);
  return sb_flipped(&placed, body->flags);
}

/// The courses are copies, so that the sweep's own are not moved on.
static bool find_contact_at(course mover, course target, double t, double margin,
                            sb_contact *contact) {
  sb_placed a = advance(&mover, t);
  sb_placed b = advance(&target, t);
  return sb_find_contact(&a, &b, margin, contact);
}

/// Whether a mover has slid along the other, or has ridden it. Its path says little about that, as
/// it hops over each crest, and follows a lift before it does its own walking.
static bool has_kept_touch(const course *mover, const course *target, double margin) {
  sb_contact start;
  sb_contact end;
  return sb_find_contact(mover->end, target->end, margin, &end) && end.depth <= 0 &&
         find_contact_at(*mover, *target, 0, margin, &start) &&
         (sb_dot(start.normal, end.normal) > 0 ||
          find_contact_at(*mover, *target, 0.5, margin, &end));
}

/// Casts leg by leg. The contact is the mover's.
static bool follow(course mover, course target, const sb_sweep_def *def, sb_contact_cast *cast,
                   double margin, sb_pair *pair) {
  uint32_t parts = mover.turning || target.turning ? def->substeps : 1;
  uint32_t part = 1;
  for (double t = 0; t < 1;) {
    sb_placed moving = advance(&mover, t);
    sb_placed still = advance(&target, t);
    part += t >= (double)part / parts;
    double until = sb_min(sb_min(mover.to_t, target.to_t), (double)part / parts);
    sb_vec drift = motion_in(&target, until - t);
    sb_vec motion = sb_sub(motion_in(&mover, until - t), drift);
    double share = cast(&moving, motion, &still, margin, &pair->contact);
    if (share > 1) {
      t = until;
      continue;
    }
    if (def->walls) {
      sb_hit hit = {pair->contact.normal, pair->contact.point, share, .part = pair->contact.part_b,
                    pair->contact.part_a};
      moving.position = sb_along(moving.position, motion, share);
      sb_mend_hit(def->walls, &moving, motion, &still, &hit);
      pair->contact.normal = hit.normal;
    }
    pair->contact.point = sb_along(pair->contact.point, drift, share);
    pair->t = sb_min(t + share * (until - t), 1);
    return true;
  }
  return false;
}

bool sb_sweep_pair(const sb_world *world, const sb_sweep_def *def, sb_pair *pair) {
  uint32_t flags_a = world->proxies[pair->a].flags;
  uint32_t flags_b = world->proxies[pair->b].flags;
  bool a_leads = (flags_a & SB_FAST) && (!(world->marks[pair->b] & SB_HAS_PATH));
  uint32_t leader = a_leads ? pair->a : pair->b;
  uint32_t target_flags = a_leads ? flags_b : flags_a;
  course mover = course_of(world, leader, a_leads ? def->a : def->b, def->substeps);
  course target =
      course_of(world, a_leads ? pair->b : pair->a, a_leads ? def->b : def->a, def->substeps);
  if (!(target_flags & SB_FAST) && target.length > SB_LONGEST_FOLLOWED * mover.length)
    target.from = target.to;

  double margin = world->def.margin;
  sb_list path = path_of(world, leader);
  bool has_slid =
      path.count > 0 && !(target_flags & SB_SENSOR) &&
      sb_same_point(((const sb_vec *)path.items)[path.count - 1], mover.end->position) &&
      has_kept_touch(&mover, &target, margin);
  if (has_slid || !follow(mover, target, def, sb_first_contact, margin, pair)) {
    // It hit nothing, but it may have slid along the other, or have come within the margin.
    pair->t = 1;
    pair->onset = SB_LASTING;
    if (sb_find_contact(def->a, def->b, margin, &pair->contact)) return true;
    if (margin <= 0 || find_contact_at(mover, target, 0, margin, &pair->contact) ||
        !follow(mover, target, def, sb_first_near_miss, margin, pair))
      return false;
  }
  bool strikes = sb_has_compound(def->a, def->b) && pair->contact.depth == 0;
  pair->onset = pair->t > 0 ? SB_FRESH : strikes ? SB_STRUCK : SB_LASTING;
  if (!a_leads) sb_swap_contact(&pair->contact);
  return true;
}
