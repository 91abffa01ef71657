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
  SB_SHAPE_POLYLINE,
  SB_SHAPE_ELLIPSE,
  SB_SHAPE_COMPOUND,
} sb_shape_kind;

/// A shape as plain data: its constructor's arguments in order, with each point as x and y.
/// sweepbox/tilemap.h says what a tilemap's numbers are. A polyline's are its points, then 1 if it
/// is closed or else 0, and its radius. A compound's are, for each part: its position, orientation
/// and scale, its flips divided by SB_FLIP_X, and its shape's kind, count and numbers.
typedef struct sb_recipe {
  sb_shape_kind kind;
  uint32_t count;
  const double *numbers;
} sb_recipe;

/// What a shape was made from. The numbers last as long as the shape does.
sb_recipe sb_shape_recipe(const sb_shape *shape);

/// Makes any shape of this dimension. A recipe that fits no constructor is an SB_INVALID_SHAPE.
sb_status sb_shape_create(const sb_recipe *recipe, sb_shape **shape);

/// The most parts in a compound, compounds within one another, and numbers in one's recipe. More is
/// an SB_CAPACITY.
#define SB_MAX_COMPOUND_PARTS 65536U
#define SB_MAX_COMPOUND_DEPTH 8U
#define SB_MAX_COMPOUND_NUMBERS 1048576U

/// Zeroed, but for `shape`, it is that shape as it stands.
typedef struct sb_compound_part {
  /// Any but a tilemap. It is copied.
  const sb_shape *shape;
  sb_vec position;
  sb_orientation orientation;
  /// 0 stands for 1.
  double scale;
  /// Any of sb_flip.
  uint32_t flips;
} sb_compound_part;

/// The union of one or more parts, which may overlap. Contacts and hits name a part by its place in
/// `parts`, and are never on an edge or face that another part buries.
sb_status sb_compound_create(const sb_compound_part *parts, uint32_t count, sb_shape **shape);

/// Mirrors a placed shape, other than a tilemap, by any of sb_flip. The result's `shape` may be the
/// mirror image, which is within the same block. That serves only in an sb_placed.
sb_placed sb_flipped(const sb_placed *placed, uint32_t flips);

/// The least box around a placed shape. For a tilemap, it is around all of its cells.
sb_bounds sb_bounds_of(const sb_placed *placed);

/// The gap between a and b. It is infinite for a tilemap with no tiles.
sb_gap sb_distance(const sb_placed *a, const sb_placed *b);

/// As sb_collide, but with the ends of the line, or the corners of the patch, on which they meet.
bool sb_find_manifold(const sb_placed *a, const sb_placed *b, sb_manifold *manifold);

/// Whether a and b overlap or touch; only then is `contact` written. Moving a by `normal * depth`
/// takes it out of b: clear of the whole shape, and by the shortest way if either is convex. In 3D
/// a round part may make the way out of a compound a little longer than that.
bool sb_collide(const sb_placed *a, const sb_placed *b, sb_contact *contact);

/// Moves `mover` along `motion` without turning it, and finds where it first meets `target`; only
/// then is `hit` written. A mover that starts with a depth above 0 hits at t = 0, with
/// `started_inside`. One that only touches, and moves along or away, hits nothing.
bool sb_cast(const sb_placed *mover, sb_vec motion, const sb_placed *target, sb_hit *hit);

#if SB_DIM == 2

/// The most points that a polygon or a polyline takes, not counting one that repeats the first to
/// close the ring. More is an SB_CAPACITY.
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

/// A convex polygon whose 64 corners lie on the ellipse, so that it is within 1/800 of the larger
/// radius of the true curve. Equal radii give a true circle.
sb_status sb_ellipse_create(double radius_x, double radius_y, sb_shape **shape);

/// All that lies within `radius` of a chain of lines through at least one point. It may cross
/// itself, and a closed one is hollow. Line i, which is its part i, joins points i and i + 1.
sb_status sb_polyline_create(const sb_vec *points, uint32_t count, bool is_closed, double radius,
                             sb_shape **shape);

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
