#include "world/storage/timeline.h"

#include <stdlib.h>

/// The ids of ranks. A move notes the shifts before it at its own time, so those come first.
enum { SHIFT, SETTLING };

static bool is_present(const sb_world *world, uint32_t body) {
  return world->bodies[body].presence == SB_PRESENT;
}

/// Lists each body's settling, and each shift that counts for some body.
static void list_events(const sb_world *world, sb_times *times, sb_list *events) {
  const sb_track *tracks = world->history.tracks;
  double first_move = SB_INFINITY;
  for (uint32_t body = 0; body < world->end; body++) {
    if (is_present(world, body) && tracks[body].is_mover)
      first_move = sb_min(first_move, tracks[body].settled_at);
  }
  sb_rank *ranks = events->items;
  for (uint32_t body = 0; body < world->end; body++) {
    if (!is_present(world, body)) continue;
    const sb_track *track = &tracks[body];
    const sb_proxy *proxy = &world->proxies[body];
    double watched_from = sb_may_lift(proxy->is_map, proxy->flags) ? 0 : first_move;
    times[body].is_watched = watched_from < SB_INFINITY && !(proxy->flags & SB_SENSOR);
    ranks[events->count++] = (sb_rank){track->settled_at, SETTLING, body};
    if (times[body].is_watched && track->shifted_at > watched_from)
      ranks[events->count++] = (sb_rank){track->shifted_at, SHIFT, body};
  }
}

sb_times *sb_number_times(const sb_world *world) {
  sb_times *times = calloc(world->end + 1, sizeof *times);
  sb_list events = {0};
  bool has_room = times && sb_list_reserve(&events, sizeof(sb_rank), 2 * world->end);
  if (has_room) list_events(world, times, &events);
  has_room = has_room && sb_sort_ranks(&events);
  const sb_rank *ranks = events.items;
  for (uint32_t i = 0, number = 0; has_room && i < events.count; i++) {
    number += i > 0 && ranks[i].id == SHIFT && ranks[i - 1].id == SETTLING;
    *(ranks[i].id == SHIFT ? &times[ranks[i].place].shifted : &times[ranks[i].place].settled) =
        number;
  }
  free(events.items);
  if (has_room) return times;
  free(times);
  return NULL;
}
