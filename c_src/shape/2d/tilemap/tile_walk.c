// Finds the tiles in a region: cell by cell in a small one, and otherwise down the pyramid, nearest
// first, so that empty space costs next to nothing.
#include "shape/2d/tilemap/tile_walk.h"

#include "shape/2d/part_tree.h"

/// A region of at most this many cells is scanned.
#define MOST_SCANNED 16U

/// A square of the pyramid. On level 0 it is a cell.
typedef struct square {
  uint32_t level, column, row;
} square;

static sb_bounds bounds_of(const sb_tilemap *map, square at) {
  sb_vec size = sb_scale(map->tile_size, 1U << at.level);
  sb_vec corner = sb_xy(at.column * size.x, at.row * size.y);
  return (sb_bounds){corner, sb_add(corner, size)};
}

/// Whether a fill has any of the tiles that a visit is to.
static bool is_shown(const sb_part_visit *visit, uint32_t fill) {
  static const uint8_t SHOWN[] = {SB_FILL_SOLID | SB_FILL_ONE_WAY, SB_FILL_SOLID, SB_FILL_ONE_WAY};
  return fill & SHOWN[visit->shape->tiles];
}

static bool is_solid(const sb_tilemap *map, square at) {
  return at.level <= map->top_level &&
         sb_tilemap_fill(map, at.level, at.column, at.row) == SB_FILL_SOLID;
}

/// Visits the parts of a cell that is not empty, or of a larger square that is solid.
static bool visit_square(const sb_part_visit *visit, square at) {
  const sb_tilemap *map = sb_tilemap_of(visit->shape);
  while (visit->region->is_coarse &&
         is_solid(map, (square){at.level + 1, at.column / 2, at.row / 2}))
    at = (square){at.level + 1, at.column / 2, at.row / 2};
  uint32_t tile = at.row * map->columns + at.column;
  const sb_tile_form *form = &map->forms[at.level > 0 ? 0 : sb_tilemap_cells(map)[tile]];
  const sb_shape *shape =
      sb_tilemap_at(map, form->shapes[form->can_flip ? sb_tile_flips(map, tile) : 0]);
  sb_part part = visit->whole;
  sb_vec corner = sb_scale(bounds_of(map, at).min, part.scale);
  part.position = sb_add(part.position, sb_rotate(part.rotation, corner));
  part.scale *= 1U << at.level;
  part.tile = at.level > 0 ? SB_NO_TILE : (int32_t)tile;
  if (sb_is_compound(shape)) {
    sb_part_visit within = {shape, part, visit->region, visit->visit, .context = visit->context};
    return sb_visit_part_tree(&within);
  }
  part.vertices = sb_shape_vertices(shape);
  part.normals = part.vertices + shape->vertex_count;
  part.count = shape->vertex_count;
  part.radius = shape->radius * part.scale;
  return visit->visit(visit->context, &part);
}

static square quarter(square first, uint32_t lane) {
  return (square){first.level, first.column + lane % 2, first.row + lane / 2};
}

static bool descend(const sb_part_visit *visit, square first);

static bool visit_quarter(const sb_part_visit *visit, const void *first, uint32_t lane) {
  square at = quarter(*(const square *)first, lane);
  if (at.level == 0 || (visit->region->is_coarse && is_solid(sb_tilemap_of(visit->shape), at)))
    return visit_square(visit, at);
  return descend(visit, (square){at.level - 1, 2 * at.column, 2 * at.row});
}

/// Visits what is under the 2 by 2 squares that start at `first`, as a tree of one node.
static bool descend(const sb_part_visit *visit, square first) {
  const sb_tilemap *map = sb_tilemap_of(visit->shape);
  v128_t node[1 + 4];
  sb_tree tree = {node, 1, 1};
  for (uint32_t lane = 0; lane < SB_LANES; lane++) {
    square at = quarter(first, lane);
    bool is_empty = !is_shown(visit, sb_tilemap_fill(map, at.level, at.column, at.row));
    float row[4];
    if (!is_empty) sb_bounds_to_row(bounds_of(map, at), sb_xy(0, 0), row);
    sb_tree_set_row(2, &tree, lane, is_empty ? NULL : row);
    *sb_tree_child(2, &tree, lane) = lane;
  }
  return sb_walk_region(visit, &tree, visit_quarter, &first);
}

static uint32_t cell_at(double place, double size, uint32_t cells) {
  return place > 0 ? (uint32_t)sb_min(place / size, cells - 1) : 0;
}

bool sb_visit_tilemap(sb_part_visit *visit) {
  if (!sb_localise(visit)) return true;
  const sb_tilemap *map = sb_tilemap_of(visit->shape);
  sb_bounds area = sb_bounds_sweep(visit->bounds, sb_scale(visit->motion, visit->region->max_t));
  area = sb_bounds_grow(area, visit->region->distance / visit->whole.scale);
  uint32_t left = cell_at(area.min.x, map->tile_size.x, map->columns);
  uint32_t top = cell_at(area.min.y, map->tile_size.y, map->rows);
  uint32_t width = cell_at(area.max.x, map->tile_size.x, map->columns) - left + 1;
  uint32_t height = cell_at(area.max.y, map->tile_size.y, map->rows) - top + 1;
  if (width * height > MOST_SCANNED) {
    // Two squares span any run of cells that is no longer than one.
    uint32_t level = 32 - (uint32_t)__builtin_clz(sb_max_u32(width, height) - 1);
    return descend(visit, (square){level, left >> level, top >> level});
  }
  for (uint32_t row = top; row < top + height; row++) {
    const uint16_t *line = sb_tilemap_cells(map) + (size_t)row * map->columns;
    for (uint32_t column = left; column < left + width; column++) {
      if (line[column] && is_shown(visit, map->forms[line[column]].fill) &&
          !visit_square(visit, (square){0, column, row}))
        return false;
    }
  }
  return true;
}
