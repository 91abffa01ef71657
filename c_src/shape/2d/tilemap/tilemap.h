// How a tilemap is stored: one block, of this head, the kinds, the cells and a pyramid over them.
#ifndef SB_SHAPE_2D_TILEMAP_TILEMAP_H
#define SB_SHAPE_2D_TILEMAP_TILEMAP_H

#include "shape/2d/part.h"
#include "sweepbox/tilemap.h"

/// Enough for a map of one row.
#define SB_TILE_LEVELS 25

/// A tile's sides are numbered `2 * axis` for the low one and `2 * axis + 1` for the high one.
#define SB_NO_SIDE 4U

/// A convex part of a kind of tile. Its vertices run from 0 to 1 across the tile, so that
/// neighbours work out the very same coordinates for the border that they share.
typedef struct sb_tile_piece {
  uint32_t count, hidden;
  /// The side of the tile that each edge lies on, or SB_NO_SIDE.
  uint8_t sides[SB_SCAN_LIMIT];
  /// `count` vertices, and then their normals.
  sb_vec points[];
} sb_tile_piece;

typedef struct sb_tile_form {
  /// The offsets in the block of its first piece, and of the end of its last.
  uint32_t begin, end;
  bool one_way, is_full;
} sb_tile_form;

typedef struct sb_tilemap {
  /// The map, and the same without its one-way tiles. `part_count` is each one's index here.
  sb_shape views[2];
  sb_vec tile_size;
  uint32_t columns, rows, kind_count;
  /// Offsets in the block. Level 0 is the cells. Level n has a byte for each square of 2^n cells a
  /// side, which is its sb_fill.
  uint32_t levels[SB_TILE_LEVELS];
  uint32_t top_level;
  /// By tile. Form 0 has no pieces.
  sb_tile_form forms[];
} sb_tilemap;

SB_INLINE const sb_tilemap *sb_tilemap_of(const sb_shape *view) {
  return (const sb_tilemap *)(view - view->part_count);
}

/// A map less its one-way tiles, which push nothing.
SB_INLINE const sb_shape *sb_solid_tiles(const sb_shape *map) {
  return &sb_tilemap_of(map)->views[1];
}

SB_INLINE void *sb_tilemap_at(const sb_tilemap *map, uint32_t offset) {
  return (uint8_t *)map + offset;
}

SB_INLINE uint16_t *sb_tilemap_cells(const sb_tilemap *map) {
  return sb_tilemap_at(map, map->levels[0]);
}

SB_INLINE uint32_t sb_tile_piece_bytes(uint32_t count) {
  return (uint32_t)(sizeof(sb_tile_piece) + sizeof(sb_vec[2]) * count);
}

SB_INLINE bool sb_tile_is_one_way(const sb_shape *shape, int32_t tile) {
  const sb_tilemap *map = sb_tilemap_of(shape);
  return map->forms[sb_tilemap_cells(map)[tile]].one_way;
}

typedef enum sb_fill { SB_FILL_NONE, SB_FILL_SOME, SB_FILL_SOLID } sb_fill;

/// What a square of a level holds. There is nothing outside the map.
sb_fill sb_tilemap_fill(const sb_tilemap *map, uint32_t level, uint32_t column, uint32_t row);

/// sb_shape_allocate for a tilemap, and sb_shape_create.
sb_shape *sb_tilemap_allocate(const sb_tilemap_def *def, size_t bytes);
sb_status sb_tilemap_from_recipe(const sb_recipe *recipe, sb_shape **map);

/// Writes a kind's pieces, unless `pieces` is NULL, and returns their size. 0 for an unfit shape.
size_t sb_cut_tile_kind(const sb_shape *shape, sb_vec tile_size, void *pieces);

/// A visit to the parts of a placed map.
typedef struct sb_tile_visit {
  const sb_tilemap *map;
  bool skips_one_way;
  /// The placing of every part.
  sb_part part;
  sb_part_visitor *visit;
  void *context;
} sb_tile_visit;

/// Visits the parts in one cell, with the edges that its neighbours cover hidden.
bool sb_visit_tile(sb_tile_visit *visit, uint32_t column, uint32_t row);

/// sb_visit_parts, for a tilemap. The parts of one tile come together, and skin follows the
/// part that it lies on.
bool sb_visit_tilemap(const sb_placed *placed, const sb_region *region, sb_part_visitor *visit,
                      void *context);

#endif
