// Contacts in which either shape is a compound.
#pragma once

#include "collide/source.h"

/// As sb_find_contact.
bool sb_compound_contact(const sb_placed *a, const sb_placed *b, double margin,
                         sb_contact *contact);
