// Exports for js/world/tilemap.js, which checks the arguments.
#include "shape/2d/tilemap/tilemap.h"

#include "world/queries.h"

_Static_assert(sizeof(sb_tile_kind) == 2 * sizeof(void *), "KIND_WORDS");

SB_EXPORT(tilemap_fits) bool tilemap_fits(const sb_shape *shape, double tile_size) {
  return sb_cut_tile_kind(shape, sb_xy(tile_size, tile_size), NULL) > 0;
}

/// An empty map, or NULL if memory ran out.
SB_EXPORT(tilemap_create)
sb_shape *tilemap_create(uint32_t columns, uint32_t rows, double tile_size,
                         const sb_tile_kind *kinds, uint32_t kind_count) {
  sb_shape *map = NULL;
  sb_tilemap_def def = {columns, rows, sb_xy(tile_size, tile_size), NULL, kinds, kind_count};
  sb_tilemap_create(&def, &map);
  return map;
}

/// JS fills these in, and then calls tilemap_index.
SB_EXPORT(tilemap_cells) uint16_t *tilemap_cells(const sb_tilemap *map) {
  return sb_tilemap_cells(map);
}

SB_EXPORT(tilemap_index) void tilemap_index(sb_tilemap *map) {
  sb_tilemap_index(map);
}

SB_EXPORT(tilemap_set)
void tilemap_set(sb_shape *map, uint32_t column, uint32_t row, uint16_t tile) {
  sb_tilemap_set(map, column, row, tile);
}

typedef struct listing {
  sb_list *found;
  uint32_t columns;
  bool has_failed;
} listing;

static void list_tile(void *context, uint32_t column, uint32_t row) {
  listing *list = context;
  uint32_t *tile = list->has_failed ? NULL : sb_list_push(list->found, sizeof *tile);
  if (tile) *tile = row * list->columns + column;
  list->has_failed = !tile;
}

/// As the queries of a world, but `found` gets tiles and not bodies.
SB_EXPORT(tilemap_query)
int32_t tilemap_query(sb_world *world, uint32_t body, const sb_placed *placed) {
  const sb_placed *map = &world->bodies[body].placed;
  listing list = {&world->found, sb_tilemap_of(map->shape)->columns, false};
  world->found.count = 0;
  sb_tilemap_query(map, placed, list_tile, &list);
  return list.has_failed ? SB_QUERY_FAILED : (int32_t)world->found.count;
}
