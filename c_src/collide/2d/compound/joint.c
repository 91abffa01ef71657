// Two chains cross at a point if, going round it, their lines come by turns.
#include "collide/2d/compound/joint.h"

#include "collide/2d/compound/seam.h"

/// Any more lines at one joint are left out.
#define MOST_SPOKES 8U

/// The ways from a spot to the ends of a source's lines that meet it.
typedef struct spokes {
  sb_spot spot;
  uint32_t count;
  sb_vec ways[MOST_SPOKES];
} spokes;

static bool is_line(const sb_part *part, double tolerance) {
  return part->count == 2 && part->radius <= tolerance;
}

static bool add_spokes(void *context, const sb_part *part) {
  spokes *own = context;
  double near = SB_MEETS_PART * own->spot.tolerance;
  if (!is_line(part, own->spot.tolerance) || !sb_part_holds(part, own->spot.point, near))
    return true;
  for (uint32_t end = 0; end < 2 && own->count < MOST_SPOKES; end++) {
    sb_vec way = sb_add(sb_sub(part->position, own->spot.point), sb_part_vertex(part, end));
    if (sb_length(way) > 2 * near) own->ways[own->count++] = way;
  }
  return own->count < MOST_SPOKES;
}

/// Whether one spoke turns left from another, and gets clear of its line before either ends.
static bool is_left_of(sb_vec from, sb_vec to, double tolerance) {
  return sb_cross(from, to) > SB_PAST_MOUTH * tolerance * sb_max(sb_length(from), sb_length(to));
}

/// Whether any spoke is met in turning left from one way to another.
static bool has_spoke_between(const spokes *own, sb_vec from, sb_vec to) {
  double tolerance = own->spot.tolerance;
  bool is_narrow = is_left_of(from, to, tolerance);
  if (!is_narrow && !is_left_of(to, from, tolerance) && sb_dot(from, to) > 0) return false;
  for (const sb_vec *spoke = own->ways; spoke < own->ways + own->count; spoke++) {
    bool is_after = is_left_of(from, *spoke, tolerance);
    bool is_before = is_left_of(*spoke, to, tolerance);
    if (is_narrow ? is_after && is_before : is_after || is_before) return true;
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
      if (has_spoke_between(&other, own.ways[i], own.ways[k]) &&
          has_spoke_between(&other, own.ways[k], own.ways[i]))
        return true;
    }
  }
  return false;
}
