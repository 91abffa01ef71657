// Cuts the boxes into strips and sweeps along each. Every strip is surveyed afresh, so it picks its
// own axis, and one that turns out crowded is cut again. What no cut can thin out goes to a tree.
#include "broad/cut.h"
#include "broad/strip_sweep.h"

// Costs for each box, in tests.
#define SORT_COST 14.0F
#define CUT_COST 8.0F
#define RETRY_COST 32.0F
#define TREE_COST 512.0

// A strip smaller than the first does not repay its set-up; a larger than the second leaves the
// cache.
#define MIN_STRIP 128U
#define MAX_STRIP 8192U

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

// The tests that a plain sweep would make for each box.
static float sweep_tests(const sb_job *job, const sb_survey *survey) {
  return (float)(2 * sb_possible_pairs(job) / sb_job_size(job)) / survey->best->room;
}

static bool try_thinning_cut(sb_search *search, const sb_job *job, const sb_survey *survey,
                             sb_cut *cut, sb_arena *scratch) {
  uint32_t strips = best_strips(search->dim, survey, sb_job_size(job), sweep_tests(job, survey));
  return sb_try_cut(search, job, &survey->best[1], strips, cut, scratch);
}

static bool try_zooming_cut(sb_search *search, const sb_job *job, const sb_survey *survey,
                            sb_cut *cut, sb_arena *scratch) {
  for (const sb_spread *along = survey->best; along < survey->best + search->dim; along++)
    if (sb_try_cut(search, job, along, zooming_strips(along, sb_job_size(job)), cut, scratch))
      return true;
  return false;
}

bool sb_try_any_cut(sb_search *search, const sb_job *job, sb_cut *cut, sb_arena *scratch) {
  sb_survey survey;
  sb_survey_job(search->dim, job, &survey);
  return try_thinning_cut(search, job, &survey, cut, scratch) ||
         try_zooming_cut(search, job, &survey, cut, scratch);
}

// A sweep whose tests mostly hit is bound by its output, and no tree would be faster.
static void solve_uncut(sb_search *search, const sb_job *job, const sb_survey *survey,
                        sb_arena scratch) {
  bool mostly_misses = sb_survey_hit_rate(search->dim, job, survey) < 1.0F / 16;
  double max_tests = mostly_misses ? TREE_COST * sb_job_size(job) : SB_INFINITY;
  if (!sb_sweep_strip(search, job, survey->best, max_tests, scratch))
    sb_search_bvh(search, job, scratch);
}

static void solve(sb_search *search, const sb_job *job, int depth, sb_arena scratch) {
  if (sb_job_is_small(job)) {
    sb_search_brute(search, job, scratch);
    return;
  }
  uint32_t size = sb_job_size(job);
  sb_survey survey;
  sb_survey_job(search->dim, job, &survey);
  sb_cut cut;
  bool may_cut = depth < SB_MAX_CUT_DEPTH;
  if (!may_cut || !try_thinning_cut(search, job, &survey, &cut, &scratch)) {
    double expected = (double)size * (RETRY_COST + 2 * sweep_tests(job, &survey));
    if (size <= MAX_STRIP && sb_sweep_strip(search, job, survey.best, expected, scratch)) return;
    if (!may_cut || !try_zooming_cut(search, job, &survey, &cut, &scratch)) {
      solve_uncut(search, job, &survey, scratch);
      return;
    }
  }
  for (uint32_t i = 0; i < cut.strips && !search->output.stopped; i++) {
    sb_job strip = sb_strip_at(search->dim, &cut, i);
    if (sb_possible_pairs(&strip) > 0) solve(search, &strip, depth + 1, scratch);
  }
}

void sb_search_hybrid(sb_search *search, const sb_job *job, sb_arena scratch) {
  solve(search, job, 0, scratch);
}
