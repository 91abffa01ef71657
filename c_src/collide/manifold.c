#include "collide/manifold.h"

/// From one point to another, less what is along the normal.
static sb_vec across(const sb_patch *patch, sb_vec from, sb_vec to) {
  sb_vec way = sb_sub(to, from);
  return sb_along(way, patch->contact.normal, -sb_dot(way, patch->contact.normal));
}

/// Keeps, as the next, the candidate that is farthest along a unit direction; of several, the
/// deepest. It must be beyond all those that are kept already.
static void keep_farthest(sb_patch *patch, uint32_t *kept, sb_vec direction) {
  sb_manifold_point *points = patch->candidates;
  uint32_t best = 0;
  for (uint32_t i = 1; i < patch->count; i++) {
    double lead = sb_dot(sb_sub(points[i].point, points[best].point), direction);
    bool is_deeper = points[i].depth > points[best].depth + patch->tolerance;
    if (lead > 4 * patch->tolerance || (lead >= -4 * patch->tolerance && is_deeper)) best = i;
  }
  if (best < *kept) return;
  sb_manifold_point chosen = points[best];
  points[best] = points[*kept];
  points[(*kept)++] = chosen;
}

/// From the first candidate towards the one that is farthest from it, or zero.
static sb_vec longest_way(const sb_patch *patch) {
  sb_vec longest = {0};
  for (uint32_t i = 0; i < patch->count; i++) {
    sb_vec way = across(patch, patch->candidates[0].point, patch->candidates[i].point);
    if (sb_dot(way, way) > sb_dot(longest, longest)) longest = way;
  }
  return sb_length(longest) > 4 * patch->tolerance ? sb_unit(longest) : (sb_vec){0};
}

/// Brings the deepest candidate to the front. Of those that are as deep, it is an outermost one.
static void lead_with_deepest(sb_patch *patch) {
  sb_manifold_point *points = patch->candidates;
  sb_vec outward = longest_way(patch);
  uint32_t best = 0;
  for (uint32_t i = 1; i < patch->count; i++) {
    double lead = points[i].depth - points[best].depth;
    bool is_outer = sb_dot(sb_sub(points[i].point, points[best].point), outward) > 0;
    if (lead > patch->tolerance || (lead >= -patch->tolerance && is_outer)) best = i;
  }
  sb_manifold_point deepest = points[best];
  points[best] = points[0];
  points[0] = deepest;
}

/// Keeps the deepest point, the one farthest from it and, in 3D, the farthest on each side of
/// those.
static void reduce(sb_patch *patch) {
  lead_with_deepest(patch);
  uint32_t kept = 1;
  sb_vec way = longest_way(patch);
  if (sb_max_norm(way) > 0) {
    keep_farthest(patch, &kept, way);
#if SB_DIM == 3
    sb_vec aside = sb_cross(patch->contact.normal, way);
    keep_farthest(patch, &kept, aside);
    keep_farthest(patch, &kept, sb_negate(aside));
#endif
  }
  patch->count = kept;
}

void sb_offer_point(sb_patch *patch, sb_vec on_a, double depth) {
  // Two parts that seem deeper than the shapes are lie side by side, as a box does by a wall.
  if (depth < -patch->tolerance || depth > patch->contact.depth + 2 * patch->tolerance) return;
  if (patch->count == SB_MOST_CANDIDATES) reduce(patch);
  depth = sb_min(sb_snap_depth(depth, patch->tolerance), patch->contact.depth);
  patch->candidates[patch->count++] =
      (sb_manifold_point){sb_along(on_a, patch->contact.normal, depth / 2), depth};
}

static bool clip_pair(void *context, const sb_part *a, const sb_part *b) {
  sb_patch *patch = context;
  if (sb_parts_meet(a, b)) sb_clip_parts(a, b, patch);
  return ++patch->pairs < SB_MOST_PAIRS;
}

bool sb_find_manifold(const sb_placed *a, const sb_placed *b, sb_manifold *manifold) {
  sb_patch patch;
  if (!sb_collide(a, b, &patch.contact)) return false;
  patch.tolerance = sb_placed_slack(a) + sb_placed_slack(b);
  patch.pairs = patch.count = 0;
  sb_visit_pairs(a, &(sb_source){.placed = b}, &(sb_region){0}, clip_pair, &patch);
  if (patch.count == 0)
    patch.candidates[patch.count++] = (sb_manifold_point){patch.contact.point, 0};
  reduce(&patch);
  // The way out of a compound may be longer than any two parts overlap.
  patch.candidates[0].depth = patch.contact.depth;
  *manifold = (sb_manifold){patch.contact.normal, .count = patch.count};
  for (uint32_t i = 0; i < patch.count; i++) manifold->points[i] = patch.candidates[i];
  return true;
}
