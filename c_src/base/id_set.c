#include "base/id_set.h"

static uint32_t lowest_bit(uint64_t bits) {
  return (uint32_t)__builtin_ctzll(bits);
}

void sb_id_set_remove(sb_id_set *set, uint32_t id) {
  SB_ASSERT(sb_id_set_has(set, id));
  set->count--;
  set->words[id / 64] &= ~(1ULL << id % 64);
  if (!set->words[id / 64]) set->summary[id / 4096] &= ~(1ULL << id / 64 % 64);
}

uint32_t sb_id_set_lowest(const sb_id_set *set) {
  SB_ASSERT(set->count > 0);
  uint32_t group = 0;
  while (!set->summary[group]) group++;
  uint32_t word = 64 * group + lowest_bit(set->summary[group]);
  return 64 * word + lowest_bit(set->words[word]);
}

void sb_id_set_drain(sb_id_set *set, uint32_t *ids) {
  for (uint32_t group = 0, taken = 0; taken < set->count; group++) {
    for (uint64_t filled = set->summary[group]; filled; filled &= filled - 1) {
      uint32_t word = 64 * group + lowest_bit(filled);
      for (uint64_t bits = set->words[word]; bits; bits &= bits - 1, taken++)
        if (ids) ids[taken] = 64 * word + lowest_bit(bits);
      set->words[word] = 0;
    }
    set->summary[group] = 0;
  }
  set->count = 0;
}
