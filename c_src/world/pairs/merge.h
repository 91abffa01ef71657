// Replaces the last step's pairs with this one's, and notes which go on and which have parted.
#pragma once

#include "world/state.h"

/// How many of a step's pairs have a t below 1, and how many are deferred.
typedef struct sb_pair_tally {
  uint32_t early, deferred;
} sb_pair_tally;

/// Takes the pairs that a step has put in `new_pairs`, each with its key in `keys`. If that step
/// has skipped the pairs of idle bodies, those stay as they are. Fills `partings`, `early` and
/// `deferrals`, and makes room in the logs. False, with nothing changed, if memory ran out or
/// there are too many contacts.
bool sb_merge_pairs(sb_world *world, bool keeps_idle_pairs, sb_pair_tally found);
