// Quaternions: making them of unit length, and the half turns that flips come to.
#include "shape/3d/shape.h"

/// Adding 0 turns -0 into 0.
static sb_rotation divide(sb_rotation q, double by) {
  return (sb_rotation){q.x / by + 0.0, q.y / by + 0.0, q.z / by + 0.0, q.w / by + 0.0};
}

bool sb_normalise_orientation(sb_orientation *orientation) {
  sb_rotation q = *orientation;
  double squared = sb_squared_norm(q);
  if (!(squared > SB_LEAST_SLACK && squared < 1 / SB_LEAST_SLACK)) {
    // The squares have lost their digits, so it is first brought to a size at which they do not.
    double largest = sb_max(sb_max_norm((sb_vec){{q.x, q.y, q.z}}), __builtin_fabs(q.w));
    q = largest == 0 && squared == 0 ? (sb_rotation){.w = 1} : divide(q, largest);
    squared = sb_squared_norm(q);
  }
  bool is_unit = __builtin_fabs(squared - 1) <= SB_NORMALISED_TOLERANCE;
  *orientation = divide(q, is_unit ? 1 : __builtin_sqrt(squared));
  return !__builtin_isnan(squared);
}

// To flip two axes is half a turn about the third. To flip one is that turn of the mirror image.
sb_placed sb_flipped(const sb_placed *placed, uint32_t flips) {
  sb_placed flipped = *placed;
  flipped.shape = sb_flipped_shape(placed->shape, flips);
  uint32_t axis = (flipped.shape != placed->shape ? flips : ~flips) & SB_FLIPS;
  if (placed->shape->to_mirror == 0 || axis == SB_FLIPS) return flipped;
  sb_rotation half_turn = {axis == SB_FLIP_X, axis == SB_FLIP_Y, axis == SB_FLIP_Z, 0};
  flipped.rotation = sb_compose(placed->rotation, half_turn);
  return flipped;
}
