// Finds the tiles in a region: cell by cell in a small one, and otherwise down the pyramid, nearest
// first, so that empty space costs next to nothing.
#include "collide/2d/compound.h"
#include "collide/collide.h"
#include "shape/2d/region.h"
#include "shape/2d/tilemap/tilemap.h"

/// A region of at most this many cells is scanned.
#define MOST_SCANNED 16U

/// The cells from `first` to `last`, inclusive, by axis.
typedef struct block {
  uint32_t first[2], last[2];
} block;

static uint32_t cell_at(double place, uint32_t cells) {
  return place > 0 ? (uint32_t)sb_min(place, cells - 1) : 0;
}

static block cells_under(const sb_tilemap *map, const sb_local_region *region) {
  block cells;
  SB_EACH_AXIS(axis) {
    uint32_t count = axis ? map->rows : map->columns;
    double size = map->tile_size.at[axis] * region->scale;
    double pad = region->half.at[axis] + region->world->distance;
    double way = region->motion.at[axis] * region->world->max_t;
    cells.first[axis] = cell_at((region->centre.at[axis] - pad + sb_min(way, 0)) / size, count);
    cells.last[axis] = cell_at((region->centre.at[axis] + pad + sb_max(way, 0)) / size, count);
  }
  return cells;
}

/// Whether a square and the four beside it are solid, so that it has no exposed edge.
static bool is_buried(const sb_tilemap *map, uint32_t level, uint32_t column, uint32_t row) {
  for (uint32_t i = 0; i < 3; i++) {
    if (sb_tilemap_fill(map, level, column + i - 1, row) != SB_FILL_SOLID) return false;
    if (sb_tilemap_fill(map, level, column, row + i - 1) != SB_FILL_SOLID) return false;
  }
  return true;
}

/// Visits the tiles under the 2 by 2 squares of a level that start at `left` and `top`.
static bool descend(sb_tile_visit *visit, const sb_local_region *region, uint32_t level,
                    uint32_t left, uint32_t top) {
  sb_vec size = sb_scale(visit->map->tile_size, 1U << level);
  sb_waiting stack[4];
  uint32_t height = 0;
  for (uint32_t i = 0; i < 4; i++) {
    uint32_t column = left + i % 2;
    uint32_t row = top + i / 2;
    if (sb_tilemap_fill(visit->map, level, column, row) == SB_FILL_NONE) continue;
    if (region->world->only_surfaces && is_buried(visit->map, level, column, row)) continue;
    sb_vec corner = sb_xy(column * size.x, row * size.y);
    double rank = sb_rank_of(region, (sb_bounds){corner, sb_add(corner, size)});
    if (sb_is_wanted(region, rank)) sb_push_in_order(stack, 0, height++, (sb_waiting){i, rank});
  }
  while (height-- > 0) {
    if (!sb_is_wanted(region, stack[height].rank)) break;
    uint32_t column = left + stack[height].index % 2;
    uint32_t row = top + stack[height].index / 2;
    bool goes_on = level == 0 ? sb_visit_tile(visit, column, row)
                              : descend(visit, region, level - 1, 2 * column, 2 * row);
    if (!goes_on) return false;
  }
  return true;
}

bool sb_visit_tilemap(const sb_placed *placed, const sb_region *region, sb_part_visitor *visit,
                      void *context) {
  sb_local_region local;
  if (!sb_localise(placed, region, &local)) return true;
  const sb_tilemap *map = sb_tilemap_of(placed->shape);
  sb_tile_visit tiles = {map, placed->shape != map->views, sb_part_of(placed), visit, context};
  block cells = cells_under(map, &local);
  uint32_t width = cells.last[0] - cells.first[0] + 1;
  uint32_t height = cells.last[1] - cells.first[1] + 1;
  if (width * height > MOST_SCANNED) {
    // Two squares span any run of cells that is no longer than one.
    uint32_t level = 32 - (uint32_t)__builtin_clz(sb_max_u32(width, height) - 1);
    return descend(&tiles, &local, level, cells.first[0] >> level, cells.first[1] >> level);
  }
  for (uint32_t row = cells.first[1]; row <= cells.last[1]; row++) {
    const uint16_t *line = sb_tilemap_cells(map) + (size_t)row * map->columns;
    for (uint32_t column = cells.first[0]; column <= cells.last[0]; column++) {
      if (line[column] && !sb_visit_tile(&tiles, column, row)) return false;
    }
  }
  return true;
}

typedef struct tile_query {
  const sb_placed *placed;
  uint32_t columns;
  int32_t reported;
  sb_tile_callback *report;
  void *context;
} tile_query;

static bool report_tile(void *context, const sb_part *part) {
  tile_query *query = context;
  if (part->tile != query->reported && sb_shape_meets_part(query->placed, part)) {
    query->reported = part->tile;
    uint32_t tile = (uint32_t)part->tile;
    query->report(query->context, tile % query->columns, tile / query->columns);
  }
  return true;
}

void sb_tilemap_query(const sb_placed *map, const sb_placed *placed, sb_tile_callback *report,
                      void *context) {
  if (map->shape->form != SB_FORM_TILEMAP) return;
  tile_query query = {placed, sb_tilemap_of(map->shape)->columns, SB_NO_TILE, report, context};
  sb_visit_tilemap(map, &(sb_region){.bounds = sb_placed_bounds(placed)}, report_tile, &query);
}
