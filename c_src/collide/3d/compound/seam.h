// Seams between the parts of a source. A face is a seam at a point if another part lies just beyond
// it there.
#pragma once

#include "collide/source.h"

/// Whether a source leaves a surface open, at a point on it.
bool sb_is_exposed(const sb_source *source, sb_vec point, sb_vec normal, double tolerance);

/// Where a has touched b, a part of the source, at the mouth of a seam, gives the normal of the
/// surface there. Otherwise it gives `normal` back. `motion` is zero for a part that is at rest.
sb_vec sb_mend_normal(const sb_source *source, const sb_part *a, sb_vec motion, const sb_part *b,
                      sb_vec point, sb_vec normal);

/// Whether a only meets the rim of b because it slides onto it from a surface that is flush.
bool sb_slides_over_seam(const sb_source *source, const sb_part *a, sb_vec motion, const sb_part *b,
                         const sb_hit *hit);

/// Whether a, which has no thickness, starts at the mouth of a seam beside b and goes in. Each part
/// by itself would let it by. Only then does `hit` mean anything.
bool sb_enters_seam(const sb_source *source, const sb_part *a, sb_vec motion, const sb_part *b,
                    sb_hit *hit);
