// Shapes of several parts, for a test that runs in both dimensions.
#pragma once

#include "check.h"
#include "shape/shape.h"

/// Two blocks that lie flush, and a ball that overlaps one of them. No flip leaves it as it was.
static inline sb_shape *create_hammer(void) {
  static const double SIZES[] = {1, 2, 2, 2};
  sb_shape *ball, *block, *hammer;
  sb_recipe round = {SB_DIM == 2 ? SB_SHAPE_CIRCLE : SB_SHAPE_SPHERE, 1, SIZES};
  sb_recipe square = {SB_DIM == 2 ? SB_SHAPE_BOX : SB_SHAPE_CUBOID, SB_DIM, SIZES + 1};
  CHECK(sb_shape_create(&round, &ball) == SB_OK && sb_shape_create(&square, &block) == SB_OK);
  sb_compound_part parts[] = {{.shape = block},
                              {block, .position.x = 2},
                              {ball, .position = {.x = 3, .y = 1}, .scale = 1.5}};
  CHECK(sb_compound_create(parts, 3, &hammer) == SB_OK);
  sb_shape_destroy(ball);
  sb_shape_destroy(block);
  return hammer;
}

/// In 2D a zigzag of lines, and in 3D a hammer within a compound.
static inline sb_shape *create_chain(void) {
  sb_shape *chain;
#if SB_DIM == 2
  const sb_vec points[] = {{{-3, 0}}, {{-1, 0}}, {{1, 0}}, {{2, 2}}, {{2, -1}}};
  CHECK(sb_polyline_create(points, 5, false, 0, &chain) == SB_OK);
#else
  sb_shape *hammer = create_hammer();
  sb_compound_part parts[] = {{hammer, .scale = 0.5},
                              {hammer, .position.z = 1.5, .flips = SB_FLIP_X}};
  CHECK(sb_compound_create(parts, 2, &chain) == SB_OK);
  sb_shape_destroy(hammer);
#endif
  return chain;
}
