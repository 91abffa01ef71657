// Arrays that grow, and the ordering of items by a double.
#ifndef SB_BASE_LIST_H
#define SB_BASE_LIST_H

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

typedef struct sb_rank {
  double key;
  uint32_t item;
} sb_rank;

/// Sorts a list of sb_rank by rising key; equal keys keep their order. False if memory ran out.
bool sb_sort_ranks(sb_list *ranks);

#endif
