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
  if (!kernel->broad) kernel->stats.algorithm = SB_BRUTE;
  lay_out(kernel, dim, capacity);
  sb_broad_init(kernel->broad, dim, capacity);
  return kernel;
}

SB_EXPORT(find) sb_status sb_kernel_find(void) {
  sb_kernel *own = sb_the_kernel();
  float *const *columns = own->columns;
  const sb_broad_options *options = &own->options;
  bool is_one_set = own->count_b == SB_ONE_SET;
  sb_status status;
  if (own->request == SB_BOXES) {
    status = is_one_set ? sb_broad_find_pairs(own->broad, own->boxes, own->count, options)
                        : sb_broad_find_pairs_between(own->broad, own->boxes, own->count,
                                                      own->count_b, options);
  } else {
    sb_rounds balls = {{columns[0], columns[1]}, own->has_radii ? columns[3] : NULL, own->radius};
    if (own->request == SB_SPHERES) balls.centre[2] = columns[2];
    status = is_one_set ? sb_broad_find_round_pairs(own->broad, &balls, own->count, options)
                        : sb_broad_find_round_pairs_between(own->broad, &balls, own->count,
                                                            own->count_b, options);
  }
  own->stats = own->broad->stats;
  return status;
}
