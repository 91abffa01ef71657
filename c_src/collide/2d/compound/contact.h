// Contacts with a compound.
#pragma once

#include "collide/source.h"

/// As sb_find_contact, where b is a compound. With `clears`, it is as sb_collide.
bool sb_compound_contact(const sb_placed *a, const sb_source *b, double margin, bool clears,
                         sb_contact *contact);
