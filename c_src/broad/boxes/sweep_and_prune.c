// Sweep and prune: sorts on the axis with the most room, and tests each box against those that
// start before it ends. Things seldom move far in a frame, so it first tries to repair the order
// that it left last time by insertion, and falls back on a radix sort.
#include "broad/boxes/sweep_and_prune.h"

#include "base/sort.h"
#include "broad/boxes/scan.h"
#include "broad/survey.h"

// Past this many moves for each box, a radix sort is quicker than carrying on with the repair.
#define REPAIR_MOVES 8U
// Changing axis loses the order, so another axis must have this much more room.
#define AXIS_LOYALTY 1.5F

// Sorts by insertion, or gives up after too many moves. Either way `order` stays a permutation.
static bool repair(const uint32_t *keys, uint32_t count, uint32_t *order, sb_arena scratch) {
  uint32_t *sorted = SB_TAKE(&scratch, uint32_t, count);
  uint32_t moves = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t index = order[i];
    uint32_t at = i;
    for (; at > 0 && sorted[at - 1] > keys[index]; at--) {
      sorted[at] = sorted[at - 1];
      order[at] = order[at - 1];
    }
    sorted[at] = keys[index];
    order[at] = index;
    moves += i - at;
    if (moves > REPAIR_MOVES * (i + 64)) return false;
  }
  return true;
}

static int choose_axis(int dim, const sb_job *job, int last_axis) {
  sb_survey survey = sb_survey_job(dim, job);
  for (int k = 1; k < dim; k++)
    if (survey.best[k].axis == last_axis && survey.best[k].room * AXIS_LOYALTY > survey.best->room)
      return last_axis;
  return survey.best->axis;
}

// Finds the first box from `at` on that starts after `limit`. It leaps first, for long runs.
static uint32_t end_of_run(const float *starts, uint32_t count, uint32_t at, float limit) {
  for (uint32_t leap = 1U << 14; leap >= 16; leap /= 32)
    while (at + leap < count && starts[at + leap] <= limit) at += leap;
  for (; at < count; at += SB_LANES) {
    v128_t within = wasm_f32x4_le(wasm_v128_load(starts + at), wasm_f32x4_splat(limit));
    uint32_t beyond = ~(uint32_t)wasm_i32x4_bitmask(within) & 0xF;
    if (beyond) return sb_min_u32(at + sb_first_lane(beyond), count);
  }
  return count;
}

static void sweep_within(sb_search *search, const sb_columns *columns, int axis, sb_arena scratch) {
  const float *ends = columns->bound[search->dim + axis];
  uint32_t *ahead = SB_TAKE(&scratch, uint32_t, columns->count);
  for (uint32_t i = 0; i < columns->count; i++)
    ahead[i] = end_of_run(columns->bound[axis], columns->count, i + 1, ends[i]) - i - 1;
  sb_scan_ahead(search, columns, ahead);
}

// A pair belongs to the box that starts first; `takes_ties` says which set has those that tie.
static void sweep_across(sb_search *search, const sb_columns *probes, const sb_columns *targets,
                         int axis, bool takes_ties, sb_arena scratch) {
  const float *starts = targets->bound[axis];
  sb_run *runs = SB_TAKE(&scratch, sb_run, probes->count);
  for (uint32_t i = 0, at = 0; i < probes->count; i++) {
    float start = probes->bound[axis][i];
    float end = probes->bound[search->dim + axis][i];
    while (at < targets->count && (takes_ties ? starts[at] < start : starts[at] <= start)) at++;
    runs[i] = (sb_run){i, at, end_of_run(starts, targets->count, at, end)};
  }
  sb_scan_runs(search, probes, targets, runs, probes->count);
}

void sb_search_sweep_and_prune(sb_search *search, const sb_job *job, sb_arena scratch) {
  sb_sweep_order *last = &search->last_sweep;
  int dim = search->dim;
  int axis = choose_axis(dim, job, last->axis);
  bool has_order = axis == last->axis && last->count[0] == job->set[0].count &&
                   last->count[1] == job->set[1].count;
  *last = (sb_sweep_order){last->order, {job->set[0].count, job->set[1].count}, axis};

  SB_ASSERT(job->sets == 1 || job->sets == 2);
  sb_columns columns[2];
  for (uint32_t side = 0; side < job->sets; side++) {
    const sb_set *set = &job->set[side];
    uint32_t *order = last->order + side * (job->set[0].count + SB_LANES);
    sb_arena rest = scratch;
    uint32_t *keys = SB_TAKE(&rest, uint32_t, set->count);
    for (uint32_t i = 0; i < set->count; i++) keys[i] = sb_float_key(sb_box_at(dim, set, i)[axis]);
    if (!has_order || !repair(keys, set->count, order, rest))
      sb_sort_by_key(keys, set->count, order, rest);
    columns[side] = sb_gather(dim, set, order, set->count, &scratch);
  }
  if (job->sets == 1) {
    sweep_within(search, columns, axis, scratch);
  } else {
    sweep_across(search, &columns[0], &columns[1], axis, true, scratch);
    sweep_across(search, &columns[1], &columns[0], axis, false, scratch);
  }
}
