// Cuts a kind of tile into pieces, and turns the pieces in a cell into parts.
#include "shape/2d/tilemap/tilemap.h"

/// A vertex is on its tile's border if it is this near, as a share of the tile.
#define BORDER_TOLERANCE 0x1p-44

typedef struct cutter {
  sb_vec tile_size;
  uint8_t *pieces;
  size_t bytes;
} cutter;

static sb_vec across_tile(sb_vec vertex, sb_vec tile_size) {
  SB_EACH_AXIS(axis) {
    double share = vertex.at[axis] / tile_size.at[axis];
    vertex.at[axis] = share < BORDER_TOLERANCE ? 0 : share > 1 - BORDER_TOLERANCE ? 1 : share;
  }
  return vertex;
}

static uint8_t side_of(sb_vec from, sb_vec to, sb_vec normal) {
  SB_EACH_AXIS(axis) {
    bool is_high = normal.at[axis] > 0;
    if (from.at[axis] == is_high && to.at[axis] == is_high) return (uint8_t)(2 * axis + is_high);
  }
  return SB_NO_SIDE;
}

/// Adds the piece made of a part's vertex 0 and its vertices from `first` to `last`.
static void add_piece(cutter *cut, const sb_part *part, uint32_t first, uint32_t last) {
  uint32_t count = last + 2 - first;
  size_t offset = cut->bytes;
  cut->bytes += sb_tile_piece_bytes(count);
  if (!cut->pieces) return;
  sb_tile_piece *piece = (sb_tile_piece *)(cut->pieces + offset);
  sb_vec *vertices = piece->points;
  sb_vec *normals = vertices + count;
  piece->count = count;
  piece->hidden = part->hidden;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t source = i == 0 ? 0 : first + i - 1;
    vertices[i] = across_tile(part->vertices[source], cut->tile_size);
    normals[i] = part->normals[source];
  }
  if (first > 1) {
    normals[0] = sb_edge_normal(part->vertices[0], part->vertices[first]);
    piece->hidden |= 1;
  }
  if (last + 1 < part->count) {
    normals[count - 1] = sb_edge_normal(part->vertices[last], part->vertices[0]);
    piece->hidden |= 1U << (count - 1);
  }
  // A line covers nothing.
  for (uint32_t i = 0; i < count; i++) {
    piece->sides[i] =
        count < 3 ? SB_NO_SIDE : side_of(vertices[i], vertices[sb_next(i, count)], normals[i]);
  }
}

/// A part with too many vertices for a compound becomes a fan of pieces.
static bool cut_part(void *context, const sb_part *part) {
  uint32_t first = 1;
  do {
    uint32_t last = sb_min_u32(first + SB_SCAN_LIMIT - 2, part->count - 1);
    add_piece(context, part, first, last);
    first = last;
  } while (first + 1 < part->count);
  return true;
}

size_t sb_cut_tile_kind(const sb_shape *shape, sb_vec tile_size, void *pieces) {
  cutter cut = {tile_size, pieces, 0};
  if (!shape) {
    sb_vec corners[] = {{{0, 0}}, {{tile_size.x, 0}}, tile_size, {{0, tile_size.y}}};
    static const sb_vec normals[] = {{{0, -1}}, {{1, 0}}, {{0, 1}}, {{-1, 0}}};
    cut_part(&cut, &(sb_part){.vertices = corners, .normals = normals, .count = 4});
    return cut.bytes;
  }
  if (shape->radius > 0 || shape->form == SB_FORM_TILEMAP) return 0;
  SB_EACH_AXIS(axis) {
    double spare = tile_size.at[axis] * BORDER_TOLERANCE;
    if (shape->bounds.min.at[axis] < -spare) return 0;
    if (shape->bounds.max.at[axis] > tile_size.at[axis] + spare) return 0;
  }
  sb_placed placed = {.shape = shape, .rotation.cos = 1, .scale = 1};
  sb_visit_parts(&placed, &(sb_region){.bounds = shape->bounds}, cut_part, &cut);
  return cut.bytes;
}

/// A stretch of one side of a tile, from 0 to 1.
typedef struct span {
  double low, high;
} span;

static span span_of(const sb_tile_piece *piece, uint32_t edge) {
  int along = piece->sides[edge] < 2;
  double from = piece->points[edge].at[along];
  double to = piece->points[sb_next(edge, piece->count)].at[along];
  return (span){sb_min(from, to), sb_max(from, to)};
}

/// The first stretch of `rest` that a form leaves bare on one of its sides. It may be empty.
static span first_bare(const sb_tilemap *map, const sb_tile_form *form, uint32_t side, span rest) {
  span bare = rest;
  for (uint32_t at = form->begin; at < form->end;) {
    const sb_tile_piece *piece = sb_tilemap_at(map, at);
    at += sb_tile_piece_bytes(piece->count);
    for (uint32_t edge = 0; edge < piece->count; edge++) {
      if (piece->sides[edge] != side) continue;
      span cover = span_of(piece, edge);
      if (cover.high <= bare.low) continue;
      if (cover.low > bare.low + BORDER_TOLERANCE) {
        bare.high = sb_min(bare.high, cover.low);
      } else {
        // The pieces are in no order, so those passed over may matter now.
        bare = (span){cover.high, rest.high};
        at = form->begin;
      }
    }
  }
  return bare;
}

static bool is_empty(span stretch) {
  return stretch.high <= stretch.low + BORDER_TOLERANCE;
}

/// A cell, and the forms that may cover each of its sides.
typedef struct cell {
  sb_vec corner;
  const sb_tile_form *neighbours[4];
} cell;

static sb_vec place_in(const sb_tilemap *map, const cell *in, sb_vec point) {
  SB_EACH_AXIS(axis) {
    point.at[axis] = (in->corner.at[axis] + point.at[axis]) * map->tile_size.at[axis];
  }
  return point;
}

/// Visits, as skin, the stretches that show of an edge that is covered in part.
static bool visit_stretches(sb_tile_visit *visit, const cell *in, const sb_tile_piece *piece,
                            uint32_t edge) {
  uint32_t side = piece->sides[edge];
  int along = side < 2;
  sb_vec normal = piece->points[piece->count + edge];
  sb_vec normals[] = {normal, sb_negate(normal)};
  bool rises = sb_left(normal).at[along] > 0;
  for (span rest = span_of(piece, edge);;) {
    span bare = first_bare(visit->map, in->neighbours[side], side ^ 1, rest);
    if (is_empty(bare)) return true;
    rest.low = bare.high;
    sb_vec ends[2];
    for (int end = 0; end < 2; end++) {
      sb_vec point = piece->points[edge];
      point.at[along] = end == rises ? bare.high : bare.low;
      ends[end] = place_in(visit->map, in, point);
    }
    sb_part line = visit->part;
    line.vertices = ends;
    line.normals = normals;
    line.count = 2;
    line.hidden = SB_SKIN_HIDDEN;
    if (!visit->visit(visit->context, &line)) return false;
  }
}

static bool visit_piece(sb_tile_visit *visit, const cell *in, const sb_tile_piece *piece) {
  sb_vec vertices[SB_SCAN_LIMIT];
  uint32_t hidden = piece->hidden;
  uint32_t partly_hidden = 0;
  for (uint32_t edge = 0; edge < piece->count; edge++) {
    vertices[edge] = place_in(visit->map, in, piece->points[edge]);
    uint32_t side = piece->sides[edge];
    if (side == SB_NO_SIDE) continue;
    const sb_tile_form *neighbour = in->neighbours[side];
    if (neighbour->begin == neighbour->end) continue;
    if (!neighbour->is_full) {
      span whole = span_of(piece, edge);
      span bare = first_bare(visit->map, neighbour, side ^ 1, whole);
      if (bare.low == whole.low && bare.high == whole.high) continue;
      if (!is_empty(bare)) partly_hidden |= 1U << edge;
    }
    hidden |= 1U << edge;
  }
  sb_part *part = &visit->part;
  part->vertices = vertices;
  part->normals = piece->points + piece->count;
  part->count = piece->count;
  part->hidden = hidden;
  bool goes_on = visit->visit(visit->context, part);
  part->vertices = NULL;
  for (; goes_on && partly_hidden; partly_hidden &= partly_hidden - 1) {
    goes_on = visit_stretches(visit, in, piece, sb_first_lane(partly_hidden));
  }
  return goes_on;
}

bool sb_visit_tile(sb_tile_visit *visit, uint32_t column, uint32_t row) {
  const sb_tilemap *map = visit->map;
  uint32_t tile = row * map->columns + column;
  const uint16_t *cells = sb_tilemap_cells(map);
  const sb_tile_form *form = &map->forms[cells[tile]];
  if (form->one_way && visit->skips_one_way) return true;

  uint16_t around[] = {column > 0 ? cells[tile - 1] : 0,
                       column + 1 < map->columns ? cells[tile + 1] : 0,
                       row > 0 ? cells[tile - map->columns] : 0,
                       row + 1 < map->rows ? cells[tile + map->columns] : 0};
  cell in = {.corner = sb_xy(column, row)};
  for (uint32_t side = 0; side < 4; side++) {
    // A body inside a one-way tile can reach the solid one next to it.
    const sb_tile_form *neighbour = &map->forms[around[side]];
    in.neighbours[side] = neighbour->one_way && !form->one_way ? map->forms : neighbour;
  }
  visit->part.tile = (int32_t)tile;
  for (uint32_t at = form->begin; at < form->end;) {
    const sb_tile_piece *piece = sb_tilemap_at(map, at);
    if (!visit_piece(visit, &in, piece)) return false;
    at += sb_tile_piece_bytes(piece->count);
  }
  return true;
}
