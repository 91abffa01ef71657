// The broad phase: overlapping pairs from plain arrays of boxes, circles or spheres.
// It never allocates. You give it one block of memory, and it hands you pairs in batches.
#ifndef SWEEPBOX_BROAD_H
#define SWEEPBOX_BROAD_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The most rows that one search takes.
#define SB_MAX_ROWS 4194304U

/// All find the same pairs. They differ in speed, and in the order of the pairs.
typedef enum sb_algorithm {
  /// Chooses from statistics of the rows. Use it unless you have measured a reason not to.
  SB_AUTO,
  SB_BRUTE,
  SB_GRID,
  /// The one algorithm that remembers: it repairs the order left by its last search.
  SB_SWEEP,
  SB_HYBRID,
  SB_BVH,
  SB_INTERVAL_TREE,
} sb_algorithm;

/// Receives `count` pairs as `a0, b0, a1, b1, ...` with a < b. The array lasts until it returns.
/// It must not start another search on the same sb_broad.
typedef void sb_pair_sink(void *context, const uint32_t *pairs, uint32_t count);

/// How to search. Zeroed, but for `sink`, it is a good default.
typedef struct sb_broad_options {
  /// Pairs whose gap is at most this count too. Finite, and 0 or more.
  double margin;
  /// A hint to SB_GRID; 0 lets it choose. Any value gives the same pairs.
  float cell_size;
  sb_algorithm algorithm;
  /// More pairs than this end the search with SB_TOO_MANY_PAIRS; 0 means no limit.
  uint32_t max_pairs;
  /// Leave invalid rows out, instead of failing with SB_INVALID_ROW.
  bool skip_invalid;
  sb_pair_sink *sink;
  void *context;
} sb_broad_options;

/// Diagnostics of one search. They may change with tuning.
typedef struct sb_broad_stats {
  /// The candidate pairs that were compared.
  double tests;
  uint32_t pairs;
  uint32_t skipped;
  /// The first invalid row, after SB_INVALID_ROW.
  uint32_t invalid_row;
  /// The algorithm that ran; never SB_AUTO.
  sb_algorithm algorithm;
} sb_broad_stats;

/// Circles in 2D or spheres in 3D, one array a coordinate.
typedef struct sb_rounds {
  /// x, y and z. With z NULL they are circles, whatever the dimensions of the sb_broad.
  const float *centre[3];
  /// One radius each, or NULL if all have `radius`.
  const float *radii;
  float radius;
} sb_rounds;

/// The working memory of searches. One thread may use it at a time.
typedef struct sb_broad sb_broad;

/// The size of the block that sb_broad_init needs: 120 bytes a row in 2D and 152 in 3D, and 220 KB.
/// It is 0 unless `dimensions` is 2 or 3 and `capacity` is at most SB_MAX_ROWS.
size_t sb_broad_bytes(int dimensions, uint32_t capacity);

/// Prepares a block of sb_broad_bytes(dimensions, capacity) bytes, aligned as malloc aligns, and
/// returns it. There is nothing to destroy: free the block when you are done.
sb_broad *sb_broad_init(void *block, int dimensions, uint32_t capacity);

/// Finds each overlapping pair among `count` boxes once; touching counts. A box is a row of its
/// minima and then its maxima, which may be infinite. A row with NaN, or min > max, is invalid.
sb_status sb_broad_find_pairs(sb_broad *broad, const float *boxes, uint32_t count,
                              const sb_broad_options *options);

/// Finds only the pairs with a in the first `count_a` rows and b in the next `count_b`.
sb_status sb_broad_find_pairs_between(sb_broad *broad, const float *boxes, uint32_t count_a,
                                      uint32_t count_b, const sb_broad_options *options);

/// Finds the circles or spheres whose squared distance is at most (ra + rb + margin)^2, decided
/// in doubles. A row that is not finite, or has a negative radius, is invalid.
sb_status sb_broad_find_round_pairs(sb_broad *broad, const sb_rounds *rounds, uint32_t count,
                                    const sb_broad_options *options);

/// Finds only those with a in the first `count_a` rows and b in the next `count_b`.
sb_status sb_broad_find_round_pairs_between(sb_broad *broad, const sb_rounds *rounds,
                                            uint32_t count_a, uint32_t count_b,
                                            const sb_broad_options *options);

/// The last search's figures. The pointer lasts as long as the block.
const sb_broad_stats *sb_broad_last_stats(const sb_broad *broad);

/// The same as sb_broad_find_pairs (if `count_b` is SB_ONE_SET) or sb_broad_find_pairs_between
/// with SB_AUTO, no margin and no limit, for boxes that you know to be valid and within capacity.
/// A program that calls only this links none of the other algorithms. The sink may call
/// sb_broad_stop.
void sb_broad_find_valid_pairs(sb_broad *broad, const float *boxes, uint32_t count_a,
                               uint32_t count_b, sb_pair_sink *sink, void *context);
#define SB_ONE_SET UINT32_MAX

/// From inside a sink: ends the search promptly, with no further batches.
void sb_broad_stop(sb_broad *broad);

/// Circles or spheres to push apart. A row is invalid unless its centre and radius are within
/// ±1e30, its radius is 0 or more, and its mass is above 0.
typedef struct sb_round_crowd {
  /// x, y and z, which are overwritten. With z NULL they are circles.
  double *centre[3];
  /// One radius each, or NULL if all have `radius`.
  const double *radii;
  double radius;
  /// One mass each, or NULL if all are equal. An infinite one is never moved.
  const double *masses;
  /// The gap to leave, from 0 to 1e30.
  double margin;
  uint32_t count;
  /// The most passes to make; 4 is usual.
  uint32_t iterations;
  /// As in sb_broad_options. Pairs that are merely near count too.
  uint32_t max_pairs;
  bool skip_invalid;
} sb_round_crowd;

/// The size of the block that sb_separate_rounds works in: 248 bytes a row in 2D and 328 in 3D, and
/// 480 KB. It is 0 where sb_broad_bytes is.
size_t sb_separation_bytes(int dimensions, uint32_t count);

/// Pushes overlapping rows apart, sharing each push in inverse proportion to mass, which conserves
/// their centre of mass. The block is aligned as malloc aligns. If it fails, no row has moved.
sb_status sb_separate_rounds(void *block, const sb_round_crowd *crowd, uint32_t *invalid_row);

#ifdef __cplusplus
}
#endif

#endif
