// Arithmetic on points and bounds of SB_DIM doubles.
#pragma once

#include "base/simd.h"
#include "sweepbox/types.h"

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares `axis`.
#define SB_EACH_AXIS(axis) SB_UNROLL for (int axis = 0; (axis) < SB_DIM; (axis)++)

/// The normal where every direction is as good, as for balls with one centre.
#if SB_DIM == 2
#define SB_FALLBACK_NORMAL ((sb_vec){{0, -1}})
#else
#define SB_FALLBACK_NORMAL ((sb_vec){{1, 0, 0}})
#endif

// These are `b < a ? b : a` and `b > a ? b : a`. Engines make a branch of that, which geometry
// often mispredicts, but make one instruction of the vector form.
SB_INLINE double sb_min(double a, double b) {
  return wasm_f64x2_extract_lane(wasm_f64x2_pmin(wasm_f64x2_splat(a), wasm_f64x2_splat(b)), 0);
}

SB_INLINE double sb_max(double a, double b) {
  return wasm_f64x2_extract_lane(wasm_f64x2_pmax(wasm_f64x2_splat(a), wasm_f64x2_splat(b)), 0);
}

SB_INLINE double sb_clamp(double value, double low, double high) {
  return sb_min(sb_max(value, low), high);
}

SB_INLINE sb_vec sb_add(sb_vec a, sb_vec b) {
  SB_EACH_AXIS(axis) a.at[axis] += b.at[axis];
  return a;
}

SB_INLINE sb_vec sb_sub(sb_vec a, sb_vec b) {
  SB_EACH_AXIS(axis) a.at[axis] -= b.at[axis];
  return a;
}

SB_INLINE sb_vec sb_scale(sb_vec v, double factor) {
  SB_EACH_AXIS(axis) v.at[axis] *= factor;
  return v;
}

/// Division, unlike a reciprocal, gives exactly 1 along an axis.
SB_INLINE sb_vec sb_divide(sb_vec v, double divisor) {
  SB_EACH_AXIS(axis) v.at[axis] /= divisor;
  return v;
}

SB_INLINE sb_vec sb_negate(sb_vec v) {
  return sb_scale(v, -1);
}

/// Turns each -0 into 0, so that equal vectors have equal bytes.
SB_INLINE sb_vec sb_canonical(sb_vec v) {
  return sb_add(v, (sb_vec){0});
}

/// `from + direction * distance`.
SB_INLINE sb_vec sb_along(sb_vec from, sb_vec direction, double distance) {
  return sb_add(from, sb_scale(direction, distance));
}

SB_INLINE double sb_dot(sb_vec a, sb_vec b) {
  double sum = a.at[0] * b.at[0];
  SB_UNROLL for (int axis = 1; axis < SB_DIM; axis++) sum += a.at[axis] * b.at[axis];
  return sum;
}

SB_INLINE double sb_length(sb_vec v) {
  return __builtin_sqrt(sb_dot(v, v));
}

/// The largest magnitude of a coordinate.
SB_INLINE double sb_max_norm(sb_vec v) {
  double largest = __builtin_fabs(v.at[0]);
  SB_UNROLL for (int axis = 1; axis < SB_DIM; axis++) {
    largest = sb_max(largest, __builtin_fabs(v.at[axis]));
  }
  return largest;
}

/// The direction of any finite vector but zero, however long or short.
SB_INLINE sb_vec sb_unit(sb_vec v) {
  v = sb_divide(v, sb_max_norm(v));
  return sb_divide(v, sb_length(v));
}

SB_INLINE bool sb_same_point(sb_vec a, sb_vec b) {
  bool is_same = true;
  SB_EACH_AXIS(axis) is_same &= a.at[axis] == b.at[axis];
  return is_same;
}

SB_INLINE sb_vec sb_between(sb_vec from, sb_vec to, double share) {
  return sb_along(from, sb_sub(to, from), share);
}

SB_INLINE sb_bounds sb_bounds_union(sb_bounds a, sb_bounds b) {
  SB_EACH_AXIS(axis) {
    a.min.at[axis] = sb_min(a.min.at[axis], b.min.at[axis]);
    a.max.at[axis] = sb_max(a.max.at[axis], b.max.at[axis]);
  }
  return a;
}

SB_INLINE bool sb_bounds_overlap(sb_bounds a, sb_bounds b) {
  bool overlap = true;
  SB_EACH_AXIS(axis)
  overlap &= a.min.at[axis] <= b.max.at[axis] && b.min.at[axis] <= a.max.at[axis];
  return overlap;
}

/// Cuts `bounds` down to what it shares with `to`, and returns whether that is anything.
SB_INLINE bool sb_clip_bounds(sb_bounds *bounds, const sb_bounds *to) {
  bool is_any = true;
  SB_EACH_AXIS(axis) {
    bounds->min.at[axis] = sb_max(bounds->min.at[axis], to->min.at[axis]);
    bounds->max.at[axis] = sb_min(bounds->max.at[axis], to->max.at[axis]);
    is_any &= bounds->min.at[axis] <= bounds->max.at[axis];
  }
  return is_any;
}

SB_INLINE sb_bounds sb_bounds_grow(sb_bounds bounds, double distance) {
  SB_EACH_AXIS(axis) {
    bounds.min.at[axis] -= distance;
    bounds.max.at[axis] += distance;
  }
  return bounds;
}

/// All that `bounds` covers on its way along `motion`.
SB_INLINE sb_bounds sb_bounds_sweep(sb_bounds bounds, sb_vec motion) {
  sb_bounds end = {sb_add(bounds.min, motion), sb_add(bounds.max, motion)};
  return sb_bounds_union(bounds, end);
}

/// A finite or -Infinity float that is at most `value`, and within a few steps of it.
SB_INLINE float sb_float_below(double value) {
  return (float)sb_min(value - __builtin_fabs(value) * 0x1p-23 - 0x1p-149, __FLT_MAX__);
}

/// Rounds bounds outward into a row of floats that are relative to `origin`: minima, then maxima.
SB_INLINE void sb_bounds_to_row(sb_bounds bounds, sb_vec origin, float *row) {
  SB_EACH_AXIS(axis) {
    row[axis] = sb_float_below(sb_min(bounds.min.at[axis] - origin.at[axis], __DBL_MAX__));
    row[SB_DIM + axis] =
        -sb_float_below(sb_min(origin.at[axis] - bounds.max.at[axis], __DBL_MAX__));
  }
}
