// Carries hits to the caller's sink, by branch-free stream compaction.
//
// Whether two boxes overlap is too hard to predict for a branch, so a search *stages* the tags of
// four candidates at once and advances only past the hits. A *drain* then drops the duplicates,
// puts the lower row first and fills a chunk, which goes to the sink when it is full.
#pragma once

#include "base/lanes.h"
#include "sweepbox/broad.h"

/// A *tag* is a row's index, under a bit for each axis that says "this is a copy of a box that
/// began in an earlier strip". Two copies with the same bit have met before, so no set is needed.
#define SB_TAG_ROW 0x00FFFFFFU
#define SB_TAG_COPY(axis) (0x10000000U << (axis))

/// The stage is drained once it holds SB_STAGE_FULL hits. It has the space for SB_STAGE_STEPS more
/// vectors, so a loop may stage that many between two calls of sb_keep_room.
#define SB_STAGE_STEPS 128U
#define SB_STAGE_FULL 512U
#define SB_STAGE_SIZE (SB_STAGE_FULL + (SB_STAGE_STEPS + 2) * SB_LANES)
/// Every batch but a search's last has at least this many pairs.
#define SB_CHUNK_PAIRS 16384U

/// Keeps those of `count` candidates that are real pairs, in order, and returns how many.
typedef uint32_t sb_pair_filter(const void *context, uint32_t *pairs, uint32_t count);

typedef struct sb_output {
  /// This points past the last hit that is staged in `first`.
  uint32_t *staged;
  uint32_t in_chunk;
  uint32_t total;
  uint32_t max_pairs;
  /// Once set, hits are discarded. Scans return as soon as they see it.
  bool stopped;
  sb_pair_sink *sink;
  void *sink_context;
  /// The filter may be NULL, and may change from one drain to the next.
  sb_pair_filter *filter;
  const void *filter_context;
  uint32_t first[SB_STAGE_SIZE];
  uint32_t second[SB_STAGE_SIZE];
  uint32_t chunk[2 * (SB_CHUNK_PAIRS + SB_STAGE_SIZE)];
} sb_output;

/// Stages the lanes of `mask`. Both vectors are always stored; only the pointer depends on it.
SB_INLINE uint32_t *sb_stage(uint32_t *staged, v128_t first, v128_t second, uint32_t mask) {
  wasm_v128_store(staged, sb_pack_lanes(first, mask));
  wasm_v128_store(staged + SB_STAGE_SIZE, sb_pack_lanes(second, mask));
  return staged + __builtin_popcount(mask);
}

/// The same where all the lanes of `first` are alike.
SB_INLINE uint32_t *sb_stage_alike(uint32_t *staged, v128_t first, v128_t second, uint32_t mask) {
  wasm_v128_store(staged, first);
  wasm_v128_store(staged + SB_STAGE_SIZE, sb_pack_lanes(second, mask));
  return staged + __builtin_popcount(mask);
}

/// Empties the stage, which ends at `staged`, and returns its start.
uint32_t *sb_drain(sb_output *output, const uint32_t *staged);

SB_INLINE bool sb_stage_is_full(const sb_output *output, const uint32_t *staged) {
  return staged >= output->first + SB_STAGE_FULL;
}

SB_INLINE uint32_t *sb_keep_room(sb_output *output, uint32_t *staged) {
  return sb_stage_is_full(output, staged) ? sb_drain(output, staged) : staged;
}

SB_INLINE void sb_output_begin(sb_output *output, const sb_broad_options *options) {
  output->staged = output->first;
  output->in_chunk = output->total = 0;
  output->max_pairs = options->max_pairs ? options->max_pairs : UINT32_MAX;
  output->stopped = false;
  output->sink = options->sink;
  output->sink_context = options->context;
  output->filter = NULL;
}

/// Hands over what is left, and says whether the pairs were too many.
sb_status sb_output_end(sb_output *output);
