#include "broad/pair_output.h"

// Writes the staged hits as pairs of rows, and returns the end of them.
static uint32_t *write_pairs(const uint32_t *at, const uint32_t *end, uint32_t *pairs) {
  v128_t row_bits = wasm_i32x4_splat(SB_TAG_ROW);
  v128_t lowest_copy = wasm_i32x4_splat(SB_TAG_COPY(0));
  for (; at < end; at += SB_LANES) {
    v128_t first = wasm_v128_load(at);
    v128_t second = wasm_v128_load(at + SB_STAGE_SIZE);
    uint32_t fresh = wasm_i32x4_bitmask(wasm_i32x4_gt(lowest_copy, wasm_v128_and(first, second)));
    first = sb_pack_lanes(wasm_v128_and(first, row_bits), fresh);
    second = sb_pack_lanes(wasm_v128_and(second, row_bits), fresh);
    v128_t low = wasm_i32x4_min(first, second);
    v128_t high = wasm_i32x4_max(first, second);
    wasm_v128_store(pairs, wasm_i32x4_shuffle(low, high, 0, 4, 1, 5));
    wasm_v128_store(pairs + SB_LANES, wasm_i32x4_shuffle(low, high, 2, 6, 3, 7));
    pairs += 2 * __builtin_popcount(fresh);
  }
  return pairs;
}

static void hand_over(sb_output *output) {
  if (!output->stopped) output->sink(output->sink_context, output->chunk, output->in_chunk);
  output->in_chunk = 0;
}

uint32_t *sb_drain(sb_output *output, const uint32_t *staged) {
  if (output->stopped) return output->first;
  uint32_t hits = (uint32_t)(staged - output->first);
  SB_ASSERT(hits + SB_LANES <= SB_STAGE_SIZE && output->in_chunk < SB_CHUNK_PAIRS);
  // The last vector is padded with tags that look like duplicates, so that they are dropped.
  wasm_v128_store(output->first + hits, wasm_i32x4_splat(SB_TAG_COPY(0)));
  wasm_v128_store(output->second + hits, wasm_i32x4_splat(SB_TAG_COPY(0)));

  uint32_t *pairs = output->chunk + 2 * output->in_chunk;
  uint32_t count = (uint32_t)(write_pairs(output->first, staged, pairs) - pairs) / 2;
  if (output->filter) count = output->filter(output->filter_context, pairs, count);
  output->in_chunk += count;
  output->total += count;
  output->stopped = output->total > output->max_pairs;
  if (output->in_chunk >= SB_CHUNK_PAIRS) hand_over(output);
  return output->first;
}

sb_status sb_output_end(sb_output *output) {
  if (output->staged != output->first) output->staged = sb_drain(output, output->staged);
  if (output->in_chunk > 0) hand_over(output);
  return output->total > output->max_pairs ? SB_TOO_MANY_PAIRS : SB_OK;
}
