#include "base/list.h"

#include <stdlib.h>

#include "base/sort.h"

#define INSERTION_LIMIT 32U
#define MOST_DIGITS 8192U

bool sb_list_grow(sb_list *list, size_t item_bytes, uint32_t capacity) {
  uint32_t roomy = sb_max_u32(capacity, list->capacity + list->capacity / 2 + 8);
  if ((uint64_t)roomy * item_bytes > INT32_MAX) return false;
  void *items = realloc(list->items, roomy * item_bytes);
  if (!items) return false;
  list->items = items;
  list->capacity = roomy;
  return true;
}

static void merge(const sb_rank *from, uint32_t begin, uint32_t middle, uint32_t end, sb_rank *to) {
  uint32_t left = begin;
  uint32_t right = middle;
  while (left < middle && right < end) {
    uint32_t take_right = sb_ranks_before(from[right], from[left]);
    to[begin++] = from[take_right ? right : left];
    right += take_right;
    left += 1 - take_right;
  }
  while (left < middle) to[begin++] = from[left++];
  while (right < end) to[begin++] = from[right++];
}

bool sb_sort_ranks(sb_list *ranks) {
  uint32_t count = ranks->count;
  if (count < 2) return true;
  SB_ASSERT(ranks->items);
  if (!sb_list_reserve(ranks, sizeof(sb_rank), 2 * count)) return false;
  sb_rank *from = ranks->items;
  sb_rank *to = from + count;
  for (uint32_t run = 1; run < count; run *= 2) {
    for (uint32_t begin = 0; begin < count; begin += 2 * run)
      merge(from, begin, sb_min_u32(begin + run, count), sb_min_u32(begin + 2 * run, count), to);
    sb_rank *merged = to;
    to = from;
    from = merged;
  }
  if (from != ranks->items) __builtin_memcpy(to, from, count * sizeof(sb_rank));
  return true;
}

static void insertion_sort(uint64_t *keys, uint32_t count) {
  for (uint32_t i = 1; i < count; i++) {
    uint64_t key = keys[i];
    uint32_t at = i;
    for (; at > 0 && keys[at - 1] > key; at--) keys[at] = keys[at - 1];
    keys[at] = key;
  }
}

bool sb_sort_keys(sb_list *keys, uint32_t ignored_bits) {
  uint32_t count = keys->count;
  if (count <= INSERTION_LIMIT) {
    insertion_sort(keys->items, count);
    return true;
  }
  // Wider digits take fewer passes, but their table must not dwarf the keys.
  uint32_t digits = sb_min_u32(8U << (31 - __builtin_clz(count)), MOST_DIGITS);
  uint32_t mask = digits - 1;
  if (!sb_list_reserve(keys, sizeof(uint64_t), 2 * count + digits / 2)) return false;
  uint64_t *from = keys->items;
  uint64_t *to = from + count;
  uint32_t *starts = (uint32_t *)(to + count);
  uint64_t differing = 0;
  for (uint32_t i = 0; i < count; i++) differing |= from[i] ^ from[0];
  // Each pass sorts by one digit, which starts at the lowest bit that can still change the order.

  for (differing = differing >> ignored_bits << ignored_bits; differing;) {
    int shift = __builtin_ctzll(differing);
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
