#include "collide/2d/compound/thin.h"

#include "collide/2d/compound/seam.h"
#include "collide/2d/time_of_impact.h"

/// Any more lines at one joint are left out.
#define MOST_SPOKES 8U
/// In tolerances: far enough past a touch for a crossing to be plain, even at a slant.
#define JUST_BEYOND 4096

/// The ways from a spot to the ends of a source's lines that meet it.
typedef struct spokes {
  sb_spot spot;
  uint32_t count;
  sb_vec ways[MOST_SPOKES];
} spokes;

static bool is_line(const sb_part *part, double tolerance) {
  return part->count == 2 && part->radius <= tolerance;
}

static sb_vec way_to_end(const sb_spot *from, const sb_part *line, uint32_t end) {
  return sb_add(sb_sub(line->position, from->point), sb_part_vertex(line, end));
}

static bool is_away(const sb_spot *from, sb_vec way) {
  return sb_length(way) > 2 * SB_MEETS_PART * from->tolerance;
}

static bool add_spokes(void *context, const sb_part *part) {
  spokes *own = context;
  double near = SB_MEETS_PART * own->spot.tolerance;
  if (!is_line(part, own->spot.tolerance) || !sb_part_holds(part, own->spot.point, near))
    return true;
  for (uint32_t end = 0; end < 2 && own->count < MOST_SPOKES; end++) {
    sb_vec way = way_to_end(&own->spot, part, end);
    if (is_away(&own->spot, way)) own->ways[own->count++] = way;
  }
  return own->count < MOST_SPOKES;
}

static spokes spokes_at(const sb_spot *spot, sb_vec offset) {
  spokes own = {.spot = {spot->source, sb_add(spot->point, offset), spot->tolerance}};
  sb_visit_spot(&own.spot, add_spokes, &own);
  return own;
}

/// Whether one spoke turns left from another, and gets clear of its line before either ends.
static bool is_left_of(sb_vec from, sb_vec to, double tolerance) {
  return sb_cross(from, to) > SB_PAST_MOUTH * tolerance * sb_max(sb_length(from), sb_length(to));
}

static bool is_along(sb_vec a, sb_vec b, double tolerance) {
  return sb_dot(a, b) > 0 && !is_left_of(a, b, tolerance) && !is_left_of(b, a, tolerance);
}

/// Whether any spoke is met in turning left from one way to another.
static bool has_spoke_between(const spokes *own, sb_vec from, sb_vec to) {
  double tolerance = own->spot.tolerance;
  if (is_along(from, to, tolerance)) return false;
  bool is_narrow = is_left_of(from, to, tolerance);
  for (const sb_vec *spoke = own->ways; spoke < own->ways + own->count; spoke++) {
    bool is_after = is_left_of(from, *spoke, tolerance);
    bool is_before = is_left_of(*spoke, to, tolerance);
    if (is_narrow ? is_after && is_before : is_after || is_before) return true;
  }
  return false;
}

typedef struct stride {
  const sb_spot *from;
  sb_vec way;
} stride;

static bool stop_at_ends(void *context, const sb_part *part) {
  stride *next = context;
  double tolerance = next->from->tolerance;
  for (uint32_t end = 0; is_line(part, tolerance) && end < 2; end++) {
    sb_vec way = way_to_end(next->from, part, end);
    if (is_away(next->from, way) && is_along(way, next->way, tolerance) &&
        sb_length(way) < sb_length(next->way))
      next->way = way;
  }
  return true;
}

/// Whether any spoke runs along a way, which is then cut short at the first joint on it.
static bool follow_spokes(const spokes *own, sb_vec *way) {
  const sb_spot *from = &own->spot;
  bool is_shared = false;
  for (uint32_t i = 0; i < own->count; i++)
    is_shared |= is_along(own->ways[i], *way, from->tolerance);
  if (!is_shared) return false;
  stride next = {from, *way};
  sb_region region = {sb_ball_bounds(from->point, 2 * from->tolerance), *way, .max_t = 1};
  sb_visit_source(from->source, &region, stop_at_ends, &next);
  *way = next.way;
  return true;
}

/// A chain may come to another from one side, run along it, and leave on the far side. This follows
/// that guide, by its spoke `onward`, to where the chain next leaves it.
static bool cross_further_on(spokes own, spokes guide, bool onward) {
  uint32_t first_sides = 0;
  for (uint32_t step = 0; guide.count == 2 && step < SB_MOST_PAIRS; step++) {
    sb_vec ahead = guide.ways[onward], behind = guide.ways[!onward];
    uint32_t sides = (has_spoke_between(&own, ahead, behind) ? SB_LEFT_SIDE : 0) |
                     (has_spoke_between(&own, behind, ahead) ? SB_RIGHT_SIDE : 0);
    if (first_sides && sides) return (first_sides | sides) == SB_BOTH_SIDES;
    first_sides |= sides;
    if (!first_sides || !follow_spokes(&own, &ahead)) break;
    own = spokes_at(&own.spot, ahead);
    guide = spokes_at(&guide.spot, ahead);
    onward = is_along(guide.ways[0], sb_negate(ahead), guide.spot.tolerance);
  }
  return false;
}

/// Two chains cross at a point if, going round it, their lines come by turns.
static bool cross_at_joint(const sb_source *of_a, const sb_part *a, const sb_source *of_b,
                           const sb_part *b, sb_vec point) {
  double tolerance = a->slack + b->slack;
  if (!is_line(a, tolerance) || !is_line(b, tolerance)) return false;
  spokes own = spokes_at(&(sb_spot){of_a, point, tolerance}, (sb_vec){0});
  spokes other = spokes_at(&(sb_spot){of_b, point, tolerance}, (sb_vec){0});
  for (uint32_t i = 1; i < own.count; i++) {
    for (uint32_t k = 0; k < i; k++) {
      if (has_spoke_between(&other, own.ways[i], own.ways[k]) &&
          has_spoke_between(&other, own.ways[k], own.ways[i]))
        return true;
    }
  }
  return cross_further_on(own, other, 0) || cross_further_on(own, other, 1) ||
         cross_further_on(other, own, 0) || cross_further_on(other, own, 1);
}

static bool is_interior(const sb_spot *spot, sb_vec direction) {
  sb_part point = sb_point_part(spot->point);
  return sb_covered_sides(spot, direction) == SB_BOTH_SIDES &&
         !sb_find_surface(spot, &point, direction).is_found;
}

/// Whether a part that has no width across `normal` is inside a source where it runs along `edge`,
/// which is one of the source's parts.
static bool is_buried(const sb_part *line, const sb_source *source, const sb_part *edge,
                      sb_vec normal) {
  double tolerance = line->slack + edge->slack;
  if (!sb_has_seams(source) || !sb_part_is_thin(line, normal, tolerance)) return false;
  sb_vec along = sb_left(normal);
  sb_vec from =
      sb_add(line->position, sb_part_vertex(line, sb_part_support(line, sb_negate(along))));
  sb_vec to = sb_add(line->position, sb_part_vertex(line, sb_part_support(line, along)));
  // The stretch of the line that is beside the part, as shares of its length.
  double low = 0;
  double high = 1;
  for (uint32_t i = 0; i < edge->count; i++) {
    double start = sb_height_over(edge, i, from) - SB_ON_EDGE * tolerance;
    double end = sb_height_over(edge, i, to) - SB_ON_EDGE * tolerance;
    if (start > 0 && end < 0) low = sb_max(low, start / (start - end));
    if (start < 0 && end > 0) high = sb_min(high, start / (start - end));
  }
  if (edge->radius > 0 && !sb_same_point(from, to)) {
    // A round part has no edges at its ends.
    double length = sb_dot(sb_sub(to, from), along);
    double middle = sb_dot(sb_sub(edge->position, from), along);
    low = sb_clamp((middle - sb_part_extent(edge, sb_negate(along)) + edge->radius) / length, 0, 1);
    high = sb_clamp((middle + sb_part_extent(edge, along) - edge->radius) / length, 0, 1);
  }
  // Where two parts are staggered, their seam begins at an end of one's stretch or the other's.
  double inset = sb_min(SB_PAST_MOUTH * tolerance / sb_length(sb_sub(to, from)), (high - low) / 2);
  const double shares[] = {(low + high) / 2, low + inset, high - inset};
  for (size_t i = 0; i < sizeof shares / sizeof *shares; i++) {
    if (is_interior(&(sb_spot){source, sb_between(from, to, shares[i]), tolerance}, along))
      return true;
  }
  return false;
}

bool sb_lies_in_seam(const sb_source *of_a, const sb_part *a, const sb_source *of_b,
                     const sb_part *b, const sb_separation *touch) {
  return is_buried(a, of_b, b, touch->normal) || is_buried(b, of_a, a, touch->normal) ||
         cross_at_joint(of_a, a, of_b, b, sb_add(b->position, touch->on_b));
}

/// The normal of a line, on the side that faces against a motion.
static sb_vec normal_against(const sb_part *line, sb_vec motion) {
  sb_vec normal = sb_part_normal(line, 0);
  return sb_dot(normal, motion) < 0 ? normal : sb_negate(normal);
}

bool sb_goes_across(const sb_placed *mover, const sb_part *a, sb_vec motion, const sb_source *of_b,
                    const sb_part *b, double max_t, sb_hit *hit) {
  double tolerance = a->slack + b->slack;
  if (!is_line(a, tolerance) || !is_line(b, tolerance)) return false;
  if (sb_time_of_impact(a, motion, b, max_t, hit) == SB_MISSES) {
    // Only the line that lies along the motion sees a graze.
    if (sb_time_of_impact(b, sb_negate(motion), a, max_t, hit) == SB_MISSES) return false;
    sb_swap_hit(hit, motion, b);
  }
  if (hit->started_inside) return false;
  double t = sb_min(hit->t + JUST_BEYOND * tolerance / sb_length(motion), 1);
  sb_placed beyond = *mover;
  sb_part moved = *a;
  beyond.position = sb_along(mover->position, motion, t);
  moved.position = sb_along(a->position, motion, t);
  sb_separation now;
  if (!sb_separate_parts(&moved, b, tolerance, &now) ||
      (now.gap >= -tolerance &&
       !sb_lies_in_seam(&(sb_source){.placed = &beyond}, &moved, of_b, b, &now)))
    return false;
  sb_vec of_target = normal_against(b, motion);
  hit->normal = sb_closes_on(motion, of_target, tolerance) ? of_target : normal_against(a, motion);
  return sb_closes_on(motion, hit->normal, tolerance);
}
