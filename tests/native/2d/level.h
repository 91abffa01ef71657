// A closed level drawn from a fuzzer's bytes: a tilemap, and each of its tiles again as a shape by
// itself, to compare with. Most numbers lie on a coarse grid, where ties and exact fits abound.
#pragma once

#include "check.h"
#include "collide/collide.h"
#include "shape/2d/convex.h"
#include "sweepbox/tilemap.h"

#define SIDE 12U
#define TILE 16.0
enum { SOLID = 1, ONE_WAY, KINDS = 12 };

typedef struct input {
  const uint8_t *data;
  size_t left;
} input;

static uint32_t draw(input *in, uint32_t choices) {
  return in->left ? (in->left--, *in->data++ % choices) : 0;
}

/// From `-limit` to `limit`: a multiple of an eighth of that, or else anywhere.
static double draw_number(input *in, double limit) {
  if (draw(in, 2)) return limit * (draw(in, 17) / 8.0 - 1);
  uint32_t high = draw(in, 256);
  return limit * ((high * 256 + draw(in, 256)) / 32767.5 - 1);
}

static sb_vec draw_vec(input *in, double limit) {
  double x = draw_number(in, limit);
  return sb_xy(x, draw_number(in, limit));
}

static sb_shape *outline(const double *sixteenths, uint32_t count) {
  sb_vec points[8];
  for (size_t i = 0; i < count; i++) points[i] = sb_xy(sixteenths[2 * i], sixteenths[2 * i + 1]);
  sb_shape *shape = NULL;
  CHECK(sb_polygon_create(points, count, &shape, NULL) == SB_OK);
  return shape;
}

#define OUTLINE(...) outline((double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / 16)

/// A box of 8 by 4, and a circle that may overlap it.
static sb_shape *unite(sb_vec box_at, sb_vec circle_at, double radius) {
  sb_shape *box, *circle, *both;
  CHECK(sb_box_create(8, 4, &box) == SB_OK && sb_circle_create(radius, &circle) == SB_OK);
  sb_compound_part parts[] = {{box, .position = box_at}, {circle, .position = circle_at}};
  CHECK(sb_compound_create(parts, 2, &both) == SB_OK);
  sb_shape_destroy(box);
  sb_shape_destroy(circle);
  return both;
}

/// Any kind of shape, within a tile of its origin.
static sb_shape *draw_shape(input *in) {
  sb_shape *shape = NULL;
  sb_vec a = draw_vec(in, TILE / 2);
  sb_vec b = draw_vec(in, TILE / 2);
  double size = __builtin_fabs(a.x);
  switch (draw(in, 9)) {
  case 0:
    sb_circle_create(size, &shape);
    break;
  case 1:
    sb_box_create(2 * size, 2 * __builtin_fabs(a.y), &shape);
    break;
  case 2:
    sb_capsule_create(sb_xy(0, 0), b, size / 2, &shape);
    break;
  case 3:
    sb_segment_create(a, b, &shape);
    break;
  case 4:
    sb_polygon_create((sb_vec[]){a, b, draw_vec(in, TILE / 2)}, 3, &shape, NULL);
    break;
  case 5:
    sb_polyline_create((sb_vec[]){a, b, draw_vec(in, TILE / 2)}, 3, false, draw(in, 3), &shape);
    break;
  case 6:
    sb_ellipse_create(size, __builtin_fabs(a.y), &shape);
    break;
  case 7:
    shape = unite(sb_xy(0, 0), sb_scale(a, 0.5), __builtin_fabs(b.x) / 2);
    break;
  default:
    shape = OUTLINE(-4, -4, 4, -4, 4, 0, 0, 0, 0, 4, -4, 4);
  }
  CHECK(shape);
  return shape;
}

typedef struct level {
  sb_shape *map, *kinds[KINDS + 1];
  sb_placed placed;
  double angle;
  /// Well above rounding.
  double blur;
} level;

static sb_vec point_in(const level *in, sb_vec local) {
  return sb_add(in->placed.position, sb_rotate(in->placed.rotation, local));
}

static sb_vec draw_place(input *in, const level *within) {
  return point_in(within, sb_add(draw_vec(in, 4 * TILE), sb_xy(SIDE * TILE / 2, SIDE * TILE / 2)));
}

static uint16_t tile_at(const level *in, uint32_t cell) {
  return sb_tilemap_get(in->map, cell % SIDE, cell / SIDE);
}

/// The tile in a cell, by itself. Its shape is NULL if there is none.
static sb_placed lone_tile(const level *in, uint32_t cell) {
  uint32_t row = cell / SIDE;
  uint32_t flips = sb_tilemap_get_flips(in->map, cell % SIDE, row);
  bool flips_x = flips & SB_TILE_FLIP_X, flips_y = flips & SB_TILE_FLIP_Y;
  sb_vec corner = point_in(in, sb_xy((cell % SIDE + flips_x) * TILE, (row + flips_y) * TILE));
  sb_placed tile = {in->kinds[tile_at(in, cell)], corner, in->placed.rotation, 1};
  if (!flips) return tile;
  if (!(flips & SB_TILE_FLIP_DIAGONAL))
    return sb_flipped(&tile, flips_x * SB_FLIP_X | flips_y * SB_FLIP_Y);
  // To swap x and y is to flip y and make a quarter turn.
  tile.rotation = (sb_rotation){-tile.rotation.sin, tile.rotation.cos};
  return sb_flipped(&tile, flips_y * SB_FLIP_X | !flips_x * SB_FLIP_Y);
}

/// Changes a tile, other than one of the border.
static void draw_edit(input *in, level *of) {
  uint32_t column = 1 + draw(in, SIDE - 2);
  uint32_t row = 1 + draw(in, SIDE - 2);
  uint32_t tile = draw(in, KINDS + 6);
  CHECK(sb_tilemap_set_flipped(of->map, column, row, (uint16_t)(tile > KINDS ? SOLID : tile),
                               (uint8_t)draw(in, 8)) == SB_OK);
}

static level draw_level(input *in) {
  level made = {
      .kinds = {NULL, OUTLINE(0, 0, 16, 0, 16, 16, 0, 16), OUTLINE(0, 0, 16, 0, 16, 16, 0, 16),
                OUTLINE(0, 16, 16, 0, 16, 16), OUTLINE(0, 0, 16, 16, 0, 16),
                OUTLINE(0, 0, 16, 0, 0, 16), OUTLINE(0, 8, 16, 0, 16, 16, 0, 16),
                OUTLINE(0, 16, 16, 8, 16, 16), OUTLINE(0, 16, 8, 0, 16, 16),
                OUTLINE(0, 8, 16, 8, 16, 16, 0, 16), OUTLINE(0, 0, 8, 12, 16, 0, 16, 16, 0, 16),
                unite(sb_xy(4, 14), sb_xy(8, 12), 4), unite(sb_xy(12, 2), sb_xy(8, 8), 8)}};
  sb_tile_kind kinds[KINDS] = {{0}, {.one_way = true}};
  for (uint32_t i = ONE_WAY; i < KINDS; i++) kinds[i].shape = made.kinds[i + 1];
  uint16_t tiles[SIDE * SIDE];
  for (uint32_t i = 0; i < SIDE * SIDE; i++)
    tiles[i] = i % SIDE % (SIDE - 1) == 0 || i / SIDE % (SIDE - 1) == 0;
  sb_tilemap_def def = {SIDE, SIDE, {{TILE, TILE}}, tiles, kinds, KINDS};
  CHECK(sb_tilemap_create(&def, &made.map) == SB_OK);
  double origin = (double[]){0, -96, 0.1, 1e7}[draw(in, 4)];
  made.angle = draw(in, 8) == 7 ? draw_number(in, 3) : 0;
  made.placed = (sb_placed){made.map, sb_xy(origin, origin), sb_rotation_from_angle(made.angle), 1};
  made.blur = 64 * sb_placed_slack(&made.placed);
  for (uint32_t edits = draw(in, 64); edits > 0; edits--) draw_edit(in, &made);
  return made;
}

static void free_level(level *made) {
  sb_shape_destroy(made->map);
  for (uint32_t i = 0; i <= KINDS; i++) sb_shape_destroy(made->kinds[i]);
}
