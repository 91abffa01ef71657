// The public searches. Each checks its arguments, turns the caller's rows into a job of valid boxes
// and gives the job to an algorithm. Balls try a search of their own first.
#include "broad/broad.h"

#include "base/sort.h"
#include "broad/balls/balls.h"
#include "broad/boxes/brute.h"
#include "broad/boxes/bvh.h"
#include "broad/boxes/grid.h"
#include "broad/boxes/hybrid/hybrid.h"
#include "broad/boxes/interval_tree.h"
#include "broad/boxes/sweep_and_prune.h"
#include "broad/rows.h"

size_t sb_broad_bytes(int dimensions, uint32_t capacity) {
  if ((dimensions != 2 && dimensions != 3) || capacity > SB_MAX_ROWS) return 0;
  // There are two lists: the row numbers, and the order of the last sweep.
  size_t list = sizeof(uint32_t) * ((size_t)capacity + SB_LANES) + 2 * SB_ARRAY_SLACK;
  // The scratch holds a checked copy of the rows, two more for the hybrid's strips, and enough to
  // finish any job. In 2D that is also enough for a copy of spheres and their job.
  return sizeof(sb_broad) + 2 * list + 3 * sb_set_bytes(dimensions, capacity) +
         sb_job_scratch_bytes(dimensions, capacity) + 16384;
}

sb_broad *sb_broad_init(void *block, int dimensions, uint32_t capacity) {
  sb_broad *broad = block;
  uint8_t *after = (uint8_t *)(broad + 1);
  size_t misalignment = (0 - (uintptr_t)after) % sizeof(v128_t);
  broad->scratch = (sb_arena){after + misalignment, sb_broad_bytes(dimensions, capacity) -
                                                        sizeof(sb_broad) - misalignment};
  broad->dimensions = dimensions;
  broad->capacity = capacity;
  broad->stats = (sb_broad_stats){.algorithm = SB_BRUTE};
  broad->row_numbers = SB_TAKE(&broad->scratch, uint32_t, capacity);
  broad->numbered = 0;
  broad->search.last_sweep =
      (sb_sweep_order){.order = SB_TAKE(&broad->scratch, uint32_t, capacity + SB_LANES)};
  broad->search.executor = NULL;
  return broad;
}

static sb_status begin(sb_broad *broad, int dim, uint64_t count, const sb_broad_options *options) {
  if (count > broad->capacity) return SB_CAPACITY;
  if (!options->sink || !(options->margin >= 0 && options->margin <= __DBL_MAX__) ||
      (unsigned)options->algorithm > SB_INTERVAL_TREE)
    return SB_INVALID_ARGUMENT;
  sb_search_begin(&broad->search, dim, options);
  broad->stats = (sb_broad_stats){.algorithm = broad->search.algorithm};
  return SB_OK;
}

static sb_status end(sb_broad *broad) {
  sb_status status = sb_output_end(&broad->search.output);
  broad->stats.algorithm = broad->search.algorithm;
  broad->stats.tests = broad->search.tests;
  broad->stats.pairs = broad->search.output.total;
  return status;
}

static sb_set boxes_in_place(sb_broad *broad, const float *boxes, uint32_t first, uint32_t count) {
  SB_ASSERT(first + count <= broad->capacity);
  if (count == 0) return (sb_set){boxes, broad->row_numbers, 0};
  sb_count_up(broad->row_numbers, broad->numbered, first + count);
  broad->numbered = sb_max_u32(broad->numbered, first + count);
  return (sb_set){boxes + (size_t)first * 2 * broad->search.dim, broad->row_numbers + first, count};
}

// Accounts for those of `count` rows from `first` on that are missing from the set of valid ones.
// Returns false, and notes the first of them, if they may not be skipped.
static bool skip_invalid(sb_broad *broad, const sb_set *valid, uint32_t first, uint32_t count) {
  if (valid->count == count || broad->search.options.skip_invalid) {
    broad->stats.skipped += count - valid->count;
    return true;
  }
  uint32_t missing = 0;
  while (missing < valid->count && valid->tags[missing] == first + missing) missing++;
  broad->stats.invalid_row = first + missing;
  return false;
}

static void search_boxes(sb_search *search, const sb_job *job, sb_arena scratch) {
  static sb_box_search *const algorithms[] = {[SB_BRUTE] = sb_search_brute,
                                              [SB_GRID] = sb_search_grid,
                                              [SB_SWEEP] = sb_search_sweep_and_prune,
                                              [SB_HYBRID] = sb_search_hybrid,
                                              [SB_BVH] = sb_search_bvh,
                                              [SB_INTERVAL_TREE] = sb_search_interval_tree};
  SB_ASSERT(search->algorithm != SB_AUTO && sb_possible_pairs(job) > 0);
  if (search->algorithm == SB_HYBRID && sb_slice_count(search, sb_job_size(job)) > 1)
    search->executor->search_hybrid(search, job, scratch);
  else
    algorithms[search->algorithm](search, job, scratch);
}

static void run(sb_search *search, const sb_job *job, sb_arena scratch) {
  if (sb_possible_pairs(job) <= 0) return;
  if (search->options.algorithm == SB_AUTO)
    search->algorithm = sb_job_is_small(job) ? SB_BRUTE : SB_HYBRID;
  // Rows that were never filled in all overlap. Seeing that now spares the sink from storing a
  // limit's worth of pairs before the search fails.
  sb_output *output = &search->output;
  if (!output->filter && sb_possible_pairs(job) > output->max_pairs &&
      output->max_pairs < UINT32_MAX && sb_share_a_point(search->dim, job))
    output->total = output->max_pairs + 1;
  else
    search_boxes(search, job, scratch);
}

static sb_status find_pairs(sb_broad *broad, const float *boxes, const uint32_t counts[2],
                            uint32_t sets, const sb_broad_options *options) {
  sb_status status = begin(broad, broad->dimensions, (uint64_t)counts[0] + counts[1], options);
  if (status != SB_OK) return status;
  sb_arena scratch = broad->scratch;
  sb_job job = {.sets = sets};
  for (uint32_t side = 0; side < sets; side++) {
    job.set[side] = boxes_in_place(broad, boxes, side * counts[0], counts[side]);
    sb_read_boxes(&broad->search, &job.set[side], &scratch);
    if (!skip_invalid(broad, &job.set[side], side * counts[0], counts[side])) return SB_INVALID_ROW;
  }
  run(&broad->search, &job, scratch);
  return end(broad);
}

sb_status sb_broad_find_pairs(sb_broad *broad, const float *boxes, uint32_t count,
                              const sb_broad_options *options) {
  return find_pairs(broad, boxes, (uint32_t[]){count, 0}, 1, options);
}

sb_status sb_broad_find_pairs_between(sb_broad *broad, const float *boxes, uint32_t count_a,
                                      uint32_t count_b, const sb_broad_options *options) {
  return find_pairs(broad, boxes, (uint32_t[]){count_a, count_b}, 2, options);
}

static sb_status find_round_pairs(sb_broad *broad, const sb_rounds *rounds,
                                  const uint32_t counts[2], uint32_t sets,
                                  const sb_broad_options *options) {
  sb_status status =
      begin(broad, rounds->centre[2] ? 3 : 2, (uint64_t)counts[0] + counts[1], options);
  if (status != SB_OK) return status;
  sb_arena scratch = broad->scratch;
  sb_ball_job balls = {.rows = *rounds, .count = counts[0] + counts[1], .margin = options->margin};
  if (sets == 1 && sb_try_ball_search(&broad->search, &balls, scratch)) return end(broad);
  sb_job job = {{sb_enclose_balls(&broad->search, &balls, &scratch)}, sets};
  if (!skip_invalid(broad, job.set, 0, balls.count)) return SB_INVALID_ROW;
  if (sets == 2) {
    sb_set *first = job.set;
    uint32_t split = sb_min_u32(counts[0], first->count);
    while (split > 0 && first->tags[split - 1] >= counts[0]) split--;
    job.set[1] = sb_slice_of(broad->search.dim, first, (sb_slice){0, split, first->count});
    first->count = split;
  }
  run(&broad->search, &job, scratch);
  return end(broad);
}

sb_status sb_broad_find_round_pairs(sb_broad *broad, const sb_rounds *rounds, uint32_t count,
                                    const sb_broad_options *options) {
  return find_round_pairs(broad, rounds, (uint32_t[]){count, 0}, 1, options);
}

sb_status sb_broad_find_round_pairs_between(sb_broad *broad, const sb_rounds *rounds,
                                            uint32_t count_a, uint32_t count_b,
                                            const sb_broad_options *options) {
  return find_round_pairs(broad, rounds, (uint32_t[]){count_a, count_b}, 2, options);
}

void sb_broad_find_valid_pairs(sb_broad *broad, const float *boxes, uint32_t count_a,
                               uint32_t count_b, sb_pair_sink *sink, void *context) {
  sb_broad_options options = {.algorithm = SB_HYBRID, .sink = sink, .context = context};
  sb_search_begin(&broad->search, broad->dimensions, &options);
  sb_job job = {{boxes_in_place(broad, boxes, 0, count_a)}, count_b == SB_ONE_SET ? 1 : 2};
  if (job.sets == 2) job.set[1] = boxes_in_place(broad, boxes, count_a, count_b);
  sb_search_hybrid(&broad->search, &job, broad->scratch);
  end(broad);
}

const sb_broad_stats *sb_broad_last_stats(const sb_broad *broad) {
  return &broad->stats;
}

void sb_broad_stop(sb_broad *broad) {
  broad->search.output.stopped = true;
}
