#include "shape/2d/outline/cell.h"

#include <stdlib.h>

// With the two cuts, a cell has as many edges as a part's record has bits for.
#define CHAIN_LIMIT 7U
#define EDGE_LIMIT (2 * CHAIN_LIMIT + 2)

// A floor or a ceiling, from left to right. The last side is still open.
typedef struct chain {
  const sb_side *sides[CHAIN_LIMIT];
  sb_vec points[CHAIN_LIMIT + 1];
  bool shows[CHAIN_LIMIT];
  uint32_t count;
} chain;

struct sb_cell {
  chain floor, ceiling;
};

typedef struct edge {
  sb_vec from, to, normal;
  bool shows;
} edge;

static sb_vec normal_below(const sb_side *side) {
  return sb_edge_normal(side->left, side->right);
}

// Where a cut through a point meets a side, which is then shared unless that is the point itself.
static sb_vec cut(sb_side *side, sb_vec point) {
  if (sb_turn(side->left, side->right, point) == 0) return point;
  side->is_shared = true;
  if (point.x == side->right.x) return side->right;
  double share = (point.x - side->left.x) / (side->right.x - side->left.x);
  return sb_xy(point.x, sb_between(side->left, side->right, share).y);
}

static void start_side(chain *along, const sb_side *side, sb_vec point) {
  along->sides[along->count] = side;
  along->points[along->count++] = point;
}

static void end_side(chain *along, sb_vec point) {
  const sb_side *side = along->sides[along->count - 1];
  along->shows[along->count - 1] = !side->is_shared && (side->faces_below || side->faces_above);
  along->points[along->count] = point;
}

void sb_cell_open(sb_part_list *parts, sb_side *floor, sb_side *ceiling, sb_vec point) {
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
  end_side(along, to->left);
  start_side(along, to, to->left);
  if (is_floor) {
    floor->cell = NULL;
    to->cell = cell;
  }
  return true;
}

static void add_line(sb_part_list *parts, edge line, uint32_t hidden) {
  sb_part_list_add(parts, (sb_vec[]){line.from, line.to},
                   (sb_vec[]){line.normal, sb_negate(line.normal)}, 2, hidden);
}

// Takes an edge's surface away from the cell, and makes a part of it.
static void hand_over(sb_part_list *parts, edge *of_cell) {
  if (of_cell->shows) add_line(parts, *of_cell, SB_SKIN_HIDDEN);
  of_cell->shows = false;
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
      edges[count++] =
          (edge){tip, to, sb_scale(normal_below(along->sides[i]), sign), along->shows[i]};
      tip = to;
    }
    sb_vec across = next->points[half ? 0 : next->count];
    if (sign * (across.y - tip.y) > 0) edges[count++] = (edge){tip, across, sb_xy(sign, 0), false};
  }
  return count;
}

static void add_cell(sb_part_list *parts, const struct sb_cell *cell) {
  edge edges[EDGE_LIMIT];
  uint32_t edge_count = list_edges(cell, edges);
  bool has_width = cell->floor.points[0].x < cell->floor.points[cell->floor.count].x;
  sb_vec vertices[EDGE_LIMIT];
  sb_vec normals[EDGE_LIMIT];
  uint32_t count = 0;
  uint32_t hidden = 0;
  for (uint32_t i = 0; i < edge_count; i++) {
    // An upright side and a cut in line with it become one edge.
    bool goes_on = sb_same_point(edges[i].normal, edges[sb_next(i, edge_count)].normal);
    bool follows = sb_same_point(edges[i].normal, edges[sb_previous(i, edge_count)].normal);
    if (goes_on || follows || !has_width) hand_over(parts, &edges[i]);
    if (follows) continue;
    hidden |= (uint32_t)!edges[i].shows << count;
    vertices[count] = edges[i].from;
    normals[count++] = edges[i].normal;
  }
  if (!has_width) return;
  sb_part_list_add(parts, vertices, normals, count, hidden);
  // A cell that rounding has flattened to a line may pass for skin, which needs a body behind it.
  if (count == 2 && hidden == SB_SKIN_HIDDEN) sb_part_list_add(parts, vertices, normals, 2, 3);
}

void sb_cell_close(sb_part_list *parts, sb_side *floor, sb_side *ceiling, sb_vec point) {
  end_side(&floor->cell->floor, cut(floor, point));
  end_side(&floor->cell->ceiling, cut(ceiling, point));
  add_cell(parts, floor->cell);
  free(floor->cell);
  floor->cell = NULL;
}

void sb_stretch_close(sb_part_list *parts, const sb_side *side, sb_vec point) {
  edge below = {side->start, point, normal_below(side), true};
  edge above = {point, side->start, sb_negate(below.normal), true};
  if (side->faces_below && side->faces_above) {
    // A spike, with no area of its own.
    if (side->is_topmost) add_line(parts, below, 0);
  } else if (side->is_shared && (side->faces_below || side->faces_above)) {
    add_line(parts, side->faces_below ? below : above, SB_SKIN_HIDDEN);
  }
}
