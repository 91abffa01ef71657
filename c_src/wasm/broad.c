// The exports of broad.wasm, beside `find` in kernel.c. Pairs leave in chunks, so that its memory
// need not grow in a search.
#include "wasm/kernel.h"

/// Takes a full chunk, and returns whether there was the memory for it.
SB_IMPORT(take_pairs) bool take_pairs(uint32_t count);

// A search's last batch stays in the chunk, where JS reads it with no call or copy.
static void pass_on_full_chunks(void *broad, const uint32_t *pairs, uint32_t count) {
  (void)pairs;
  if (count >= SB_CHUNK_PAIRS && !take_pairs(count)) sb_broad_stop(broad);
}

/// Returns the size that the memory must have before `reserve`.
SB_EXPORT(bytes_needed) uintptr_t bytes_needed(int dim, uint32_t capacity) {
  return (uintptr_t)sb_after_kernel(dim, capacity).next;
}

SB_EXPORT(reserve) sb_kernel *reserve(int dim, uint32_t capacity) {
  sb_kernel *kernel = sb_reserve_kernel(dim, capacity);
  kernel->pairs = kernel->broad->search.output.chunk;
  kernel->options.sink = pass_on_full_chunks;
  kernel->options.context = kernel->broad;
  return kernel;
}

/// An instance that separates balls has no kernel. JS lays out its memory from here on.
SB_EXPORT(free_memory) void *free_memory(void) {
  return sb_the_kernel();
}
