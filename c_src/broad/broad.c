// The public searches for boxes, and the choice behind SB_AUTO.
#include "broad/broad.h"

#include "broad/rows.h"

static size_t scratch_bytes(int dim, uint32_t capacity) {
  // A checked copy of the rows, two more for the hybrid's strips, and room to finish any job.
  // In 2D that is also enough for a copy of spheres and their job.
  return 3 * sb_set_bytes(dim, capacity) + sb_job_scratch_bytes(dim, capacity) + 16384;
}

static size_t list_bytes(uint32_t capacity) {
  return sizeof(uint32_t) * ((size_t)capacity + SB_LANES) + 2 * SB_ARRAY_SLACK;
}

size_t sb_broad_bytes(int dimensions, uint32_t capacity) {
  if ((dimensions != 2 && dimensions != 3) || capacity > SB_MAX_ROWS) return 0;
  return sizeof(sb_broad) + 2 * list_bytes(capacity) + scratch_bytes(dimensions, capacity);
}

sb_broad *sb_broad_init(void *block, int dimensions, uint32_t capacity) {
  sb_broad *broad = block;
  uint8_t *after = (uint8_t *)(broad + 1);
  size_t misalignment = (0 - (uintptr_t)after) % sizeof(v128_t);
  broad->scratch = (sb_arena){after + misalignment, sb_broad_bytes(dimensions, capacity) -
                                                        sizeof(sb_broad) - misalignment};
  broad->capacity = capacity;
  broad->stats = (sb_broad_stats){.algorithm = SB_BRUTE};
  broad->row_numbers = SB_TAKE(&broad->scratch, uint32_t, capacity);
  broad->numbered = 0;
  broad->sweep =
      (sb_sweep_memory){.order = SB_TAKE(&broad->scratch, uint32_t, capacity + SB_LANES)};
  broad->dimensions = dimensions;
  broad->search.team = NULL;
  return broad;
}

sb_status sb_broad_begin(sb_broad *broad, int dim, uint64_t count,
                         const sb_broad_options *options) {
  if (count > broad->capacity) return SB_CAPACITY;
  if (!options->sink || !(options->margin >= 0 && options->margin <= __DBL_MAX__) ||
      (unsigned)options->algorithm > SB_INTERVAL_TREE)
    return SB_INVALID_ARGUMENT;
  broad->stats = (sb_broad_stats){.algorithm = options->algorithm ? options->algorithm : SB_BRUTE};
  broad->search.dim = dim;
  broad->search.tests = 0;
  sb_output_begin(&broad->search.output, options->max_pairs, options->sink, options->context);
  return SB_OK;
}

void sb_search_with(sb_search *search, const sb_job *job, const sb_method *method,
                    sb_arena scratch) {
  switch (method->algorithm) {
  case SB_BRUTE:
    sb_search_brute(search, job, scratch);
    break;
  case SB_GRID:
    sb_search_grid(search, job, method->cell_size, scratch);
    break;
  case SB_SWEEP:
    sb_search_sweep_and_prune(search, job, method->memory, scratch);
    break;
  case SB_BVH:
    sb_search_bvh(search, job, scratch);
    break;
  case SB_INTERVAL_TREE:
    sb_search_interval_tree(search, job, scratch);
    break;
  default:
    sb_search_hybrid(search, job, scratch);
  }
}

void sb_broad_run(sb_broad *broad, const sb_job *job, const sb_broad_options *options,
                  sb_arena scratch) {
  if (sb_possible_pairs(job) <= 0) return;
  if (options->algorithm == SB_AUTO)
    broad->stats.algorithm = sb_job_is_small(job) ? SB_BRUTE : SB_HYBRID;
  // Rows that were never filled in are refused before the sink has stored a limit's worth of pairs.
  sb_output *output = &broad->search.output;
  if (!output->filter && sb_possible_pairs(job) > output->max_pairs &&
      output->max_pairs < UINT32_MAX && sb_share_a_point(broad->search.dim, job)) {
    output->total = output->max_pairs + 1;
    return;
  }
  sb_method method = {broad->stats.algorithm, options->cell_size, &broad->sweep};
  if (!sb_search_together(&broad->search, job, &method, scratch))
    sb_search_with(&broad->search, job, &method, scratch);
}

sb_status sb_broad_end(sb_broad *broad) {
  sb_status status = sb_output_end(&broad->search.output);
  broad->stats.tests = broad->search.tests;
  broad->stats.pairs = broad->search.output.total;
  return status;
}

static sb_status find_pairs(sb_broad *broad, const float *boxes, const uint32_t counts[2],
                            uint32_t sets, const sb_broad_options *options) {
  sb_status status =
      sb_broad_begin(broad, broad->dimensions, (uint64_t)counts[0] + counts[1], options);
  if (status != SB_OK) return status;
  sb_arena scratch = broad->scratch;
  sb_job job = {.sets = sets};
  for (uint32_t side = 0; side < sets; side++)
    if (!sb_read_boxes(broad, boxes, side * counts[0], counts[side], options, &job.set[side],
                       &scratch))
      return SB_INVALID_ROW;
  sb_broad_run(broad, &job, options, scratch);
  return sb_broad_end(broad);
}

sb_status sb_broad_find_pairs(sb_broad *broad, const float *boxes, uint32_t count,
                              const sb_broad_options *options) {
  return find_pairs(broad, boxes, (uint32_t[]){count, 0}, 1, options);
}

sb_status sb_broad_find_pairs_between(sb_broad *broad, const float *boxes, uint32_t count_a,
                                      uint32_t count_b, const sb_broad_options *options) {
  return find_pairs(broad, boxes, (uint32_t[]){count_a, count_b}, 2, options);
}

void sb_broad_find_valid_pairs(sb_broad *broad, const float *boxes, uint32_t count_a,
                               uint32_t count_b, sb_pair_sink *sink, void *context) {
  broad->search.dim = broad->dimensions;
  sb_job job = {{sb_boxes_in_place(broad, boxes, 0, count_a)}, count_b == SB_ONE_SET ? 1 : 2};
  if (job.sets == 2) job.set[1] = sb_boxes_in_place(broad, boxes, count_a, count_b);
  broad->search.tests = 0;
  sb_output_begin(&broad->search.output, 0, sink, context);
  sb_search_hybrid(&broad->search, &job, broad->scratch);
  sb_broad_end(broad);
}

const sb_broad_stats *sb_broad_last_stats(const sb_broad *broad) {
  return &broad->stats;
}

void sb_broad_stop(sb_broad *broad) {
  broad->search.output.stopped = true;
}
