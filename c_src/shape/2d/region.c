#include "shape/2d/region.h"

#include "collide/collide.h"

bool sb_localise(const sb_placed *placed, const sb_region *region, sb_local_region *local) {
  // Only this much of the region can matter, and it is finite.
  sb_bounds near = sb_bounds_sweep(sb_bounds_grow(sb_placed_bounds(placed), region->distance),
                                   sb_scale(region->motion, -region->max_t));
  near = sb_bounds_grow(near, sb_slack(near.min, 0) + sb_slack(near.max, 0));
  if (!sb_clip_bounds(&near, &region->bounds)) return false;
  sb_vec centre = sb_between(near.min, near.max, 0.5);
  sb_vec half = sb_rotate_half_size(placed->rotation, sb_sub(near.max, centre));
  double pad = sb_placed_slack(placed) + sb_slack(centre, sb_max_norm(half));
  *local =
      (sb_local_region){.world = region,
                        .centre = sb_unrotate(placed->rotation, sb_sub(centre, placed->position)),
                        .half = sb_add(half, sb_xy(pad, pad)),
                        .motion = sb_unrotate(placed->rotation, region->motion),
                        .scale = placed->scale,
                        .moves = sb_max_norm(region->motion) > 0};
  return true;
}
