#include "wasm/kernel.h"

extern uint8_t __heap_base; // NOLINT(bugprone-reserved-identifier): the linker's name for it.

sb_kernel *sb_the_kernel(void) {
  return (sb_kernel *)&__heap_base;
}

static sb_arena lay_out(sb_kernel *kernel, int dim, uint32_t capacity) {
  sb_arena memory = {(uint8_t *)sb_the_kernel(), SIZE_MAX};
  SB_TAKE(&memory, sb_kernel, 1);
  kernel->boxes = SB_TAKE(&memory, float, (size_t)capacity * 2 * dim);
  kernel->x = SB_TAKE(&memory, float, capacity);
  kernel->y = SB_TAKE(&memory, float, capacity);
  kernel->z = SB_TAKE(&memory, float, capacity);
  kernel->radii = SB_TAKE(&memory, float, capacity);
  kernel->broad = sb_take_bytes(&memory, sb_broad_bytes(dim, capacity));
  return memory;
}

sb_arena sb_after_kernel(int dim, uint32_t capacity) {
  sb_kernel unused;
  return lay_out(&unused, dim, capacity);
}

sb_kernel *sb_reserve_kernel(int dim, uint32_t capacity) {
  sb_kernel *kernel = sb_the_kernel();
  bool is_first = !kernel->broad;
  lay_out(kernel, dim, capacity);
  sb_broad_init(kernel->broad, dim, capacity);
  if (is_first) kernel->stats = kernel->broad->stats;
  return kernel;
}

static sb_status find(const sb_kernel *own) {
  if (own->request == SB_BOXES)
    return sb_broad_find_pairs(own->broad, own->boxes, own->count, &own->options);
  if (own->request == SB_BOXES_BETWEEN)
    return sb_broad_find_pairs_between(own->broad, own->boxes, own->count, own->count_b,
                                       &own->options);
  const float *z = own->request == SB_SPHERES ? own->z : NULL;
  sb_rounds balls = {{own->x, own->y, z}, own->has_radii ? own->radii : NULL, own->radius};
  return sb_broad_find_round_pairs(own->broad, &balls, own->count, &own->options);
}

SB_EXPORT(find) sb_status sb_kernel_find(void) {
  sb_kernel *kernel = sb_the_kernel();
  sb_status status = find(kernel);
  kernel->stats = kernel->broad->stats;
  return status;
}
