// Makes and edits tilemaps.
#include "shape/2d/tilemap/tilemap.h"

#include <stdlib.h>
#include <string.h>

#include "base/list.h"
#include "shape/2d/tilemap/tile_recipe.h"

/// The shapes of all kinds together. It keeps every offset well within 32 bits.
#define MAX_KIND_BYTES (1U << 30)
/// A diagonal flip stretches a shape by the ratio of a tile's sides, which must not overflow.
#define MAX_ASPECT 1e100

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

static bool are_tiles(const uint16_t *tiles, const uint8_t *flips, size_t count,
                      uint32_t kind_count) {
  for (size_t i = 0; i < count; i++) {
    if (tiles[i] > kind_count || (flips && flips[i] >= SB_TILE_FLIPPINGS)) return false;
  }
  return true;
}

static sb_status check_def(const sb_tilemap_def *def) {
  uint64_t cells = (uint64_t)def->columns * def->rows;
  if (cells > SB_MAX_TILES || def->kind_count > SB_MAX_TILE_KINDS) return SB_CAPACITY;
  sb_vec size = def->tile_size;
  bool fits = size.x * def->columns <= SB_MAX_EXTENT && size.y * def->rows <= SB_MAX_EXTENT;
  if (cells == 0 || !(size.x > 0 && size.y > 0 && fits)) return SB_INVALID_ARGUMENT;
  bool is_valid = !def->tiles || are_tiles(def->tiles, NULL, (size_t)cells, def->kind_count);
  return is_valid ? SB_OK : SB_INVALID_ARGUMENT;
}

/// Fills in the rest of a head that has its sizes. The cells go at `offset`. Returns the end.
static uint32_t lay_out(sb_tilemap *head, uint32_t offset, bool has_flips) {
  uint32_t cells = head->columns * head->rows;
  head->levels[0] = offset;
  offset += cells * (uint32_t)sizeof(uint16_t);
  head->flips = has_flips ? offset : 0;
  offset += has_flips ? cells : 0;
  while ((sb_max_u32(head->columns, head->rows) - 1) >> head->top_level) {
    uint32_t level = ++head->top_level;
    head->levels[level] = offset;
    offset += squares_across(head->columns, level) * squares_across(head->rows, level);
  }
  return offset;
}

/// What comes between a map's head and its cells, while it is being made.
typedef struct palette {
  sb_tile_form *forms;
  /// The bytes of the shapes, and the offset in the map at which they will start.
  sb_list shapes;
  uint32_t start;
  bool has_flips;
} palette;

/// Copies a shape into the palette, gives its offset in the map, and destroys it.
static sb_status keep_shape(palette *own, sb_shape *shape, uint32_t *offset) {
  sb_list *shapes = &own->shapes;
  uint32_t end = shapes->count + shape->bytes;
  bool has_room = end <= MAX_KIND_BYTES && sb_list_reserve(shapes, 1, end);
  if (has_room) {
    memcpy((uint8_t *)shapes->items + shapes->count, shape, shape->bytes);
    *offset = own->start + shapes->count;
    shapes->count = end;
  }
  sb_shape_destroy(shape);
  return has_room ? SB_OK : SB_CAPACITY;
}

static bool fills_tile(const sb_shape *shape, sb_vec size) {
  return shape->form == SB_FORM_BOX && sb_max_norm(shape->bounds.min) == 0 &&
         sb_same_point(shape->bounds.max, size);
}

static sb_status add_form(palette *own, sb_tile_kind kind, sb_vec size, sb_tile_form *form) {
  if (kind.shape && (kind.shape->form == SB_FORM_TILEMAP || kind.shape->to_mirror < 0))
    return SB_INVALID_SHAPE;
  if (kind.shape && sb_max_norm(size) > MAX_ASPECT * sb_min(size.x, size.y))
    return SB_INVALID_ARGUMENT;
  *form = own->forms[0];
  form->fill = kind.one_way ? SB_FILL_ONE_WAY | SB_FILL_GAPS : SB_FILL_SOLID;
  form->can_flip = kind.shape;
  own->has_flips |= form->can_flip;
  sb_status status = SB_OK;
  for (uint32_t flips = 0; kind.shape && status == SB_OK && flips < SB_TILE_FLIPPINGS; flips++) {
    sb_shape *fitted;
    status = sb_fit_to_tile(kind.shape, size, flips, &fitted);
    if (status != SB_OK) break;
    if (!fitted || (flips == 0 && fills_tile(fitted, size))) {
      if (!fitted) form->fill = SB_FILL_GAPS;
      sb_shape_destroy(fitted);
      break;
    }
    form->fill |= SB_FILL_GAPS;
    status = keep_shape(own, fitted, &form->shapes[flips]);
  }
  return status;
}

static sb_status fill_palette(palette *own, const sb_tilemap_def *def) {
  sb_vec size = def->tile_size;
  sb_vec corners[] = {sb_xy(0, 0), sb_xy(size.x, 0), size, sb_xy(0, size.y)};
  sb_shape *full;
  sb_tile_form *empty = own->forms;
  sb_status status = sb_convex_create(&(sb_recipe){0}, (sb_ring){corners, NULL, 4}, 0, &full);
  if (status == SB_OK) status = keep_shape(own, full, empty->shapes);
  for (uint32_t flips = 1; flips < SB_TILE_FLIPPINGS; flips++) empty->shapes[flips] = own->start;
  empty->fill = SB_FILL_GAPS;
  for (uint32_t i = 0; status == SB_OK && i < def->kind_count; i++)
    status = add_form(own, def->kinds[i], size, &own->forms[i + 1]);
  return status;
}

static sb_status create_with(const sb_tilemap_def *def, const palette *own, sb_shape **map) {
  sb_tilemap sizes = {.tile_size = def->tile_size,
                      .columns = def->columns,
                      .rows = def->rows,
                      .kind_count = def->kind_count};
  uint32_t end = lay_out(&sizes, own->start + own->shapes.count, own->has_flips);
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
  memcpy(made->forms, own->forms, sizeof(sb_tile_form) * (def->kind_count + 1));
  memcpy(sb_tilemap_at(made, own->start), own->shapes.items, own->shapes.count);
  *map = made->heads;
  if (def->tiles) return sb_tilemap_set_rows(*map, 0, def->rows, def->tiles, NULL);
  uint32_t first_square = made->top_level > 0 ? made->levels[1] : end;
  memset(sb_tilemap_at(made, first_square), SB_FILL_GAPS, end - first_square);
  return SB_OK;
}

sb_status sb_tilemap_create(const sb_tilemap_def *def, sb_shape **map) {
  sb_status status = check_def(def);
  if (status != SB_OK) return status;
  size_t form_bytes = sizeof(sb_tile_form) * (def->kind_count + 1);
  palette own = {calloc(1, form_bytes), .start = (sizeof(sb_tilemap) + form_bytes + 7) & ~7U};
  status = own.forms ? fill_palette(&own, def) : SB_CAPACITY;
  if (status == SB_OK) status = create_with(def, &own, map);
  free(own.forms);
  free(own.shapes.items);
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

uint8_t sb_tilemap_get_flips(const sb_shape *map, uint32_t column, uint32_t row) {
  const sb_tilemap *grid = (const sb_tilemap *)map;
  return has_cell(map, column, row) ? sb_tile_flips(grid, row * grid->columns + column) : 0;
}

/// Writes a run of cells that have been checked. `flips` may be NULL.
static void write_cells(sb_tilemap *map, size_t first, size_t count, const uint16_t *tiles,
                        const uint8_t *flips) {
  uint8_t *own = sb_tilemap_at(map, map->flips);
  for (size_t i = 0; map->flips && i < count; i++)
    own[first + i] = flips && map->forms[tiles[i]].can_flip ? flips[i] : 0;
  memmove(sb_tilemap_cells(map) + first, tiles, count * sizeof *tiles);
}

sb_status sb_tilemap_set(sb_shape *map, uint32_t column, uint32_t row, uint16_t tile) {
  return sb_tilemap_set_flipped(map, column, row, tile, 0);
}

sb_status sb_tilemap_set_flipped(sb_shape *map, uint32_t column, uint32_t row, uint16_t tile,
                                 uint8_t flips) {
  sb_tilemap *grid = (sb_tilemap *)map;
  if (!has_cell(map, column, row) || !are_tiles(&tile, &flips, 1, grid->kind_count))
    return SB_INVALID_ARGUMENT;
  write_cells(grid, (size_t)row * grid->columns + column, 1, &tile, &flips);
  update_pyramid(grid, column, row, column, row);
  return SB_OK;
}

sb_status sb_tilemap_set_rows(sb_shape *map, uint32_t first_row, uint32_t row_count,
                              const uint16_t *tiles, const uint8_t *flips) {
  sb_tilemap *grid = (sb_tilemap *)map;
  if (!has_cell(map, 0, first_row) || row_count > grid->rows - first_row)
    return SB_INVALID_ARGUMENT;
  size_t count = (size_t)row_count * grid->columns;
  if (!are_tiles(tiles, flips, count, grid->kind_count)) return SB_INVALID_ARGUMENT;
  if (count == 0) return SB_OK;
  write_cells(grid, (size_t)first_row * grid->columns, count, tiles, flips);
  update_pyramid(grid, 0, first_row, grid->columns - 1, first_row + row_count - 1);
  return SB_OK;
}
