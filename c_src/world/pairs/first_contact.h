// When a shape that moves in a straight line first has a contact, under a world's margin.
#pragma once

#include "collide/collide.h"

/// Returns the share of the motion, or more than 1 if there is no such contact.
typedef double sb_contact_cast(const sb_placed *mover, sb_vec motion, const sb_placed *target,
                               double margin, sb_contact *contact);

/// The first touch or, if the margin is negative, the first overlap that is deep enough.
sb_contact_cast sb_first_contact;

/// The first gap that is within a positive margin.
sb_contact_cast sb_first_near_miss;
