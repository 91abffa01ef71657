// Makes and edits tilemaps.
#include "shape/2d/tilemap/tilemap.h"

#include <stdlib.h>
#include <string.h>

/// The pieces of all kinds together. It keeps every offset well within 32 bits.
#define MAX_PIECE_BYTES (1U << 28)

static uint32_t squares_across(uint32_t cells, uint32_t level) {
  return ((cells - 1) >> level) + 1;
}

static uint8_t *square_at(const sb_tilemap *map, uint32_t level, uint32_t column, uint32_t row) {
  return sb_tilemap_at(map,
                       map->levels[level] + row * squares_across(map->columns, level) + column);
}

sb_fill sb_tilemap_fill(const sb_tilemap *map, uint32_t level, uint32_t column, uint32_t row) {
  if (column > (map->columns - 1) >> level || row > (map->rows - 1) >> level) return SB_FILL_NONE;
  if (level > 0) return *square_at(map, level, column, row);
  uint16_t tile = sb_tilemap_cells(map)[row * map->columns + column];
  if (map->forms[tile].is_full && !map->forms[tile].one_way) return SB_FILL_SOLID;
  return tile ? SB_FILL_SOME : SB_FILL_NONE;
}

/// Works out a square from the four beneath it.
static void update_square(sb_tilemap *map, uint32_t level, uint32_t column, uint32_t row) {
  sb_fill fill = sb_tilemap_fill(map, level - 1, 2 * column, 2 * row);
  for (uint32_t i = 1; i < 4 && fill != SB_FILL_SOME; i++) {
    if (sb_tilemap_fill(map, level - 1, 2 * column + i % 2, 2 * row + i / 2) != fill)
      fill = SB_FILL_SOME;
  }
  *square_at(map, level, column, row) = (uint8_t)fill;
}

void sb_tilemap_index(sb_tilemap *map) {
  for (uint32_t level = 1; level <= map->top_level; level++) {
    for (uint32_t row = 0; row < squares_across(map->rows, level); row++) {
      for (uint32_t column = 0; column < squares_across(map->columns, level); column++) {
        update_square(map, level, column, row);
      }
    }
  }
}

static sb_status check_def(const sb_tilemap_def *def) {
  uint64_t cells = (uint64_t)def->columns * def->rows;
  if (cells > SB_MAX_TILES || def->kind_count > SB_MAX_TILE_KINDS) return SB_CAPACITY;
  sb_vec size = def->tile_size;
  bool fits = size.x * def->columns <= SB_MAX_EXTENT && size.y * def->rows <= SB_MAX_EXTENT;
  if (cells == 0 || !(size.x > 0 && size.y > 0 && fits)) return SB_INVALID_ARGUMENT;
  for (uint32_t i = 0; def->tiles && i < cells; i++) {
    if (def->tiles[i] > def->kind_count) return SB_INVALID_ARGUMENT;
  }
  return SB_OK;
}

/// Fills in the rest of a head that has its sizes. The cells go at `offset`.
static void lay_out(sb_tilemap *head, uint32_t offset) {
  head->levels[0] = offset;
  offset += head->columns * head->rows * (uint32_t)sizeof(uint16_t);
  while ((sb_max_u32(head->columns, head->rows) - 1) >> head->top_level) {
    uint32_t level = ++head->top_level;
    head->levels[level] = offset;
    offset += squares_across(head->columns, level) * squares_across(head->rows, level);
  }
  sb_vec extent = sb_xy(head->tile_size.x * head->columns, head->tile_size.y * head->rows);
  for (uint32_t view = 0; view < 2; view++) {
    head->views[view] = (sb_shape){.bytes = offset,
                                   .kind = SB_SHAPE_TILEMAP,
                                   .part_count = view,
                                   .reach = sb_length(extent),
                                   .bounds.max = extent};
  }
}

sb_status sb_tilemap_create(const sb_tilemap_def *def, sb_shape **map) {
  sb_status status = check_def(def);
  if (status != SB_OK) return status;
  uint32_t offset = (sizeof(sb_tilemap) + sizeof(sb_tile_form) * (def->kind_count + 1) + 7) & ~7U;
  size_t piece_bytes = 0;
  for (uint32_t i = 0; i < def->kind_count; i++) {
    size_t bytes = sb_cut_tile_kind(def->kinds[i].shape, def->tile_size, NULL);
    if (bytes == 0) return SB_INVALID_SHAPE;
    piece_bytes += bytes;
    if (piece_bytes > MAX_PIECE_BYTES) return SB_CAPACITY;
  }

  sb_tilemap head = {.tile_size = def->tile_size,
                     .columns = def->columns,
                     .rows = def->rows,
                     .kind_count = def->kind_count};
  lay_out(&head, offset + (uint32_t)piece_bytes);
  sb_tilemap *made = calloc(1, head.views[0].bytes);
  if (!made) return SB_CAPACITY;
  *made = head;
  for (uint32_t i = 0; i < def->kind_count; i++) {
    sb_tile_kind kind = def->kinds[i];
    uint32_t begin = offset;
    offset += (uint32_t)sb_cut_tile_kind(kind.shape, def->tile_size, sb_tilemap_at(made, begin));
    made->forms[i + 1] = (sb_tile_form){begin, offset, kind.one_way, !kind.shape};
  }
  if (def->tiles) {
    memcpy(sb_tilemap_cells(made), def->tiles, sizeof(uint16_t) * def->columns * def->rows);
    sb_tilemap_index(made);
  }
  *map = made->views;
  return SB_OK;
}

static bool has_cell(const sb_shape *shape, uint32_t column, uint32_t row) {
  const sb_tilemap *map = (const sb_tilemap *)shape;
  return shape->kind == SB_SHAPE_TILEMAP && column < map->columns && row < map->rows;
}

uint16_t sb_tilemap_get(const sb_shape *map, uint32_t column, uint32_t row) {
  const sb_tilemap *grid = (const sb_tilemap *)map;
  return has_cell(map, column, row) ? sb_tilemap_cells(grid)[row * grid->columns + column] : 0;
}

sb_status sb_tilemap_set(sb_shape *map, uint32_t column, uint32_t row, uint16_t tile) {
  sb_tilemap *grid = (sb_tilemap *)map;
  if (!has_cell(map, column, row) || tile > grid->kind_count) return SB_INVALID_ARGUMENT;
  sb_tilemap_cells(grid)[row * grid->columns + column] = tile;
  for (uint32_t level = 1; level <= grid->top_level; level++) {
    update_square(grid, level, column >> level, row >> level);
  }
  return SB_OK;
}
