// A set of small whole numbers that gives them back in rising order. It is a bitset in three
// levels, each of which says which words of the one below hold anything, so that a sparse set is
// quick to go through.
#pragma once

#include "base/simd.h"

#define SB_MAX_IDS (1U << 21)

/// Zeroed, it is empty. Its owner supplies `words`, with a bit for each id that may be added.
typedef struct sb_id_set {
  uint64_t *words;
  uint32_t count;
  uint64_t top[SB_MAX_IDS >> 18], middle[SB_MAX_IDS >> 12];
} sb_id_set;

SB_INLINE bool sb_id_set_has(const sb_id_set *set, uint32_t id) {
  return (set->words[id >> 6] >> id % 64) & 1;
}

/// The id must not be a member yet.
SB_INLINE void sb_id_set_add(sb_id_set *set, uint32_t id) {
  SB_ASSERT(!sb_id_set_has(set, id));
  set->count++;
  set->words[id >> 6] |= 1ULL << id % 64;
  set->middle[id >> 12] |= 1ULL << (id >> 6) % 64;
  set->top[id >> 18] |= 1ULL << (id >> 12) % 64;
}

/// Adds an id, unless it is a member already.
SB_INLINE void sb_id_set_include(sb_id_set *set, uint32_t id) {
  if (!sb_id_set_has(set, id)) sb_id_set_add(set, id);
}

void sb_id_set_remove(sb_id_set *set, uint32_t id);

/// The set must not be empty.
uint32_t sb_id_set_lowest(const sb_id_set *set);

/// Empties the set. Its members go into `ids` in rising order, unless that is NULL.
void sb_id_set_drain(sb_id_set *set, uint32_t *ids);
