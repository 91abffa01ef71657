// A tilemap, as it is edited, must answer as its tiles do one by one.
#include "2d/level.h"

static void count_tile(void *context, uint32_t column, uint32_t row) {
  ((uint8_t *)context)[row * SIDE + column]++;
}

/// Returns whether the shape is clear of every tile.
static bool check_overlaps(const level *in, const sb_placed *shape) {
  uint8_t reports[SIDE * SIDE] = {0};
  sb_tilemap_query(&in->placed, shape, count_tile, reports);
  bool is_clear = true;
  bool is_found = false;
  sb_contact contact;
  for (uint32_t cell = 0; cell < SIDE * SIDE; cell++) {
    sb_placed tile = lone_tile(in, cell);
    bool is_near = tile.shape && sb_find_contact(shape, &tile, in->blur, &contact);
    CHECK(reports[cell] <= is_near);
    if (is_near && contact.depth >= 0) CHECK(reports[cell]);
    is_clear &= !is_near;
    is_found |= reports[cell];
  }
  CHECK(sb_find_contact(shape, &in->placed, 0, &contact) == is_found);
  if (is_found) {
    CHECK(tile_at(in, (uint32_t)contact.tile) != 0);
    CHECK(__builtin_fabs(sb_length(contact.normal) - 1) < 1e-9);
    CHECK(contact.depth >= 0 && contact.depth < 2 * SIDE * TILE);
  }
  return is_clear;
}

/// A cast that starts clear stops on the tile that it names, and is inside none on its way there.
static void check_cast(const level *in, const sb_placed *shape, sb_vec motion) {
  sb_hit hit = {.t = 1};
  bool hits = sb_cast(shape, motion, &in->placed, &hit);
  sb_placed moved = *shape;
  sb_contact contact;
  if (hits) {
    sb_placed tile = lone_tile(in, (uint32_t)hit.tile);
    moved.position = sb_along(shape->position, motion, hit.t);
    CHECK(!hit.started_inside && sb_dot(hit.normal, motion) < 0);
    CHECK(tile.shape && sb_find_contact(&moved, &tile, in->blur, &contact));
  }
  for (uint32_t step = 1; step <= 8; step++) {
    moved.position = sb_along(shape->position, motion, hit.t * step / 8);
    CHECK(!sb_find_contact(&moved, &in->placed, -in->blur, &contact));
  }
}

/// A kind that is cut to its tile has the points of its shape that are in the tile, and no others.
static void check_cut(input *in) {
  sb_shape *own = draw_shape(in), *kind, *map;
  sb_compound_part part = {own, draw_vec(in, TILE), .scale = 2};
  CHECK(sb_compound_create(&part, 1, &kind) == SB_OK);
  sb_tilemap_def def = {1, 1, {{TILE, TILE / 2}}, (uint16_t[]){1}, &(sb_tile_kind){.shape = kind},
                        1};
  CHECK(sb_tilemap_create(&def, &map) == SB_OK);
  sb_placed whole = {kind, .rotation.cos = 1, .scale = 1},
            cut = {map, .rotation.cos = 1, .scale = 1};
  for (uint32_t i = 0; i < 64; i++) {
    uint32_t row = i / 8;
    sb_vec point = sb_xy(i % 8 * 3 - 2.5, row * 1.5 - 1.25);
    bool is_in_tile = point.x > 0 && point.x < TILE && point.y > 0 && point.y < TILE / 2;
    double distance = sb_point_distance(point, &cut, TILE);
    CHECK(distance >= sb_point_distance(point, &whole, TILE) - 1e-9 || distance > TILE);
    CHECK(is_in_tile || distance > 0.2);
    if (is_in_tile && sb_point_distance(point, &whole, 0) == 0) CHECK(distance <= 0.1);
  }
  sb_shape_destroy(own);
  sb_shape_destroy(kind);
  sb_shape_destroy(map);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  input in = {data, size};
  check_cut(&(input){data, size});
  level made = draw_level(&in);
  for (int round = 0; round < 16 && in.left; round++) {
    sb_shape *shape = draw_shape(&in);
    sb_placed placed = {shape, draw_place(&in, &made), {1, 0}, 1};
    if (draw(&in, 4) == 3) placed.rotation = sb_rotation_from_angle(draw_number(&in, 3));
    if (check_overlaps(&made, &placed)) check_cast(&made, &placed, draw_vec(&in, 8 * TILE));
    sb_shape_destroy(shape);
    draw_edit(&in, &made);
  }
  free_level(&made);
  return 0;
}
