#include "base/id_set.h"

/// The index, in the level below, that the lowest bit of a level's word stands for.
static uint32_t first_below(uint32_t word, uint64_t bits) {
  return 64 * word + (uint32_t)__builtin_ctzll(bits);
}

static uint64_t take_word(uint64_t *word) {
  uint64_t bits = *word;
  *word = 0;
  return bits;
}

void sb_id_set_remove(sb_id_set *set, uint32_t id) {
  SB_ASSERT(sb_id_set_has(set, id));
  set->count--;
  set->words[id >> 6] &= ~(1ULL << id % 64);
  if (!set->words[id >> 6]) set->middle[id >> 12] &= ~(1ULL << (id >> 6) % 64);
  if (!set->middle[id >> 12]) set->top[id >> 18] &= ~(1ULL << (id >> 12) % 64);
}

uint32_t sb_id_set_lowest(const sb_id_set *set) {
  SB_ASSERT(set->count > 0);
  uint32_t top = 0;
  while (!set->top[top]) top++;
  uint32_t middle = first_below(top, set->top[top]);
  uint32_t word = first_below(middle, set->middle[middle]);
  return first_below(word, set->words[word]);
}

void sb_id_set_drain(sb_id_set *set, uint32_t *ids) {
  for (uint32_t top = 0, taken = 0; taken < set->count; top++) {
    for (uint64_t middles = take_word(&set->top[top]); middles; middles &= middles - 1) {
      uint32_t middle = first_below(top, middles);
      for (uint64_t words = take_word(&set->middle[middle]); words; words &= words - 1) {
        uint32_t word = first_below(middle, words);
        for (uint64_t bits = take_word(&set->words[word]); bits; bits &= bits - 1, taken++)
          if (ids) ids[taken] = first_below(word, bits);
      }
    }
  }
  set->count = 0;
}
