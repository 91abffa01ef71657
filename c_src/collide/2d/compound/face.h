// The faces of the Minkowski difference of two parts: the ways in which one can be pushed straight
// off the other. Each pairs an edge of one with the other's farthest vertex.
#pragma once

#include "collide/source.h"

typedef struct sb_pair_face {
  /// Moving a by `normal * depth` leaves it on this face.
  sb_vec normal;
  double depth;
  /// The edge is b's, or else a's.
  bool is_of_b;
  uint32_t edge;
} sb_pair_face;

/// Face `i`, for `i` below the sum of the two counts. False if there is none, or it came before.
bool sb_get_face(const sb_part *a, const sb_part *b, uint32_t i, sb_pair_face *face);

/// Whether the edge and the vertex of a face are surfaces of their shapes, rather than seams. An
/// edge is judged where it is nearest to the other part. With a NULL `of_a`, only b is judged.
bool sb_is_face_exposed(const sb_source *of_a, const sb_part *a, const sb_source *of_b,
                        const sb_part *b, const sb_pair_face *face);
