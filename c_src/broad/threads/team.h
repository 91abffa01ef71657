// The threads of a parallel search. The leader runs an ordinary sb_broad search, which hands slices
// of its passes and whole strips to the team: see broad/slices.h.
#ifndef SB_BROAD_THREADS_TEAM_H
#define SB_BROAD_THREADS_TEAM_H

#include "broad/broad.h"
#include "broad/threads/pool.h"

#define SB_MAX_THREADS 32U

typedef struct sb_team {
  sb_pool pool;
  uint32_t threads;
  /// Each thread's own working memory, for one strip at a time.
  sb_broad *members[SB_MAX_THREADS];
  /// Where the pairs go. Those past `room` are counted but not kept.
  uint32_t *pairs;
  uint32_t room;
  _Atomic uint64_t written;
} sb_team;

/// The size of the block that sb_team_init needs.
size_t sb_team_bytes(int dim, uint32_t capacity, uint32_t threads);

/// Makes `broad` share its searches. Give them sb_team_collect as their sink, with the team.
void sb_team_init(sb_team *team, sb_broad *broad, uint32_t threads, void *block);

/// Readies the team for one search. Then the helpers call sb_pool_help, and the leader searches
/// and calls sb_pool_close.
void sb_team_begin(sb_team *team, uint32_t *pairs, uint32_t room);

sb_pair_sink sb_team_collect;

#endif
