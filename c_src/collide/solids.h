// Sets of shapes that act as one solid, such as a world's walls. Where two of them lie flush there
// is a seam, which is no surface: it pushes nothing, and no hit takes its normal.
#pragma once

#include "collide/planes.h"
#include "collide/source.h"

typedef struct sb_solid {
  sb_placed placed;
  uint32_t id;
  /// A one-way solid pushes nothing, and stops only what comes at the side that it is `facing`.
  bool is_one_way;
  sb_vec facing;
} sb_solid;

/// Returns whether to go on. It may start other visits.
typedef bool sb_solid_visitor(void *context, const sb_solid *solid);

typedef struct sb_solids sb_solids;

/// Make it the first member of a struct that holds the set.
struct sb_solids {
  /// Visits, in order of id, those whose bounds meet a box. Returns false if the visitor did.
  bool (*visit)(const sb_solids *solids, const sb_bounds *bounds, sb_solid_visitor *visit,
                void *context);
};

typedef struct sb_solid_source {
  sb_source source;
  const sb_solids *solids;
} sb_solid_source;

/// The solids as one source of parts, less the one-way ones.
sb_solid_source sb_source_of(const sb_solids *solids);

/// The deepest exposed surface that a shape overlaps, and does not only touch.
bool sb_solids_contact(const sb_solids *solids, const sb_placed *placed, sb_plane *deepest);

/// Whether a move takes a shape deeper into any surface. It may go along a row of flush solids that
/// it is in, but not out of one wall into another.
bool sb_goes_deeper(const sb_solids *solids, const sb_placed *placed, sb_vec move);

/// Which solids stop a cast. With SB_ONLY_AHEAD, those that it starts in do not.
enum { SB_TWO_WAY_SOLIDS = 1, SB_ONE_WAY_SOLIDS = 2, SB_ALL_SOLIDS = 3, SB_ONLY_AHEAD = 4 };

/// The first hit of a shape on the solids, and the one that it is on.
bool sb_solids_cast(const sb_solids *solids, uint32_t kinds, const sb_placed *mover, sb_vec motion,
                    sb_hit *hit, sb_solid *first);

// Each dimension defines the rest.

/// sb_solids_contact where there may be seams. `slack` is the greatest of the solids nearby.
bool sb_seamless_contact(const sb_solids *solids, double slack, const sb_placed *placed,
                         sb_contact *contact);

/// Where a mover has hit `target` at the mouth of a seam, gives the hit the normal of the surface
/// there. The mover is placed where it touches.
void sb_mend_hit(const sb_solids *solids, const sb_placed *mover, sb_vec motion,
                 const sb_placed *target, sb_hit *hit);
