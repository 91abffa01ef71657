// How a tilemap is stored: one block, of this head, a copy of each kind's shape, the cells and a
// pyramid over them. A tile's parts are those of its kind's shape, placed at the tile's corner.
#pragma once

#include "shape/2d/region.h"
#include "sweepbox/tilemap.h"

/// Enough for a map of one row.
#define SB_TILE_LEVELS 25

typedef struct sb_tile_form {
  /// The offset of its shape in the block.
  uint32_t shape;
  bool is_one_way, is_solid;
} sb_tile_form;

typedef struct sb_tilemap {
  sb_shape head;
  sb_vec tile_size;
  uint32_t columns, rows, kind_count;
  /// Offsets in the block. Level 0 is the cells. Level n has a byte for each square of 2^n cells a
  /// side, which is its sb_fill.
  uint32_t levels[SB_TILE_LEVELS];
  uint32_t top_level;
  /// By tile. No cell is made of form 0, whose shape is a full tile.
  sb_tile_form forms[];
} sb_tilemap;

SB_INLINE void *sb_tilemap_at(const sb_tilemap *map, uint32_t offset) {
  return (uint8_t *)map + offset;
}

SB_INLINE uint16_t *sb_tilemap_cells(const sb_tilemap *map) {
  return sb_tilemap_at(map, map->levels[0]);
}

SB_INLINE bool sb_tile_is_one_way(const sb_shape *shape, int32_t tile) {
  const sb_tilemap *map = (const sb_tilemap *)shape;
  return map->forms[sb_tilemap_cells(map)[tile]].is_one_way;
}

typedef enum sb_fill { SB_FILL_NONE, SB_FILL_SOME, SB_FILL_SOLID } sb_fill;

/// What a square of a level holds. There is nothing outside the map.
sb_fill sb_tilemap_fill(const sb_tilemap *map, uint32_t level, uint32_t column, uint32_t row);
