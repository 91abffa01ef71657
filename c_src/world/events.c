// Events are decided one at a time, as they are taken, so each reflects what was done about those
// before it. A pair's state is all that keeps the promise of one exit for each enter.
#include "world/state.h"

#define NO_PAIR UINT32_MAX

static uint32_t hash_pair(const sb_pair *pair, uint32_t bits) {
  uint64_t key = (uint64_t)pair->a << 32 | pair->b;
  key *= 0x9e3779b97f4a7c15U;
  return (uint32_t)(((key ^ key >> 32) * 0x9e3779b97f4a7c15U) >> (64 - bits));
}

/// Hands each pair that goes on from the last step to this one. False if memory ran out.
static bool carry_over(sb_world *world, const sb_list *before, const sb_list *now) {
  if (before->count == 0 || now->count == 0) return true;
  uint32_t bits = 34 - (uint32_t)__builtin_clz(before->count);
  uint32_t mask = (1U << bits) - 1;
  if (!sb_list_reserve(&world->words, sizeof(uint32_t), mask + 1)) return false;
  uint32_t *table = world->words.items;
  __builtin_memset(table, 0xff, (mask + 1) * sizeof *table);

  sb_pair *old = before->items;
  for (uint32_t i = 0; i < before->count; i++) {
    if (old[i].state != SB_PAIR_ENTERED) continue;
    uint32_t at = hash_pair(&old[i], bits);
    while (table[at] != NO_PAIR) at = (at + 1) & mask;
    table[at] = i;
  }
  for (sb_pair *pair = now->items, *end = pair + now->count; pair < end; pair++) {
    for (uint32_t at = hash_pair(pair, bits); table[at] != NO_PAIR; at = (at + 1) & mask) {
      sb_pair *was = &old[table[at]];
      if (was->a != pair->a || was->b != pair->b) continue;
      if (was->layer_a == pair->layer_a && was->layer_b == pair->layer_b) {
        was->state = SB_PAIR_ENDED;
        pair->state = SB_PAIR_ENTERED;
      }
      break;
    }
  }
  return true;
}

static bool order_by_time(sb_list *order, const sb_list *pairs) {
  const sb_pair *items = pairs->items;
  order->count = 0;
  for (uint32_t i = 0; i < pairs->count; i++) {
    if (items[i].t >= 1) continue;
    sb_rank *rank = sb_list_push(order, sizeof *rank);
    if (!rank) return false;
    *rank = (sb_rank){items[i].t, i};
  }
  return sb_sort_ranks(order);
}

bool sb_begin_events(sb_world *world) {
  sb_list found = world->old_pairs;
  if (!order_by_time(&world->order, &found) || !carry_over(world, &world->pairs, &found))
    return false;
  world->old_pairs = world->pairs;
  world->pairs = found;
  world->phase = SB_TOUCHES;
  world->cursor = 0;
  world->pairs_in_doubt = false;
  return true;
}

bool sb_pair_is_whole(const sb_world *world, const sb_pair *pair) {
  return pair->state != SB_PAIR_VOID &&
         !((world->bodies[pair->a].flags | world->bodies[pair->b].flags) & SB_REMOVED);
}

static bool is_unchanged(const sb_world *world, const sb_pair *pair) {
  return sb_pair_is_whole(world, pair) && world->bodies[pair->a].layer == pair->layer_a &&
         world->bodies[pair->b].layer == pair->layer_b;
}

/// Notes an event in its pair, and returns whether anyone listens for it.
static bool announce(const sb_world *world, sb_pair *pair, sb_event_type type) {
  pair->event = (uint8_t)type;
  return (world->listened[type][pair->layer_a] >> pair->layer_b) & 1;
}

/// Enters and stays: first the pairs in `order`, then those whose t is 1.
static const sb_pair *next_touch(sb_world *world) {
  sb_pair *pairs = world->pairs.items;
  const sb_rank *order = world->order.items;
  uint32_t early = world->order.count;
  while (world->cursor < early + world->pairs.count) {
    uint32_t at = world->cursor++;
    sb_pair *pair = &pairs[at < early ? order[at].item : at - early];
    if (at >= early && pair->t < 1) continue;
    bool is_new = pair->state == SB_PAIR_NEW;
    if (world->pairs_in_doubt && !is_unchanged(world, pair)) {
      if (is_new) pair->state = SB_PAIR_ENDED;
      continue;
    }
    pair->state = SB_PAIR_ENTERED;
    if (announce(world, pair, is_new ? SB_ENTER : SB_STAY)) return pair;
  }
  return NULL;
}

/// The exits of the pairs that this step did not find again.
static const sb_pair *next_parting(sb_world *world) {
  while (world->cursor < world->old_pairs.count) {
    sb_pair *pair = (sb_pair *)world->old_pairs.items + world->cursor++;
    if (pair->state == SB_PAIR_ENTERED && announce(world, pair, SB_EXIT)) return pair;
  }
  return NULL;
}

/// The exits of this step's own pairs, after a removal or a change of layer during it. Each such
/// exit may bring more, so the pairs are gone over until nothing has changed.
static const sb_pair *next_departure(sb_world *world) {
  while (world->cursor > 0 || world->pairs_in_doubt) {
    if (world->cursor == 0) world->pairs_in_doubt = false;
    while (world->cursor < world->pairs.count) {
      sb_pair *pair = (sb_pair *)world->pairs.items + world->cursor++;
      if (is_unchanged(world, pair)) continue;
      bool owed = pair->state == SB_PAIR_ENTERED;
      pair->state = sb_pair_is_whole(world, pair) ? SB_PAIR_ENDED : SB_PAIR_VOID;
      if (owed && announce(world, pair, SB_EXIT)) return pair;
    }
    world->cursor = 0;
  }
  return NULL;
}

static const sb_pair *advance(sb_world *world) {
  for (; world->phase != SB_IDLE; world->cursor = 0) {
    const sb_pair *pair = world->phase == SB_TOUCHES    ? next_touch(world)
                          : world->phase == SB_PARTINGS ? next_parting(world)
                                                        : next_departure(world);
    if (pair) return pair;
    world->phase = world->phase == SB_DEPARTURES ? SB_IDLE : world->phase + 1;
    if (world->phase == SB_IDLE) sb_free_departed(world);
  }
  return NULL;
}

const sb_pair *sb_next_event(sb_world *world) {
  if (world->phase == SB_IDLE) return NULL;
  const sb_pair *pair = advance(world);
  // A bullet that a handler has put back before a wall must not be swept from behind it.
  if (!pair) sb_restart_sweeps(world);
  return pair;
}

void sb_drop_events(sb_world *world) {
  while (advance(world)) continue;
}

sb_status sb_world_listen(sb_world *world, sb_event_type type, uint32_t layer_a, uint32_t layer_b,
                          bool wanted) {
  if ((uint32_t)type > SB_EXIT || layer_a >= SB_MAX_LAYERS || layer_b >= SB_MAX_LAYERS)
    return SB_INVALID_ARGUMENT;
  uint32_t *masks = world->listened[type];
  masks[layer_a] = (masks[layer_a] & ~(1U << layer_b)) | (uint32_t)wanted << layer_b;
  masks[layer_b] = (masks[layer_b] & ~(1U << layer_a)) | (uint32_t)wanted << layer_a;
  return SB_OK;
}
