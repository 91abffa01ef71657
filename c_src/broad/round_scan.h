// Compares four circles or spheres with four others, lane by lane, in float32.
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
  /// The four probes.
  v128_t centre[3], half, tag;
  /// The squared distances of the last comparison.
  v128_t square;
  /// Those up to `sure` are pairs, and those past `maybe` are not.
  v128_t sure, maybe;
  /// Not zero once a near-tie is staged.
  v128_t ties;
  uint32_t *staged;
} sb_round_scan;

/// Takes the columns. `mixed`, here and below, says that the radii differ.
SB_INLINE sb_round_columns sb_take_round_columns(int dim, bool mixed, uint32_t count,
                                                 sb_arena *scratch) {
  sb_round_columns columns = {.tags = SB_TAKE(scratch, uint32_t, count)};
  SB_UNROLL for (int axis = 0; axis < dim; axis++) {
    columns.centre[axis] = SB_TAKE(scratch, float, count);
  }
  if (mixed) columns.halves = SB_TAKE(scratch, float, count);
  wasm_v128_store(columns.centre[0] + count, wasm_f32x4_splat(SB_NAN));
  return columns;
}

SB_INLINE void sb_set_round_reach(sb_round_scan *scan, v128_t reach) {
  v128_t square = wasm_f32x4_mul(reach, reach);
  v128_t doubt = wasm_f32x4_add(wasm_f32x4_mul(square, wasm_f32x4_splat(SB_TIE_SHARE)),
                                wasm_f32x4_splat(SB_TIE_FLOOR));
  scan->sure = wasm_f32x4_sub(square, doubt);
  scan->maybe = wasm_f32x4_add(square, doubt);
}

SB_INLINE sb_round_scan sb_begin_round_scan(sb_output *output, const sb_round_job *job,
                                            sb_round_columns columns) {
  sb_round_scan scan = {.columns = columns, .staged = output->staged};
  sb_set_round_reach(&scan, wasm_f32x4_splat((float)sb_round_reach(job)));
  output->filter_context = job;
  return scan;
}

SB_INLINE void sb_pick_probes(int dim, bool mixed, sb_round_scan *scan, uint32_t at) {
  SB_UNROLL for (int axis = 0; axis < dim; axis++) {
    scan->centre[axis] = wasm_v128_load(scan->columns.centre[axis] + at);
  }
  if (mixed) scan->half = wasm_v128_load(scan->columns.halves + at);
  scan->tag = wasm_v128_load(scan->columns.tags + at);
}

/// The lanes in which the probes may touch the four circles from `at` on.
SB_INLINE v128_t sb_compare_rounds(int dim, bool mixed, sb_round_scan *scan, uint32_t at) {
  SB_UNROLL for (int axis = 0; axis < dim; axis++) {
    v128_t gap =
        wasm_f32x4_sub(scan->centre[axis], wasm_v128_load(scan->columns.centre[axis] + at));
    v128_t square = wasm_f32x4_mul(gap, gap);
    scan->square = axis ? wasm_f32x4_add(scan->square, square) : square;
  }
  if (mixed)
    sb_set_round_reach(scan, wasm_f32x4_add(scan->half, wasm_v128_load(scan->columns.halves + at)));
  return wasm_f32x4_le(scan->square, scan->maybe);
}

/// Stages some of the lanes that the last comparison gave.
SB_INLINE void sb_stage_rounds(sb_round_scan *scan, uint32_t at, v128_t hits) {
  v128_t doubtful = wasm_v128_and(hits, wasm_f32x4_lt(scan->sure, scan->square));
  scan->ties = wasm_v128_or(scan->ties, doubtful);
  scan->staged = sb_stage(scan->staged, scan->tag, wasm_v128_load(scan->columns.tags + at),
                          wasm_i32x4_bitmask(hits));
}

SB_INLINE void sb_drain_rounds(sb_output *output, sb_round_scan *scan) {
  output->filter = wasm_v128_any_true(scan->ties) ? sb_keep_touching_rounds : NULL;
  output->staged = scan->staged = sb_drain(output, scan->staged);
  scan->ties = wasm_i32x4_splat(0);
}

#endif
