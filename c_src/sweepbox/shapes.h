// Shapes, and tests of one shape against another that need no world.
//
// A shape is immutable, and is one block from malloc with no pointers inside: a copy of its
// sb_shape_bytes() bytes, aligned to 8, is the same shape. Constructors write `*shape` only when
// they return SB_OK, and return SB_CAPACITY when memory runs out.
#ifndef SWEEPBOX_SHAPES_H
#define SWEEPBOX_SHAPES_H

#include "sweepbox/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The largest size or coordinate of a shape. Anything larger, a NaN or a negative size is an
/// SB_INVALID_SHAPE. Sizes of zero are valid, and give points and lines.
#define SB_MAX_EXTENT 1e30

/// Frees a shape that no body uses any more. NULL is allowed.
void sb_shape_destroy(sb_shape *shape);

/// The size of the shape's block.
size_t sb_shape_bytes(const sb_shape *shape);

/// The constructor that made a shape. Saved worlds hold these numbers, so they never change.
typedef enum sb_shape_kind {
  /// In a tilemap's recipe, a kind that fills its tile.
  SB_SHAPE_NONE,
  SB_SHAPE_CIRCLE,
  SB_SHAPE_BOX,
  SB_SHAPE_CAPSULE,
  SB_SHAPE_SEGMENT,
  SB_SHAPE_POLYGON,
  SB_SHAPE_TILEMAP,
  SB_SHAPE_SPHERE,
  SB_SHAPE_CUBOID,
} sb_shape_kind;

/// A shape as plain data: its constructor's arguments in order, with each point as x and y.
/// sweepbox/tilemap.h says what a tilemap's numbers are.
typedef struct sb_recipe {
  sb_shape_kind kind;
  uint32_t count;
  const double *numbers;
} sb_recipe;

/// What a shape was made from. The numbers last as long as the shape does.
sb_recipe sb_shape_recipe(const sb_shape *shape);

/// Makes any shape of this dimension. A recipe that fits no constructor is an SB_INVALID_SHAPE.
sb_status sb_shape_create(const sb_recipe *recipe, sb_shape **shape);

/// Whether a and b overlap or touch; only then is `contact` written. Moving a by `normal * depth`
/// takes it out of b: clear of the whole shape, and by the shortest way unless both are concave.
bool sb_collide(const sb_placed *a, const sb_placed *b, sb_contact *contact);

/// Moves `mover` along `motion` without turning it, and finds where it first meets `target`; only
/// then is `hit` written. A mover that starts with a depth above 0 hits at t = 0, with
/// `started_inside`. One that only touches, and moves along or away, hits nothing.
bool sb_cast(const sb_placed *mover, sb_vec motion, const sb_placed *target, sb_hit *hit);

#if SB_DIM == 2

/// The most points that sb_polygon_create takes, not counting one that repeats the first to close
/// the ring. More is an SB_CAPACITY.
#define SB_MAX_POLYGON_POINTS 65536U

/// The rotation by any finite angle, in radians. It has the same bits on every platform.
sb_rotation sb_rotation_from_angle(double angle);

/// A disc about the origin.
sb_status sb_circle_create(double radius, sb_shape **shape);

/// A rectangle centred on the origin.
sb_status sb_box_create(double width, double height, sb_shape **shape);

/// All that lies within `radius` of the line from `from` to `to`.
sb_status sb_capsule_create(sb_vec from, sb_vec to, double radius, sb_shape **shape);

/// A line with no thickness, solid from both sides.
sb_status sb_segment_create(sb_vec from, sb_vec to, sb_shape **shape);

/// Two edges of an outline that cross, `first < second`. Edge i joins points i and i + 1,
/// and the last edge returns to point 0.
typedef struct sb_crossing {
  uint32_t first, second;
} sb_crossing;

/// The area inside an outline of at least one point, in O(n log n) time. The outline may be convex
/// or concave, wind either way, be closed or open, and have repeated or collinear points. The
/// points are copied, and are never re-centred.
///
/// An outline may touch itself, as one does that reaches a hole through a slit. One that crosses
/// itself, or runs along one line more than eight times, is an SB_INVALID_SHAPE. `crossing`, which
/// may be NULL, then names the edges. After any other result both of its members are 0.
sb_status sb_polygon_create(const sb_vec *points, uint32_t count, sb_shape **shape,
                            sb_crossing *crossing);

#endif

#ifdef __cplusplus
}
#endif

#if SB_DIM == 3
#include "sweepbox/shapes3d.h"
#endif

#endif
