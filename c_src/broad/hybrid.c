// Cuts the boxes into strips and sweeps along each. Every strip is surveyed afresh, so it picks its
// own axis, and one that turns out crowded is cut again. What no cut can thin out goes to a tree.
#include "base/sort.h"
#include "broad/strips.h"

// Costs for each box, in tests.
#define SORT_COST 14.0F
#define CUT_COST 8.0F
#define RETRY_COST 32.0F
#define TREE_COST 512.0

// A strip smaller than the first does not repay its set-up; a larger than the second leaves the
// cache.
#define MIN_STRIP 128U
#define MAX_STRIP 8192U
#define MAX_DEPTH 12

typedef struct cut {
  sb_ruler ruler;
  sb_span *spans[2];
  /// For each set, the boxes in each strip and in all of them.
  uint32_t *counts[2];
  uint32_t total[2];
} cut;

static void solve(sb_search *search, const sb_job *job, int depth, sb_arena scratch);

// Whether the cut spares enough tests for its copies, and leaves the room to finish each strip.
static bool is_worth_making(int dim, const sb_job *job, const cut *plan, size_t room) {
  uint32_t size = sb_job_size(job);
  uint32_t total = plan->total[0] + plan->total[1];
  if (total > 2 * size) return false;
  double possible = 0;
  uint32_t largest = 0;
  for (uint32_t strip = 0; strip < plan->ruler.steps; strip++) {
    sb_job part = {.sets = job->sets};
    for (uint32_t side = 0; side < job->sets; side++)
      part.set[side].count = plan->counts[side][strip];
    possible += sb_possible_pairs(&part);
    largest = sb_max_u32(largest, sb_job_size(&part));
  }
  // Shedding a few outliers spares little now, but lets the next survey see the rest.
  bool sheds_outliers = largest < size && total <= size + size / 16;
  return (possible <= 0.75 * sb_possible_pairs(job) || sheds_outliers) &&
         sb_strip_store_bytes(dim, total) * 17 / 16 + sb_job_scratch_bytes(dim, largest) + 256 <=
             room;
}

static void solve_strips(sb_search *search, const sb_job *job, const cut *plan, int depth,
                         sb_arena scratch) {
  int dim = search->dim;
  sb_job part = {.sets = job->sets};
  for (uint32_t side = 0; side < job->sets; side++) {
    sb_strip_store store = sb_take_strip_store(dim, plan->total[side], &scratch);
    sb_prefix_sum(plan->counts[side], plan->ruler.steps);
    sb_deal_strips(dim, &job->set[side], plan->ruler.axis, plan->spans[side], plan->counts[side],
                   store);
    part.set[side] = (sb_set){store.boxes, store.tags, 0};
  }
  // Dealing has left each count at the end of its strip.
  for (uint32_t strip = 0; strip < plan->ruler.steps && !search->output.stopped; strip++) {
    for (uint32_t side = 0; side < job->sets; side++) {
      sb_set *set = &part.set[side];
      const uint32_t *ends = plan->counts[side];
      *set = (sb_set){sb_box_at(dim, set, set->count), set->tags + set->count,
                      ends[strip] - (strip ? ends[strip - 1] : 0)};
    }
    if (sb_possible_pairs(&part) > 0) solve(search, &part, depth + 1, scratch);
  }
}

// Tries a cut into `strips`, or into fewer where long boxes would make too many copies.
static bool try_cut(sb_search *search, const sb_job *job, const sb_spread *across, uint32_t strips,
                    int depth, sb_arena scratch) {
  if (strips < 2 || depth == MAX_DEPTH) return false;
  strips = sb_min_u32(strips, SB_MAX_STRIPS);
  cut plan = {0};
  for (uint32_t side = 0; side < job->sets; side++) {
    plan.spans[side] = SB_TAKE(&scratch, sb_span, job->set[side].count);
    plan.counts[side] = SB_TAKE(&scratch, uint32_t, strips);
  }
  do {
    plan.ruler = sb_ruler_over(across, strips);
    for (uint32_t side = 0; side < job->sets; side++)
      plan.total[side] = sb_count_strips(search->dim, &job->set[side], &plan.ruler,
                                         plan.spans[side], plan.counts[side]);
    strips /= 3;
  } while (strips >= 2 && plan.total[0] + plan.total[1] > 2 * sb_job_size(job));
  if (!is_worth_making(search->dim, job, &plan, scratch.left)) return false;
  solve_strips(search, job, &plan, depth, scratch);
  return true;
}

// The strips across the second axis that make a sweep of `tests` a box cheapest; 0 if none pay.
// Thinner strips mean fewer tests but more copies: s strips in a room of r cost each box
// (1 + s/r) * (SORT_COST + tests * (1/s + 1/r)).
static uint32_t best_strips(int dim, const sb_survey *survey, uint32_t size, float tests) {
  float room = survey->best[1].room;
  // In 3D a later cut takes its share of the tests.
  float later_strips = dim == 3 ? survey->best[2].room / 4 : 1;
  float own_tests = later_strips > 1 ? tests / later_strips : tests;
  float strips = room / __builtin_sqrtf(1 + SORT_COST * room / own_tests);
  strips = (float)sb_min_u32((uint32_t)strips, size / MIN_STRIP);
  if (strips < 2) return 0;
  float cost = CUT_COST + (1 + strips / room) * (SORT_COST + tests * (1 / strips + 1 / room));
  return cost < SORT_COST + tests ? (uint32_t)strips : 0;
}

// Strips that close in on a crowd, wide enough to need few copies.
static uint32_t zooming_strips(const sb_spread *along, uint32_t size) {
  return sb_min_u32((uint32_t)(along->room / 4) + (along->room > 2 ? 2 : 0), 8 + size / 1024);
}

static void solve(sb_search *search, const sb_job *job, int depth, sb_arena scratch) {
  if (sb_job_is_small(job)) {
    sb_search_brute(search, job, scratch);
    return;
  }
  int dim = search->dim;
  uint32_t size = sb_job_size(job);
  sb_survey survey;
  sb_survey_job(dim, job, &survey);
  const sb_spread *best = survey.best;
  float tests = (float)(2 * sb_possible_pairs(job) / size) / best->room;

  if (try_cut(search, job, &best[1], best_strips(dim, &survey, size, tests), depth, scratch))
    return;
  double expected = (double)size * (RETRY_COST + 2 * tests);
  if (size <= MAX_STRIP && sb_sweep_strip(search, job, best, expected, scratch)) return;
  for (int k = 0; k < dim; k++)
    if (try_cut(search, job, &best[k], zooming_strips(&best[k], size), depth, scratch)) return;

  // A sweep whose tests mostly hit is bound by its output, and no tree would be faster.
  bool mostly_misses = sb_survey_hit_rate(dim, job, &survey) < 1.0F / 16;
  if (!sb_sweep_strip(search, job, best, mostly_misses ? TREE_COST * size : SB_INFINITY, scratch))
    sb_search_bvh(search, job, scratch);
}

void sb_search_hybrid(sb_search *search, const sb_job *job, sb_arena scratch) {
  solve(search, job, 0, scratch);
}
