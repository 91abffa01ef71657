// A set of solids as one source of parts.
#pragma once

#include "collide/2d/compound/source.h"
#include "collide/solids.h"

typedef struct sb_solid_source {
  sb_source source;
  const sb_solids *solids;
} sb_solid_source;

/// It leaves out the one-way solids.
sb_solid_source sb_source_of(const sb_solids *solids);
