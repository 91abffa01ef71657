// An executor made of threads. The leader runs an ordinary search, and the team shares out the
// slices of its passes, the probes of its algorithm, or the strips of the hybrid.
#pragma once

#include "broad/broad.h"
#include "broad/threads/pool.h"

#define SB_MAX_THREADS 32U

typedef struct sb_team {
  sb_executor executor;
  sb_pool pool;
  uint32_t threads;
  /// Each thread has working memory of its own, for one strip at a time.
  sb_broad *members[SB_MAX_THREADS];
  /// All the threads append to this array. Pairs past its capacity are counted but not kept.
  uint32_t *pairs;
  uint32_t pair_capacity;
  _Atomic uint64_t written;
} sb_team;

/// Returns the size of the block that sb_team_init needs.
size_t sb_team_bytes(int dim, uint32_t capacity, uint32_t threads);

/// Hands the team to `broad`, whose searches must then have sb_team_collect as their sink and the
/// team as its context.
void sb_team_init(sb_team *team, sb_broad *broad, uint32_t threads, void *block);

/// Readies the team for one search. Then the helpers call sb_pool_help, and the leader searches
/// and calls sb_pool_close.
void sb_team_begin(sb_team *team, uint32_t *pairs, uint32_t pair_capacity);

sb_pair_sink sb_team_collect;
