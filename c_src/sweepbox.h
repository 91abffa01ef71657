// sweepbox: collision detection in 2D and 3D. Include this file alone, from C or C++.
//
//   sweepbox/types.h     vectors, contacts, hits and sb_status
//   sweepbox/broad.h     overlapping pairs from plain arrays of boxes, circles or spheres
//   sweepbox/shapes.h    shapes, and tests of one against another (shapes3d.h in 3D)
//   sweepbox/world.h     bodies, layers, events and queries
//   sweepbox/arrays.h    positions, events and rays of a world, many at a time
//   sweepbox/state.h     snapshots for rollback, worlds as bytes, and a view of all bodies
//   sweepbox/tilemap.h   grids of tiles, as bodies (2D)
//   sweepbox/mover.h     moving a character that slides along what it hits (2D)
//
// Linking. For 2D, link libsweepbox.a. For 3D, define SB_DIM as 3 wherever you include this file,
// and link libsweepbox3d.a. The two use the same names for types of different sizes, so a program
// links one, and it must be the one that SB_DIM names. Either's broad phase does both dimensions.
// They need an engine with wasm SIMD, but your own code needs no flag.
//
// Space. Units are yours, and y may point up or down. Angles are in radians, and a positive one
// turns +x towards +y. A shape is flipped and scaled, then turned, then moved. Geometry is in
// doubles; the broad phase takes floats.
//
// Contacts. Touching counts, with a depth of 0: shapes touch when their gap or overlap is within
// the rounding of their positions and sizes. A normal has unit length, and moving a by
// `normal * depth` takes it out of b. A hit's normal faces the mover.
//
// Errors. A call that can fail returns an sb_status, or NULL if it returns a pointer, and leaves
// its object as it was. Nothing prints or aborts. Pointers are trusted: they must not be NULL
// unless their declaration allows it.
//
// Memory. What sb_x_create makes, you free with sb_x_destroy; these use malloc and free. The broad
// phase never allocates. A world does not copy a shape, so keep it while a body uses it. Other
// arguments are read only during the call.
//
// Threads. There is no global state. One thread may use an sb_broad or an sb_world at a time, and
// any number may read one shape.
//
// Determinism. Within one version, the same calls give the same results in the same order, to the
// bit, from both toolchains. If you compile the sources yourself, pass -ffp-contract=off and never
// -ffast-math.
#ifndef SWEEPBOX_H
#define SWEEPBOX_H

#include "sweepbox/arrays.h"
#include "sweepbox/broad.h"
#include "sweepbox/shapes.h"
#include "sweepbox/state.h"
#include "sweepbox/world.h"

#if SB_DIM == 2
#include "sweepbox/mover.h"
#include "sweepbox/tilemap.h"
#endif

#endif
