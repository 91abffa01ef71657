// Arrays that grow, and the ordering of items by a double.
#pragma once

#include "base/simd.h"

/// Zeroed, it is empty. free() its items when done.
typedef struct sb_list {
  void *items;
  uint32_t count, capacity;
} sb_list;

/// Makes room for `capacity` items, keeping those there are. False if memory ran out.
bool sb_list_grow(sb_list *list, size_t item_bytes, uint32_t capacity);

SB_INLINE bool sb_list_reserve(sb_list *list, size_t item_bytes, uint32_t capacity) {
  return capacity <= list->capacity || sb_list_grow(list, item_bytes, capacity);
}

/// Adds an uninitialised item. NULL if memory ran out.
SB_INLINE void *sb_list_push(sb_list *list, size_t item_bytes) {
  if (!sb_list_reserve(list, item_bytes, list->count + 1)) return NULL;
  return (uint8_t *)list->items + item_bytes * list->count++;
}

/// An item that is ordered by `key`, and then by `id`. Its `place` only comes along.
typedef struct sb_rank {
  double key;
  uint32_t id, place;
} sb_rank;

SB_INLINE bool sb_ranks_before(sb_rank a, sb_rank b) {
  return (a.key < b.key) | ((a.key == b.key) & (a.id < b.id));
}

/// Merge-sorts a list of sb_rank. False if memory ran out.
bool sb_sort_ranks(sb_list *ranks);
