#include "collide/source.h"

#include "collide/few_parts.h"

typedef struct pair_search {
  const sb_source *b;
  const sb_region *reach;
  sb_pair_visitor *visit;
  void *context;
  /// Where parts of a are sought, and where parts of b are sought for the current one.
  sb_region around_b, around_part;
  const sb_part *part_of_a;
} pair_search;

static bool visit_part_of_b(void *context, const sb_part *part) {
  pair_search *search = context;
  bool goes_on = search->visit(search->context, search->part_of_a, part);
  search->around_b.max_t = search->around_part.max_t = search->reach->max_t;
  search->around_b.distance = search->around_part.distance = search->reach->distance;
  return goes_on;
}

static bool visit_part_of_a(void *context, const sb_part *part) {
  pair_search *search = context;
  search->part_of_a = part;
  search->around_part.bounds = sb_part_bounds(part);
  bool goes_on = sb_visit_source(search->b, &search->around_part, visit_part_of_b, search);
  search->part_of_a = NULL;
  return goes_on;
}

bool sb_visit_pairs(const sb_placed *a, const sb_source *b, const sb_region *reach,
                    sb_pair_visitor *visit, void *context) {
  if (b->placed && sb_has_few_parts(a->shape) && sb_has_few_parts(b->placed->shape) &&
      sb_max_norm(reach->motion) == 0)
    return sb_visit_few_pairs(a, b->placed, reach->distance, visit, context);
  pair_search search = {b, reach, visit, context, *reach, *reach, NULL};
  if (sb_is_compound(a->shape)) {
    search.around_b.bounds = b->placed ? sb_placed_bounds(b->placed) : sb_placed_bounds(a);
    search.around_b.motion = sb_negate(reach->motion);
  }
  return sb_visit_parts(a, &search.around_b, visit_part_of_a, &search);
}

static bool are_apart(void *context, const sb_part *a, const sb_part *b) {
  (void)context;
  return !sb_parts_meet(a, b);
}

bool sb_meets_source(const sb_placed *a, const sb_source *b) {
  return !sb_visit_pairs(a, b, &(sb_region){0}, are_apart, NULL);
}
