#pragma once

#include "shape/2d/outline/outline.h"

/// Cuts an outline of at least three corners into convex parts. `fault` is written with
/// SB_INVALID_SHAPE.
sb_status sb_decompose(const sb_outline *outline, sb_shape **shape, sb_fault *fault);
