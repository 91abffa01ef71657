// Compares one circle or sphere with four others, in float32.
//
// Rounding can only matter where the squared distance is within a few parts in a million of the
// squared reach. Such near-ties are staged as hits, and a batch that holds one is decided again in
// doubles as it drains.
#ifndef SB_BROAD_ROUND_SCAN_H
#define SB_BROAD_ROUND_SCAN_H

#include "broad/rounds.h"

/// Well above the relative error of either square, and above what underflow can take from one.
#define SB_TIE_SHARE 0x1p-19F
#define SB_TIE_FLOOR 0x1p-120F

/// Circles in the order that they are scanned. The first column ends in NaN.
typedef struct sb_round_columns {
  float *centre[3];
  /// Each radius plus half the margin; unused where all are equal.
  float *halves;
  uint32_t *tags;
} sb_round_columns;

typedef struct sb_round_scan {
  sb_round_columns columns;
  /// The circle being compared, in every lane.
  v128_t centre[3], half, tag;
  /// Squared distances up to `sure` are pairs, and those past `maybe` are not.
  v128_t sure, maybe;
  /// Not zero once a near-tie is staged.
  v128_t ties;
  uint32_t *staged;
} sb_round_scan;

SB_INLINE sb_round_columns sb_take_round_columns(int dim, uint32_t count, sb_arena *scratch) {
  sb_round_columns columns;
  SB_UNROLL for (int axis = 0; axis < dim; axis++) columns.centre[axis] =
      SB_TAKE(scratch, float, count);
  columns.halves = SB_TAKE(scratch, float, count);
  columns.tags = SB_TAKE(scratch, uint32_t, count);
  return columns;
}

SB_INLINE void sb_set_round_reach(sb_round_scan *scan, v128_t reach) {
  v128_t square = wasm_f32x4_mul(reach, reach);
  v128_t doubt = wasm_f32x4_add(wasm_f32x4_mul(square, wasm_f32x4_splat(SB_TIE_SHARE)),
                                wasm_f32x4_splat(SB_TIE_FLOOR));
  scan->sure = wasm_f32x4_sub(square, doubt);
  scan->maybe = wasm_f32x4_add(square, doubt);
}

SB_INLINE sb_round_scan sb_begin_round_scan(sb_search *search, const sb_round_job *job,
                                            sb_round_columns columns) {
  sb_round_scan scan = {.columns = columns, .staged = search->output.staged};
  wasm_v128_store(columns.centre[0] + job->count, wasm_f32x4_splat(SB_NAN));
  sb_set_round_reach(&scan, wasm_f32x4_splat((float)sb_round_reach(job)));
  search->output.filter_context = job;
  return scan;
}

SB_INLINE void sb_pick_round(int dim, bool mixed, sb_round_scan *scan, uint32_t at) {
  SB_UNROLL for (int axis = 0; axis < dim; axis++) scan->centre[axis] =
      wasm_v128_load32_splat(scan->columns.centre[axis] + at);
  if (mixed) scan->half = wasm_v128_load32_splat(scan->columns.halves + at);
  scan->tag = wasm_v128_load32_splat(scan->columns.tags + at);
}

/// Compares the picked circle with the four from `at` on. `mixed` says that the radii differ.
SB_INLINE void sb_compare_rounds(int dim, bool mixed, sb_round_scan *scan, uint32_t at) {
  v128_t square;
  SB_UNROLL for (int axis = 0; axis < dim; axis++) {
    v128_t gap =
        wasm_f32x4_sub(scan->centre[axis], wasm_v128_load(scan->columns.centre[axis] + at));
    square = axis ? wasm_f32x4_add(square, wasm_f32x4_mul(gap, gap)) : wasm_f32x4_mul(gap, gap);
  }
  if (mixed)
    sb_set_round_reach(scan, wasm_f32x4_add(scan->half, wasm_v128_load(scan->columns.halves + at)));
  v128_t hit = wasm_f32x4_le(square, scan->maybe);
  scan->ties = wasm_v128_or(scan->ties, wasm_v128_xor(hit, wasm_f32x4_le(square, scan->sure)));
  scan->staged = sb_stage(scan->staged, scan->tag, wasm_v128_load(scan->columns.tags + at),
                          wasm_i32x4_bitmask(hit));
}

SB_INLINE void sb_drain_rounds(sb_output *output, sb_round_scan *scan) {
  output->filter = wasm_v128_any_true(scan->ties) ? sb_keep_touching_rounds : NULL;
  output->staged = scan->staged = sb_drain(output, scan->staged);
  scan->ties = wasm_i32x4_splat(0);
}

/// Compares the picked circle with those from `at` up to `end`, or a few more, and with four at the
/// least. Returns where it stopped.
SB_INLINE uint32_t sb_scan_round_run(int dim, bool mixed, sb_output *output, sb_round_scan *scan,
                                     uint32_t at, uint32_t end) {
  do {
    sb_compare_rounds(dim, mixed, scan, at);
    if (sb_stage_is_full(output, scan->staged)) sb_drain_rounds(output, scan);
    at += SB_LANES;
  } while (at < end);
  return at;
}

#endif
