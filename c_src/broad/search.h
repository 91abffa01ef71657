// What every algorithm works with: the boxes whose pairs are wanted, and the state of a search.
//
// A search spreads its work without knowing how. Each pass over the rows is written as a task on
// one *slice* of them, and whoever owns the search may hand it an *executor* that runs the tasks.
#pragma once

#include "base/arena.h"
#include "broad/pair_output.h"

/// Calls an inlined function with the dimension as a constant first argument. A build that serves
/// one dimension defines SB_ONLY_DIM, and leaves the other's code out.
#ifdef SB_ONLY_DIM
#define SB_WITH_DIM(dim, function, ...) ((void)(dim), function(SB_ONLY_DIM, __VA_ARGS__))
#else
#define SB_WITH_DIM(dim, function, ...)                                                            \
  ((dim) == 2 ? function(2, __VA_ARGS__) : function(3, __VA_ARGS__))
#endif

/// A set holds valid boxes, as rows of `dim` minima and `dim` maxima, with a tag each.
typedef struct sb_set {
  const float *boxes;
  const uint32_t *tags;
  uint32_t count;
} sb_set;

/// A job asks for the pairs within one set, or for those between two. An unused set is empty.
typedef struct sb_job {
  sb_set set[2];
  uint32_t sets;
} sb_job;

/// Keeps the order that the last sweep and prune left, for the next one to repair.
typedef struct sb_sweep_order {
  uint32_t *order;
  uint32_t count[2];
  int axis;
} sb_sweep_order;

/// Holds the state of one thread's search.
typedef struct sb_search {
  int dim;
  sb_broad_options options;
  /// This is the algorithm that runs, so it is never SB_AUTO.
  sb_algorithm algorithm;
  double tests;
  /// The executor and the last order are kept from one search to the next. A search with no
  /// executor runs on the calling thread alone.
  const struct sb_executor *executor;
  sb_sweep_order last_sweep;
  sb_output output;
} sb_search;

/// An algorithm for boxes: it sends a job's pairs to the search's output. No set may be empty.
typedef void sb_box_search(sb_search *search, const sb_job *job, sb_arena scratch);

SB_INLINE void sb_search_begin(sb_search *search, int dim, const sb_broad_options *options) {
  search->dim = dim;
  search->options = *options;
  search->algorithm = options->algorithm == SB_AUTO ? SB_BRUTE : options->algorithm;
  search->tests = 0;
  sb_output_begin(&search->output, options);
}

SB_INLINE size_t sb_set_bytes(int dim, uint32_t count) {
  return (size_t)count * (2 * (size_t)dim + 1) * sizeof(float);
}

SB_INLINE const float *sb_box_at(int dim, const sb_set *set, uint32_t index) {
  return set->boxes + (size_t)index * 2 * (size_t)dim;
}

/// Loads a box's minima and maxima, with an axis in each lane.
SB_INLINE void sb_load_corners(int dim, const float *box, v128_t *min, v128_t *max) {
  v128_t tail = wasm_v128_load(box + 2 * dim - SB_LANES);
  *min = wasm_v128_load(box);
  *max = dim == 2 ? wasm_i32x4_shuffle(tail, tail, 2, 3, 3, 3)
                  : wasm_i32x4_shuffle(tail, tail, 1, 2, 3, 3);
}

SB_INLINE void sb_copy_box(int dim, float *to, const float *box) {
  wasm_v128_store(to, wasm_v128_load(box));
  if (dim == 3) __builtin_memcpy(to + SB_LANES, box + SB_LANES, 2 * sizeof(float));
}

SB_INLINE uint32_t sb_job_size(const sb_job *job) {
  return job->set[0].count + job->set[1].count;
}

/// Counts the pairs that there would be if every box overlapped every other.
SB_INLINE double sb_possible_pairs(const sb_job *job) {
  double first = job->set[0].count;
  return job->sets == 1 ? first * (first - 1) / 2 : first * job->set[1].count;
}

/// Whether testing every pair costs less than any sorting would.
SB_INLINE bool sb_job_is_small(const sb_job *job) {
  return sb_possible_pairs(job) <= 24.0 * sb_job_size(job);
}

/// The hybrid can finish any job of `size` boxes in this much scratch.
SB_INLINE size_t sb_job_scratch_bytes(int dim, uint32_t size) {
  return (size_t)size * (36 + 8 * (size_t)dim) + 49152;
}

#define SB_MAX_SLICES 32U
/// Fewer rows than this are done sooner than they can be handed to another thread.
#define SB_MIN_SLICE 4096U

/// Slice number `index` holds rows `begin` to `end - 1`.
typedef struct sb_slice {
  uint32_t index, begin, end;
} sb_slice;

typedef void sb_slice_task(void *context, sb_slice slice);
/// A *probe* is a box that is tested against others. This tests a slice of the probes, and sends
/// the hits to `search`, which belongs to the thread that runs it.
typedef void sb_probe_task(sb_search *search, const void *context, sb_slice probes);

/// A search calls on its executor only for work of two slices or more.
typedef struct sb_executor {
  uint32_t max_slices;
  /// Runs a task on each of sb_slice_count slices, which begin at multiples of SB_LANES.
  void (*for_slices)(sb_search *search, uint32_t rows, sb_slice_task *task, void *context);
  /// Runs a task on slices of any length that cover the probes, and begin as those do.
  void (*for_probes)(sb_search *search, uint32_t count, sb_probe_task *task, const void *context);
  /// Runs the hybrid, sharing out its strips.
  sb_box_search *search_hybrid;
  void *context;
} sb_executor;

SB_INLINE uint32_t sb_slice_count(const sb_search *search, uint32_t rows) {
  if (!search->executor) return 1;
  return sb_max_u32(1, sb_min_u32(rows / SB_MIN_SLICE, search->executor->max_slices));
}

/// Runs a task on every slice of the rows, and returns when all are done.
SB_INLINE void sb_for_slices(sb_search *search, uint32_t rows, sb_slice_task *task, void *context) {
  if (sb_slice_count(search, rows) == 1)
    task(context, (sb_slice){0, 0, rows});
  else
    search->executor->for_slices(search, rows, task, context);
}

/// Tests all the probes, and returns when their hits and tests are counted in `search`.
SB_INLINE void sb_for_probes(sb_search *search, uint32_t count, sb_probe_task *task,
                             const void *context) {
  if (sb_slice_count(search, count) == 1)
    task(search, context, (sb_slice){0, 0, count});
  else
    search->executor->for_probes(search, count, task, context);
}

SB_INLINE sb_set sb_slice_of(int dim, const sb_set *set, sb_slice slice) {
  return (sb_set){sb_box_at(dim, set, slice.begin), set->tags + slice.begin,
                  slice.end - slice.begin};
}
