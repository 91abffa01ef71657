// Cleans an outline, and leads back from its corners to the points that were given.
#include "shape/2d/outline/outline.h"

#define GRID_SIZE 0x1p53
#define GRID_TOLERANCE (SB_OUTLINE_TOLERANCE * GRID_SIZE)

int sb_turn(sb_vec a, sb_vec b, sb_vec c) {
  // Rounding changes the product by less than 2^58. One that is small enough for that to matter
  // fits in 64 bits, so arithmetic that wraps around gets it exactly.
  double rough = sb_cross(sb_sub(b, a), sb_sub(c, a));
  if (__builtin_fabs(rough) > 0x1p60) return rough > 0 ? 1 : -1;
  int64_t x = (int64_t)a.x;
  int64_t y = (int64_t)a.y;
  int64_t exact = (int64_t)((uint64_t)((int64_t)b.x - x) * (uint64_t)((int64_t)c.y - y) -
                            (uint64_t)((int64_t)b.y - y) * (uint64_t)((int64_t)c.x - x));
  return (exact > 0) - (exact < 0);
}

static double grid_unit(const sb_vec *points, uint32_t count) {
  sb_bounds bounds = sb_points_bounds(points, count);
  union {
    double value;
    uint64_t bits;
  } power = {sb_max(sb_max(sb_max_norm(bounds.min), sb_max_norm(bounds.max)), SB_LEAST_SLACK)};
  power.bits &= 0x7FFULL << 52;
  return 2 * power.value / GRID_SIZE;
}

static uint32_t index_at(const sb_outline *outline, uint32_t step) {
  uint32_t count = outline->point_count;
  return (outline->first + (outline->is_reversed ? count - step : step)) % count;
}

static sb_vec point_at(const sb_outline *outline, uint32_t step) {
  sb_vec point = outline->points[index_at(outline, step)];
  return sb_xy(__builtin_rint(point.x / outline->unit), __builtin_rint(point.y / outline->unit));
}

static void choose_reading(sb_outline *outline) {
  uint32_t least = 0;
  double area = 0;
  sb_vec origin = point_at(outline, 0);
  sb_vec previous = origin;
  for (uint32_t i = 1; i < outline->point_count; i++) {
    sb_vec point = point_at(outline, i);
    if (sb_precedes(point, point_at(outline, least))) least = i;
    area += sb_cross(sb_sub(previous, origin), sb_sub(point, origin));
    previous = point;
  }
  outline->first = least;
  outline->is_reversed = area < 0;
}

// The step of the next corner. A side goes on for as long as one line passes within the tolerance
// of every point that it skips, so a fine curve cannot be straightened bit by bit.
static uint32_t end_of_side(const sb_outline *outline, uint32_t start) {
  sb_vec from = point_at(outline, start);
  sb_vec tip = from;
  sb_vec direction = sb_xy(0, 0);
  double length = 0;
  double least_slope = -SB_INFINITY;
  double most_slope = SB_INFINITY;
  for (uint32_t step = start + 1, end = start; step <= outline->point_count; step++) {
    sb_vec point = point_at(outline, step);
    if (sb_length(sb_sub(point, tip)) <= GRID_TOLERANCE) continue;
    sb_vec way = sb_sub(point, from);
    if (length == 0) direction = sb_unit(way);
    double along = sb_dot(direction, way);
    double aside = sb_cross(direction, way);
    if (along <= length || aside < least_slope * along || aside > most_slope * along) return end;
    least_slope = sb_max(least_slope, (aside - GRID_TOLERANCE) / along);
    most_slope = sb_min(most_slope, (aside + GRID_TOLERANCE) / along);
    length = along;
    tip = point;
    end = step;
  }
  return outline->point_count;
}

sb_outline sb_outline_clean(const sb_vec *points, uint32_t count, sb_vec *corners,
                            uint32_t *steps) {
  sb_outline outline = {.points = points,
                        .point_count = count,
                        .unit = grid_unit(points, count),
                        .corners = corners,
                        .steps = steps};
  choose_reading(&outline);
  for (uint32_t step = 0; step < count; step = end_of_side(&outline, step)) {
    corners[outline.count] = point_at(&outline, step);
    steps[outline.count++] = step;
  }
  steps[outline.count] = count;
  return outline;
}

// Of the given edges that make up a side, the nearest one to a place that has any length.
static uint32_t edge_near(const sb_outline *outline, uint32_t side, sb_vec place) {
  uint32_t nearest = 0;
  double least = SB_INFINITY;
  for (uint32_t step = outline->steps[side]; step < outline->steps[side + 1]; step++) {
    sb_vec ends[] = {point_at(outline, step), point_at(outline, step + 1)};
    sb_bounds bounds = sb_points_bounds(ends, 2);
    double distance = sb_distance_to_bounds(place, &bounds);
    if (distance >= least || sb_same_point(ends[0], ends[1])) continue;
    least = distance;
    nearest = index_at(outline, step + outline->is_reversed);
  }
  return nearest;
}

sb_crossing sb_outline_crossing(const sb_outline *outline, const sb_fault *fault) {
  uint32_t one = edge_near(outline, fault->sides[0], fault->place);
  uint32_t other = edge_near(outline, fault->sides[1], fault->place);
  return (sb_crossing){sb_min_u32(one, other), sb_max_u32(one, other)};
}
