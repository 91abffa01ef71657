// What broad.wasm and parallel.wasm share. They have no allocator: everything lies in order after
// the static data, with the boxes first, so that they stay where they are when the capacity grows.
#pragma once

#include "broad/broad.h"

#define SB_PAGE_BYTES 65536U

typedef enum sb_request { SB_BOXES, SB_CIRCLES, SB_SPHERES } sb_request;

/// JS reads and writes these fields, by the offsets that layout/broad.c reports.
typedef struct sb_kernel {
  /// JS writes boxes here, and copies the balls' x, y, z and radii into the columns.
  float *boxes, *columns[4];
  /// JS finds the pairs here.
  uint32_t *pairs;
  sb_broad *broad;
  /// The next search is of `count` rows and, unless it is SB_ONE_SET, of `count_b` more.
  sb_request request;
  uint32_t count, count_b;
  /// Every ball has `radius`, unless `has_radii` is set.
  float radius;
  bool has_radii;
  sb_broad_options options;
  sb_broad_stats stats;
} sb_kernel;

sb_kernel *sb_the_kernel(void);

/// Returns the memory after a kernel of this size.
sb_arena sb_after_kernel(int dim, uint32_t capacity);

/// Lays the kernel out afresh. Its boxes, options and figures are kept.
sb_kernel *sb_reserve_kernel(int dim, uint32_t capacity);

/// Runs the search that the kernel's fields ask for.
sb_status sb_kernel_find(void);
