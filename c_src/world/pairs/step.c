// A step finds its pairs in a list of their own, so that a failure leaves the last step's whole.
#include "world/blockers.h"
#include "world/pairs/contacts.h"
#include "world/pairs/events.h"
#include "world/pairs/merge.h"
#include "world/pairs/pairing.h"
#include "world/pairs/sweep.h"

/// Following a body in the index and looking up its partners costs as much as pairing this many.
#define IDLE_LOOKUP_COST 16U

typedef struct step {
  sb_pairing pairing;
  sb_pair_tally tally;
  bool has_hits;
} step;

/// Starts the next pair, for which there is room.
SB_INLINE sb_pair *begin_pair(const sb_world *world, uint32_t a, uint32_t b, sb_partner partner) {
  sb_pair *pair = (sb_pair *)world->new_pairs.items + world->new_pairs.count;
  pair->a = a;
  pair->b = b;
  pair->layer_a = world->proxies[a].layer;
  pair->layer_b = world->proxies[b].layer;
  pair->state = SB_PAIR_NEW;
  pair->onset = SB_LASTING;
  pair->partner = (uint8_t)partner;
  pair->form = SB_WITH_CONTACT;
  pair->t = 1;
  return pair;
}

SB_INLINE void keep_pair(sb_world *world, uint32_t a, uint32_t b) {
  uint32_t place = world->new_pairs.count++;
  ((uint64_t *)world->keys.items)[place] = sb_pair_key(a, b, place);
}

/// Whether two bodies that are not swept have a contact, which it may defer.
static bool find_contact(const sb_world *world, const sb_deferral *placed, sb_pair *pair) {
  uint32_t form = sb_max_u32(placed->a.shape->form, placed->b.shape->form);
  if (form >= SB_FORM_PART_TREE && (form != SB_FORM_TILEMAP || world->trusts_tilemaps)) {
    sb_verdict verdict = sb_quick_contact(&placed->a, &placed->b, world->def.margin);
    if (verdict == SB_IN_CONTACT) pair->form = SB_WITH_DEFERRAL;
    if (verdict != SB_TOO_CLOSE_TO_CALL) return verdict == SB_IN_CONTACT;
  }
  return sb_find_contact(&placed->a, &placed->b, world->def.margin, &pair->contact);
}

/// Tests two bodies, or a body and some of a map's tiles.
SB_INLINE void test_partners(step *job, uint32_t a, uint32_t b, const sb_deferral *placed,
                             sb_tiles tiles) {
  sb_world *world = job->pairing.world;
  uint32_t flags = world->proxies[a].flags | world->proxies[b].flags;
  sb_pair *pair = begin_pair(world, a, b,
                             tiles == SB_ONE_WAY_TILES ? SB_ONE_WAY_OF_MAP
                             : flags & SB_ONE_WAY      ? SB_ONE_WAY_BODY
                                                       : SB_SOLID_PARTNER);
  sb_sweep_def sweep = {&placed->a, &placed->b, job->pairing.substeps, NULL};
  if (!(flags & SB_FAST ? sb_sweep_pair(world, &sweep, pair) : find_contact(world, placed, pair)))
    return;
  keep_pair(world, a, b);
  job->tally.early += pair->t < 1;
  job->tally.deferred += pair->form == SB_WITH_DEFERRAL;
  job->has_hits |= pair->t < 1 || pair->onset == SB_FRESH;
}

static SB_NOINLINE void test_pair(step *job, uint32_t first, uint32_t second) {
  const sb_world *world = job->pairing.world;
  const sb_proxy *a = &world->proxies[first];
  const sb_proxy *b = &world->proxies[second];
  if ((a->flags & b->flags & SB_STATIC) || sb_share_group(world, first, second)) return;
  sb_deferral placed = {sb_body_placed(world, first), sb_body_placed(world, second)};
  bool has_map = a->is_map || b->is_map;
  for (sb_tiles tiles = SB_SOLID_TILES; tiles <= SB_SOLID_TILES + has_map; tiles++) {
    if (!has_map || sb_place_pair(world, first, second, tiles, &placed))
      test_partners(job, first, second, &placed, tiles);
  }
}

/// Keeps the pairs of plain balls that surely have a contact, which need nothing but their proxies
/// and positions. Moves the other pairs to the front, and returns the end of those.
static uint32_t *keep_balls(sb_world *world, uint32_t *pairs, uint32_t count) {
  const sb_proxy *proxies = world->proxies;
  const sb_vec *positions = world->positions;
  uint64_t *keys = world->keys.items;
  uint32_t place = world->new_pairs.count;
  sb_pair *kept = (sb_pair *)world->new_pairs.items + place;
  uint32_t *others = pairs;
  for (const uint32_t *pair = pairs; pair < pairs + 2 * count; pair += 2) {
    uint32_t first = pair[0], second = pair[1];
    const sb_proxy *a = &proxies[first];
    const sb_proxy *b = &proxies[second];
    sb_vec way = sb_sub(positions[first], positions[second]);
    double reach = a->reach + b->reach;
    // The tolerance for touching is far wider than the rounding of these squares.
    if (!a->is_ball || !b->is_ball || a->has_group ||
        ((a->flags | b->flags) & (SB_FAST | SB_ONE_WAY)) || sb_dot(way, way) >= reach * reach) {
      *others++ = first;
      *others++ = second;
      continue;
    }
    *kept++ = (sb_pair){first,
                        second,
                        a->layer,
                        b->layer,
                        SB_PAIR_NEW,
                        SB_LASTING,
                        SB_SOLID_PARTNER,
                        SB_WITH_BALLS,
                        1,
                        .balls = {{positions[first], a->reach}, {positions[second], b->reach}}};
    keys[place] = sb_pair_key(first, second, place);
    place++;
  }
  world->new_pairs.count = place;
  return others;
}

static bool test_pairs(sb_pairing *pairing, uint32_t *pairs, uint32_t count) {
  sb_world *world = pairing->world;
  // A map may give two pairs.
  uint32_t most = world->new_pairs.count + 2 * count;
  if (!sb_list_reserve(&world->new_pairs, sizeof(sb_pair), most + 1) ||
      !sb_list_reserve(&world->keys, sizeof(uint64_t), most))
    return false;
  // Under a negative margin, balls that overlap may still have no contact.
  const uint32_t *end = pairing->margin < 0 ? pairs + 2 * count : keep_balls(world, pairs, count);
  for (const uint32_t *body = pairs; body < end; body++) sb_prefetch(world->figures[*body].shape);
  for (const uint32_t *pair = pairs; pair < end; pair += 2)
    test_pair((step *)pairing, pair[0], pair[1]);
  return world->new_pairs.count <= SB_MAX_CONTACTS;
}

/// A fast body with corners may have hit a wall at a seam between two. The others cannot be looked
/// up while pairs are being found, so such a pair is swept again. False if memory ran out.
static bool mend_seams(sb_world *world, uint32_t substeps) {
  sb_pair *pairs = world->new_pairs.items;
  for (sb_pair *pair = pairs; pair < pairs + world->new_pairs.count; pair++) {
    if ((pair->t == 1 && pair->onset != SB_FRESH) || pair->contact.depth != 0) continue;
    uint32_t mover = world->proxies[pair->a].flags & SB_STATIC ? pair->b : pair->a;
    const sb_proxy *proxy = &world->proxies[mover];
    sb_blockers walls = sb_walls_of(world, mover);
    if (pair->partner != SB_SOLID_PARTNER || (proxy->is_ball && proxy->reach > 0) ||
        !sb_blocks(&walls, pair->a + pair->b - mover))
      continue;
    sb_deferral placed;
    sb_place_pair(world, pair->a, pair->b, SB_SOLID_TILES, &placed);
    sb_sweep_pair(world, &(sb_sweep_def){&placed.a, &placed.b, substeps, &walls.solids}, pair);
    if (walls.has_failed) return false;
  }
  return true;
}

/// Whether the pairs of idle bodies are known, and so few bodies are not idle that this pays.
static bool keeps_idle_pairs(sb_world *world) {
  sb_apply_changes(world);
  if (!world->can_keep_idle_pairs || world->are_all_displaced ||
      (world->map_count > 0 && !world->trusts_tilemaps))
    return false;
  uint32_t layers = world->occupied[SB_MOVING_INDEX];
  uint32_t moving = 0;
  for (uint32_t left = layers; left; left &= left - 1)
    moving += world->indexes[sb_first_lane(left)].count;
  return world->displaced_count * (uint32_t)__builtin_popcount(layers) * IDLE_LOOKUP_COST <= moving;
}

sb_status sb_world_step(sb_world *world, uint32_t substeps) {
  if (!sb_require(&world->refusal, substeps >= 1 && substeps <= SB_MAX_SUBSTEPS, "substeps",
                  "a whole number, 1 or more and at most 1024"))
    return SB_INVALID_ARGUMENT;
  sb_drop_events(world);
  world->new_pairs.count = world->keys.count = 0;
  const sb_world_def *def = &world->def;
  step job = {.pairing = {test_pairs, world, def->meet, def->meet, def->margin, substeps,
                          .skips_idle_pairs = keeps_idle_pairs(world)}};
  if (!sb_find_body_pairs(&job.pairing) || (job.has_hits && !mend_seams(world, substeps)))
    return SB_CAPACITY;
  world->keys.count = world->new_pairs.count;
  if (!sb_merge_pairs(world, job.pairing.skips_idle_pairs, job.tally)) return SB_CAPACITY;
  sb_begin_events(world);
  sb_restart_sweeps(world, true);
  world->can_keep_idle_pairs = true;
  return SB_OK;
}
