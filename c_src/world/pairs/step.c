// A step finds its pairs in the spare list, so that a failure leaves the last step's whole.
#include "world/blockers.h"
#include "world/pairs/events.h"
#include "world/pairs/pairing.h"
#include "world/pairs/sweep.h"

typedef struct step {
  sb_pairing pairing;
  bool has_early_pairs, has_hits;
} step;

/// Tests two bodies, or a body and some of a map's tiles.
SB_INLINE bool test_partners(step *job, uint32_t first, uint32_t second, const sb_placed *a,
                             const sb_placed *b, bool are_one_way_tiles) {
  sb_world *world = job->pairing.world;
  sb_pairs *pairs = &world->old_pairs;
  if (!sb_pairs_reserve(pairs, pairs->items.count + 1)) return false;
  uint32_t flags = world->proxies[first].flags | world->proxies[second].flags;
  sb_pair *pair = sb_next_pair(pairs);
  pair->a = first;
  pair->b = second;
  pair->t = 1;
  pair->onset = SB_LASTING;
  bool meet = flags & SB_FAST
                  ? sb_sweep_pair(world, &(sb_sweep_def){a, b, job->pairing.substeps, NULL}, pair)
                  : sb_find_contact(a, b, job->pairing.margin, &pair->contact);
  if (!meet) return true;
  if (pairs->items.count == SB_MAX_CONTACTS) return false;
  pair->layer_a = world->proxies[first].layer;
  pair->layer_b = world->proxies[second].layer;
  pair->state = SB_PAIR_NEW;
  pair->partner = are_one_way_tiles    ? SB_ONE_WAY_OF_MAP
                  : flags & SB_ONE_WAY ? SB_ONE_WAY_BODY
                                       : SB_SOLID_PARTNER;
  sb_keep_pair(pairs);
  job->has_early_pairs |= pair->t < 1;
  job->has_hits |= pair->t < 1 || pair->onset == SB_FRESH;
  return true;
}

/// Places two bodies, with only some tiles of the one that is a map. False if it has none of those.
static bool place_pair(const sb_world *world, uint32_t a, uint32_t b, sb_tiles tiles,
                       sb_placed placed[2]) {
  bool has_tiles = sb_place_tiles(world, a, tiles, &placed[0]);
  return sb_place_tiles(world, b, tiles, &placed[1]) || has_tiles;
}

static bool test_map(step *job, uint32_t first, uint32_t second) {
  sb_placed placed[2];
  for (sb_tiles tiles = SB_SOLID_TILES; tiles <= SB_ONE_WAY_TILES; tiles++) {
    if (place_pair(job->pairing.world, first, second, tiles, placed) &&
        !test_partners(job, first, second, &placed[0], &placed[1], tiles == SB_ONE_WAY_TILES))
      return false;
  }
  return true;
}

static bool test_pair(sb_pairing *pairing, uint32_t first, uint32_t second) {
  const sb_world *world = pairing->world;
  const sb_proxy *a = &world->proxies[first];
  const sb_proxy *b = &world->proxies[second];
  if ((a->flags & b->flags & SB_STATIC) || sb_share_group(world, first, second)) return true;
  if (a->is_map || b->is_map) return test_map((step *)pairing, first, second);
  return test_partners((step *)pairing, first, second, &a->placed, &b->placed, false);
}

/// A fast body with corners may have hit a wall at a seam between two. The others cannot be looked
/// up while pairs are being found, so such a pair is swept again. False if memory ran out.
static bool mend_seams(sb_world *world, uint32_t substeps) {
  sb_pair *pairs = world->old_pairs.items.items;
  for (sb_pair *pair = pairs; pair < pairs + world->old_pairs.items.count; pair++) {
    if (pair->contact.depth != 0 || (pair->t == 1 && pair->onset != SB_FRESH)) continue;
    uint32_t mover = world->proxies[pair->a].flags & SB_STATIC ? pair->b : pair->a;
    const sb_proxy *proxy = &world->proxies[mover];
    sb_blockers walls = sb_walls_of(world, mover);
    if (pair->partner != SB_SOLID_PARTNER || (proxy->is_ball && proxy->reach > 0) ||
        !sb_blocks(&walls, pair->a + pair->b - mover))
      continue;
    sb_placed placed[2];
    place_pair(world, pair->a, pair->b, SB_SOLID_TILES, placed);
    sb_sweep_pair(world, &(sb_sweep_def){&placed[0], &placed[1], substeps, &walls.solids}, pair);
    if (walls.has_failed) return false;
  }
  return true;
}

sb_status sb_world_step(sb_world *world, uint32_t substeps) {
  if (!sb_require(&world->refusal, substeps >= 1 && substeps <= SB_MAX_SUBSTEPS, "substeps",
                  "a whole number, 1 or more and at most 1024"))
    return SB_INVALID_ARGUMENT;
  sb_drop_events(world);
  world->old_pairs.items.count = world->old_pairs.keys.count = 0;
  const sb_world_def *def = &world->def;
  step job = {.pairing = {test_pair, world, def->meet, def->meet, def->margin, substeps, 0}};
  if (!sb_find_body_pairs(&job.pairing) || (job.has_hits && !mend_seams(world, substeps)) ||
      !sb_begin_events(world, job.has_early_pairs))
    return SB_CAPACITY;
  sb_restart_sweeps(world);
  return SB_OK;
}
