// The contacts of the last step's pairs.
//
// That two bodies meet is cheap to find, even where one is concave or a tilemap. Their normal and
// depth are not, so a step *defers* those: it keeps the two placings, and leaves the rest to
// whoever reads the contact. That needs the shapes as they were, so it is *settled* before either
// changes.
#pragma once

#include "world/bodies.h"

/// False for a pair that is kept only for its exit.
SB_INLINE bool sb_is_contact(const sb_world *world, const sb_pair *pair) {
  return pair->onset != SB_CANCELLED && !sb_id_set_has(&world->severed, pair->a) &&
         !sb_id_set_has(&world->severed, pair->b);
}

/// Neither body may have been removed.
sb_contact sb_contact_of(const sb_world *world, const sb_pair *pair);

SB_INLINE void sb_mark_deferring(sb_world *world, const sb_pair *pair) {
  world->marks[pair->a] |= SB_DEFERS;
  world->marks[pair->b] |= SB_DEFERS;
}

/// Places a pair's bodies as they are now, with only the tiles that it is about if one is a map.
/// False if there are no such tiles.
bool sb_place_pair(const sb_world *world, uint32_t a, uint32_t b, sb_tiles tiles,
                   sb_deferral *placed);

SB_INLINE sb_tiles sb_tiles_of(const sb_pair *pair) {
  return pair->partner == SB_ONE_WAY_OF_MAP ? SB_ONE_WAY_TILES : SB_SOLID_TILES;
}

/// Works out the deferred contacts of a body whose shape is about to change.
void sb_settle_contacts(sb_world *world, uint32_t body);
