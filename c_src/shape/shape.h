// What every shape has, in 2D and 3D. A shape is one block: this head, then what its form needs,
// then both again for its mirror image, and last the numbers of its recipe. So a flip only chooses
// a head, and no test of two shapes knows of it.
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
  SB_FORM_PART_TREE,
  SB_FORM_TILEMAP,
  SB_FORMS,
} sb_form;

/// The tiles that a tilemap's head shows. A map has a head for each choice.
typedef enum sb_tiles { SB_ALL_TILES, SB_SOLID_TILES, SB_ONE_WAY_TILES, SB_TILE_VIEWS } sb_tiles;

struct sb_shape {
  /// An sb_form, an sb_shape_kind and an sb_tiles.
  uint8_t form, kind, tiles;
  /// Its parts may lie over one another, so that an edge is buried only in places.
  bool may_overlap;
  /// From this head to the end of the block.
  uint32_t bytes;
  /// How far a convex shape extends beyond its core.
  double radius;
  /// The distance from the origin to the farthest point. This and `bounds` include the radius.
  double reach;
  sb_bounds bounds;
  uint32_t vertex_count, part_count;
  /// The nodes of a tree of parts, and the part that has the shape's centre.
  uint32_t node_count, trunk;
  /// In bytes, from this head to that of its mirror image. It is 0 for a shape that no flip
  /// changes.
  int32_t to_mirror;
  /// How many numbers the recipe has, and a hash of them.
  uint32_t number_count, hash;
};

SB_INLINE bool sb_is_compound(const sb_shape *shape) {
  return shape->form >= SB_FORM_PART_TREE;
}

/// All of sb_flip.
#define SB_FLIPS (((1U << SB_DIM) - 1) * SB_FLIP_X)

/// A mirror image has this many of the first axes negated: x in 2D, and every axis in 3D.
#define SB_MIRRORED_AXES (SB_DIM == 2 ? 1 : 3)

SB_INLINE sb_shape *sb_mirror_of(const sb_shape *shape) {
  return (sb_shape *)((uint8_t *)shape + shape->to_mirror);
}

/// Any flips come to a turn, and a mirror image if there is an odd number of them.
SB_INLINE const sb_shape *sb_flipped_shape(const sb_shape *shape, uint32_t flips) {
  return __builtin_parity(flips & SB_FLIPS) ? sb_mirror_of(shape) : shape;
}

SB_INLINE double sb_squared_norm(sb_rotation r) {
#if SB_DIM == 2
  return r.cos * r.cos + r.sin * r.sin;
#else
  return r.x * r.x + r.y * r.y + r.z * r.z + r.w * r.w;
#endif
}

/// Normalises an orientation, and returns whether it is finite. Each dimension defines it.
bool sb_normalise_orientation(sb_orientation *orientation);

SB_INLINE sb_rotation sb_orientation_rotation(sb_orientation orientation) {
#if SB_DIM == 2
  return sb_rotation_from_angle(orientation);
#else
  return orientation;
#endif
}

/// Whether a number from a recipe is a count of at most `most`.
SB_INLINE bool sb_is_count(double number, uint32_t most) {
  return number >= 0 && number <= most && number == __builtin_floor(number);
}

/// Whether a number may be a radius or a side.
SB_INLINE bool sb_is_size(double size) {
  return size >= 0 && size <= SB_MAX_EXTENT;
}

/// Whether all of a box is within SB_MAX_EXTENT of the origin, on each axis.
SB_INLINE bool sb_is_in_range(sb_bounds bounds) {
  return sb_is_size(sb_max_norm(bounds.min)) && sb_is_size(sb_max_norm(bounds.max));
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

/// Starts the mirror image of a shape that is finished, and has one, as a copy with its own bounds.
/// Returns its head.
sb_shape *sb_begin_mirror(sb_shape *shape);

/// A ball of no size.
sb_placed sb_placed_point(sb_vec position);

/// A box around the shape, wide enough to hold whatever touches it. Each dimension defines it.
sb_bounds sb_placed_bounds(const sb_placed *placed);

/// How far the shape extends from its position along a unit direction. A tilemap counts as full.
double sb_placed_extent(const sb_placed *placed, sb_vec direction);

/// From one side of a shape to the other, along a unit direction.
SB_INLINE double sb_placed_thickness(const sb_placed *placed, sb_vec direction) {
  return sb_placed_extent(placed, direction) + sb_placed_extent(placed, sb_negate(direction));
}

/// For a tree of parts that is otherwise finished.
uint32_t sb_choose_trunk(const sb_shape *shape);

/// A point that is well inside the shape, relative to its position. Not for a tilemap.
sb_vec sb_placed_centre(const sb_placed *placed);

/// That centre as a placed point.
SB_INLINE sb_placed sb_centre_point(const sb_placed *placed) {
  return sb_placed_point(sb_add(placed->position, sb_placed_centre(placed)));
}

/// Where the parts of a shape are sought: all that comes within `distance` of `bounds` as it moves
/// by `motion * max_t`, in world coordinates. The bounds may be infinite. A visitor may lower
/// `max_t` or `distance` as it goes.
typedef struct sb_region {
  sb_bounds bounds;
  sb_vec motion;
  double max_t;
  double distance;
  /// A square of solid tiles may come as one part, which names no tile and may come repeatedly.
  bool is_coarse;
} sb_region;

/// Room for a box that is needed only during a call.
typedef struct sb_box_shape {
  sb_shape head;
  sb_vec vertices[4], normals[4];
} sb_box_shape;

/// Finite bounds as a placed shape, which lasts as long as `room` does.
sb_placed sb_placed_box(sb_bounds bounds, sb_box_shape *room);
