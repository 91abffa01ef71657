// Makes and edits tilemaps.
#include "shape/2d/tilemap/tilemap.h"

#include <stdlib.h>
#include <string.h>

#include "shape/2d/tilemap/tile_recipe.h"

/// The shapes of all kinds together. It keeps every offset well within 32 bits.
#define MAX_KIND_BYTES (1U << 28)

static uint32_t squares_across(uint32_t cells, uint32_t level) {
  return ((cells - 1) >> level) + 1;
}

static uint8_t *square_at(const sb_tilemap *map, uint32_t level, uint32_t column, uint32_t row) {
  return sb_tilemap_at(map,
                       map->levels[level] + row * squares_across(map->columns, level) + column);
}

uint32_t sb_tilemap_fill(const sb_tilemap *map, uint32_t level, uint32_t column, uint32_t row) {
  if (column > (map->columns - 1) >> level || row > (map->rows - 1) >> level) return SB_FILL_GAPS;
  if (level > 0) return *square_at(map, level, column, row);
  return map->forms[sb_tilemap_cells(map)[row * map->columns + column]].fill;
}

/// Works out a square from the four beneath it.
static void update_square(sb_tilemap *map, uint32_t level, uint32_t column, uint32_t row) {
  uint32_t fill = 0;
  for (uint32_t i = 0; i < 4; i++)
    fill |= sb_tilemap_fill(map, level - 1, 2 * column + i % 2, 2 * row + i / 2);
  *square_at(map, level, column, row) = (uint8_t)fill;
}

/// Brings the squares above a block of cells up to date. The last column and row are included.
static void update_pyramid(sb_tilemap *map, uint32_t left, uint32_t top, uint32_t right,
                           uint32_t bottom) {
  for (uint32_t level = 1; level <= map->top_level; level++) {
    for (uint32_t row = top >> level; row <= bottom >> level; row++) {
      for (uint32_t column = left >> level; column <= right >> level; column++) {
        update_square(map, level, column, row);
      }
    }
  }
}

static bool are_tiles(const uint16_t *tiles, size_t count, uint32_t kind_count) {
  for (size_t i = 0; i < count; i++) {
    if (tiles[i] > kind_count) return false;
  }
  return true;
}

static sb_status check_def(const sb_tilemap_def *def) {
  uint64_t cells = (uint64_t)def->columns * def->rows;
  if (cells > SB_MAX_TILES || def->kind_count > SB_MAX_TILE_KINDS) return SB_CAPACITY;
  sb_vec size = def->tile_size;
  bool fits = size.x * def->columns <= SB_MAX_EXTENT && size.y * def->rows <= SB_MAX_EXTENT;
  if (cells == 0 || !(size.x > 0 && size.y > 0 && fits)) return SB_INVALID_ARGUMENT;
  bool is_valid = !def->tiles || are_tiles(def->tiles, (size_t)cells, def->kind_count);
  return is_valid ? SB_OK : SB_INVALID_ARGUMENT;
}

/// Fills in the rest of a head that has its sizes. The cells go at `offset`. Returns the end.
static uint32_t lay_out(sb_tilemap *head, uint32_t offset) {
  head->levels[0] = offset;
  offset += head->columns * head->rows * (uint32_t)sizeof(uint16_t);
  while ((sb_max_u32(head->columns, head->rows) - 1) >> head->top_level) {
    uint32_t level = ++head->top_level;
    head->levels[level] = offset;
    offset += squares_across(head->columns, level) * squares_across(head->rows, level);
  }
  return offset;
}

static bool fits_tile(const sb_shape *shape, sb_vec size) {
  sb_vec spare = sb_scale(size, SB_TILE_TOLERANCE);
  return shape->radius == 0 && shape->form != SB_FORM_TILEMAP && shape->bounds.min.x >= -spare.x &&
         shape->bounds.min.y >= -spare.y && shape->bounds.max.x <= size.x + spare.x &&
         shape->bounds.max.y <= size.y + spare.y;
}

/// Copies a shape to `*offset` in a map, moves that past it, and returns where it went.
static uint32_t copy_shape(sb_tilemap *map, uint32_t *offset, const sb_shape *shape) {
  memcpy(sb_tilemap_at(map, *offset), shape, shape->bytes);
  *offset += shape->bytes;
  return *offset - shape->bytes;
}

static sb_status create_with(const sb_tilemap_def *def, const sb_shape *full, sb_shape **map) {
  uint32_t offset = (sizeof(sb_tilemap) + sizeof(sb_tile_form) * (def->kind_count + 1) + 7) & ~7U;
  uint32_t kind_bytes = full->bytes;
  for (uint32_t i = 0; i < def->kind_count; i++) {
    const sb_shape *shape = def->kinds[i].shape;
    if (shape && !fits_tile(shape, def->tile_size)) return SB_INVALID_SHAPE;
    kind_bytes += shape ? shape->bytes : 0;
    if (kind_bytes > MAX_KIND_BYTES) return SB_CAPACITY;
  }
  sb_tilemap sizes = {.tile_size = def->tile_size,
                      .columns = def->columns,
                      .rows = def->rows,
                      .kind_count = def->kind_count};
  uint32_t end = lay_out(&sizes, offset + kind_bytes);
  sb_tilemap *made = (sb_tilemap *)sb_tilemap_allocate(def, end);
  if (!made) return SB_CAPACITY;
  sb_shape head = made->heads[0];
  head.bounds.max = sb_xy(def->tile_size.x * def->columns, def->tile_size.y * def->rows);
  head.reach = sb_length(head.bounds.max);
  *made = sizes;
  for (int view = 0; view < SB_TILE_VIEWS; view++) {
    head.tiles = (uint8_t)view;
    made->heads[view] = head;
  }
  made->forms[0] = (sb_tile_form){copy_shape(made, &offset, full), SB_FILL_GAPS};
  for (uint32_t i = 0; i < def->kind_count; i++) {
    sb_tile_kind kind = def->kinds[i];
    uint32_t shape = kind.shape ? copy_shape(made, &offset, kind.shape) : made->forms[0].shape;
    uint32_t fill = (kind.one_way ? SB_FILL_ONE_WAY : SB_FILL_SOLID) |
                    (kind.one_way || kind.shape ? SB_FILL_GAPS : 0);
    made->forms[i + 1] = (sb_tile_form){shape, (uint8_t)fill};
  }
  *map = made->heads;
  if (def->tiles) return sb_tilemap_set_rows(*map, 0, def->rows, def->tiles);
  uint32_t first_square = made->top_level > 0 ? made->levels[1] : end;
  memset(sb_tilemap_at(made, first_square), SB_FILL_GAPS, end - first_square);
  return SB_OK;
}

sb_status sb_tilemap_create(const sb_tilemap_def *def, sb_shape **map) {
  sb_vec size = def->tile_size;
  sb_vec corners[] = {sb_xy(0, 0), sb_xy(size.x, 0), size, sb_xy(0, size.y)};
  sb_shape *full = NULL;
  sb_status status = check_def(def);
  if (status == SB_OK) status = sb_convex_create(&(sb_recipe){0}, corners, 4, 0, &full);
  if (status == SB_OK) status = create_with(def, full, map);
  sb_shape_destroy(full);
  return status;
}

static bool has_cell(const sb_shape *shape, uint32_t column, uint32_t row) {
  const sb_tilemap *map = (const sb_tilemap *)shape;
  return shape->form == SB_FORM_TILEMAP && column < map->columns && row < map->rows;
}

uint16_t sb_tilemap_get(const sb_shape *map, uint32_t column, uint32_t row) {
  const sb_tilemap *grid = (const sb_tilemap *)map;
  return has_cell(map, column, row) ? sb_tilemap_cells(grid)[row * grid->columns + column] : 0;
}

sb_status sb_tilemap_set(sb_shape *map, uint32_t column, uint32_t row, uint16_t tile) {
  sb_tilemap *grid = (sb_tilemap *)map;
  if (!has_cell(map, column, row) || tile > grid->kind_count) return SB_INVALID_ARGUMENT;
  sb_tilemap_cells(grid)[row * grid->columns + column] = tile;
  update_pyramid(grid, column, row, column, row);
  return SB_OK;
}

sb_status sb_tilemap_set_rows(sb_shape *map, uint32_t first_row, uint32_t row_count,
                              const uint16_t *tiles) {
  sb_tilemap *grid = (sb_tilemap *)map;
  if (!has_cell(map, 0, first_row) || row_count > grid->rows - first_row)
    return SB_INVALID_ARGUMENT;
  size_t count = (size_t)row_count * grid->columns;
  if (!are_tiles(tiles, count, grid->kind_count)) return SB_INVALID_ARGUMENT;
  if (count == 0) return SB_OK;
  memmove(sb_tilemap_cells(grid) + (size_t)first_row * grid->columns, tiles, count * sizeof *tiles);
  update_pyramid(grid, 0, first_row, grid->columns - 1, first_row + row_count - 1);
  return SB_OK;
}
