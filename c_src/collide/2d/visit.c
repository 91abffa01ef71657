// Finds the parts of any shape that are near a region, or near the parts of another shape.
#include "collide/2d/compound.h"
#include "collide/collide.h"
#include "shape/2d/concave.h"
#include "shape/2d/tilemap/tilemap.h"

bool sb_visit_parts(const sb_placed *placed, const sb_region *region, sb_part_visitor *visit,
                    void *context) {
  if (placed->shape->form == SB_FORM_CONCAVE) {
    return sb_visit_concave(placed, region, visit, context);
  }
  if (placed->shape->form == SB_FORM_TILEMAP) {
    return sb_visit_tilemap(placed, region, visit, context);
  }
  sb_part part = sb_part_of(placed);
  return visit(context, &part);
}

typedef struct pair_search {
  const sb_placed *b;
  const sb_part *part_of_a;
  /// Where parts of a are sought, and where parts of b are for the current one.
  sb_region around_b, around_part;
  const double *max_t;
  sb_pair_visitor *visit;
  void *context;
} pair_search;

static bool visit_part_of_b(void *context, const sb_part *part) {
  pair_search *search = context;
  bool go_on = search->visit(search->context, search->part_of_a, part);
  search->around_b.max_t = search->around_part.max_t = *search->max_t;
  return go_on;
}

static bool visit_part_of_a(void *context, const sb_part *part) {
  pair_search *search = context;
  search->part_of_a = part;
  search->around_part.bounds = sb_part_bounds(part);
  bool go_on = sb_visit_parts(search->b, &search->around_part, visit_part_of_b, search);
  search->part_of_a = NULL;
  return go_on;
}

bool sb_visit_pairs(const sb_placed *a, const sb_placed *b, double distance, sb_vec motion,
                    const double *max_t, sb_pair_visitor *visit, void *context) {
  pair_search search = {
      .b = b,
      .around_b = {sb_placed_bounds(b), sb_negate(motion), *max_t, distance, false},
      .around_part = {.motion = motion, .max_t = *max_t, .distance = distance},
      .max_t = max_t,
      .visit = visit,
      .context = context};
  return sb_visit_parts(a, &search.around_b, visit_part_of_a, &search);
}

bool sb_visit_near_pairs(const sb_placed *a, const sb_placed *b, double distance,
                         sb_pair_visitor *visit, void *context) {
  double no_time = 0;
  return sb_visit_pairs(a, b, distance, sb_xy(0, 0), &no_time, visit, context);
}
