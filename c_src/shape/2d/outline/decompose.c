// Cuts an outline into convex parts and finds where it crosses itself, with one O(n log n) pass of
// a sweep line: a trapezoidal decomposition, whose trapezoids are merged while they stay convex.
//
// The cuts are upright and start from the inner corners. Unlike the triangles of a fan, such parts
// have bounds that barely overlap, which is what keeps the tree over them quick.
//
// An outline may touch itself, at a point or along a line, as long as it winds once round all that
// is inside. Traced bitmaps and holes joined by a slit do that. A slit of no width closes to a seam
// like any other cut, and a spike of no width becomes a line, so no later code knows of either.
#include "shape/2d/outline/decompose.h"

#include <stdlib.h>

#include "shape/2d/outline/cell.h"

// The most sides that may lie on top of one another. Every corner along them visits them all.
#define OVERLAP_LIMIT 8U

typedef struct decomposition {
  const sb_outline *outline;
  sb_side *sides;
  sb_side *line;
  /// The sides that reach the current point, and those that leave it, from the lowest up. Each list
  /// lies between the nearest sides that pass below and above the point, which may be NULL.
  sb_side **arriving, **leaving;
  uint32_t arriving_count, leaving_count;
  /// The winding of the inside: 1 or -1, once it has been met.
  int32_t inside;
  /// How many times the outline passes through the current point; `fault` holds two of them.
  uint32_t passes;
  sb_fault *fault;
  sb_part_list parts;
} decomposition;

static int by_place(const void *one, const void *other) {
  const sb_vec *a = *(const sb_vec *const *)one;
  const sb_vec *b = *(const sb_vec *const *)other;
  if (sb_same_point(*a, *b)) return (a > b) - (a < b);
  return sb_precedes(*a, *b) ? -1 : 1;
}

static int steeper(const sb_side *a, const sb_side *b) {
  return sb_turn(a->start, b->right, a->right);
}

static int by_slope(const void *one, const void *other) {
  const sb_side *a = *(sb_side *const *)one;
  const sb_side *b = *(sb_side *const *)other;
  int order = steeper(a, b);
  return order ? order : (a > b) - (a < b);
}

static void make_sides(const sb_outline *outline, sb_side *sides) {
  uint32_t random = 1;
  for (uint32_t i = 0; i < outline->count; i++) {
    sb_vec from = outline->corners[i];
    sb_vec to = outline->corners[sb_next(i, outline->count)];
    random = random * 1664525 + 1013904223;
    sides[i] = sb_precedes(from, to) ? (sb_side){from, to, .priority = random, .heading = 1}
                                     : (sb_side){to, from, .priority = random, .heading = -1};
  }
}

static void note_pass(decomposition *state, const sb_side *side) {
  state->fault->sides[state->passes++ > 0] = (uint32_t)(side - state->sides);
}

// Whether two sides cross at a point inside both. Any other meeting is at a corner.
static bool find_crossing(decomposition *state, const sb_side *a, const sb_side *b) {
  if (!a || !b || sb_turn(a->left, a->right, b->left) * sb_turn(a->left, a->right, b->right) >= 0 ||
      sb_turn(b->left, b->right, a->left) * sb_turn(b->left, b->right, a->right) >= 0) {
    return false;
  }
  sb_vec way = sb_sub(b->right, b->left);
  double before = __builtin_fabs(sb_cross(way, sb_sub(a->left, b->left))) + 1;
  double after = __builtin_fabs(sb_cross(way, sb_sub(a->right, b->left))) + 1;
  *state->fault = (sb_fault){{(uint32_t)(a - state->sides), (uint32_t)(b - state->sides)},
                             sb_between(a->left, a->right, before / (before + after))};
  return true;
}

// Whether the area above any side of a list is wound round twice, or the wrong way.
static bool is_miswound(decomposition *state, sb_side *const *list, uint32_t count) {
  for (uint32_t i = 0; i <= count; i++) {
    if (!list[i] || !list[i]->is_topmost || list[i]->winding == 0) continue;
    if (state->inside == 0) state->inside = list[i]->winding > 0 ? 1 : -1;
    if (list[i]->winding != state->inside) return true;
  }
  return false;
}

// Starts a stretch of each leaving side. Returns false if too many coincide.
static bool start_stretches(decomposition *state, sb_vec point) {
  sb_side **list = state->leaving;
  uint32_t count = state->leaving_count;
  for (uint32_t i = 1; i <= count; i++) list[i]->start = point;
  qsort((void *)(list + 1), count, sizeof(sb_side *), by_slope);
  int32_t below = list[0] ? list[0]->winding : 0;
  int32_t winding = below;
  for (uint32_t i = 1, lowest = 1; i <= count; i++) {
    winding += list[i]->heading;
    list[i]->winding = winding;
    list[i]->is_topmost = i == count || steeper(list[i + 1], list[i]) != 0;
    list[i]->is_spike = list[i]->is_topmost && below == 0 && winding == 0;
    if (!list[i]->is_topmost) continue;
    if (i - lowest >= OVERLAP_LIMIT) return false;
    lowest = i + 1;
    below = winding;
  }
  return true;
}

// Where just one side follows another, the cell above or below them may go on round the corner.
static bool extend_cell(const decomposition *state) {
  if (state->arriving_count != 1 || state->leaving_count != 1) return false;
  sb_side *below = state->arriving[0];
  sb_side *from = state->arriving[1];
  bool is_ceiling = below && below->cell;
  if (is_ceiling == (from->cell != NULL)) return false;
  return sb_cell_extend(is_ceiling ? below : from, from, state->leaving[1]);
}

// Ends what reaches a point and starts what leaves it. Returns false if the outline crosses itself.
static bool pass_point(decomposition *state, sb_vec point) {
  sb_side **arriving = state->arriving;
  sb_side **leaving = state->leaving;
  bool is_extended = extend_cell(state);
  for (uint32_t i = 0; i <= state->arriving_count; i++) {
    if (!arriving[i]) continue;
    if (arriving[i]->cell && !is_extended) {
      sb_cell_close(&state->parts, arriving[i], arriving[i + 1], point);
    }
    if (i > 0) sb_stretch_close(&state->parts, arriving[i], point);
  }
  // A miswound area is reported only where the outline meets itself, as the error must name two
  // sides. Every such area has a point like that on its border.
  bool miswound = is_miswound(state, arriving, state->arriving_count);
  if (!start_stretches(state, point)) return false;
  uint32_t count = state->leaving_count;
  miswound |= is_miswound(state, leaving, count);
  if (miswound && state->passes > 1) return false;
  for (uint32_t i = 0; i <= count && !is_extended; i++) {
    if (leaving[i] && leaving[i]->is_topmost && leaving[i]->winding != 0) {
      sb_cell_open(&state->parts, leaving[i], leaving[i + 1], point);
    }
  }
  return !find_crossing(state, leaving[0], leaving[1]) &&
         !find_crossing(state, leaving[count], leaving[count + 1]);
}

// Moves the sweep line past a point, given the sides that start there.
static bool advance_line(decomposition *state, sb_vec point) {
  sb_side *below = sb_sweep_line_take_below(&state->line, point, false);
  sb_side *through = sb_sweep_line_take_below(&state->line, point, true);
  for (state->arriving_count = 0; through;) {
    sb_side *side = sb_sweep_line_take_lowest(&through);
    state->arriving[++state->arriving_count] = side;
    if (sb_same_point(side->right, point)) continue;
    state->leaving[++state->leaving_count] = side;
    note_pass(state, side);
  }
  state->arriving[0] = state->leaving[0] = sb_sweep_line_highest(below);
  state->arriving[state->arriving_count + 1] = state->leaving[state->leaving_count + 1] =
      sb_sweep_line_lowest(state->line);
  state->fault->place = point;
  if (!pass_point(state, point)) return false;
  for (uint32_t i = 1; i <= state->leaving_count; i++) {
    below = sb_sweep_line_join(below, state->leaving[i]);
  }
  state->line = sb_sweep_line_join(below, state->line);
  return true;
}

static bool pass_corners(decomposition *state, const sb_vec **order) {
  const sb_outline *outline = state->outline;
  uint32_t count = outline->count;
  for (uint32_t i = 0; i < count; i++) order[i] = &outline->corners[i];
  qsort((void *)order, count, sizeof(sb_vec *), by_place);
  for (uint32_t i = 0; i < count;) {
    sb_vec point = *order[i];
    state->leaving_count = state->passes = 0;
    for (; i < count && sb_same_point(*order[i], point); i++) {
      uint32_t corner = (uint32_t)(order[i] - outline->corners);
      sb_side *before = &state->sides[sb_previous(corner, count)];
      sb_side *after = &state->sides[corner];
      if (before->heading < 0) state->leaving[++state->leaving_count] = before;
      if (after->heading > 0) state->leaving[++state->leaving_count] = after;
      note_pass(state, after);
    }
    if (!advance_line(state, point)) return false;
  }
  return true;
}

sb_status sb_decompose(const sb_outline *outline, sb_shape **shape, sb_fault *fault) {
  size_t room = outline->count + 2;
  sb_side *sides = malloc((sizeof(sb_side) + 3 * sizeof(void *)) * room);
  if (!sides) return SB_CAPACITY;
  sb_side **lists = (sb_side **)(sides + room);
  decomposition state = {outline, sides, .arriving = lists, .leaving = lists + room,
                         .fault = fault};
  make_sides(outline, sides);
  bool is_valid = pass_corners(&state, (const sb_vec **)(lists + 2 * room));
  for (uint32_t i = 0; i < outline->count; i++) free(sides[i].cell);
  free(sides);
  if (!is_valid) {
    sb_free_parts(&state.parts);
    return SB_INVALID_SHAPE;
  }
  sb_vec *vertices = state.parts.vertices.items;
  for (uint32_t i = 0; i < state.parts.vertices.count; i++)
    vertices[i] = sb_scale(vertices[i], outline->unit);
  return sb_finish_parts(&state.parts, &outline->recipe, shape);
}
