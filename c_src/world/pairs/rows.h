// A pairing's *members*, which are the bodies that go to the broad phase, and a row of floats for
// each.
#pragma once

#include "world/pairs/pairing.h"
#include "world/pairs/sweep.h"

#define SB_ROW (2 * SB_DIM)

/// What all the rows of one pairing share.
typedef struct sb_row_frame {
  const sb_pairing *pairing;
  /// Rows are relative to this, so that they are as fine at 1e9 as near zero.
  sb_vec origin;
  /// The longest moves of the ordinary bodies of each kind of index that a sweep may have to
  /// follow.
  double drifts[SB_INDEX_KINDS];
} sb_row_frame;

/// How much wider a fast body's sweep is taken, so that it holds the end of any move that meets it.
SB_INLINE double sb_drift_allowance(const sb_world *world, uint32_t body, double drift) {
  return drift > 0 ? sb_min(drift, SB_LONGEST_FOLLOWED * sb_sweep_length(world, body)) : 0;
}

// Each of these adds to the world's `members` or `rows`, and returns false if memory ran out.

/// Appends the bodies of some layers, from an index.
bool sb_enlist(sb_world *world, const sb_index *index, uint32_t layers);

/// Appends the displaced bodies of some layers, from the moving indexes.
bool sb_enlist_displaced(sb_world *world, uint32_t layers);

/// Writes the rows of the members from `first` to `end - 1`, dropping those to be ignored. The rest
/// move down to `*kept_end`, which goes up.
bool sb_write_rows(const sb_row_frame *frame, uint32_t first, uint32_t end, uint32_t *kept_end);

/// Appends a copy of a run of members and their rows.
bool sb_copy_rows(sb_world *world, uint32_t first, uint32_t count);
