// What every shape has, in 2D and 3D. A shape is one block: this head, then what its form needs,
// and last the numbers of its recipe.
#pragma once

#include "base/tolerance.h"
#include "sweepbox/shapes.h"

/// How a shape is stored and tested, whichever constructor made it.
typedef enum sb_form {
  /// A circle or a sphere about the origin.
  SB_FORM_BALL,
  /// The box `bounds`.
  SB_FORM_BOX,
  /// Any other convex shape.
  SB_FORM_CONVEX,
  /// This form and those after it are *compounds*, of many convex parts.
  SB_FORM_CONCAVE,
  SB_FORM_TILEMAP,
  SB_FORMS,
} sb_form;

/// The tiles that a tilemap's head shows. A map has a head for each choice.
typedef enum sb_tiles { SB_ALL_TILES, SB_SOLID_TILES, SB_ONE_WAY_TILES, SB_TILE_VIEWS } sb_tiles;

struct sb_shape {
  /// An sb_form, an sb_shape_kind and an sb_tiles.
  uint8_t form, kind, tiles;
  /// The size of the whole block.
  uint32_t bytes;
  /// How far a convex shape extends beyond its core.
  double radius;
  /// The distance from the origin to the farthest point. This and `bounds` include the radius.
  double reach;
  sb_bounds bounds;
  uint32_t vertex_count, part_count;
  /// How many numbers the recipe has, and a hash of them.
  uint32_t number_count, hash;
};

SB_INLINE bool sb_is_compound(const sb_shape *shape) {
  return shape->form >= SB_FORM_CONCAVE;
}

/// Whether a number may be a radius or a side.
SB_INLINE bool sb_is_size(double size) {
  return size >= 0 && size <= SB_MAX_EXTENT;
}

SB_INLINE double sb_placed_radius(const sb_placed *placed) {
  return placed->shape->radius * placed->scale;
}

SB_INLINE double sb_placed_reach(const sb_placed *placed) {
  return placed->shape->reach * placed->scale;
}

SB_INLINE double sb_placed_slack(const sb_placed *placed) {
  return sb_slack(placed->position, sb_placed_reach(placed));
}

/// A block with `bytes` for the head and what follows it, which are zeroed, and then the recipe.
/// NULL if memory ran out.
sb_shape *sb_shape_allocate(sb_form form, size_t bytes, const sb_recipe *recipe);

/// A ball of no size.
sb_placed sb_placed_point(sb_vec position);

/// A box around the shape, wide enough to hold whatever touches it. Each dimension defines it.
sb_bounds sb_placed_bounds(const sb_placed *placed);

/// How far the shape extends from its position along a unit direction. Not for a tilemap.
double sb_placed_extent(const sb_placed *placed, sb_vec direction);

/// From one side of a shape to the other, along a unit direction.
SB_INLINE double sb_placed_thickness(const sb_placed *placed, sb_vec direction) {
  return sb_placed_extent(placed, direction) + sb_placed_extent(placed, sb_negate(direction));
}

/// A point that is well inside the shape, relative to its position. Not for a tilemap.
sb_vec sb_placed_centre(const sb_placed *placed);

/// That centre as a placed point.
SB_INLINE sb_placed sb_centre_point(const sb_placed *placed) {
  return sb_placed_point(sb_add(placed->position, sb_placed_centre(placed)));
}

/// Room for a box that is needed only during a call.
typedef struct sb_box_shape {
  sb_shape head;
  sb_vec vertices[4], normals[4];
} sb_box_shape;

/// Finite bounds as a placed shape, which lasts as long as `room` does.
sb_placed sb_placed_box(sb_bounds bounds, sb_box_shape *room);
