// What the algorithms of the broad phase share, and their entry points.
#ifndef SB_BROAD_SEARCH_H
#define SB_BROAD_SEARCH_H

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

/// Valid boxes, as rows of `dim` minima and `dim` maxima, with a tag each.
typedef struct sb_set {
  const float *boxes;
  const uint32_t *tags;
  uint32_t count;
} sb_set;

/// The pairs wanted: those within one set, or those between two. An unused set is empty.
typedef struct sb_job {
  sb_set set[2];
  uint32_t sets;
} sb_job;

/// One thread's search under way.
typedef struct sb_search {
  int dim;
  double tests;
  /// The threads that it may share work with; usually NULL.
  struct sb_team *team;
  sb_output output;
} sb_search;

/// The order that the last sweep left, for the next one to repair.
typedef struct sb_sweep_memory {
  uint32_t *order;
  uint32_t count[2];
  int axis;
} sb_sweep_memory;

/// An algorithm other than SB_AUTO, with what it needs beside the job.
typedef struct sb_method {
  sb_algorithm algorithm;
  float cell_size;
  sb_sweep_memory *memory;
} sb_method;

SB_INLINE size_t sb_set_bytes(int dim, uint32_t count) {
  return (size_t)count * (2 * (size_t)dim + 1) * sizeof(float);
}

SB_INLINE const float *sb_box_at(int dim, const sb_set *set, uint32_t index) {
  return set->boxes + (size_t)index * 2 * (size_t)dim;
}

SB_INLINE void sb_copy_box(int dim, float *to, const float *box) {
  wasm_v128_store(to, wasm_v128_load(box));
  if (dim == 3) __builtin_memcpy(to + SB_LANES, box + SB_LANES, 2 * sizeof(float));
}

SB_INLINE uint32_t sb_job_size(const sb_job *job) {
  return job->set[0].count + job->set[1].count;
}

/// The pairs that there would be if every box overlapped every other.
SB_INLINE double sb_possible_pairs(const sb_job *job) {
  double first = job->set[0].count;
  return job->sets == 1 ? first * (first - 1) / 2 : first * job->set[1].count;
}

/// Whether testing every pair costs less than any sorting would.
SB_INLINE bool sb_job_is_small(const sb_job *job) {
  return sb_possible_pairs(job) <= 24.0 * sb_job_size(job);
}

/// The scratch in which the hybrid can finish a job of `size` boxes.
SB_INLINE size_t sb_job_scratch_bytes(int dim, uint32_t size) {
  return (size_t)size * (36 + 8 * (size_t)dim) + 49152;
}

// No set of a job given to these is empty.
void sb_search_with(sb_search *search, const sb_job *job, const sb_method *method,
                    sb_arena scratch);
void sb_search_brute(sb_search *search, const sb_job *job, sb_arena scratch);
void sb_search_grid(sb_search *search, const sb_job *job, float cell_size, sb_arena scratch);
void sb_search_sweep_and_prune(sb_search *search, const sb_job *job, sb_sweep_memory *memory,
                               sb_arena scratch);
void sb_search_hybrid(sb_search *search, const sb_job *job, sb_arena scratch);
void sb_search_bvh(sb_search *search, const sb_job *job, sb_arena scratch);
void sb_search_interval_tree(sb_search *search, const sb_job *job, sb_arena scratch);

/// Whether one point is in all the boxes. If so, sb_search_clique lists their pairs.
bool sb_share_a_point(int dim, const sb_job *job);
void sb_search_clique(sb_search *search, const sb_job *job);

#endif
