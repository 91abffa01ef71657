#include "base/key_sort.h"

#include "base/sort.h"

#define MOST_DIGITS 65536U

bool sb_sort_keys(sb_list *keys, uint32_t ignored_bits) {
  uint32_t count = keys->count;
  if (count < 2) return true;
  // Wider digits take fewer passes, but their table must not dwarf the keys.
  uint32_t most_digits = sb_min_u32(8U << (31 - __builtin_clz(count)), MOST_DIGITS);
  if (!sb_list_reserve(keys, sizeof(uint64_t), 2 * count + most_digits / 2)) return false;
  uint64_t *from = keys->items;
  uint64_t *to = from + count;
  uint32_t *starts = (uint32_t *)(to + count);
  uint64_t differing = 0;
  for (uint32_t i = 0; i < count; i++) differing |= from[i] ^ from[0];
  // Each pass sorts by one digit, from the lowest bit that can still change the order up to the
  // last such bit that fits.
  for (differing = differing >> ignored_bits << ignored_bits; differing;) {
    int shift = __builtin_ctzll(differing);
    uint32_t mask = UINT32_MAX >> __builtin_clz((uint32_t)(differing >> shift) & (most_digits - 1));
    uint32_t digits = sb_max_u32(mask + 1, SB_LANES);
    differing &= ~((uint64_t)mask << shift);
    __builtin_memset(starts, 0, digits * sizeof *starts);
    for (uint32_t i = 0; i < count; i++) starts[(from[i] >> shift) & mask]++;
    sb_prefix_sum(starts, digits);
    for (uint32_t i = 0; i < count; i++) to[starts[(from[i] >> shift) & mask]++] = from[i];
    uint64_t *sorted = to;
    to = from;
    from = sorted;
  }
  if (from != keys->items) __builtin_memcpy(to, from, count * sizeof *from);
  return true;
}
