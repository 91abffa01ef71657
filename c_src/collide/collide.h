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

/// How two convex parts lie, before the tolerance and the margin are applied.
typedef struct sb_approach {
  /// Of unit length, from b towards a.
  sb_vec normal;
  /// In both parts; across a gap, b's nearest point.
  sb_vec point;
  /// Negative for an overlap.
  double gap;
} sb_approach;

typedef enum sb_verdict { SB_APART, SB_IN_CONTACT, SB_TOO_CLOSE_TO_CALL } sb_verdict;

/// For a compound: whether two shapes have a contact under a margin, where that is plain
/// from their parts. It stops at the first pair of them that overlaps deeply enough.
sb_verdict sb_quick_contact(const sb_placed *a, const sb_placed *b, double margin);

/// sb_find_contact with no margin, for a caller that needs no contact.
bool sb_overlaps(const sb_placed *a, const sb_placed *b);

/// The distance from a point to a shape: 0 inside it or touching it. Where that is more than
/// `limit`, any value above `limit` may come back.
double sb_point_distance(sb_vec point, const sb_placed *placed, double limit);

/// sb_distance, which may be infinite where it is more than `limit`.
sb_gap sb_gap_within(const sb_placed *a, const sb_placed *b, double limit);

/// Whether a shape overlaps or touches a box, whose bounds may be infinite.
bool sb_overlaps_bounds(const sb_placed *placed, const sb_bounds *bounds);

/// The first share of a motion after which a convex part of the mover has a gap of at most `gap`
/// from one of the target; above 1 if there is none. A negative gap is a depth.
double sb_time_to_gap(const sb_placed *mover, sb_vec motion, const sb_placed *target, double gap);

SB_INLINE bool sb_has_compound(const sb_placed *a, const sb_placed *b) {
  return sb_is_compound(a->shape) || sb_is_compound(b->shape);
}

/// Makes the contact of a and b that of b and a.
SB_INLINE void sb_swap_contact(sb_contact *contact) {
  uint16_t part_a = contact->part_a;
  contact->normal = sb_negate(contact->normal);
  contact->part_a = contact->part_b;
  contact->part_b = part_a;
}

/// The hit of a mover that starts with this contact.
SB_INLINE sb_hit sb_hit_from_inside(const sb_contact *start) {
  return (sb_hit){start->normal, start->point, 0, start->tile, true, false,
                  start->part_b, start->part_a};
}

/// The contact of a mover, as a, at a hit.
SB_INLINE sb_contact sb_contact_at_hit(const sb_hit *hit, double depth) {
  return (sb_contact){hit->normal, hit->point, depth, hit->tile, hit->mover_part, hit->part};
}

/// Whether two shapes overlap, and do not only touch.
SB_INLINE bool sb_penetrates(const sb_placed *a, const sb_placed *b) {
  sb_contact contact;
  return sb_find_contact(a, b, 0, &contact) && contact.depth > 0;
}
