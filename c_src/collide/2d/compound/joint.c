// Two chains cross at a point if, going round it, their lines come by turns.
#include "collide/2d/compound/joint.h"

#include "collide/2d/compound/seam.h"

/// Any more lines at one joint are left out.
#define MOST_SPOKES 8U

/// The directions in which a source's lines leave a spot.
typedef struct spokes {
  sb_spot spot;
  uint32_t count;
  sb_vec directions[MOST_SPOKES];
} spokes;

static bool is_line(const sb_part *part, double tolerance) {
  return part->count == 2 && part->radius <= tolerance;
}

static bool add_spokes(void *context, const sb_part *part) {
  spokes *own = context;
  double near = SB_MEETS_PART * own->spot.tolerance;
  if (!is_line(part, own->spot.tolerance) || !sb_part_holds(part, own->spot.point, near))
    return true;
  for (uint32_t edge = 0; edge < 2 && own->count < MOST_SPOKES; edge++) {
    sb_vec direction = sb_left(sb_part_normal(part, edge));
    sb_vec end = sb_add(sb_sub(part->position, own->spot.point), sb_part_vertex(part, !edge));
    if (sb_dot(end, direction) > near) own->directions[own->count++] = direction;
  }
  return own->count < MOST_SPOKES;
}

/// Whether any spoke is met in turning left from one direction to another.
static bool has_spoke_between(const spokes *own, sb_vec from, sb_vec to) {
  double turn = sb_cross(from, to);
  if (__builtin_fabs(turn) <= SB_SEAM_ANGLE && sb_dot(from, to) > 0) return false;
  for (const sb_vec *spoke = own->directions; spoke < own->directions + own->count; spoke++) {
    bool is_after = sb_cross(from, *spoke) > SB_SEAM_ANGLE;
    bool is_before = sb_cross(*spoke, to) > SB_SEAM_ANGLE;
    if (turn > 0 ? is_after && is_before : is_after || is_before) return true;
  }
  return false;
}

bool sb_cross_at_joint(const sb_source *of_a, const sb_part *a, const sb_source *of_b,
                       const sb_part *b, sb_vec point) {
  double tolerance = a->slack + b->slack;
  if (!is_line(a, tolerance) || !is_line(b, tolerance)) return false;
  spokes own = {.spot = {of_a, point, tolerance}};
  spokes other = {.spot = {of_b, point, tolerance}};
  sb_visit_spot(&own.spot, add_spokes, &own);
  sb_visit_spot(&other.spot, add_spokes, &other);
  for (uint32_t i = 1; i < own.count; i++) {
    for (uint32_t k = 0; k < i; k++) {
      if (has_spoke_between(&other, own.directions[i], own.directions[k]) &&
          has_spoke_between(&other, own.directions[k], own.directions[i]))
        return true;
    }
  }
  return false;
}
