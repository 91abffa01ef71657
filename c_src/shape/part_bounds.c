#include "shape/part_bounds.h"

#include <stdlib.h>

#if SB_DIM == 2
#include "shape/2d/part_tree.h"
#else
#include "shape/3d/parts.h"
#endif

#define ROW (2 * SB_DIM)

float *sb_allocate_part_rows(uint32_t part_count) {
  return malloc(sizeof(float[ROW]) * part_count + sb_tree_scratch_bytes(SB_DIM, part_count));
}

void sb_build_part_tree(sb_shape *shape, float *rows) {
  uint32_t count = shape->part_count;
  sb_arena scratch = {(uint8_t *)(rows + ROW * count), sb_tree_scratch_bytes(SB_DIM, count)};
  shape->node_count =
      sb_tree_build(SB_DIM, rows, count, sb_tree_of(shape).nodes, scratch).node_count;
  free(rows);
  shape->trunk = sb_choose_trunk(shape);
}

sb_shape *sb_mirror_part_tree(sb_shape *shape) {
  sb_shape *mirror = sb_begin_mirror(shape);
  sb_tree tree = sb_tree_of(mirror);
  for (uint32_t slot = 0; slot < SB_LANES * tree.node_count; slot++) {
    float row[ROW];
    sb_tree_get_row(SB_DIM, &tree, slot, row);
    for (int axis = 0; axis < SB_MIRRORED_AXES; axis++) {
      float min = row[axis];
      row[axis] = -row[SB_DIM + axis];
      row[SB_DIM + axis] = -min;
    }
    sb_tree_set_row(SB_DIM, &tree, slot, row);
  }
  return mirror;
}
