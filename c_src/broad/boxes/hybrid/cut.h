// Cuts a job into strips across one axis. A box is copied into every strip that it reaches, so each
// strip is a job of its own; the copies' tags keep a pair from being reported twice.
#pragma once

#include "broad/survey.h"

/// Cuts nest no deeper than this.
#define SB_MAX_CUT_DEPTH 12

typedef struct sb_cut {
  /// This holds the boxes of all the strips, strip after strip.
  sb_job all;
  uint32_t strips;
  /// For each set, this says where each strip ends.
  const uint32_t *ends[2];
} sb_cut;

/// Cuts into `strips`, or into fewer where long boxes would make too many copies. Returns false,
/// with nothing taken, unless the cut spares work and leaves the scratch to finish each strip.
bool sb_try_cut(sb_search *search, const sb_job *job, const sb_spread *across, uint32_t strips,
                sb_cut *cut, sb_arena *scratch);

SB_INLINE sb_job sb_strip_at(int dim, const sb_cut *cut, uint32_t strip) {
  SB_ASSERT(strip < cut->strips);
  sb_job part = {.sets = cut->all.sets};
  for (uint32_t side = 0; side < part.sets; side++) {
    const sb_set *all = &cut->all.set[side];
    uint32_t begin = strip ? cut->ends[side][strip - 1] : 0;
    part.set[side] =
        (sb_set){sb_box_at(dim, all, begin), all->tags + begin, cut->ends[side][strip] - begin};
  }
  return part;
}
