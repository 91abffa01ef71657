#include "base/list.h"

#include <stdlib.h>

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
