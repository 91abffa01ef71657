// Casts of any shape, or of a point, against any other.
#include "collide/2d/compound.h"
#include "collide/2d/quick_cast.h"
#include "collide/collide.h"

bool sb_cast_until(const sb_placed *mover, sb_vec motion, const sb_placed *target, double max_t,
                   sb_hit *hit) {
  sb_approach quick = sb_quick_cast(mover, motion, target, max_t, hit);
  if (quick != SB_APPROACH_UNDECIDED) return quick == SB_APPROACH_HITS;
  if (!sb_is_compound(mover->shape) && !sb_is_compound(target->shape)) {
    sb_part a = sb_part_of(mover);
    sb_part b = sb_part_of(target);
    return sb_part_sweep(&a, motion, &b, max_t, hit);
  }
  sb_contact start;
  if (sb_find_contact(mover, target, 0, &start) && start.depth > 0) {
    *hit = (sb_hit){start.normal, start.point, 0, start.tile, true};
    return true;
  }
  return sb_exposed_sweep(mover, motion, target, max_t, hit);
}

bool sb_cast(const sb_placed *mover, sb_vec motion, const sb_placed *target, sb_hit *hit) {
  return sb_cast_until(mover, motion, target, 1, hit);
}

bool sb_cast_ray(sb_vec from, sb_vec motion, const sb_placed *target, double max_t, sb_hit *hit) {
  static const struct {
    sb_shape head;
    sb_vec vertex, normal;
  } POINT = {.head = {.form = SB_FORM_BALL, .vertex_count = 1}, .normal.at = {0, -1}};
  sb_placed point = {&POINT.head, from, {1, 0}, 1};
  return sb_cast_until(&point, motion, target, max_t, hit);
}
