// Reports what js/broad and js/parallel need. make/parallel.mk defines the sizes of the memory.
#include "broad/threads/team.h"
#include "wasm/kernel.h"
#include "wasm/layout/layout.h"

SB_EXPORT(describe) void describe(void) {
  OFFSETS(kernel, boxes, columns, pairs, request, count, count_b);
  OFFSETS(kernel, radius, has_radii, options.margin, options.cell_size, options.algorithm,
          options.max_pairs);
  OFFSETS(kernel, options.skip_invalid, stats.tests, stats.pairs, stats.skipped, stats.invalid_row,
          stats.algorithm);
  SIZE(round_crowd);
  OFFSETS(round_crowd, centre, radii, radius, masses, margin);
  OFFSETS(round_crowd, count, iterations, max_pairs, skip_invalid);
  CONSTANTS(BOXES, ONE_SET, CIRCLES, SPHERES, MAX_ROWS, MAX_THREADS);
  sb_report("algorithm", "auto", SB_AUTO);
  sb_report("algorithm", "brute", SB_BRUTE);
  sb_report("algorithm", "grid", SB_GRID);
  sb_report("algorithm", "sweep", SB_SWEEP);
  sb_report("algorithm", "hybrid", SB_HYBRID);
  sb_report("algorithm", "bvh", SB_BVH);
  sb_report("algorithm", "interval-tree", SB_INTERVAL_TREE);
  // Each worker has an equal part of the stack, and so has the thread that owns them.
  sb_report(NULL, "thread_stack_bytes", (double)STACK_BYTES / (SB_MAX_THREADS + 1));
  // The static data takes one page, after the stack.
  sb_report("shared_pages", "initial", (double)STACK_BYTES / SB_PAGE_BYTES + 1);
  sb_report("shared_pages", "maximum", (double)MAX_MEMORY_BYTES / SB_PAGE_BYTES);
}
