// Shapes of many parts: concave polygons and tilemaps. All of this sees them by sb_visit_parts
// alone.
#ifndef SB_COLLIDE_2D_COMPOUND_H
#define SB_COLLIDE_2D_COMPOUND_H

#include "collide/2d/convex.h"

/// Returns whether to go on.
typedef bool sb_pair_visitor(void *context, const sb_part *a, const sb_part *b);

/// Visits each pair of a part of a and a part of b that may come within `distance` as a moves by
/// `motion * *max_t`. The visitor may lower `*max_t`. It is quickest when b has the more parts.
bool sb_visit_pairs(const sb_placed *a, const sb_placed *b, double distance, sb_vec motion,
                    const double *max_t, sb_pair_visitor *visit, void *context);

/// The same for shapes that stand still.
bool sb_visit_near_pairs(const sb_placed *a, const sb_placed *b, double distance,
                         sb_pair_visitor *visit, void *context);

/// Whether any part of a shape overlaps or touches `part`.
bool sb_shape_meets_part(const sb_placed *placed, const sb_part *part);

/// Whether any part of a shape overlaps `part` by more than a touch.
bool sb_shape_cuts_part(const sb_placed *placed, const sb_part *part);

/// Whether no part at a point of a shape's surface extends beyond it along a unit normal. A corner
/// of a part fails this for the normals that it has only because the shape was cut there.
bool sb_is_outermost(const sb_placed *placed, sb_vec point, sb_vec normal, double tolerance);

/// Whether a path from a point of a compound's surface goes into it, along a hidden edge included.
bool sb_leads_inside(const sb_placed *placed, sb_vec point, sb_vec direction, double tolerance);

typedef struct sb_surface {
  /// From the point towards the surface; the edge's normal where the point is on it.
  sb_vec direction;
  double distance;
  int32_t tile;
} sb_surface;

/// The nearest exposed edge of a compound. The distance is infinite if none is within `limit`.
sb_surface sb_nearest_surface(const sb_placed *placed, sb_vec point, double limit);

/// sb_find_contact, where b is a compound.
bool sb_exposed_contact(const sb_placed *a, const sb_placed *b, double margin, sb_contact *contact);

/// sb_cast_until, where either shape is a compound and the mover does not start inside.
bool sb_exposed_sweep(const sb_placed *mover, sb_vec motion, const sb_placed *target, double max_t,
                      sb_hit *hit);

/// Changes a contact of some depth into one that takes a clear of the whole of b. They then
/// touch, unless so many parts overlap that it only separates their bounds.
void sb_clear_whole_shape(const sb_placed *a, const sb_placed *b, sb_contact *contact);

#endif
