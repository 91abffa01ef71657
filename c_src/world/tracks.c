#include "world/tracks.h"

#include <stdlib.h>
#include <string.h>

#include "world/bodies.h"

sb_pose sb_pose_of(const sb_world *world, uint32_t body) {
  return (sb_pose){world->positions[body], world->bodies[body].orientation};
}

bool sb_same_pose(const sb_pose *a, const sb_pose *b) {
  return sb_same_point(a->position, b->position) &&
         sb_same_orientation(a->orientation, b->orientation);
}

void sb_clear_track(sb_world *world, uint32_t body, double time) {
  sb_track *track = &world->history.tracks[body];
  sb_forget_shift(world, body);
  track->placed_at = track->settled_at = time;
  track->is_mover = false;
}

bool sb_reserve_tracks(sb_world *world, uint32_t capacity) {
  sb_history *history = &world->history;
  uint32_t old = history->capacity;
  if (capacity <= old) return true;
  sb_track *tracks = calloc(capacity, sizeof(sb_track) + sizeof(sb_list) + sizeof(uint32_t));
  if (!tracks) return false;
  sb_list *paths = (sb_list *)(tracks + capacity);
  uint32_t *stirred = (uint32_t *)(paths + capacity);
  if (old > 0) {
    memcpy(tracks, history->tracks, old * sizeof *tracks);
    memcpy(paths, history->paths, old * sizeof *paths);
    memcpy(stirred, history->stirred, old * sizeof *stirred);
  }
  free(history->tracks);
  history->tracks = tracks;
  history->paths = paths;
  history->stirred = stirred;
  history->capacity = capacity;
  for (uint32_t body = 0; old == 0 && body < world->end; body++) sb_clear_track(world, body, 0);
  return true;
}

void sb_free_history(sb_history *history) {
  for (uint32_t body = 0; body < history->capacity; body++) free(history->paths[body].items);
  free(history->tracks);
}

double sb_tick(sb_world *world) {
  sb_history *history = &world->history;
  double time = ++history->clock;
  sb_apply_changes(world);
  for (uint32_t i = 0; i < history->stirred_count; i++) {
    uint32_t body = history->stirred[i];
    world->marks[body] &= ~SB_STIRRED;
    sb_track *track = &history->tracks[body];
    sb_pose now = sb_pose_of(world, body);
    if (sb_same_pose(&now, &track->seen)) continue;
    track->before = track->seen;
    track->seen = now;
    track->shifted_at = time;
    const sb_proxy *proxy = &world->proxies[body];
    if (!(proxy->flags & SB_SENSOR)) history->last_shifts[proxy->layer] = time;
  }
  history->stirred_count = 0;
  return time;
}

bool sb_is_held(const sb_world *world, const sb_track *mover, const sb_hold *hold) {
  return mover->is_mover && hold->body < world->end &&
         world->bodies[hold->body].presence == SB_PRESENT &&
         world->history.tracks[hold->body].placed_at <= mover->settled_at;
}

void sb_restart_track(sb_world *world, uint32_t body) {
  if (!world->history.tracks) return;
  sb_forget_shift(world, body);
  sb_clear_track(world, body, sb_tick(world));
}

void sb_forget_shift(sb_world *world, uint32_t body) {
  if (!world->history.tracks) return;
  sb_track *track = &world->history.tracks[body];
  track->seen = track->before = sb_pose_of(world, body);
  track->shifted_at = 0;
}

void sb_drop_path(sb_world *world, uint32_t body) {
  if (!world->history.tracks) return;
  world->history.paths[body].count = 0;
  world->marks[body] &= ~SB_HAS_PATH;
}
