// Both sets of pairs are in order of their bodies, so one pass matches them. A second, from the
// back, writes the new ones in among any that stay.
#include "world/pairs/merge.h"

#include "world/pairs/contacts.h"

/// Orders pairs by their bodies, and then puts a map's one-way tiles after its solid ones.
SB_INLINE uint64_t rank_of(const sb_pair *pair) {
  return sb_pair_key(pair->a, pair->b, pair->partner == SB_ONE_WAY_OF_MAP);
}

/// It comes after every key, and is that of no two bodies.
#define LAST_KEY UINT64_MAX

SB_INLINE sb_pair *new_pair(const sb_list *found, uint64_t key) {
  return (sb_pair *)found->items + key % SB_MAX_CONTACTS;
}

/// Of the one or two new pairs of the same bodies from `key` on, that about the same tiles; or
/// NULL.
static sb_pair *same_partner(const sb_list *found, const uint64_t *key, const sb_pair *was) {
  for (; *key >> SB_KEY_SPARE_BITS == rank_of(was) >> SB_KEY_SPARE_BITS; key++)
    if (rank_of(new_pair(found, *key)) == rank_of(was)) return new_pair(found, *key);
  return NULL;
}

SB_INLINE bool is_idle(const sb_world *world, const sb_pair *pair) {
  return !((world->marks[pair->a] | world->marks[pair->b]) & SB_DISPLACED) &&
         sb_is_contact(world, pair);
}

/// Whether two bodies have met anew. A ball that has bounced off one wall of a room, right in the
/// corner, strikes the next without ever leaving the room's outline.
SB_INLINE bool is_renewed(const sb_world *world, const sb_pair *was, const sb_pair *pair) {
  if (pair->onset == SB_FRESH || !sb_is_contact(world, was)) return true;
  return pair->onset == SB_STRUCK && sb_max_norm(sb_sub(sb_contact_of(world, was).normal,
                                                        pair->contact.normal)) > SB_SEAM_ANGLE;
}

/// Hands each old pair to the new one that goes on from it, or else lists its exit. Idle pairs that
/// are to stay move to the front, and it returns how many they are.
static uint32_t carry_over(sb_world *world, bool keeps_idle_pairs) {
  const sb_list found = world->new_pairs;
  const uint64_t *key = world->keys.items;
  ((uint64_t *)world->keys.items)[world->keys.count] = LAST_KEY;
  sb_log_entry *parting = world->partings.items;
  sb_pair *kept = world->pairs.items;
  for (const sb_pair *was = kept, *end = was + world->pairs.count; was < end; was++) {
    if (keeps_idle_pairs && is_idle(world, was)) {
      SB_ASSERT(was->state == SB_PAIR_ENTERED);
      *kept++ = *was;
      continue;
    }
    if (was->state != SB_PAIR_ENTERED) continue;
    uint64_t least = sb_pair_key(was->a, was->b, 0);
    while (*key < least) key++;
    sb_pair *pair = *key - least < SB_MAX_CONTACTS ? new_pair(&found, *key) : NULL;
    if (pair && pair->partner != was->partner) pair = same_partner(&found, key, was);
    if (pair && was->layer_a == pair->layer_a && was->layer_b == pair->layer_b)
      pair->state = is_renewed(world, was, pair) ? SB_PAIR_RENEWED : SB_PAIR_ENTERED;
    else
      *parting++ = sb_event_of(was, SB_EXIT);
  }
  world->partings.count = (uint32_t)(parting - (sb_log_entry *)world->partings.items);
  return (uint32_t)(kept - (sb_pair *)world->pairs.items);
}

static void interleave(sb_world *world, uint32_t kept) {
  const sb_list found = world->new_pairs;
  const uint64_t *keys = world->keys.items;
  sb_pair *pairs = world->pairs.items;
  world->pairs.count = kept + world->keys.count;
  for (uint32_t left = world->keys.count; left > 0; left--) {
    const sb_pair *pair = new_pair(&found, keys[left - 1]);
    for (; kept > 0 && rank_of(&pairs[kept - 1]) > rank_of(pair); kept--)
      pairs[kept + left - 1] = pairs[kept - 1];
    pairs[kept + left - 1] = *pair;
  }
}

/// Lists the pairs that are early, and the placings of those that are deferred.
static void list_special_pairs(sb_world *world) {
  for (uint32_t i = 0; i < world->pairs.count; i++) {
    sb_pair *pair = sb_pair_at(world, i);
    if (pair->t < 1)
      ((sb_rank *)world->early.items)[world->early.count++] = (sb_rank){pair->t, i, 0};
    if (pair->form != SB_WITH_DEFERRAL) continue;
    pair->deferral = world->deferrals.count++;
    sb_place_pair(world, pair->a, pair->b, sb_tiles_of(pair),
                  (sb_deferral *)world->deferrals.items + pair->deferral);
    sb_mark_deferring(world, pair);
  }
  // Their list has room for it, so this cannot fail.
  sb_sort_ranks(&world->early);
}

static uint32_t count_idle_pairs(const sb_world *world) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < world->pairs.count; i++) count += is_idle(world, sb_pair_at(world, i));
  return count;
}

bool sb_merge_pairs(sb_world *world, bool keeps_idle_pairs, sb_pair_tally found) {
  uint32_t old_count = world->pairs.count;
  uint32_t most = world->keys.count + (keeps_idle_pairs ? old_count : 0);
  if (most > SB_MAX_CONTACTS && world->keys.count + count_idle_pairs(world) > SB_MAX_CONTACTS)
    return false;
  uint32_t most_early = found.early + (keeps_idle_pairs ? world->early.count : 0);
  uint32_t most_deferred = found.deferred + (keeps_idle_pairs ? world->deferrals.count : 0);
  if (!sb_sort_keys(&world->keys, SB_KEY_SPARE_BITS) ||
      !sb_list_reserve(&world->keys, sizeof(uint64_t), world->keys.count + 1) ||
      !sb_list_reserve(&world->pairs, sizeof(sb_pair), most) ||
      !sb_list_reserve(&world->partings, sizeof(sb_log_entry), old_count) ||
      !sb_list_reserve(&world->logs[SB_ENTER], sizeof(sb_log_entry), world->keys.count) ||
      !sb_list_reserve(&world->logs[SB_STAY], sizeof(sb_log_entry), old_count) ||
      !sb_list_reserve(&world->logs[SB_EXIT], sizeof(sb_log_entry),
                       old_count + world->keys.count) ||
      !sb_list_reserve(&world->early, sizeof(sb_rank), 2 * most_early) ||
      !sb_list_reserve(&world->deferrals, sizeof(sb_deferral), most_deferred))
    return false;
  interleave(world, carry_over(world, keeps_idle_pairs));
  world->early.count = world->deferrals.count = world->settled_count = 0;
  if (most_early + most_deferred > 0) list_special_pairs(world);
  sb_id_set_drain(&world->severed, NULL);
  world->has_cancelled_pairs = world->is_paired_current = false;
  return true;
}
