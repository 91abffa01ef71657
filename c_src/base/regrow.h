#ifndef SB_BASE_REGROW_H
#define SB_BASE_REGROW_H

#include <stdlib.h>

/// As realloc, keeping the first `kept` bytes. realloc and aligned_alloc would each link a part of
/// libc's allocator that adds 2 KB to a gzipped bundle.
static inline void *sb_regrow(void *block, size_t kept, size_t bytes) {
  void *grown = malloc(bytes);
  if (!grown || !block) return grown;
  __builtin_memcpy(grown, block, kept);
  free(block);
  return grown;
}

#endif
