// Checks what becomes of an outline against its winding numbers, area and edges.
#include <math.h>
#include <string.h>

#include "2d/input.h"
#include "check.h"
#include "collide/2d/compound/seam.h"
#include "collide/collide.h"

typedef struct outline {
  sb_vec points[MOST_POINTS];
  uint32_t count;
  /// The shape is made of the points after this.
  sb_rotation turn;
  double scale;
} outline;

static sb_vec end_of(const outline *ring, uint32_t edge) {
  return ring->points[(edge + 1) % ring->count];
}

static sb_vec moved(const outline *ring, sb_vec point) {
  return sb_scale(sb_rotate(ring->turn, point), ring->scale);
}

static sb_status create(const outline *ring, sb_shape **shape, sb_crossing *crossing) {
  sb_vec points[MOST_POINTS];
  for (uint32_t i = 0; i < ring->count; i++) points[i] = moved(ring, ring->points[i]);
  return sb_polygon_create(points, ring->count, shape, crossing);
}

static int winding_at(const outline *ring, sb_vec point) {
  int winding = 0;
  for (uint32_t i = 0; i < ring->count; i++) {
    sb_vec from = ring->points[i];
    sb_vec to = end_of(ring, i);
    bool rises = to.y > point.y;
    if (rises != (from.y > point.y) && rises == (turn_of(from, to, point) > 0)) {
      winding += rises ? 1 : -1;
    }
  }
  return winding;
}

static double distance_to_edges(const outline *ring, sb_vec point) {
  double least = INFINITY;
  for (uint32_t i = 0; i < ring->count; i++) {
    sb_vec way = sb_sub(end_of(ring, i), ring->points[i]);
    sb_vec offset = sb_sub(point, ring->points[i]);
    double share = sb_clamp(sb_dot(offset, way) / fmax(sb_dot(way, way), 1), 0, 1);
    least = fmin(least, sb_length(sb_along(offset, way, -share)));
  }
  return least;
}

// Whether no edge meets any but its two neighbours, and those only at its ends.
static bool is_simple(const outline *ring) {
  for (uint32_t i = 0; i < ring->count; i++) {
    for (uint32_t j = i + 2; j < ring->count - (i == 0); j++) {
      if (meeting_of(ring->points, ring->count, i, j) <= 0) return false;
    }
  }
  return ring->count > 3;
}

typedef struct totals {
  double area;
} totals;

static bool add_part(void *context, const sb_part *part) {
  totals *sum = context;
  for (uint32_t i = 0; i < part->count; i++) {
    sb_vec from = part->vertices[i];
    sb_vec to = part->vertices[sb_next(i, part->count)];
    sum->area += sb_cross(from, to) / 2;
    CHECK(fabs(sb_length(part->normals[i]) - 1) < 1e-15);
    for (uint32_t j = 0; j < part->count; j++) {
      CHECK(sb_dot(sb_sub(part->vertices[j], from), part->normals[i]) <= part->slack / 4);
    }
  }
  return true;
}

static void check_totals(const outline *ring, const sb_placed *placed) {
  totals expected = {0};
  for (uint32_t i = 0; i < ring->count; i++) {
    expected.area += sb_cross(ring->points[i], end_of(ring, i)) / 2;
  }
  totals found = {0};
  sb_region all = {.bounds = {sb_xy(-INFINITY, -INFINITY), sb_xy(INFINITY, INFINITY)}};
  sb_visit_parts(placed, &all, add_part, &found);
  CHECK(fabs(found.area / ring->scale / ring->scale - fabs(expected.area)) < 1e-7);
}

// All along a simple outline, the seam rule must find the inside covered and the outside bare.
static void check_surface(const outline *ring, const sb_placed *placed) {
  // A turn by next to nothing leaves parts of no width, which cover neither side of themselves.
  double lean = fabs(ring->turn.sin * ring->turn.cos);
  bool has_slivers = lean > 0 && lean < 1e-9;
  for (uint32_t i = 0; i < ring->count; i++) {
    sb_vec way = sb_sub(end_of(ring, i), ring->points[i]);
    for (int eighth = 0; eighth < 8 && sb_max_norm(way) > 0; eighth++) {
      sb_vec point = sb_along(ring->points[i], way, eighth / 8.0);
      sb_spot spot = {&(sb_source){.placed = placed}, moved(ring, point), sb_placed_slack(placed)};
      sb_vec beside = sb_along(sb_along(point, way, 1 / 16.0), sb_left(way), 1e-9);
      uint32_t inside = winding_at(ring, beside) ? SB_LEFT_SIDE : SB_RIGHT_SIDE;
      uint32_t covered = sb_covered_sides(&spot, sb_unit(moved(ring, way)));
      CHECK(covered == inside || (covered == 0 && has_slivers));
    }
  }
}

static void check_points(const outline *ring, const sb_placed *placed, input *from, uint32_t grid) {
  for (int i = 0; i < 24; i++) {
    sb_vec point = sb_sub(sb_scale(take_point(from, 2 * grid + 4), 0.5), sb_xy(1, 1));
    double expected = winding_at(ring, point) ? 0 : distance_to_edges(ring, point);
    double found = sb_point_distance(moved(ring, point), placed, INFINITY) / ring->scale;
    CHECK(expected < 1e-12 ? found == 0 : fabs(found - expected) < 1e-9);
  }
}

static void check_reversed(const outline *ring, const sb_shape *shape) {
  outline reversed = *ring;
  for (uint32_t i = 0; i < ring->count; i++) reversed.points[i] = ring->points[ring->count - 1 - i];
  sb_shape *other = NULL;
  CHECK(create(&reversed, &other, NULL) == SB_OK);
  // Only their recipes, and the hashes of those, may differ.
  size_t bytes = shape->bytes - sizeof(double) * shape->number_count;
  other->hash = sb_mirror_of(other)->hash = shape->hash;
  CHECK(other->bytes == shape->bytes && memcmp(shape, other, bytes) == 0);
  sb_shape_destroy(other);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const uint32_t GRIDS[] = {3, 5, 9, 100};
  static const double ANGLES[] = {0, 0, 1e-16, 1e-14, 1.5707963267948966, 0.7853981633974483, 2};
  static const double SCALES[] = {1, 0.1, 1e-40, 3e27};
  input from = {data, size, 0};
  uint32_t grid = GRIDS[take(&from, 4)];
  outline ring = {.count = 1 + take(&from, grid < 9 ? 12 : MOST_POINTS)};
  ring.turn = sb_rotation_from_angle(ANGLES[take(&from, 7)]);
  ring.scale = SCALES[take(&from, 4)];
  bool untangles = take(&from, 4) > 0;
  for (uint32_t i = 0; i < ring.count; i++) ring.points[i] = take_point(&from, grid);
  if (untangles) untangle(ring.points, ring.count);

  sb_shape *shape = NULL;
  sb_crossing crossing;
  if (create(&ring, &shape, &crossing) != SB_OK) {
    CHECK(!shape && !is_simple(&ring));
    CHECK(crossing.first < crossing.second && crossing.second < ring.count);
    CHECK(meeting_of(ring.points, ring.count, crossing.first, crossing.second) <= 0);
    return 0;
  }
  sb_placed placed = {shape, sb_xy(0, 0), {1, 0}, 1};
  check_totals(&ring, &placed);
  check_points(&ring, &placed, &from, grid);
  if (is_simple(&ring) && sb_is_compound(shape)) check_surface(&ring, &placed);
  if (is_simple(&ring)) check_reversed(&ring, shape);
  sb_shape_destroy(shape);
  return 0;
}
