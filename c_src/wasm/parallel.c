// The exports of parallel.wasm. Every thread has an instance, and all share one memory. The team's
// working memory follows the kernel, and the pairs have whatever is left.
#include "broad/threads/team.h"
#include "wasm/kernel.h"

// The team stays in one place, since a helper may arrive after its search, even during a `reserve`.
static sb_team team;

/// Returns the size that the memory must have before `reserve`, with space for two pairs a row.
SB_EXPORT(bytes_needed) uintptr_t bytes_needed(int dim, uint32_t capacity) {
  return (uintptr_t)sb_after_kernel(dim, capacity).next +
         sb_team_bytes(dim, capacity, team.threads) + 4 * sizeof(uint32_t) * capacity;
}

/// JS calls this before any other export.
SB_EXPORT(set_threads) void set_threads(uint32_t threads) {
  team.threads = threads;
}

SB_EXPORT(reserve) sb_kernel *reserve(int dim, uint32_t capacity) {
  sb_kernel *kernel = sb_reserve_kernel(dim, capacity);
  uint8_t *block = sb_after_kernel(dim, capacity).next;
  sb_team_init(&team, kernel->broad, team.threads, block);
  kernel->pairs = (uint32_t *)(block + sb_team_bytes(dim, capacity, team.threads));
  kernel->options.sink = sb_team_collect;
  kernel->options.context = &team;
  return kernel;
}

/// Readies a search, and returns how many pairs the memory has space for.
SB_EXPORT(begin) uint32_t begin(void) {
  uint32_t *pairs = sb_the_kernel()->pairs;
  size_t bytes = __builtin_wasm_memory_size(0) * SB_PAGE_BYTES - (uintptr_t)pairs;
  sb_team_begin(&team, pairs, bytes / (2 * sizeof(uint32_t)));
  return team.pair_capacity;
}

SB_EXPORT(lead) sb_status lead(void) {
  sb_status status = sb_kernel_find();
  sb_pool_close(&team.pool);
  return status;
}

SB_EXPORT(help) void help(uint32_t thread) {
  sb_pool_help(&team.pool, thread);
}
