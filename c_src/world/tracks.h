// What movers need to know of the past: which blockers have moved since a mover's own last move,
// and from where. Steps have no part in it, so a move is the same whether or not a game makes any.
//
// A world has no tracks until it has a mover, or something that may lift one.
#pragma once

#include "base/list.h"
#include "sweepbox/world.h"

/// The most points in a path. In a game that makes no steps, the oldest are forgotten.
#define SB_MAX_BENDS 32768U

typedef struct sb_pose {
  sb_vec position;
  sb_orientation orientation;
} sb_pose;

/// A blocker, and a pose of it at which a mover was just touching it.
typedef struct sb_hold {
  /// Or SB_NO_BODY.
  uint32_t body;
  sb_pose pose;
} sb_hold;

/// A mover holds on to its floor, and to the blockers that crush it from either side.
enum { SB_FLOOR_HOLD, SB_FIRST_CRUSHER_HOLD, SB_HOLDS = SB_FIRST_CRUSHER_HOLD + 2 };

/// Its times are those of the history's clock.
typedef struct sb_track {
  /// Its pose at the last tick. Its last *shift* took it there from `before`, by `shifted_at`.
  sb_pose seen, before;
  double shifted_at;
  /// When it was last added or teleported; and that, or its last move if that is later.
  double placed_at, settled_at;
  /// It has made a move since it was placed. Only then do the rest mean anything.
  bool is_mover;
  /// Where that move left it, and the point that it stood on, relative to its floor's position.
  sb_vec left_at, foot;
  /// Its sb_placed_centre then.
  sb_vec centre;
  sb_hold holds[SB_HOLDS];
} sb_track;

typedef struct sb_history {
  /// Each has `capacity` items, by index; or is NULL.
  sb_track *tracks;
  /// The sb_vec through which a fast body's moves have taken it since its sweep started.
  sb_list *paths;
  uint32_t capacity;
  /// It ticks at each move, add and teleport. Only the order of its times matters.
  double clock;
  /// Some body has been a mover. Until then, only the shifts of what may lift one matter.
  bool has_movers;
  /// The bodies that may have left their `seen`.
  uint32_t *stirred;
  uint32_t stirred_count;
  /// No body of a layer has shifted later than this.
  double last_shifts[SB_MAX_LAYERS];
} sb_history;

/// Whether a body's shifts matter even to one that has never made a move.
SB_INLINE bool sb_may_lift(bool is_map, uint32_t flags) {
  return SB_DIM == 2 && (is_map || (flags & SB_ONE_WAY));
}

sb_pose sb_pose_of(const sb_world *world, uint32_t body);
bool sb_same_pose(const sb_pose *a, const sb_pose *b);

/// Makes tracks for the indices below `capacity`. False if memory ran out.
bool sb_reserve_tracks(sb_world *world, uint32_t capacity);
void sb_free_history(sb_history *history);

/// Notes the shifts since the last tick, and returns the time.
double sb_tick(sb_world *world);

/// Whether a mover's hold is on a body that is still there, and has not been teleported.
bool sb_is_held(const sb_world *world, const sb_track *mover, const sb_hold *hold);

/// Gives a body no past but that it was placed at a time.
void sb_clear_track(sb_world *world, uint32_t body, double time);

// These do nothing in a world that has no tracks.

/// For a body that has been added or teleported.
void sb_restart_track(sb_world *world, uint32_t body);
/// Takes a body to have always been where it is.
void sb_forget_shift(sb_world *world, uint32_t body);
void sb_drop_path(sb_world *world, uint32_t body);
