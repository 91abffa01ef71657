// Goes through all pairs, with no sorting. Brute force tests each of them. Boxes that all share a
// point, such as a burst from one spawner, are a *clique*, whose pairs are listed without a test.
#include "broad/boxes/brute.h"

#include "broad/boxes/scan.h"

void sb_search_brute(sb_search *search, const sb_job *job, sb_arena scratch) {
  // The smaller of two sets does the probing, so that the runs are long.
  uint32_t larger = job->set[1].count > job->set[0].count;
  sb_columns targets = sb_columns_of(search->dim, &job->set[larger], &scratch);
  if (job->sets == 1) {
    uint32_t *ahead = SB_TAKE(&scratch, uint32_t, targets.count);
    for (uint32_t i = 0; i < targets.count; i++) ahead[i] = targets.count - 1 - i;
    sb_scan_ahead(search, &targets, ahead);
    return;
  }
  sb_columns probes = sb_columns_of(search->dim, &job->set[1 - larger], &scratch);
  sb_run *runs = SB_TAKE(&scratch, sb_run, probes.count);
  for (uint32_t i = 0; i < probes.count; i++) runs[i] = (sb_run){i, 0, targets.count};
  sb_scan_runs(search, &probes, &targets, runs, probes.count);
}

// The intersection of the boxes so far is usually empty after a few, so this costs almost nothing.
bool sb_share_a_point(int dim, const sb_job *job) {
  v128_t low = wasm_f32x4_splat(-SB_INFINITY), high = wasm_f32x4_splat(SB_INFINITY);
  for (const sb_set *set = job->set; set < job->set + job->sets; set++) {
    for (uint32_t i = 0; i < set->count; i++) {
      v128_t min, max;
      SB_WITH_DIM(dim, sb_load_corners, sb_box_at(dim, set, i), &min, &max);
      low = wasm_f32x4_pmax(low, min);
      high = wasm_f32x4_pmin(high, max);
      if (wasm_i32x4_bitmask(wasm_f32x4_gt(low, high)) % (1U << dim)) return false;
    }
  }
  return true;
}

static void pair_with_all(sb_output *output, uint32_t tag, const uint32_t *others, uint32_t count) {
  v128_t own = wasm_i32x4_splat((int32_t)tag);
  for (uint32_t done = 0; done < count;) {
    uint32_t batch = sb_min_u32(count - done, SB_STAGE_STEPS * SB_LANES);
    uint32_t *staged = output->staged;
    for (uint32_t i = 0; i < batch; i += SB_LANES) {
      wasm_v128_store(staged + i, own);
      wasm_v128_store(staged + i + SB_STAGE_SIZE, wasm_v128_load(others + done + i));
    }
    output->staged = sb_keep_room(output, staged + batch);
    done += batch;
  }
}

void sb_search_clique(sb_search *search, const sb_job *job) {
  const sb_set *others = &job->set[job->sets - 1];
  for (uint32_t i = 0; i < job->set->count && !search->output.stopped; i++) {
    uint32_t first = job->sets == 1 ? i + 1 : 0;
    pair_with_all(&search->output, job->set->tags[i], others->tags + first, others->count - first);
    search->tests += others->count - first;
  }
}
