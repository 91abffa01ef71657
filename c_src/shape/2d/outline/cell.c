#include "shape/2d/outline/cell.h"

#include <stdlib.h>

// The most sides in a floor or a ceiling. Longer ones would make parts that are slow to test.
#define CHAIN_LIMIT 7U
#define EDGE_LIMIT (2 * CHAIN_LIMIT + 2)

// A floor or a ceiling, from left to right. The last side is still open.
typedef struct chain {
  const sb_side *sides[CHAIN_LIMIT];
  sb_vec points[CHAIN_LIMIT + 1];
  uint32_t count;
} chain;

struct sb_cell {
  chain floor, ceiling;
};

typedef struct edge {
  sb_vec from, normal;
} edge;

static sb_vec normal_below(const sb_side *side) {
  return sb_edge_normal(side->left, side->right);
}

// Where a cut through a point meets a side.
static sb_vec cut(const sb_side *side, sb_vec point) {
  if (sb_turn(side->left, side->right, point) == 0) return point;
  if (point.x == side->right.x) return side->right;
  double share = (point.x - side->left.x) / (side->right.x - side->left.x);
  return sb_xy(point.x, sb_between(side->left, side->right, share).y);
}

static void start_side(chain *along, const sb_side *side, sb_vec point) {
  along->sides[along->count] = side;
  along->points[along->count++] = point;
}

void sb_cell_open(sb_part_list *parts, sb_side *floor, const sb_side *ceiling, sb_vec point) {
  struct sb_cell *cell = floor->cell = calloc(1, sizeof *cell);
  parts->has_failed |= !cell;
  if (!cell) return;
  start_side(&cell->floor, floor, cut(floor, point));
  start_side(&cell->ceiling, ceiling, cut(ceiling, point));
}

bool sb_cell_extend(sb_side *floor, const sb_side *from, sb_side *to) {
  struct sb_cell *cell = floor->cell;
  bool is_floor = from == floor;
  chain *along = is_floor ? &cell->floor : &cell->ceiling;
  int turn = sb_turn(from->left, to->left, to->right);
  if (along->count == CHAIN_LIMIT || turn != (is_floor ? 1 : -1)) return false;
  start_side(along, to, to->left);
  if (is_floor) {
    floor->cell = NULL;
    to->cell = cell;
  }
  return true;
}

// The edges in order round a cell, with the inside on their left.
static uint32_t list_edges(const struct sb_cell *cell, edge *edges) {
  uint32_t count = 0;
  for (int half = 0; half < 2; half++) {
    const chain *along = half ? &cell->ceiling : &cell->floor;
    const chain *next = half ? &cell->floor : &cell->ceiling;
    double sign = half ? -1 : 1;
    sb_vec tip = along->points[half ? along->count : 0];
    for (uint32_t step = 0; step < along->count; step++) {
      uint32_t i = half ? along->count - 1 - step : step;
      sb_vec to = along->points[i + !half];
      if (sb_same_point(tip, to)) continue;
      edges[count++] = (edge){tip, sb_scale(normal_below(along->sides[i]), sign)};
      tip = to;
    }
    sb_vec across = next->points[half ? 0 : next->count];
    if (sign * (across.y - tip.y) > 0) edges[count++] = (edge){tip, sb_xy(sign, 0)};
  }
  return count;
}

static void add_cell(sb_part_list *parts, const struct sb_cell *cell) {
  // One with no width is only the border of others.
  if (cell->floor.points[0].x == cell->floor.points[cell->floor.count].x) return;
  edge edges[EDGE_LIMIT];
  uint32_t edge_count = list_edges(cell, edges);
  sb_vec vertices[EDGE_LIMIT];
  sb_vec normals[EDGE_LIMIT];
  uint32_t count = 0;
  for (uint32_t i = 0; i < edge_count; i++) {
    // An upright side and a cut in line with it become one edge.
    if (sb_same_point(edges[i].normal, edges[sb_previous(i, edge_count)].normal)) continue;
    vertices[count] = edges[i].from;
    normals[count++] = edges[i].normal;
  }
  sb_add_part(parts, (sb_ring){vertices, normals, count}, NULL, 0, 0);
}

void sb_cell_close(sb_part_list *parts, sb_side *floor, const sb_side *ceiling, sb_vec point) {
  struct sb_cell *cell = floor->cell;
  cell->floor.points[cell->floor.count] = cut(floor, point);
  cell->ceiling.points[cell->ceiling.count] = cut(ceiling, point);
  add_cell(parts, cell);
  free(cell);
  floor->cell = NULL;
}

void sb_stretch_close(sb_part_list *parts, const sb_side *side, sb_vec point) {
  if (!side->is_spike) return;
  sb_vec normal = normal_below(side);
  sb_ring line = {(sb_vec[]){side->start, point}, (sb_vec[]){normal, sb_negate(normal)}, 2};
  sb_add_part(parts, line, NULL, 0, 0);
}
