// The values that every part of the C API shares.
#ifndef SWEEPBOX_TYPES_H
#define SWEEPBOX_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// The dimension of shapes and worlds: 2 for libsweepbox.a, 3 for libsweepbox3d.a. The broad phase
/// takes its dimension at run time instead.
#ifndef SB_DIM
#define SB_DIM 2
#endif

/// What a call came to. After any failure the object works as it did before the call.
typedef enum sb_status {
  SB_OK,
  SB_INVALID_ARGUMENT,
  SB_INVALID_ROW,
  SB_INVALID_SHAPE,
  SB_REMOVED_BODY,
  /// A stated limit was reached, or memory ran out.
  SB_CAPACITY,
  SB_TOO_MANY_PAIRS,
  /// The world's events have not all been taken.
  SB_BUSY,
  /// Bytes are cut short, damaged, of the other dimension or of a later version.
  SB_INVALID_DATA,
} sb_status;

/// Why an argument was refused. The strings are constants, in UTF-8.
typedef struct sb_refusal {
  /// The name of the parameter or member, as it is declared; and for a vector, the axis at fault.
  const char *argument;
  uint32_t axis;
  /// Completes "it must be ...".
  const char *expected;
} sb_refusal;

/// A point or a direction, by name or by axis.
typedef union sb_vec {
  struct {
    double x, y;
#if SB_DIM == 3
    double z;
#endif
  };
  double at[SB_DIM];
} sb_vec;

#if SB_DIM == 2
/// The cosine and sine of an angle. A positive angle turns +x towards +y.
typedef struct sb_rotation {
  double cos, sin;
} sb_rotation;
#else
/// A unit quaternion.
typedef struct sb_rotation {
  double x, y, z, w;
} sb_rotation;
#endif

#if SB_DIM == 2
/// An angle in radians. Substeps follow it through any number of turns.
typedef double sb_orientation;
#else
/// A quaternion of any length, which is normalised. Substeps follow it the shorter way round.
typedef sb_rotation sb_orientation;
#endif

/// Each mirrors a shape along one of its own axes, before it is turned. The bits do not clash with
/// those of sb_body_flag, as a body's flags hold both.
typedef enum sb_flip {
  SB_FLIP_X = 32,
  SB_FLIP_Y = 64,
#if SB_DIM == 3
  SB_FLIP_Z = 128,
#endif
} sb_flip;

/// An axis-aligned box. Its surface is part of it.
typedef struct sb_bounds {
  sb_vec min, max;
} sb_bounds;

/// Geometry about its own origin. Any number of bodies may share one.
typedef struct sb_shape sb_shape;

/// A shape that is scaled, then turned, then moved to `position`. sb_flipped mirrors one.
typedef struct sb_placed {
  const sb_shape *shape;
  sb_vec position;
  sb_rotation rotation;
  /// Greater than 0; usually 1.
  double scale;
} sb_placed;

/// The `tile` of a contact or hit that involves no tilemap.
#define SB_NO_TILE (-1)

/// How two shapes, a and b, meet.
typedef struct sb_contact {
  /// Of unit length. Moving a by `normal * depth` takes it out of b.
  sb_vec normal;
  /// A point where they meet.
  sb_vec point;
  /// 0 when they only touch; negative for a gap within the margin.
  double depth;
  /// `row * columns + column` where one of the two is a tilemap, else SB_NO_TILE.
  int32_t tile;
  /// The part of a compound, or the line of a polyline, that `point` is on. For other shapes, 0.
  uint16_t part_a, part_b;
} sb_contact;

/// Where a moving shape or a ray first meets a target.
typedef struct sb_hit {
  /// Of unit length, facing the mover.
  sb_vec normal;
  /// On the target's surface.
  sb_vec point;
  /// The share of the motion made before the hit, in [0, 1].
  double t;
  /// As in sb_contact.
  int32_t tile;
  /// The mover began with a depth above 0; `t` is then 0.
  bool started_inside;
  /// In a world, what was hit is a one-way body or tile.
  bool one_way;
  /// As in sb_contact: the part that was hit, and the part of the mover that hit it.
  uint16_t part, mover_part;
} sb_hit;

/// The shortest line between two shapes, a and b.
typedef struct sb_gap {
  /// 0 if they overlap or touch. Both ends are then one point where they meet.
  double distance;
  sb_vec on_a, on_b;
  /// Of unit length, from b towards a. It is zero if they meet.
  sb_vec normal;
  /// As in sb_contact.
  int32_t tile;
  uint16_t part_a, part_b;
} sb_gap;

/// Two in 2D, and four in 3D.
#define SB_MAX_MANIFOLD_POINTS (2 * SB_DIM - 2)

typedef struct sb_manifold_point {
  /// Midway between the two surfaces.
  sb_vec point;
  /// How far they overlap there, along the normal.
  double depth;
} sb_manifold_point;

/// A contact with enough points to rest one shape on the other. The deepest comes first.
typedef struct sb_manifold {
  /// As in sb_contact.
  sb_vec normal;
  uint32_t count;
  sb_manifold_point points[SB_MAX_MANIFOLD_POINTS];
} sb_manifold;

#endif
