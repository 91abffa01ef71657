// Tilemaps: grids of tiles that act as one shape, with no seams inside it. 2D only.
//
//   sb_tile_kind kinds[] = {{0}, {.one_way = true}, {.shape = ramp}}; // Tiles 1, 2 and 3.
//   sb_tilemap_def def = {.columns = 64, .rows = 16, .tile_size = {{32, 32}},
//                         .tiles = tiles, .kinds = kinds, .kind_count = 3};
//   sb_shape *map;
//   sb_tilemap_create(&def, &map);
//   sb_world_add(world, &(sb_body_def){.shape = map, .flags = SB_STATIC}, &id);
//
// A tilemap is an sb_shape whose origin is its minimum corner, and the only kind that can be
// edited. Give it to a static body, and free it with sb_shape_destroy. It takes 2.4 bytes a tile,
// and one more if any kind has a shape. Contacts and hits name the tile as `row * columns +
// column`.
//
// Its sb_recipe makes an empty map. The numbers are the columns, the rows and a tile's width and
// height, and then for each kind: 1 if it is one-way or else 0, the sb_shape_kind of its shape or
// else 0, the count of that shape's numbers, and those numbers.
#ifndef SWEEPBOX_TILEMAP_H
#define SWEEPBOX_TILEMAP_H

#include "sweepbox/shapes.h"
#include "sweepbox/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The most tiles in a map: 4096 by 4096, or any other shape of that area.
#define SB_MAX_TILES 16777216U
#define SB_MAX_TILE_KINDS 65535U

/// Zeroed, it is a solid tile.
typedef struct sb_tile_kind {
  /// Any shape but a tilemap, with its origin at the tile's minimum corner. NULL fills the tile.
  /// It is copied, and what sticks out of the tile is cut off. A round part that is cut becomes a
  /// polygon, as exact as an ellipse is.
  const sb_shape *shape;
  /// As SB_ONE_WAY is for a body: it has contacts and queries find it, but it blocks only the
  /// mover, and only from above.
  bool one_way;
} sb_tile_kind;

/// These mirror a tile's shape within its tile, as Tiled's flags do. The first comes first: it
/// swaps x and y, and stretches the shape to fit a tile that is not square.
typedef enum sb_tile_flip {
  SB_TILE_FLIP_DIAGONAL = 1,
  SB_TILE_FLIP_Y = 2,
  SB_TILE_FLIP_X = 4,
} sb_tile_flip;

typedef struct sb_tilemap_def {
  uint32_t columns, rows;
  /// The width and height of a tile, each above 0.
  sb_vec tile_size;
  /// Row by row: 0 is empty, and n is `kinds[n - 1]`. They are copied. NULL leaves the map empty.
  const uint16_t *tiles;
  const sb_tile_kind *kinds;
  uint32_t kind_count;
} sb_tilemap_def;

/// Fails with SB_INVALID_ARGUMENT for a size or tile that is out of range, SB_INVALID_SHAPE
/// for a kind that is a tilemap, and SB_CAPACITY past a limit or if memory ran out.
sb_status sb_tilemap_create(const sb_tilemap_def *def, sb_shape **map);

/// The tile in a cell; 0 outside the map.
uint16_t sb_tilemap_get(const sb_shape *map, uint32_t column, uint32_t row);

/// Its flips. Only a tile whose kind has a shape keeps any.
uint8_t sb_tilemap_get_flips(const sb_shape *map, uint32_t column, uint32_t row);

/// Every later step, query and move sees the change. Fails with SB_INVALID_ARGUMENT outside the
/// map, or for a tile above its `kind_count`.
sb_status sb_tilemap_set(sb_shape *map, uint32_t column, uint32_t row, uint16_t tile);

/// The same for a tile with any of sb_tile_flip.
sb_status sb_tilemap_set_flipped(sb_shape *map, uint32_t column, uint32_t row, uint16_t tile,
                                 uint8_t flips);

/// Sets whole rows, from `first_row` on, much faster than tile by tile. It fails likewise. `flips`
/// is NULL, or has those of each tile.
sb_status sb_tilemap_set_rows(sb_shape *map, uint32_t first_row, uint32_t row_count,
                              const uint16_t *tiles, const uint8_t *flips);

/// A world cannot see edits coming, so each step works out every contact with a map in full, and
/// tests idle bodies again. This spares it both, on your promise to call sb_world_before_tile_edit.
void sb_world_trust_tilemaps(sb_world *world);

/// Call it before you change any tiles of a body's map, other than to go with a restore.
sb_status sb_world_before_tile_edit(sb_world *world, sb_body_id map);

typedef void sb_tile_callback(void *context, uint32_t column, uint32_t row);

/// Reports, once each and in no set order, the tiles of a placed map that `placed` overlaps or
/// touches. The callback must not edit the map.
void sb_tilemap_query(const sb_placed *map, const sb_placed *placed, sb_tile_callback *report,
                      void *context);

/// The same as a query of a world, for a body that is a tilemap. The indices of sb_world_results
/// are the tiles, in rising order.
sb_status sb_world_query_tiles(sb_world *world, sb_body_id map, const sb_placed *placed,
                               uint32_t *count);

#ifdef __cplusplus
}
#endif

#endif
