// Turns a fuzzer's bytes into outlines and numbers. They come from small grids, so that ties,
// touches and collinear points are common.
#pragma once

#include "shape/2d/part.h"

#define MOST_POINTS 48U

typedef struct input {
  const uint8_t *next;
  size_t left;
  uint32_t random;
} input;

// When the bytes run out, it goes on with numbers that they seeded.
static inline uint32_t take(input *from, uint32_t choices) {
  from->random = from->random * 1664525 + 1013904223;
  if (from->left == 0) return (from->random >> 16) % choices;
  from->left--;
  from->random += *from->next;
  return *from->next++ % choices;
}

static inline sb_vec take_point(input *from, uint32_t grid) {
  double x = take(from, grid);
  return sb_xy(x, take(from, grid));
}

// Exact for small whole numbers.
static inline double turn_of(sb_vec a, sb_vec b, sb_vec c) {
  return sb_cross(sb_sub(b, a), sb_sub(c, a));
}

// Negative if two edges cross, zero if they touch, and positive if they are apart.
static inline double meeting_of(const sb_vec *points, uint32_t count, uint32_t i, uint32_t j) {
  sb_vec a[] = {points[i], points[(i + 1) % count]};
  sb_vec b[] = {points[j], points[(j + 1) % count]};
  sb_bounds shared = sb_points_bounds(a, 2);
  sb_bounds other = sb_points_bounds(b, 2);
  if (!sb_clip_bounds(&shared, &other)) return 1;
  return sb_max(turn_of(a[0], a[1], b[0]) * turn_of(a[0], a[1], b[1]),
                turn_of(b[0], b[1], a[0]) * turn_of(b[0], b[1], a[1]));
}

// Reversing the path between two edges that cross makes the outline shorter, so this ends.
static inline void untangle(sb_vec *points, uint32_t count) {
  for (bool changed = true; changed;) {
    changed = false;
    for (uint32_t i = 0; i < count; i++) {
      for (uint32_t j = i + 2; j < count; j++) {
        if (meeting_of(points, count, i, j) >= 0) continue;
        changed = true;
        for (uint32_t low = i + 1, high = j; low < high; low++, high--) {
          sb_vec kept = points[low];
          points[low] = points[high];
          points[high] = kept;
        }
      }
    }
  }
}
