// The contact of two bodies where they are.
#ifndef SB_WORLD_CONTACT_H
#define SB_WORLD_CONTACT_H

#include "narrow/geometry.h"
#include "world/state.h"

/// sb_find_contact, but two balls that are plainly apart cost no call.
SB_INLINE bool sb_find_body_contact(const sb_body *a, const sb_body *b, double margin,
                                    sb_contact *contact) {
  if (a->radius >= 0 && b->radius >= 0) {
    sb_vec offset = sb_sub(a->placed.position, b->placed.position);
    double reach = sb_safe_reach(a->placed.position, a->radius + b->radius + sb_max(margin, 0));
    if (sb_dot(offset, offset) > reach * reach) return false;
  }
  return sb_find_contact(&a->placed, &b->placed, margin, contact);
}

#endif
