// Tests every pair of circles or spheres.
#include "base/sort.h"
#include "broad/round_scan.h"

SB_INLINE void scan_all(int dim, bool mixed, sb_search *search, const sb_round_job *job,
                        sb_arena scratch) {
  uint32_t count = job->count;
  sb_round_columns columns = sb_take_round_columns(dim, mixed, count, &scratch);
  sb_count_up(columns.tags, 0, count);
  v128_t half_margin = wasm_f32x4_splat((float)(job->margin / 2));
  for (uint32_t i = 0; i < count; i += SB_LANES) {
    uint32_t at = sb_min_u32(i, count - SB_LANES);
    SB_UNROLL for (int axis = 0; axis < dim; axis++) {
      wasm_v128_store(columns.centre[axis] + at, wasm_v128_load(job->rows.centre[axis] + at));
    }
    if (mixed)
      wasm_v128_store(columns.halves + at,
                      wasm_f32x4_add(wasm_v128_load(job->rows.radii + at), half_margin));
  }

  sb_output *output = &search->output;
  sb_round_scan scan = sb_begin_round_scan(output, job, columns);
  uint32_t i = 0;
  for (; i < count && !output->stopped; i += SB_LANES) {
    sb_pick_probes(dim, mixed, &scan, i);
    for (uint32_t at = i + 1; at < count;) {
      // Nearly every test misses, so a branch costs less than staging would.
      do {
        v128_t hits = sb_compare_rounds(dim, mixed, &scan, at++);
        if (!wasm_i32x4_bitmask(hits)) continue;
        sb_stage_rounds(&scan, at - 1, hits);
        if (sb_stage_is_full(output, scan.staged)) break;
      } while (at < count);
      if (sb_stage_is_full(output, scan.staged)) sb_drain_rounds(output, &scan);
    }
  }
  if (scan.staged != output->first) sb_drain_rounds(output, &scan);
  i = sb_min_u32(i, count);
  search->tests = (double)i * (2 * count - 1 - i) / 2;
}

void sb_search_rounds_brute(sb_search *search, const sb_round_job *job, sb_arena scratch) {
  if (job->rows.radii)
    SB_WITH_DIM(search->dim, scan_all, true, search, job, scratch);
  else
    SB_WITH_DIM(search->dim, scan_all, false, search, job, scratch);
}
