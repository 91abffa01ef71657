// A snapshot is a copy of the state. A restore writes back only the bodies that differ, so the
// indexes of a level that stands still are kept.
#include <string.h>

#include "world/pairs/contacts.h"
#include "world/pairs/events.h"

/// After it come the arrays of `contents`, in order.
typedef struct head {
  const sb_world *world;
  double clock;
  /// Every body has a time, or none has.
  uint32_t end, time_count, track_count, pair_count, deferral_count, bend_count;
} head;

/// A point of a body's path.
typedef struct bend {
  sb_vec point;
  uint32_t body;
} bend;

/// A track that says more than when its body was placed.
typedef struct kept_track {
  sb_track track;
  uint32_t body;
} kept_track;

typedef struct contents {
  sb_vec *positions, *starts;
  sb_body_state *bodies;
  double *times;
  kept_track *tracks;
  sb_pair *pairs;
  sb_deferral *deferrals;
  bend *bends;
} contents;

static contents contents_of(const head *snapshot) {
  contents own = {.positions = (sb_vec *)(snapshot + 1)};
  own.starts = own.positions + snapshot->end;
  own.bodies = (sb_body_state *)(own.starts + snapshot->end);
  own.times = (double *)(own.bodies + snapshot->end);
  own.tracks = (kept_track *)(own.times + snapshot->time_count);
  own.pairs = (sb_pair *)(own.tracks + snapshot->track_count);
  own.deferrals = (sb_deferral *)(own.pairs + snapshot->pair_count);
  own.bends = (bend *)(own.deferrals + snapshot->deferral_count);
  return own;
}

SB_INLINE bool has_past(const sb_world *world, uint32_t body) {
  const sb_proxy *proxy = &world->proxies[body];
  if (!proxy->is_present ||
      !(world->history.has_movers || sb_may_lift(proxy->is_map, proxy->flags)))
    return false;
  const sb_track *track = &world->history.tracks[body];
  sb_pose pose = sb_pose_of(world, body);
  return track->is_mover || track->shifted_at > 0 || !sb_same_pose(&pose, &track->seen);
}

static head head_of(const sb_world *world) {
  const sb_history *history = &world->history;
  head own = {world,
              history->clock,
              world->end,
              history->tracks ? world->end : 0,
              .pair_count = world->pairs.count,
              .deferral_count = world->deferrals.count};
  for (uint32_t body = 0; body < own.time_count; body++) {
    own.track_count += has_past(world, body);
    if (world->marks[body] & SB_HAS_PATH) own.bend_count += history->paths[body].count;
  }
  return own;
}

size_t sb_world_snapshot_bytes(const sb_world *world) {
  head own = head_of(world);
  return sizeof own + (sizeof(sb_vec[2]) + sizeof(sb_body_state)) * own.end +
         sizeof(double) * own.time_count + sizeof(kept_track) * own.track_count +
         sizeof(sb_pair) * own.pair_count + sizeof(sb_deferral) * own.deferral_count +
         sizeof(bend) * own.bend_count;
}

sb_status sb_world_snapshot(const sb_world *world, void *snapshot) {
  if (world->phase != SB_IDLE) return SB_BUSY;
  head own = *(head *)snapshot = head_of(world);
  contents copy = contents_of(snapshot);
  memcpy(copy.positions, world->positions, sizeof(sb_vec) * own.end);
  memcpy(copy.starts, world->starts, sizeof(sb_vec) * own.end);
  memcpy(copy.bodies, world->bodies, sizeof(sb_body_state) * own.end);
  for (uint32_t body = 0; body < own.time_count; body++) {
    const sb_track *track = &world->history.tracks[body];
    copy.times[body] = track->settled_at;
    if (has_past(world, body)) *copy.tracks++ = (kept_track){*track, body};
  }
  for (uint32_t i = 0; i < own.pair_count; i++) {
    copy.pairs[i] = *sb_pair_at(world, i);
    if (!sb_is_contact(world, &copy.pairs[i])) copy.pairs[i].onset = SB_CANCELLED;
  }
  for (uint32_t i = 0; i < own.deferral_count; i++)
    copy.deferrals[i] = ((const sb_deferral *)world->deferrals.items)[i];
  for (uint32_t body = 0; own.bend_count > 0 && body < own.end; body++) {
    const sb_list *path = &world->history.paths[body];
    for (uint32_t i = 0; i < path->count; i++)
      *copy.bends++ = (bend){((const sb_vec *)path->items)[i], body};
  }
  return SB_OK;
}

/// Takes all the memory that a restore needs, so that it cannot fail half-way.
static bool make_room(sb_world *world, const head *snapshot) {
  const sb_body_state *saved = contents_of(snapshot).bodies;
  uint32_t joining[SB_INDEXES] = {0};
  for (uint32_t body = 0; body < snapshot->end; body++) {
    uint8_t index = sb_index_of(&saved[body]);
    const sb_proxy *proxy = &world->proxies[body];
    bool stays = index == proxy->index && saved[body].layer == proxy->layer;
    if (index != SB_NO_INDEX && !stays && !sb_reserve_in(world, index, ++joining[index]))
      return false;
  }
  const bend *bends = contents_of(snapshot).bends;
  for (uint32_t i = 0, length = 1; i < snapshot->bend_count; i++, length++) {
    if (i > 0 && bends[i].body != bends[i - 1].body) length = 1;
    if (!sb_list_reserve(&world->history.paths[bends[i].body], sizeof(sb_vec), length))
      return false;
  }
  return sb_list_reserve(&world->pairs, sizeof(sb_pair), snapshot->pair_count) &&
         sb_list_reserve(&world->deferrals, sizeof(sb_deferral), snapshot->deferral_count);
}

/// Compares bytes, eight at a time. Padding may make equal values differ, which costs only time.
SB_INLINE bool have_same_bytes(const void *a, const void *b, size_t bytes) {
  uint64_t differing = 0;
  SB_UNROLL for (size_t at = 0; at < bytes; at += sizeof differing) {
    uint64_t words[2];
    __builtin_memcpy(&words[0], (const uint8_t *)a + at, sizeof differing);
    __builtin_memcpy(&words[1], (const uint8_t *)b + at, sizeof differing);
    differing |= words[0] ^ words[1];
  }
  return differing == 0;
}

/// Call it once the bodies are back.
static void restore_history(sb_world *world, const head *snapshot) {
  sb_history *history = &world->history;
  contents saved = contents_of(snapshot);
  history->clock = snapshot->clock;
  for (uint32_t layer = 0; layer < SB_MAX_LAYERS; layer++)
    history->last_shifts[layer] = history->clock;
  for (uint32_t body = 0; body < snapshot->end; body++) {
    sb_clear_track(world, body, snapshot->time_count > 0 ? saved.times[body] : 0);
    if (world->marks[body] & SB_HAS_PATH) sb_drop_path(world, body);
  }
  for (const kept_track *kept = saved.tracks; kept < saved.tracks + snapshot->track_count; kept++) {
    history->tracks[kept->body] = kept->track;
    sb_pose pose = sb_pose_of(world, kept->body);
    if (!sb_same_pose(&pose, &kept->track.seen)) sb_mark_changed(world, kept->body, SB_MOVED);
  }
  for (const bend *each = saved.bends; each < saved.bends + snapshot->bend_count; each++) {
    sb_list *path = &history->paths[each->body];
    ((sb_vec *)path->items)[path->count++] = each->point;
    world->marks[each->body] |= SB_HAS_PATH;
    sb_mark_changed(world, each->body, SB_MOVED);
  }
}

static void restore_pairs(sb_world *world, const head *snapshot) {
  contents saved = contents_of(snapshot);
  sb_id_set_drain(&world->severed, NULL);
  world->has_cancelled_pairs = world->is_paired_current = world->can_keep_idle_pairs = false;
  world->settled_count = 0;
  sb_forget_events(world);
  world->pairs.count = snapshot->pair_count;
  for (uint32_t i = 0; i < snapshot->pair_count; i++) {
    const sb_pair *pair = &saved.pairs[i];
    *sb_pair_at(world, i) = *pair;
    world->has_cancelled_pairs |= pair->onset == SB_CANCELLED;
    if (pair->form == SB_WITH_DEFERRAL) sb_mark_deferring(world, pair);
  }
  world->deferrals.count = snapshot->deferral_count;
  for (uint32_t i = 0; i < snapshot->deferral_count; i++)
    ((sb_deferral *)world->deferrals.items)[i] = saved.deferrals[i];
}

sb_status sb_world_restore(sb_world *world, const void *snapshot, const sb_shape *const *shapes) {
  const head *own = snapshot;
  if (world->phase != SB_IDLE) return SB_BUSY;
  if (!sb_require(&world->refusal, own->world == world, "snapshot", "one of this world"))
    return SB_INVALID_ARGUMENT;
  if (!make_room(world, own)) return SB_CAPACITY;

  while (world->end > own->end)
    sb_write_body(world, world->end - 1, (sb_vec){0}, &(sb_body_state){0});
  contents saved = contents_of(own);
  for (uint32_t body = 0; body < own->end; body++) {
    const sb_body_state *state = &saved.bodies[body];
    bool has_moved_shape = shapes && state->presence != SB_FREE && shapes[body] != state->shape;
    if (has_moved_shape || !have_same_bytes(state, &world->bodies[body], sizeof *state)) {
      sb_body_state copy = *state;
      if (has_moved_shape) copy.shape = shapes[body];
      sb_write_body(world, body, saved.positions[body], &copy);
    } else if (!have_same_bytes(&saved.positions[body], &world->positions[body], sizeof(sb_vec)) ||
               !have_same_bytes(&saved.positions[body], &saved.starts[body], sizeof(sb_vec))) {
      world->positions[body] = saved.positions[body];
      sb_mark_changed(world, body, SB_MOVED);
    }
  }
  memcpy(world->starts, saved.starts, sizeof(sb_vec) * own->end);
  if (world->history.tracks) restore_history(world, own);

  restore_pairs(world, own);
  return SB_OK;
}
