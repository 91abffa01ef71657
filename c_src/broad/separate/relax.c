// Two pairs go together, one in each lane. Neighbours in the list often share a ball, and one would
// have to wait for the other, so the list is cut into *streams* that take turns. Where two lanes do
// share a ball, it gets both pushes.
#include "broad/separate/relax.h"

#include "broad/search.h"

#define STREAMS 8U
#define LEAST_STREAM 32U

/// A ball of each of two pairs.
typedef struct two_balls {
  double *rows[2];
  v128_t centre[3], radius, mobility;
} two_balls;

/// Reads two numbers that are side by side in each row, as a vector of each.
SB_INLINE void transpose(double *const rows[2], int at, v128_t *first, v128_t *second) {
  v128_t both[] = {wasm_v128_load(rows[0] + at), wasm_v128_load(rows[1] + at)};
  *first = wasm_i64x2_shuffle(both[0], both[1], 0, 2);
  *second = wasm_i64x2_shuffle(both[0], both[1], 1, 3);
}

SB_INLINE two_balls load_balls(int dim, double *balls, uint32_t first, uint32_t second) {
  size_t width = (size_t)dim + SB_BALL_EXTRAS;
  two_balls own = {.rows = {balls + first * width, balls + second * width}};
  transpose(own.rows, 0, &own.centre[0], &own.centre[1]);
  if (dim == 3) own.centre[2] = wasm_f64x2_make(own.rows[0][2], own.rows[1][2]);
  transpose(own.rows, dim, &own.radius, &own.mobility);
  return own;
}

SB_INLINE void add_to(double *numbers, v128_t two) {
  wasm_v128_store(numbers, wasm_f64x2_add(wasm_v128_load(numbers), two));
}

/// Engines would build a constant anew in each turn of the loop, but keep what they have loaded.
typedef struct pass {
  v128_t position_slack, size_slack, least_distance;
  /// The lanes that have had an overlap, and one on one spot.
  v128_t overlaps, heaps;
} pass;

/// Moves two balls, each by its lane of `way * share`.
SB_INLINE void move_balls(int dim, double *first, double *second, const v128_t *way, v128_t share) {
  v128_t move[3];
  SB_UNROLL for (int axis = 0; axis < dim; axis++) move[axis] = wasm_f64x2_mul(way[axis], share);
  add_to(first, wasm_i64x2_shuffle(move[0], move[1], 0, 2));
  add_to(second, wasm_i64x2_shuffle(move[0], move[1], 1, 3));
  if (dim == 2) return;
  first[2] += wasm_f64x2_extract_lane(move[2], 0);
  second[2] += wasm_f64x2_extract_lane(move[2], 1);
}

/// Pushes two pairs apart, if their lanes are `wanted`.
SB_INLINE void push_two(int dim, double *balls, const uint32_t *first, const uint32_t *second,
                        v128_t wanted, pass *state) {
  two_balls a = load_balls(dim, balls, first[0], second[0]);
  two_balls b = load_balls(dim, balls, first[1], second[1]);
  v128_t way[3], square, farthest;
  SB_UNROLL for (int axis = 0; axis < dim; axis++) {
    way[axis] = wasm_f64x2_sub(a.centre[axis], b.centre[axis]);
    v128_t own = wasm_f64x2_mul(way[axis], way[axis]);
    v128_t far = wasm_f64x2_abs(a.centre[axis]);
    square = axis ? wasm_f64x2_add(square, own) : own;
    farthest = axis ? wasm_f64x2_pmax(farthest, far) : far;
  }
  v128_t distance = wasm_f64x2_sqrt(square);
  v128_t reach = wasm_f64x2_add(a.radius, b.radius);
  v128_t depth = wasm_f64x2_sub(reach, distance);
  // This is within a world's tolerance, so what it leaves has a depth of 0 there.
  v128_t slack = wasm_f64x2_add(wasm_f64x2_mul(farthest, state->position_slack),
                                wasm_f64x2_mul(reach, state->size_slack));
  v128_t mobility = wasm_f64x2_add(a.mobility, b.mobility);
  v128_t overlaps =
      wasm_v128_and(wasm_f64x2_gt(depth, slack), wasm_f64x2_gt(mobility, wasm_f64x2_splat(0)));
  v128_t is_heap = wasm_f64x2_le(distance, state->least_distance);
  state->overlaps = wasm_v128_or(state->overlaps, overlaps);
  state->heaps = wasm_v128_or(state->heaps, wasm_v128_and(overlaps, is_heap));
  v128_t impulse = wasm_f64x2_div(depth, wasm_f64x2_mul(distance, mobility));
  impulse = wasm_v128_and(impulse, wasm_v128_andnot(wasm_v128_and(overlaps, wanted), is_heap));
  move_balls(dim, a.rows[0], a.rows[1], way, wasm_f64x2_mul(impulse, a.mobility));
  move_balls(dim, b.rows[0], b.rows[1], way, wasm_f64x2_mul(wasm_f64x2_neg(impulse), b.mobility));
}

SB_INLINE uint32_t relax(int dim, double *balls, const uint32_t *pairs, uint32_t count) {
  static const volatile double CONSTANTS[] = {SB_POSITION_SLACK, SB_SIZE_SLACK / 2, SB_LEAST_SLACK};
  pass state = {wasm_f64x2_splat(CONSTANTS[0]), wasm_f64x2_splat(CONSTANTS[1]),
                .least_distance = wasm_f64x2_splat(CONSTANTS[2])};
  // In a short list the streams would share balls too often.
  uint32_t length = count < LEAST_STREAM * STREAMS ? 0 : count / STREAMS;
  for (const uint32_t *heads = pairs; heads < pairs + 2 * length; heads += 2) {
    for (const uint32_t *pair = heads; pair < pairs + 2 * STREAMS * length; pair += 4 * length)
      push_two(dim, balls, pair, pair + 2 * length, wasm_i32x4_splat(-1), &state);
  }
  for (const uint32_t *pair = pairs + 2 * STREAMS * length; pair < pairs + 2 * count; pair += 2)
    push_two(dim, balls, pair, pair, wasm_i64x2_make(-1, 0), &state);
  return wasm_v128_any_true(state.overlaps) * SB_PUSHED |
         wasm_v128_any_true(state.heaps) * SB_FOUND_HEAP;
}

uint32_t sb_relax_balls(int dim, double *balls, const uint32_t *pairs, uint32_t count) {
  return SB_WITH_DIM(dim, relax, balls, pairs, count);
}

// The mixing is SplitMix64's.
void sb_scatter(int dim, uint32_t a, uint32_t b, double *direction) {
  uint64_t key = (uint64_t)a << 32 | b;
  double square = 0;
  for (int axis = 0; axis < dim; axis++) {
    uint64_t bits = key += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    direction[axis] = (int32_t)(bits >> 32) + 0.5;
    square += direction[axis] * direction[axis];
  }
  for (int axis = 0; axis < dim; axis++) direction[axis] /= __builtin_sqrt(square);
}
