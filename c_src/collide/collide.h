// What a world asks of shapes, besides the public sb_cast. It is the same in 2D and 3D, and nothing
// here keeps state.
//
// Every function works relative to one of the shapes, so that it is as exact far from the origin
// as the positions themselves are.
#pragma once

#include "shape/shape.h"

/// Whether the gap between a and b is at most `margin`; a negative margin demands that much depth.
/// For concave shapes and tilemaps the contact is the deepest exposed surface, never an inner edge.
bool sb_find_contact(const sb_placed *a, const sb_placed *b, double margin, sb_contact *contact);

typedef enum sb_verdict { SB_APART, SB_IN_CONTACT, SB_TOO_CLOSE_TO_CALL } sb_verdict;

/// For a compound, in 2D: whether two shapes have a contact under a margin, where that is plain
/// from their parts. It stops at the first pair of them that overlaps deeply enough.
sb_verdict sb_quick_contact(const sb_placed *a, const sb_placed *b, double margin);

/// sb_find_contact with no margin, for a caller that needs no contact.
bool sb_overlaps(const sb_placed *a, const sb_placed *b);

/// The distance from a point to a shape: 0 inside it or touching it. Where that is more than
/// `limit`, any value above `limit` may come back.
double sb_point_distance(sb_vec point, const sb_placed *placed, double limit);

/// Whether a shape overlaps or touches a box, whose bounds may be infinite.
bool sb_overlaps_bounds(const sb_placed *placed, const sb_bounds *bounds);

/// The first share of a motion after which a convex part of the mover has a gap of at most `gap`
/// from one of the target; above 1 if there is none. A negative gap is a depth.
double sb_time_to_gap(const sb_placed *mover, sb_vec motion, const sb_placed *target, double gap);

/// Whether two shapes overlap, and do not only touch.
SB_INLINE bool sb_penetrates(const sb_placed *a, const sb_placed *b) {
  sb_contact contact;
  return sb_find_contact(a, b, 0, &contact) && contact.depth > 0;
}
