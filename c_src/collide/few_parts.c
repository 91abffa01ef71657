// Each part has a box that turns with its shape. This is the separating axis test for those, on the
// axes of both shapes, for four pairs at a time in floats. It spares most pairs that miss from
// being placed at all.
#include "collide/few_parts.h"

/// Far more than the rounding of floats, in units of the two shapes' reaches together.
#define PADDING 0x1p-16

/// The boxes of a shape's parts, one in each lane, along its own axes. An empty lane holds NaN.
typedef struct boxes {
  v128_t centre[SB_DIM], half[SB_DIM];
} boxes;

SB_INLINE boxes boxes_of(const sb_placed *placed, double unit) {
  const sb_shape *shape = placed->shape;
  const sb_tree_node *leaf = sb_is_compound(shape) ? sb_tree_of(shape).nodes : NULL;
  v128_t scale = wasm_f32x4_splat((float)(placed->scale * unit / 2));
  boxes own;
  SB_EACH_AXIS(axis) {
    v128_t min = leaf ? wasm_v128_load(leaf->bounds[axis])
                      : wasm_f32x4_make((float)shape->bounds.min.at[axis], SB_NAN, SB_NAN, SB_NAN);
    v128_t max = leaf ? wasm_v128_load(leaf->bounds[SB_DIM + axis])
                      : wasm_f32x4_splat((float)shape->bounds.max.at[axis]);
    own.centre[axis] = wasm_f32x4_mul(wasm_f32x4_add(min, max), scale);
    own.half[axis] = wasm_f32x4_mul(wasm_f32x4_sub(max, min), scale);
  }
  return own;
}

/// The upright boxes around some boxes, along another shape's axes and from its position.
SB_INLINE boxes seen_along(const boxes *own, const sb_vec *own_axes, const sb_vec *axes,
                           sb_vec offset, double padding) {
  boxes seen;
  SB_EACH_AXIS(axis) {
    seen.centre[axis] = wasm_f32x4_splat((float)sb_dot(offset, axes[axis]));
    seen.half[axis] = wasm_f32x4_splat((float)padding);
    SB_EACH_AXIS(k) {
      v128_t share = wasm_f32x4_splat((float)sb_dot(own_axes[k], axes[axis]));
      seen.centre[axis] = wasm_f32x4_add(seen.centre[axis], wasm_f32x4_mul(own->centre[k], share));
      seen.half[axis] =
          wasm_f32x4_add(seen.half[axis], wasm_f32x4_mul(own->half[k], wasm_f32x4_abs(share)));
    }
  }
  return seen;
}

/// Which of four boxes overlap the one in a lane of others.
SB_INLINE v128_t overlap(const boxes *one, uint32_t lane, const boxes *four) {
  v128_t meets = wasm_i32x4_splat(-1);
  SB_EACH_AXIS(axis) {
    v128_t centre = wasm_v128_load32_splat((const float *)&one->centre[axis] + lane);
    v128_t half = wasm_v128_load32_splat((const float *)&one->half[axis] + lane);
    v128_t apart = wasm_f32x4_abs(wasm_f32x4_sub(centre, four->centre[axis]));
    meets = wasm_v128_and(meets, wasm_f32x4_le(apart, wasm_f32x4_add(half, four->half[axis])));
  }
  return meets;
}

SB_INLINE sb_part part_in(const sb_placed *placed, uint32_t lane) {
  const sb_tree_node *leaf = sb_is_compound(placed->shape) ? sb_tree_of(placed->shape).nodes : NULL;
  return sb_part_at(placed, leaf ? leaf->child[lane] : 0);
}

bool sb_visit_few_pairs(const sb_placed *a, const sb_placed *b, double distance,
                        sb_pair_visitor *visit, void *context) {
  double unit = 1 / (sb_placed_reach(a) + sb_placed_reach(b) + SB_LEAST_SLACK);
  sb_vec offset = sb_scale(sb_sub(a->position, b->position), unit);
  double padding = (distance + 2 * (sb_placed_slack(a) + sb_placed_slack(b))) * unit +
                   PADDING * (1 + sb_max_norm(offset));
  sb_vec axes_a[SB_DIM], axes_b[SB_DIM];
  sb_rotation_axes(a->rotation, axes_a);
  sb_rotation_axes(b->rotation, axes_b);
  boxes of_a = boxes_of(a, unit), of_b = boxes_of(b, unit);
  boxes a_by_b = seen_along(&of_a, axes_a, axes_b, offset, padding);
  boxes b_by_a = seen_along(&of_b, axes_b, axes_a, sb_negate(offset), padding);
  uint32_t pairs = 0;
  SB_UNROLL for (uint32_t lane = 0; lane < SB_LANES; lane++) {
    v128_t meets = wasm_v128_and(overlap(&a_by_b, lane, &of_b), overlap(&of_a, lane, &b_by_a));
    pairs |= wasm_i32x4_bitmask(meets) << SB_LANES * lane;
  }
  for (; pairs; pairs &= pairs - 1) {
    sb_part own = part_in(a, sb_first_lane(pairs) / SB_LANES);
    sb_part other = part_in(b, sb_first_lane(pairs) % SB_LANES);
    if (!visit(context, &own, &other)) return false;
  }
  return true;
}
