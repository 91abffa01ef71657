#include "wasm/kernel.h"

extern uint8_t __heap_base; // NOLINT(bugprone-reserved-identifier): the linker's name for it.

sb_kernel *sb_the_kernel(void) {
  return (sb_kernel *)&__heap_base;
}

static sb_arena lay_out(sb_kernel *kernel, int dim, uint32_t capacity) {
  sb_arena memory = {(uint8_t *)sb_the_kernel(), SIZE_MAX};
  SB_TAKE(&memory, sb_kernel, 1);
  kernel->boxes = SB_TAKE(&memory, float, (size_t)capacity * 2 * dim);
  for (int k = 0; k < 4; k++) kernel->columns[k] = SB_TAKE(&memory, float, capacity);
  kernel->broad = sb_take_bytes(&memory, sb_broad_bytes(dim, capacity));
  return memory;
}

sb_arena sb_after_kernel(int dim, uint32_t capacity) {
  sb_kernel unused;
  return lay_out(&unused, dim, capacity);
}

sb_kernel *sb_reserve_kernel(int dim, uint32_t capacity) {
  sb_kernel *kernel = sb_the_kernel();
  sb_broad_stats stats = kernel->stats ? *kernel->stats : (sb_broad_stats){.algorithm = SB_BRUTE};
  lay_out(kernel, dim, capacity);
  sb_broad_init(kernel->broad, dim, capacity)->stats = stats;
  kernel->stats = &kernel->broad->stats;
  return kernel;
}

SB_EXPORT(find)
sb_status sb_kernel_find(sb_request request, uint32_t count, uint32_t more, float radius) {
  sb_kernel *kernel = sb_the_kernel();
  if (request == SB_BOXES)
    return sb_broad_find_pairs(kernel->broad, kernel->boxes, count, &kernel->options);
  if (request == SB_BOXES_BETWEEN)
    return sb_broad_find_pairs_between(kernel->broad, kernel->boxes, count, more, &kernel->options);
  float *const *columns = kernel->columns;
  sb_rounds rounds = {{columns[0], columns[1], request == SB_SPHERES ? columns[2] : NULL},
                      more ? columns[3] : NULL,
                      radius};
  return sb_broad_find_round_pairs(kernel->broad, &rounds, count, &kernel->options);
}
