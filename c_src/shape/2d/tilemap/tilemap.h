// How a tilemap is stored: one block, of this head, each kind's shape in each of its flips, the
// cells, their flips, and a pyramid over them. A tile's parts are those of its kind's shape, placed
// at the tile's corner.
#pragma once

#include "shape/2d/region.h"
#include "shape/2d/tilemap/tile_shape.h"
#include "sweepbox/tilemap.h"

/// Enough for a map of one row.
#define SB_TILE_LEVELS 25

/// What a tile or a square of tiles holds. One that is all solid ground has only the first.
enum { SB_FILL_SOLID = 1, SB_FILL_ONE_WAY = 2, SB_FILL_GAPS = 4 };

typedef struct sb_tile_form {
  /// By flips, the offset of its shape in the block.
  uint32_t shapes[SB_TILE_FLIPPINGS];
  uint8_t fill;
  /// Its kind has a shape, so its cells keep their flips.
  bool can_flip;
} sb_tile_form;

typedef struct sb_tilemap {
  /// By sb_tiles. Each serves as a shape that has only those tiles, and the first is the map.
  sb_shape heads[SB_TILE_VIEWS];
  sb_vec tile_size;
  uint32_t columns, rows, kind_count;
  /// Offsets in the block. Level 0 is the cells. Level n has a byte for each square of 2^n cells a
  /// side, which is its fill.
  uint32_t levels[SB_TILE_LEVELS];
  uint32_t top_level;
  /// The offset of a byte of flips for each cell; or 0 if no kind has a shape.
  uint32_t flips;
  /// By tile. No cell is made of form 0, whose shape is a full tile.
  sb_tile_form forms[];
} sb_tilemap;

SB_INLINE void *sb_tilemap_at(const sb_tilemap *map, uint32_t offset) {
  return (uint8_t *)map + offset;
}

SB_INLINE uint16_t *sb_tilemap_cells(const sb_tilemap *map) {
  return sb_tilemap_at(map, map->levels[0]);
}

SB_INLINE uint8_t sb_tile_flips(const sb_tilemap *map, uint32_t tile) {
  return map->flips ? *(const uint8_t *)sb_tilemap_at(map, map->flips + tile) : 0;
}

/// The map that has a head.
SB_INLINE const sb_tilemap *sb_tilemap_of(const sb_shape *shape) {
  return (const sb_tilemap *)(shape - shape->tiles);
}

SB_INLINE bool sb_tile_is_one_way(const sb_shape *shape, int32_t tile) {
  const sb_tilemap *map = sb_tilemap_of(shape);
  return map->forms[sb_tilemap_cells(map)[tile]].fill & SB_FILL_ONE_WAY;
}

/// What a square of a level holds. There are only gaps outside the map.
uint32_t sb_tilemap_fill(const sb_tilemap *map, uint32_t level, uint32_t column, uint32_t row);

SB_INLINE bool sb_has_one_way_tiles(const sb_shape *shape) {
  if (shape->form != SB_FORM_TILEMAP) return false;
  const sb_tilemap *map = sb_tilemap_of(shape);
  return sb_tilemap_fill(map, map->top_level, 0, 0) & SB_FILL_ONE_WAY;
}
