// The shapes of libsweepbox3d.a. sweepbox/shapes.h includes this when SB_DIM is 3, and describes
// how shapes are owned and tested.
#ifndef SWEEPBOX_SHAPES3D_H
#define SWEEPBOX_SHAPES3D_H

#include "sweepbox/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A solid ball about the origin. A radius of 0 gives a point.
sb_status sb_sphere_create(double radius, sb_shape **shape);

/// A solid box centred on the origin, with these full sizes along x, y and z. Sizes of 0 give a
/// plate, a line or a point.
sb_status sb_cuboid_create(double width, double height, double depth, sb_shape **shape);

#ifdef __cplusplus
}
#endif

#endif
