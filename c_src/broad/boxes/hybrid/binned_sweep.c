// Sweep and prune after one counting sort into bins. Boxes in a bin stay unsorted: the scan's tests
// are exact, so a rough order only costs a few more of them. The bins also say how many tests the
// sweep will take before it makes any.
#include "broad/boxes/hybrid/binned_sweep.h"

#include "base/sort.h"
#include "broad/bins.h"
#include "broad/boxes/scan.h"

#define BINS_PER_BOX 2U
// Boxes beyond the surveyed stretch pile up in the end bins, where the tests grow as their square.
// From this many boxes on, that costs more than widening the stretch by this share at each end.
#define LEAST_WIDENED 512U
#define WIDENING 0.15F

typedef struct binning {
  sb_span *spans;
  /// A box's rank is its place within its bin.
  uint32_t *ranks;
  /// This says where each bin starts, and one more entry ends the last.
  uint32_t *starts;
} binning;

static binning count_into_bins(int dim, const sb_set *set, const sb_bins *bins, sb_arena *scratch) {
  sb_span *spans = SB_TAKE(scratch, sb_span, set->count);
  uint32_t *ranks = SB_TAKE(scratch, uint32_t, set->count);
  uint32_t *starts = SB_TAKE(scratch, uint32_t, bins->count + 1);
  sb_find_spans(dim, set, bins, spans);
  __builtin_memset(starts, 0, sizeof(uint32_t) * (bins->count + 1));
  const sb_span *span = spans;
  uint32_t *rank = ranks;
  SB_UNROLL_FOUR for (uint32_t left = set->count; left > 0; left--) *rank++ =
      starts[span++->first]++;
  sb_prefix_sum(starts, bins->count + 1);
  return (binning){spans, ranks, starts};
}

static bool sweep_within(sb_search *search, const sb_set *set, const sb_bins *bins,
                         double max_tests, sb_arena scratch) {
  uint32_t count = set->count;
  binning own = count_into_bins(search->dim, set, bins, &scratch);
  uint32_t *order = SB_TAKE(&scratch, uint32_t, count);
  uint32_t *ahead = SB_TAKE(&scratch, uint32_t, count);
  uint64_t tests = 0;
  SB_UNROLL_FOUR for (uint32_t i = 0; i < count; i++) {
    sb_span span = *own.spans++;
    uint32_t place = own.starts[span.first] + *own.ranks++;
    SB_ASSERT(span.first <= span.last);
    uint32_t candidates = own.starts[span.last + 1] - place - 1;
    order[place] = i;
    ahead[place] = candidates;
    tests += candidates;
  }
  if ((double)tests > max_tests) return false;
  sb_columns columns = sb_gather(search->dim, set, order, count, &scratch);
  sb_scan_ahead(search, &columns, ahead);
  return true;
}

static bool sweep_between(sb_search *search, const sb_job *job, const sb_bins *bins,
                          double max_tests, sb_arena scratch) {
  binning sides[2];
  for (uint32_t side = 0; side < 2; side++)
    sides[side] = count_into_bins(search->dim, &job->set[side], bins, &scratch);

  sb_run *runs[2];
  uint32_t run_count[2];
  uint32_t *order[2];
  uint64_t tests = 0;
  for (uint32_t side = 0; side < 2; side++) {
    binning own = sides[side];
    binning others = sides[1 - side];
    uint32_t count = job->set[side].count;
    uint32_t *sorted = order[side] = SB_TAKE(&scratch, uint32_t, count);
    sb_run *next = runs[side] = SB_TAKE(&scratch, sb_run, count);
    for (uint32_t i = 0; i < count; i++) {
      sb_span span = own.spans[i];
      // A pair belongs to the box in the earlier bin or, within a bin, to the first set's.
      sb_run run = {own.starts[span.first] + own.ranks[i], others.starts[span.first + side],
                    others.starts[span.last + 1]};
      sorted[run.probe] = i;
      tests += run.end - run.begin;
      *next = run;
      next += run.begin < run.end;
    }
    run_count[side] = (uint32_t)(next - runs[side]);
  }
  if ((double)tests > max_tests) return false;

  sb_columns columns[2];
  for (uint32_t side = 0; side < 2; side++)
    columns[side] =
        sb_gather(search->dim, &job->set[side], order[side], job->set[side].count, &scratch);
  for (uint32_t side = 0; side < 2; side++)
    sb_scan_runs(search, &columns[side], &columns[1 - side], runs[side], run_count[side]);
  return true;
}

bool sb_try_binned_sweep(sb_search *search, const sb_job *job, const sb_spread *along,
                         double max_tests, sb_arena scratch) {
  uint32_t count = sb_job_size(job) * BINS_PER_BOX / job->sets;
  sb_spread stretch = *along;
  if (sb_job_size(job) >= LEAST_WIDENED) {
    stretch.start -= WIDENING * along->length;
    stretch.length += 2 * WIDENING * along->length;
  }
  sb_bins bins = sb_bins_over(&stretch, sb_min_u32(count, SB_MAX_BINS));
  return job->sets == 1 ? sweep_within(search, job->set, &bins, max_tests, scratch)
                        : sweep_between(search, job, &bins, max_tests, scratch);
}
