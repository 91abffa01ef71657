// A set of small whole numbers that gives them back in rising order. It is a bitset, under a
// summary that says which of its words hold anything, so a sparse set is quick to go through.
#ifndef SB_BASE_ID_SET_H
#define SB_BASE_ID_SET_H

#include "base/simd.h"

#define SB_MAX_IDS (1U << 21)

/// Zeroed, it is empty. Its owner supplies `words`, with a bit for each id that may be added.
typedef struct sb_id_set {
  uint64_t *words;
  uint64_t summary[SB_MAX_IDS / 64 / 64];
  uint32_t count;
} sb_id_set;

SB_INLINE bool sb_id_set_has(const sb_id_set *set, uint32_t id) {
  return (set->words[id / 64] >> id % 64) & 1;
}

SB_INLINE void sb_id_set_add(sb_id_set *set, uint32_t id) {
  set->count += !sb_id_set_has(set, id);
  set->words[id / 64] |= 1ULL << id % 64;
  set->summary[id / 4096] |= 1ULL << id / 64 % 64;
}

void sb_id_set_remove(sb_id_set *set, uint32_t id);

/// The set must not be empty.
uint32_t sb_id_set_lowest(const sb_id_set *set);

/// Empties the set. Its members go into `ids` in rising order, unless that is NULL.
void sb_id_set_drain(sb_id_set *set, uint32_t *ids);

#endif
