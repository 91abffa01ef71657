// Events are decided one at a time, as they are taken, so each reflects what was done about those
// before it. A pair's state is all that keeps the promise of one exit for each enter.
#include "world/pairs/events.h"

#include "world/bodies.h"

/// Whether two bodies have met anew. A ball that has bounced off one wall of a room, right in the
/// corner, strikes the next without ever leaving the room's outline.
static bool is_renewed(const sb_pair *was, const sb_pair *pair) {
  return pair->onset == SB_FRESH ||
         (pair->onset == SB_STRUCK &&
          sb_max_norm(sb_sub(was->contact.normal, pair->contact.normal)) > SB_SEAM_ANGLE);
}

/// Hands each pair that goes on from the last step to this one, by merging their sorted keys.
static void carry_over(const sb_pairs *before, const sb_pairs *now) {
  for (uint32_t i = 0, j = 0; i < before->keys.count && j < now->keys.count;) {
    uint64_t old_bodies = sb_key_at(before, i) >> SB_KEY_SPARE_BITS;
    uint64_t new_bodies = sb_key_at(now, j) >> SB_KEY_SPARE_BITS;
    sb_pair *was = sb_pair_at(before, i);
    sb_pair *pair = sb_pair_at(now, j);
    i += old_bodies <= new_bodies;
    j += new_bodies <= old_bodies;
    if (old_bodies != new_bodies) continue;
    // A map's one-way tiles come after its solid ones, and wait their turn. This is a branch, so
    // that the merge need not wait for the pairs to be loaded.
    if ((was->partner == SB_ONE_WAY_OF_MAP) != (pair->partner == SB_ONE_WAY_OF_MAP)) {
      i -= was->partner == SB_ONE_WAY_OF_MAP;
      j -= pair->partner == SB_ONE_WAY_OF_MAP;
    } else if (was->state == SB_PAIR_ENTERED && was->layer_a == pair->layer_a &&
               was->layer_b == pair->layer_b) {
      was->state = SB_PAIR_ENDED;
      pair->state = is_renewed(was, pair) ? SB_PAIR_RENEWED : SB_PAIR_ENTERED;
    }
  }
}

bool sb_begin_events(sb_world *world, bool has_early_pairs) {
  if (!sb_sort_keys(&world->old_pairs.keys, SB_KEY_SPARE_BITS)) return false;
  sb_pairs found = world->old_pairs;
  world->early.count = 0;
  for (uint32_t i = 0; has_early_pairs && i < found.keys.count; i++) {
    double t = sb_pair_at(&found, i)->t;
    if (t >= 1) continue;
    sb_rank *rank = sb_list_push(&world->early, sizeof *rank);
    if (!rank) return false;
    *rank = (sb_rank){.key = t, .id = i};
  }
  if (!sb_sort_ranks(&world->early)) return false;
  carry_over(&world->pairs, &found);
  world->old_pairs = world->pairs;
  world->pairs = found;
  world->phase = SB_TOUCHES;
  world->cursor = 0;
  world->are_pairs_in_doubt = world->is_paired_current = false;
  return true;
}

static bool has_both_bodies(const sb_world *world, uint32_t a, uint32_t b) {
  return !sb_id_set_has(&world->removed, a) && !sb_id_set_has(&world->removed, b);
}

static bool is_unchanged(const sb_world *world, const sb_pair *pair) {
  return has_both_bodies(world, pair->a, pair->b) &&
         world->proxies[pair->a].layer == pair->layer_a &&
         world->proxies[pair->b].layer == pair->layer_b;
}

SB_INLINE void describe_pair(const sb_world *world, const sb_pair *pair, sb_body_contact *contact) {
  contact->a = sb_id_of(world, pair->a);
  contact->b = sb_id_of(world, pair->b);
  contact->t = pair->t;
  contact->contact = pair->contact;
  contact->one_way = pair->partner != SB_SOLID_PARTNER;
}

/// Writes an event, if anyone listens for it, and returns whether it did.
SB_INLINE bool report(const sb_world *world, const sb_pair *pair, sb_event_type type,
                      sb_event *event) {
  if (!((world->listened[type][pair->layer_a] >> pair->layer_b) & 1)) return false;
  event->type = type;
  event->layer_a = pair->layer_a;
  event->layer_b = pair->layer_b;
  describe_pair(world, pair, &event->pair);
  return true;
}

/// Whether what the handlers have done leaves a pair its enter or stay.
static bool survives(sb_world *world, sb_pair *pair) {
  bool is_diverted = (world->marks[pair->a] | world->marks[pair->b]) & SB_DIVERTED;
  if (is_diverted && pair->state != SB_PAIR_ENTERED) {
    pair->onset = SB_CANCELLED;
    world->has_cancelled_pairs = true;
  } else if (is_unchanged(world, pair)) {
    return true;
  }
  if (pair->state == SB_PAIR_NEW) pair->state = SB_PAIR_ENDED;
  return false;
}

/// Enters and stays: first the early pairs, and then those whose t is 1.
static bool next_touch(sb_world *world, sb_event *event) {
  const sb_rank *early = world->early.items;
  uint32_t early_count = world->early.count;
  while (world->cursor < early_count + world->pairs.keys.count) {
    uint32_t at = world->cursor++;
    sb_pair *pair = sb_pair_at(&world->pairs, at < early_count ? early[at].id : at - early_count);
    if (at >= early_count && pair->t < 1) continue;
    if (world->are_pairs_in_doubt && !survives(world, pair)) continue;
    if (pair->state == SB_PAIR_RENEWED) {
      pair->state = SB_PAIR_NEW;
      world->cursor--;
      if (report(world, pair, SB_EXIT, event)) return true;
      continue;
    }
    bool is_new = pair->state == SB_PAIR_NEW;
    pair->state = SB_PAIR_ENTERED;
    if (report(world, pair, is_new ? SB_ENTER : SB_STAY, event)) return true;
  }
  return false;
}

/// The exits of the pairs that this step did not find again.
static bool next_parting(sb_world *world, sb_event *event) {
  while (world->cursor < world->old_pairs.keys.count) {
    const sb_pair *pair = sb_pair_at(&world->old_pairs, world->cursor++);
    if (pair->state == SB_PAIR_ENTERED && report(world, pair, SB_EXIT, event)) return true;
  }
  return false;
}

/// The exits of this step's own pairs, after a removal, a teleport or a change of layer during it.
/// Each such exit may bring more, so the pairs are gone over until nothing has changed.
static bool next_departure(sb_world *world, sb_event *event) {
  while (world->cursor > 0 || world->are_pairs_in_doubt) {
    if (world->cursor == 0) world->are_pairs_in_doubt = false;
    while (world->cursor < world->pairs.keys.count) {
      sb_pair *pair = sb_pair_at(&world->pairs, world->cursor++);
      bool has_left = pair->state == SB_PAIR_ENTERED && !is_unchanged(world, pair);
      if (!has_left && pair->state != SB_PAIR_RENEWED) continue;
      pair->state = SB_PAIR_ENDED;
      if (report(world, pair, SB_EXIT, event)) return true;
    }
    world->cursor = 0;
  }
  return false;
}

static bool is_contact(const sb_world *world, uint32_t i) {
  uint64_t key = sb_key_at(&world->pairs, i);
  return (world->removed.count == 0 || has_both_bodies(world, sb_key_a(key), sb_key_b(key))) &&
         (!world->has_cancelled_pairs || sb_pair_at(&world->pairs, i)->onset != SB_CANCELLED);
}

/// Drops the pairs that are no contacts any more, and frees the indices of removed bodies.
static void end_step(sb_world *world) {
  world->phase = SB_IDLE;
  if (world->removed.count == 0 && !world->has_cancelled_pairs) return;
  uint64_t *keys = world->pairs.keys.items;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < world->pairs.keys.count; i++) {
    keys[kept] = keys[i];
    kept += is_contact(world, i);
  }
  world->pairs.keys.count = kept;
  world->has_cancelled_pairs = world->is_paired_current = false;
  sb_free_removed(world);
}

static bool advance(sb_world *world, sb_event *event) {
  for (; world->phase != SB_IDLE; world->cursor = 0) {
    bool has_event = world->phase == SB_TOUCHES    ? next_touch(world, event)
                     : world->phase == SB_PARTINGS ? next_parting(world, event)
                                                   : next_departure(world, event);
    if (has_event) return true;
    if (world->phase == SB_DEPARTURES)
      end_step(world);
    else
      world->phase++;
  }
  return false;
}

bool sb_world_next_event(sb_world *world, sb_event *event) {
  if (world->phase == SB_IDLE) return false;
  if (advance(world, event)) return true;
  // A bullet that a handler has put back before a wall must not be swept from behind it.
  sb_restart_sweeps(world);
  return false;
}

void sb_drop_events(sb_world *world) {
  for (sb_event event; advance(world, &event);) continue;
}

uint32_t sb_world_next_contacts(const sb_world *world, uint32_t *cursor, sb_body_contact *contacts,
                                uint32_t most) {
  uint32_t count = 0;
  uint32_t at = *cursor;
  for (; count < most && at < world->pairs.keys.count; at++) {
    if (is_contact(world, at))
      describe_pair(world, sb_pair_at(&world->pairs, at), &contacts[count++]);
  }
  *cursor = at;
  return count;
}

bool sb_world_next_contact(const sb_world *world, uint32_t *cursor, sb_body_contact *contact) {
  return sb_world_next_contacts(world, cursor, contact, 1) == 1;
}

sb_status sb_world_listen(sb_world *world, sb_event_type type, uint32_t layer_a, uint32_t layer_b,
                          bool wanted) {
  sb_refusal *refusal = &world->refusal;
  if (!sb_require(refusal, (uint32_t)type <= SB_EXIT, "type", "an sb_event_type") ||
      !sb_require(refusal, layer_a < SB_MAX_LAYERS, "layer_a", "below SB_MAX_LAYERS") ||
      !sb_require(refusal, layer_b < SB_MAX_LAYERS, "layer_b", "below SB_MAX_LAYERS"))
    return SB_INVALID_ARGUMENT;
  uint32_t *masks = world->listened[type];
  masks[layer_a] = (masks[layer_a] & ~(1U << layer_b)) | (uint32_t)wanted << layer_b;
  masks[layer_b] = (masks[layer_b] & ~(1U << layer_a)) | (uint32_t)wanted << layer_a;
  return SB_OK;
}

void sb_world_listen_all(sb_world *world, bool wanted) {
  __builtin_memset(world->listened, wanted ? 0xff : 0, sizeof world->listened);
}
