// The broad phase: which of these boxes overlap? It works in 2D and 3D from either library.
#include <stdio.h>
#include <stdlib.h>

#include "sweepbox.h"

enum { DIMENSIONS = 2, COUNT = 3 };

static void print_pairs(void *context, const uint32_t *pairs, uint32_t count) {
  (void)context;
  for (uint32_t i = 0; i < count; i++) {
    printf("%u overlaps %u\n", pairs[2 * i], pairs[2 * i + 1]);
  }
}

int main(void) {
  const float boxes[COUNT][2 * DIMENSIONS] = {{0, 0, 2, 2}, {5, 5, 6, 6}, {1, 1, 3, 3}};

  void *block = malloc(sb_broad_bytes(DIMENSIONS, COUNT));
  if (!block) return EXIT_FAILURE;
  sb_broad *broad = sb_broad_init(block, DIMENSIONS, COUNT);

  const sb_broad_options options = {.sink = print_pairs};
  sb_status status = sb_broad_find_pairs(broad, boxes[0], COUNT, &options);

  free(block);
  return status == SB_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
