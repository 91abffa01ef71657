// The round corners of the Minkowski difference of two parts, of which at least one has a radius.
// Each pairs a vertex of one with a vertex of the other, and joins two faces.
#pragma once

#include "collide/source.h"

/// Moving a by `centre + radius * normal` leaves it on the arc, for each normal that the arc has.
typedef struct sb_arc {
  sb_vec centre;
  double radius;
  const sb_part *a, *b;
  uint32_t vertex_of_a, vertex_of_b;
} sb_arc;

/// Two vertices that do not face each other give an arc that has no normals.
sb_arc sb_arc_of(const sb_part *a, uint32_t vertex_of_a, const sb_part *b, uint32_t vertex_of_b);

bool sb_arc_has_normal(const sb_arc *arc, sb_vec normal);

/// The first normal of an arc that is met in turning from `normal` through at most half a turn, to
/// the left for a `way` of 1 and to the right for -1. False if there is none.
bool sb_enter_arc(const sb_arc *arc, double way, sb_vec *normal);

/// The normal at which an arc's circle, turning that way, leaves a disc; 0 if it never does.
sb_vec sb_leave_disc(const sb_arc *arc, double way, sb_vec centre, double radius);

/// Whether both vertices are corners of their shapes, rather than the ends of seams.
bool sb_is_arc_exposed(const sb_source *of_a, const sb_source *of_b, const sb_arc *arc);
