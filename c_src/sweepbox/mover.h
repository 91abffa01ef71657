// Moves a body as a character moves: as far as it can go, sliding along what it meets. 2D only.
//
//   sb_move_def def = sb_default_move_def();
//   sb_move move;
//   sb_world_move_and_slide(world, player, (sb_vec){{vx * dt, vy * dt}}, &def, &move);
//   if (move.floor != SB_NO_HIT) vy = 0;
#ifndef SWEEPBOX_MOVER_H
#define SWEEPBOX_MOVER_H

#include "sweepbox/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The most convex parts, such as tiles, that may be within a mover's own size of it.
#define SB_MAX_MOVER_PARTS 65536U

#define SB_NO_HIT (-1)

typedef struct sb_move_def {
  /// Of any length. Zero is a view from above, where every surface is a wall.
  sb_vec up;
  /// The steepest floor, inclusive, in radians from 0 to pi / 2. A ceiling is a floor upside down.
  double max_slope;
  /// A body that is not moving up ends on a floor that is at most this far below it. Usually 0, or
  /// a little more than a frame's run.
  double snap;
  /// Ignores one-way bodies and tiles.
  bool drop_through;
  /// A body that ended its last move on a floor first follows that floor's move and turn since.
  bool carry;
  /// A body on a floor walks up a ledge of at most this height, where there is room.
  /// The edge of such a ledge is a floor, on the way up or down.
  double step_height;
  /// With `has_layers`, these block it in place of the layers that it meets.
  bool has_layers;
  uint32_t layers;
} sb_move_def;

/// What a move ran into. sb_world_found and sb_world_hit read its hits, in the order they happened,
/// until the next move or query.
typedef struct sb_move {
  uint32_t hit_count;
  /// The number of the last hit of each kind, or SB_NO_HIT.
  int32_t floor, wall, ceiling;
  /// Blockers left it no room. `crush` is then its contact, as `a`, with one that it is still in.
  bool is_crushed;
  sb_body_contact crush;
} sb_move;

/// Up is -y, floors are at most 45 degrees steep, and there is no snap.
sb_move_def sb_default_move_def(void);

/// Pushes a body out of its blockers, then moves it along `motion`, sliding. Its blockers are the
/// bodies that it meets, other than sensors. A sensor is blocked too, but is not pushed out. The
/// body ends touching what stopped it, and the next step sweeps a fast body along the same path.
///
/// The push never takes it through a blocker. Where they press from opposite sides, it stays
/// against the static one, or else the one that has not moved. Only a body that was put wholly
/// inside them goes to the nearest free place.
///
/// On a floor the part of the motion across `up` is made along the floor and the part down is
/// dropped, so the body does not slide downhill. A steeper slope is never climbed. Unless the body
/// is moving up, a floor that it ends on is a hit even if it did not press on it, and so is a pair
/// of steep surfaces that hold it between them: that hit's normal is `up`.
///
/// A NULL `def` is the default. Fails with SB_INVALID_ARGUMENT for a tilemap's body, and with
/// SB_CAPACITY past SB_MAX_MOVER_PARTS or if memory ran out. The body has then not moved.
sb_status sb_world_move_and_slide(sb_world *world, sb_body_id id, sb_vec motion,
                                  const sb_move_def *def, sb_move *move);

#ifdef __cplusplus
}
#endif

#endif
