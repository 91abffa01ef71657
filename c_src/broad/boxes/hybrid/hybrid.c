// Sweep and prune within strips. Cutting across a second axis keeps each sweep short, where one
// sweep of a whole scene would test every box against a full column of others.
//
// Every strip is surveyed afresh, so it picks its own axis, and one that turns out crowded is cut
// again. A binned sweep knows how many tests it will take before it makes any. Where they are too
// many and no cut helps, the long boxes are set apart, and the last resort is a tree.
#include "broad/boxes/hybrid/hybrid.h"

#include "broad/boxes/brute.h"
#include "broad/boxes/bvh.h"
#include "broad/boxes/hybrid/binned_sweep.h"
#include "broad/boxes/hybrid/grid_join.h"

// The cost model gives what each step costs for one box, in units of one overlap test.
#define SORT_COST 14.0F
#define CUT_COST 8.0F
#define RETRY_COST 32.0F
#define SPLIT_COST 96.0F
#define TREE_COST 512.0F

// A smaller strip does not repay its set-up, and a larger one does not fit the cache.
#define MIN_STRIP 128U
#define MAX_STRIP 8192U
// Up to this size, missing the cache still costs less than a cut that spares no tests.
#define MAX_SWEEP 32768U
// A box is long when fewer than this many of it fit along the scene.
#define LONG_SHARE 32

// Returns how many strips across the second axis make a sweep of `tests` a box cheapest, or 0.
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

// Estimates the tests that a plain sweep would make for each box.
static float sweep_tests(const sb_job *job, const sb_survey *survey) {
  return (float)(2 * sb_possible_pairs(job) / sb_job_size(job)) / survey->best->room;
}

// A *thinning* cut is the one that the cost model asks for.
static bool try_thinning_cut(sb_search *search, const sb_job *job, const sb_survey *survey,
                             sb_cut *cut, sb_arena *scratch) {
  uint32_t strips = best_strips(search->dim, survey, sb_job_size(job), sweep_tests(job, survey));
  return sb_try_cut(search, job, &survey->best[1], strips, cut, scratch);
}

// A *zooming* cut closes in on a crowd, with strips that are wide enough to need few copies.
static bool try_zooming_cut(sb_search *search, const sb_job *job, const sb_survey *survey,
                            sb_cut *cut, sb_arena *scratch) {
  for (const sb_spread *along = survey->best; along < survey->best + search->dim; along++) {
    uint32_t strips = (uint32_t)(along->room / 4) + (along->room > 2 ? 2 : 0);
    strips = sb_min_u32(strips, 8 + sb_job_size(job) / 1024);
    if (sb_try_cut(search, job, along, strips, cut, scratch)) return true;
  }
  return false;
}

bool sb_try_any_cut(sb_search *search, const sb_job *job, sb_cut *cut, sb_arena *scratch) {
  sb_survey survey = sb_survey_job(search->dim, job);
  return try_thinning_cut(search, job, &survey, cut, scratch) ||
         try_zooming_cut(search, job, &survey, cut, scratch);
}

static void solve(sb_search *search, const sb_job *job, int depth, sb_arena scratch);

// Copies a set into two: the boxes that are short along an axis, and those that are long.
static void split_by_length(int dim, const sb_set *set, const sb_spread *along, sb_set *parts,
                            sb_arena *scratch) {
  size_t width = 2 * (size_t)dim;
  float *boxes = SB_TAKE(scratch, float, (size_t)set->count *width);
  uint32_t *tags = SB_TAKE(scratch, uint32_t, set->count);
  uint32_t short_end = 0;
  uint32_t long_begin = set->count;
  for (uint32_t i = 0; i < set->count; i++) {
    const float *box = sb_box_at(dim, set, i);
    uint32_t is_long = box[dim + along->axis] - box[along->axis] > along->length / LONG_SHARE;
    long_begin -= is_long;
    uint32_t place = is_long ? long_begin : short_end;
    short_end += 1 - is_long;
    sb_copy_box(dim, boxes + place * width, box);
    tags[place] = set->tags[i];
  }
  parts[0] = (sb_set){boxes, tags, short_end};
  parts[1] = (sb_set){boxes + short_end * width, tags + short_end, set->count - short_end};
}

// Boxes that lie across each other suit no one axis, but each kind alone does.
static bool try_splitting(sb_search *search, const sb_job *job, const sb_spread *along, int depth,
                          sb_arena scratch) {
  int dim = search->dim;
  uint32_t size = sb_job_size(job);
  if (sb_set_bytes(dim, size) + sb_job_scratch_bytes(dim, size) + 256 > scratch.left) return false;
  for (uint32_t side = 0; side < job->sets; side++) {
    sb_job between = {.sets = 2};
    split_by_length(dim, &job->set[side], along, between.set, &scratch);
    if (sb_possible_pairs(&between) <= 0) continue;
    for (int kind = 0; kind < 2; kind++) {
      sb_job part = *job;
      part.set[side] = between.set[kind];
      solve(search, &part, depth + 1, scratch);
    }
    if (job->sets == 1) solve(search, &between, depth + 1, scratch);
    return true;
  }
  return false;
}

static void solve_uncut(sb_search *search, const sb_job *job, const sb_survey *survey, int depth,
                        sb_arena scratch) {
  double size = sb_job_size(job);
  double max_tests = SB_INFINITY;
  if (sb_sweep_mostly_misses(search->dim, job, survey)) {
    // Two sets that keep apart on one axis need no tests there, however little room it has.
    for (int k = 0; k < (job->sets == 2 ? search->dim : 1); k++)
      if (sb_try_binned_sweep(search, job, &survey->best[k], SPLIT_COST * size, scratch)) return;
    if (depth < SB_MAX_CUT_DEPTH && try_splitting(search, job, survey->best, depth, scratch))
      return;
    max_tests = TREE_COST * size;
  }
  if (!sb_try_binned_sweep(search, job, survey->best, max_tests, scratch))
    sb_search_bvh(search, job, scratch);
}

// Whether even the best axis is blocked by long boxes, though many others are thin along it.
static bool lie_crosswise(int dim, const sb_job *job, const sb_survey *survey) {
  const sb_spread *along = survey->best;
  if (job->sets == 2 || along->room > LONG_SHARE || sweep_tests(job, survey) < SPLIT_COST)
    return false;
  uint32_t thin = 0;
  for (uint32_t i = 0; i < SB_SAMPLE_SIZE; i++) {
    const float *min = survey->sample[i] + along->axis;
    thin += (min[dim] - min[0]) * 16 * along->room < along->length;
  }
  return thin >= SB_SAMPLE_SIZE / 4 && sb_sweep_mostly_misses(dim, job, survey);
}

// Sweeps a job that fits the cache, if that takes about the tests that its survey foresees. A large
// one would waste more by failing, so its sample must show no sign of crowding.
static bool try_plain_sweep(sb_search *search, const sb_job *job, const sb_survey *survey,
                            sb_arena scratch) {
  uint32_t size = sb_job_size(job);
  float tests = RETRY_COST + 2 * sweep_tests(job, survey);
  if (size > MAX_STRIP && (size > MAX_SWEEP || sb_sample_is_crowded(search->dim, survey)))
    return false;
  if (tests > SPLIT_COST && sb_sweep_mostly_misses(search->dim, job, survey)) tests = SPLIT_COST;
  return sb_try_binned_sweep(search, job, survey->best, (double)size * tests, scratch);
}

static void cut_or_sweep(sb_search *search, const sb_job *job, int depth, sb_arena scratch) {
  sb_survey survey = sb_survey_job(search->dim, job);
  if (job->sets == 2 && sb_try_grid_join(search, job, &survey, scratch)) return;
  sb_cut cut;
  bool may_cut = depth < SB_MAX_CUT_DEPTH;
  if (may_cut && lie_crosswise(search->dim, job, &survey) &&
      try_splitting(search, job, survey.best, depth, scratch))
    return;
  if (!may_cut || !try_thinning_cut(search, job, &survey, &cut, &scratch)) {
    if (try_plain_sweep(search, job, &survey, scratch)) return;
    if (!may_cut || !try_zooming_cut(search, job, &survey, &cut, &scratch)) {
      solve_uncut(search, job, &survey, depth, scratch);
      return;
    }
  }
  for (uint32_t i = 0; i < cut.strips; i++) {
    sb_job strip = sb_strip_at(search->dim, &cut, i);
    solve(search, &strip, depth + 1, scratch);
  }
}

static void solve(sb_search *search, const sb_job *job, int depth, sb_arena scratch) {
  if (sb_possible_pairs(job) <= 0 || search->output.stopped) return;
  if (sb_job_is_small(job))
    sb_search_brute(search, job, scratch);
  else if (sb_share_a_point(search->dim, job))
    sb_search_clique(search, job);
  else
    cut_or_sweep(search, job, depth, scratch);
}

void sb_search_hybrid(sb_search *search, const sb_job *job, sb_arena scratch) {
  solve(search, job, 0, scratch);
}
