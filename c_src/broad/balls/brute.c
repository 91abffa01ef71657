// Tests every pair of circles or spheres.
#include "base/sort.h"
#include "broad/balls/scan.h"

SB_INLINE void scan_copy(int dim, sb_search *search, const sb_ball_job *job, sb_arena scratch) {
  sb_rounds rows = job->rows;
  uint32_t count = job->count;
  sb_ball_columns columns = sb_take_ball_columns(dim, job, count, &scratch);
  sb_count_up(columns.tags, 0, count);
  v128_t half_margin = wasm_f32x4_splat((float)(job->margin / 2));
  for (uint32_t i = 0; i < count; i += SB_LANES) {
    uint32_t at = sb_min_u32(i, count - SB_LANES);
    SB_UNROLL for (int axis = 0; axis < dim; axis++) {
      wasm_v128_store(columns.centre[axis] + at, wasm_v128_load(rows.centre[axis] + at));
    }
    if (rows.radii)
      wasm_v128_store(columns.halves + at,
                      wasm_f32x4_add(wasm_v128_load(rows.radii + at), half_margin));
  }
  sb_scan_balls(search, job, &columns, NULL, 0);
}

void sb_search_balls_brute(sb_search *search, const sb_ball_job *job, sb_arena scratch) {
  SB_WITH_DIM(search->dim, scan_copy, search, job, scratch);
}
