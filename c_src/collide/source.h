// A source is any set of convex parts that act as one solid: those of a shape, or those of a set
// of bodies.
#pragma once

#include "collide/collide.h"

#if SB_DIM == 2
#include "collide/2d/distance.h"
#include "shape/2d/visit.h"
#else
#include "collide/3d/contact.h"
#endif

typedef struct sb_source sb_source;

struct sb_source {
  /// The shape; or NULL for a source that has its own `visit`, which is as sb_visit_parts.
  const sb_placed *placed;
  bool (*visit)(const sb_source *source, const sb_region *region, sb_part_visitor *visit,
                void *context);
  /// Without a `placed`, the greatest sb_placed_slack of the shapes that matter.
  double slack;
};

SB_INLINE bool sb_visit_source(const sb_source *source, const sb_region *region,
                               sb_part_visitor *visit, void *context) {
  return source->placed ? sb_visit_parts(source->placed, region, visit, context)
                        : source->visit(source, region, visit, context);
}

/// Whether a source may have more parts than one.
SB_INLINE bool sb_has_seams(const sb_source *source) {
  return !source->placed || sb_is_compound(source->placed->shape);
}

/// Two large shapes can have billions of pairs of parts. After this many, any overlap will do.
#define SB_MOST_PAIRS 0x10000U

/// Returns whether to go on.
typedef bool sb_pair_visitor(void *context, const sb_part *a, const sb_part *b);

/// Visits each pair of a part of a and a part of b that is in the region around it. `reach` is that
/// region but for its bounds, and the visitor may lower it. It is quickest when b has more parts.
bool sb_visit_pairs(const sb_placed *a, const sb_source *b, const sb_region *reach,
                    sb_pair_visitor *visit, void *context);

/// Whether a shape overlaps or touches any part of a source.
bool sb_meets_source(const sb_placed *a, const sb_source *b);

/// sb_time_to_gap for two parts. Any time after `max_t` may stand for another. Each dimension
/// defines it.
double sb_time_parts_to_gap(const sb_part *a, sb_vec motion, const sb_part *b, double gap,
                            double max_t);
