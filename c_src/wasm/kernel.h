// What broad.wasm and parallel.wasm share. They have no allocator: everything lies in order after
// the static data, with the boxes first, so that they stay where they are when the capacity grows.
#ifndef SB_WASM_KERNEL_H
#define SB_WASM_KERNEL_H

#include "broad/broad.h"

/// JS reads and writes these fields by their offsets: see js/broad/kernel.js.
typedef struct sb_kernel {
  float *boxes;
  /// Where JS copies x, y, z and the radii.
  float *columns[4];
  /// Where JS finds the pairs.
  uint32_t *pairs;
  const sb_broad_stats *stats;
  sb_broad *broad;
  sb_broad_options options;
} sb_kernel;

typedef enum sb_request { SB_BOXES, SB_BOXES_BETWEEN, SB_CIRCLES, SB_SPHERES } sb_request;

sb_kernel *sb_the_kernel(void);

/// The memory after a kernel of this size.
sb_arena sb_after_kernel(int dim, uint32_t capacity);

/// Lays the kernel out afresh. Its boxes, options and figures are kept.
sb_kernel *sb_reserve_kernel(int dim, uint32_t capacity);

/// `more` is the count of the second set or, for circles and spheres, whether each has its radius.
sb_status sb_kernel_find(sb_request request, uint32_t count, uint32_t more, float radius);

#endif
