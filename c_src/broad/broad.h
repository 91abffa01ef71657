// The inside of an sb_broad, and the steps that its searches share.
#ifndef SB_BROAD_BROAD_H
#define SB_BROAD_BROAD_H

#include "broad/search.h"

struct sb_broad {
  int dimensions;
  uint32_t capacity;
  sb_broad_stats stats;
  /// The tags of rows that are searched where they lie: 0, 1, 2... Only `numbered` are written yet.
  uint32_t *row_numbers;
  uint32_t numbered;
  sb_sweep_memory sweep;
  sb_arena scratch;
  sb_search search;
};

/// Checks what every search takes, and starts one.
sb_status sb_broad_begin(sb_broad *broad, int dim, uint64_t count, const sb_broad_options *options);

/// Finds a job's pairs with the algorithm that the options name.
void sb_broad_run(sb_broad *broad, const sb_job *job, const sb_broad_options *options,
                  sb_arena scratch);

sb_status sb_broad_end(sb_broad *broad);

#endif
