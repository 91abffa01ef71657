#include "shape/2d/region.h"

/// A tree's floats cannot follow a longer motion than this.
#define LONGEST_MOTION 1e32

bool sb_localise(sb_part_visit *visit) {
  const sb_region *region = visit->region;
  const sb_part *whole = &visit->whole;
  // Only this much of the region can matter, and it is finite.
  sb_bounds near = sb_ball_bounds(whole->position, visit->shape->reach * whole->scale);
  near = sb_bounds_sweep(sb_bounds_grow(near, region->distance + whole->slack),
                         sb_scale(region->motion, -region->max_t));
  near = sb_bounds_grow(near, sb_slack(near.min, 0) + sb_slack(near.max, 0));
  if (!sb_clip_bounds(&near, &region->bounds)) return false;
  sb_vec centre = sb_between(near.min, near.max, 0.5);
  sb_vec half = sb_rotate_half_size(whole->rotation, sb_sub(near.max, centre));
  double pad = whole->slack + sb_slack(centre, sb_max_norm(half));
  centre = sb_unrotate(whole->rotation, sb_sub(centre, whole->position));
  sb_bounds box = sb_bounds_grow((sb_bounds){sb_sub(centre, half), sb_add(centre, half)}, pad);
  visit->bounds = (sb_bounds){sb_divide(box.min, whole->scale), sb_divide(box.max, whole->scale)};
  visit->motion = sb_divide(sb_unrotate(whole->rotation, region->motion), whole->scale);
  if (sb_max_norm(visit->motion) > LONGEST_MOTION) {
    visit->bounds = visit->shape->bounds;
    visit->motion = sb_xy(0, 0);
  }
  return true;
}

typedef struct region_walk {
  sb_walk walk;
  const sb_part_visit *visit;
  sb_item_visitor *take;
  const void *context;
} region_walk;

static double limit_of(const sb_part_visit *visit) {
  const sb_region *region = visit->region;
  return sb_max_norm(visit->motion) > 0 ? region->max_t : region->distance / visit->whole.scale;
}

static void take_item(sb_walk *walk, uint32_t item) {
  const region_walk *state = (const region_walk *)walk;
  walk->limit = state->take(state->visit, state->context, item) ? limit_of(state->visit) : -1;
}

bool sb_walk_region(const sb_part_visit *visit, const sb_tree *tree, sb_item_visitor *take,
                    const void *context) {
  region_walk state = {{.visit = take_item, .limit = limit_of(visit)}, visit, take, context};
  if (sb_max_norm(visit->motion) > 0) {
    sb_bounds wide = sb_bounds_grow(visit->bounds, visit->region->distance / visit->whole.scale);
    sb_walk_along(tree, sb_xy(0, 0), &wide, visit->motion, &state.walk);
  } else {
    sb_walk_outward(tree, sb_xy(0, 0), &visit->bounds, &state.walk);
  }
  return state.walk.limit >= 0;
}
