// The export for js/world/mover.js, which checks the arguments.
#include "mover/mover.h"

_Static_assert(sizeof(sb_move) == 16 && offsetof(sb_move, ceiling) == 12, "moveAndSlide");

SB_EXPORT(world_move)
sb_status world_move(sb_world *world, uint32_t body, double dx, double dy, double up_x, double up_y,
                     double max_slope, double snap, bool drop_through, sb_move *move) {
  sb_move_def def = {sb_xy(up_x, up_y), max_slope, snap, drop_through};
  return sb_move_body(world, body, sb_xy(dx, dy), &def, move);
}
