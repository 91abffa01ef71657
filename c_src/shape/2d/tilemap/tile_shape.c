// Each convex part is cut by the four sides of the tile in turn, as Sutherland and Hodgman clip a
// polygon. An edge keeps its normal, so a slope is the same however little of it is left.
#include "shape/2d/tilemap/tile_shape.h"

#include <stdlib.h>

#include "shape/2d/part_tree.h"
#include "sweepbox/tilemap.h"

/// Each of the four cuts may add a vertex, and rounding a few more.
#define ADDED_VERTICES 16U
/// A capsule's polygon has two more corners than a circle's.
#define MOST_ROUND_CORNERS (SB_ROUND_SIDES + 2)

/// A ring that can be written.
typedef struct buffer {
  sb_vec *vertices, *normals;
  uint32_t count, capacity;
} buffer;

static void put(buffer *ring, sb_vec vertex, sb_vec normal) {
  if (ring->count == ring->capacity) return;
  ring->vertices[ring->count] = vertex;
  ring->normals[ring->count++] = normal;
}

static sb_ring ring_in(const buffer *ring) {
  return (sb_ring){ring->vertices, ring->normals, ring->count};
}

/// A polygon whose corners lie on a circle or a capsule.
static void trace_round(const sb_part *part, buffer *out) {
  const uint32_t half = SB_ROUND_SIDES / 2;
  // The corners are turned so that a capsule's sides stay whole.
  sb_vec side = part->normals[0];
  sb_rotation turn = {side.x, side.y};
  for (uint32_t end = 0; end < 2; end++) {
    sb_vec centre = part->vertices[end ? 0 : part->count - 1];
    for (uint32_t i = 0; i < half + (part->count > 1); i++) {
      sb_vec way = sb_rotate(turn, sb_round_corner(end * half + i));
      sb_vec next = i < half ? sb_rotate(turn, sb_round_corner(end * half + i + 1)) : way;
      put(out, sb_along(centre, way, part->radius), sb_unit(sb_add(way, next)));
    }
  }
}

/// Keeps what lies behind a side of the tile, which is at `level` on an axis and faces `sign`.
/// What only touches the side from beyond leaves nothing.
static void cut(sb_ring ring, int axis, double level, double sign, buffer *out) {
  sb_vec across = {0};
  across.at[axis] = sign;
  // A line gets no edge along the cut: it just turns back there.
  bool is_thin = ring.count < 3;
  bool is_any_behind = is_thin;
  for (uint32_t i = 0; i < ring.count; i++) {
    sb_vec from = ring.vertices[i];
    sb_vec to = ring.vertices[sb_next(i, ring.count)];
    double start = sign * (from.at[axis] - level);
    double end = sign * (to.at[axis] - level);
    is_any_behind |= start < 0;
    if (start <= 0) put(out, from, start == 0 && end > 0 && !is_thin ? across : ring.normals[i]);
    if (!(start < 0 && end > 0 && !is_thin) && !(start > 0 && end < 0)) continue;
    // The end that is kept is the nearer to the tile, and so gives the more exact point.
    sb_vec crossing = start < 0 ? sb_between(from, to, start / (start - end))
                                : sb_between(to, from, end / (end - start));
    crossing.at[axis] = level;
    put(out, crossing, start < 0 ? across : ring.normals[i]);
  }
  if (!is_any_behind || (is_thin && out->count < ring.count)) out->count = 0;
}

static sb_affine flipping(sb_vec size, uint32_t flips) {
  sb_affine map = {.x_axis = sb_xy(1, 0), sb_xy(0, 1)};
  if (flips & SB_TILE_FLIP_DIAGONAL)
    map = (sb_affine){.x_axis = sb_xy(0, size.y / size.x), sb_xy(size.x / size.y, 0)};
  SB_EACH_AXIS(axis) {
    if (!(flips & (axis == 0 ? SB_TILE_FLIP_X : SB_TILE_FLIP_Y))) continue;
    map.origin.at[axis] = size.at[axis];
    map.x_axis.at[axis] *= -1;
    map.y_axis.at[axis] *= -1;
  }
  return map;
}

static bool fits_tile(const sb_part *part, sb_vec size) {
  sb_bounds bounds = sb_bounds_grow(sb_points_bounds(part->vertices, part->count), part->radius);
  sb_vec spare = sb_scale(size, SB_TILE_TOLERANCE);
  return bounds.min.x >= -spare.x && bounds.min.y >= -spare.y && bounds.max.x <= size.x + spare.x &&
         bounds.max.y <= size.y + spare.y;
}

/// `rings` are two to work in, each with room for the part once it is cut.
static void add_fitted(sb_part_list *parts, const sb_part *part, sb_vec size, uint32_t flips,
                       buffer rings[2]) {
  sb_affine map = flipping(size, flips);
  bool fits = fits_tile(part, size);
  bool stretches = (flips & SB_TILE_FLIP_DIAGONAL) && size.x != size.y;
  sb_ring ring = sb_ring_of(part);
  bool stays_round = fits && !stretches;
  if (part->radius > 0 && !stays_round) {
    rings[1].count = 0;
    trace_round(part, &rings[1]);
    ring = ring_in(&rings[1]);
  }
  for (int side = 0; side < 4 && !fits; side++) {
    buffer *out = &rings[side % 2];
    out->count = 0;
    cut(ring, side / 2, side % 2 ? size.at[side / 2] : 0, side % 2 ? 1 : -1, out);
    ring = ring_in(out);
  }
  if (ring.count > 0) sb_add_part(parts, ring, &map, stays_round ? part->radius : 0, 0);
}

sb_status sb_fit_to_tile(const sb_shape *shape, sb_vec tile_size, uint32_t flips,
                         sb_shape **fitted) {
  uint32_t room = sb_max_u32(shape->vertex_count, MOST_ROUND_CORNERS) + ADDED_VERTICES;
  sb_vec *block = malloc(sizeof(sb_vec[4]) * room);
  if (!block) return SB_CAPACITY;
  buffer rings[] = {{block, block + room, 0, room}, {block + 2 * room, block + 3 * room, 0, room}};
  sb_part_list parts = {.may_overlap = shape->may_overlap};
  sb_placed whole = {shape, .rotation.cos = 1, .scale = 1};
  for (uint32_t i = 0; i < shape->part_count; i++) {
    sb_part part = sb_part_at(&whole, i);
    add_fitted(&parts, &part, tile_size, flips, rings);
  }
  free(block);
  *fitted = NULL;
  if (parts.entries.count == 0 && !parts.has_failed) return SB_OK;
  return sb_finish_parts(&parts, &(sb_recipe){0}, fitted);
}
