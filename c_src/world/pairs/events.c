// Events are decided one at a time, as they are taken, so each reflects what was done about those
// before it. A pair's state is all that keeps the promise of one exit for each enter.
#include "world/pairs/events.h"

#include "sweepbox/arrays.h"
#include "world/pairs/contacts.h"

void sb_forget_events(sb_world *world) {
  for (int type = 0; type <= SB_EXIT; type++) world->logs[type].count = 0;
}

void sb_begin_events(sb_world *world) {
  world->phase = SB_TOUCHES;
  world->cursor = 0;
  sb_forget_events(world);
  world->event_pair = UINT32_MAX;
  world->are_pairs_in_doubt = false;
}

static bool is_unchanged(const sb_world *world, const sb_pair *pair) {
  return !sb_id_set_has(&world->severed, pair->a) && !sb_id_set_has(&world->severed, pair->b) &&
         world->proxies[pair->a].layer == pair->layer_a &&
         world->proxies[pair->b].layer == pair->layer_b;
}

/// Logs an event. If anyone listens for it, this also writes it and returns true.
SB_INLINE bool announce(sb_world *world, sb_log_entry entry, double t, sb_event *event) {
  sb_list *log = &world->logs[entry.type];
  SB_ASSERT(log->count < log->capacity);
  ((sb_log_entry *)log->items)[log->count++] = entry;
  if (!((world->listened[entry.type][entry.layer_a] >> entry.layer_b) & 1)) return false;
  event->type = entry.type;
  event->layer_a = entry.layer_a;
  event->layer_b = entry.layer_b;
  event->pair.a = sb_id_of(world, entry.a);
  event->pair.b = sb_id_of(world, entry.b);
  event->pair.t = t;
  event->pair.one_way = entry.partner != SB_SOLID_PARTNER;
  return true;
}

SB_INLINE bool report(sb_world *world, const sb_pair *pair, sb_event_type type, sb_event *event) {
  return announce(world, sb_event_of(pair, type), pair->t, event);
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
  for (uint32_t at = world->cursor, end = early_count + world->pairs.count; at < end; at++) {
    uint32_t place = at < early_count ? early[at].id : at - early_count;
    sb_pair *pair = sb_pair_at(world, place);
    if (at >= early_count && pair->t < 1) continue;
    if (world->are_pairs_in_doubt && !survives(world, pair)) continue;
    world->cursor = at;
    if (pair->state == SB_PAIR_RENEWED) {
      pair->state = SB_PAIR_NEW;
      if (report(world, pair, SB_EXIT, event)) return true;
    }
    sb_event_type type = pair->state == SB_PAIR_NEW ? SB_ENTER : SB_STAY;
    pair->state = SB_PAIR_ENTERED;
    if (!report(world, pair, type, event)) continue;
    world->cursor++;
    world->event_pair = place;
    return true;
  }
  return false;
}

/// The exits of the pairs that this step did not find again.
static bool next_parting(sb_world *world, sb_event *event) {
  const sb_log_entry *partings = world->partings.items;
  while (world->cursor < world->partings.count)
    if (announce(world, partings[world->cursor++], 1, event)) return true;
  return false;
}

/// The exits of this step's own pairs, after a removal, a switch, a teleport or a change of layer
/// during it. Each such exit may bring more, so the pairs are gone over until nothing has changed.
static bool next_departure(sb_world *world, sb_event *event) {
  while (world->cursor > 0 || world->are_pairs_in_doubt) {
    if (world->cursor == 0) world->are_pairs_in_doubt = false;
    while (world->cursor < world->pairs.count) {
      sb_pair *pair = sb_pair_at(world, world->cursor++);
      bool has_left = pair->state == SB_PAIR_ENTERED && !is_unchanged(world, pair);
      if (!has_left && pair->state != SB_PAIR_RENEWED) continue;
      pair->state = SB_PAIR_ENDED;
      if (report(world, pair, SB_EXIT, event)) return true;
    }
    world->cursor = 0;
  }
  return false;
}

/// Drops the pairs that are no contacts any more, and frees the indices of removed bodies.
static void end_step(sb_world *world) {
  world->phase = SB_IDLE;
  if (world->severed.count > 0 || world->has_cancelled_pairs) {
    sb_pair *kept = world->pairs.items;
    for (const sb_pair *pair = kept, *end = pair + world->pairs.count; pair < end; pair++)
      if (sb_is_contact(world, pair)) *kept++ = *pair;
    world->pairs.count = (uint32_t)(kept - (sb_pair *)world->pairs.items);
    world->has_cancelled_pairs = world->is_paired_current = false;
    sb_id_set_drain(&world->severed, NULL);
  }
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

bool sb_world_next_bare_event(sb_world *world, sb_event *event) {
  if (world->phase == SB_IDLE) return false;
  if (advance(world, event)) return true;
  // A bullet that a handler has put back before a wall must not be swept from behind it.
  sb_restart_sweeps(world, false);
  return false;
}

bool sb_world_next_event(sb_world *world, sb_event *event) {
  if (!sb_world_next_bare_event(world, event)) return false;
  if (event->type != SB_EXIT) sb_world_event_contact(world, &event->pair.contact);
  return true;
}

void sb_drop_events(sb_world *world) {
  for (sb_event event; advance(world, &event);) continue;
}

static bool check_kind(sb_refusal *refusal, sb_event_type type, uint32_t layer_a,
                       uint32_t layer_b) {
  return sb_require(refusal, (uint32_t)type <= SB_EXIT, "type", "an sb_event_type") &&
         sb_require(refusal, layer_a < SB_MAX_LAYERS, "layer_a", "below SB_MAX_LAYERS") &&
         sb_require(refusal, layer_b < SB_MAX_LAYERS, "layer_b", "below SB_MAX_LAYERS");
}

sb_status sb_world_event_pairs(sb_world *world, sb_event_type type, uint32_t layer_a,
                               uint32_t layer_b, uint32_t *count) {
  *count = 0;
  if (!check_kind(&world->refusal, type, layer_a, layer_b)) return SB_INVALID_ARGUMENT;
  if (world->phase != SB_IDLE) return SB_BUSY;
  const sb_list log = world->logs[type];
  if (!sb_list_reserve(&world->found, sizeof(uint32_t), 2 * log.count + 2)) return SB_CAPACITY;
  uint32_t *found = world->found.items;
  uint32_t *next = found;
  for (uint32_t i = 0; i < log.count; i++) {
    sb_log_entry event = ((const sb_log_entry *)log.items)[i];
    uint32_t layers = event.layer_a | (uint32_t)event.layer_b << 8;
    bool is_in_order = layers == (layer_a | layer_b << 8);
    next[!is_in_order] = event.a;
    next[is_in_order] = event.b;
    next += 2 * (is_in_order | (layers == (layer_b | layer_a << 8)));
  }
  world->found.count = (uint32_t)(next - found);
  world->hits.count = 0;
  *count = sb_show_results(world) / 2;
  return SB_OK;
}

sb_status sb_world_listen(sb_world *world, sb_event_type type, uint32_t layer_a, uint32_t layer_b,
                          bool wanted) {
  if (!check_kind(&world->refusal, type, layer_a, layer_b)) return SB_INVALID_ARGUMENT;
  uint32_t *masks = world->listened[type];
  masks[layer_a] = (masks[layer_a] & ~(1U << layer_b)) | (uint32_t)wanted << layer_b;
  masks[layer_b] = (masks[layer_b] & ~(1U << layer_a)) | (uint32_t)wanted << layer_a;
  return SB_OK;
}

void sb_world_listen_all(sb_world *world, bool wanted) {
  __builtin_memset(world->listened, wanted ? 0xff : 0, sizeof world->listened);
}
