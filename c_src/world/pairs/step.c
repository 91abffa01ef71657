// A step finds its pairs in the spare list, so that a failure leaves the last step's whole.
#include "collide/collide.h"
#include "world/pairs/events.h"
#include "world/pairs/pairing.h"
#include "world/pairs/sweep.h"

typedef struct step {
  sb_pairing pairing;
  bool has_early_pairs;
} step;

static bool test_pair(sb_pairing *pairing, uint32_t first, uint32_t second) {
  sb_world *world = pairing->world;
  const sb_proxy *a = &world->proxies[first];
  const sb_proxy *b = &world->proxies[second];
  if (a->flags & b->flags & SB_STATIC) return true;
  sb_pairs *pairs = &world->old_pairs;
  if (!sb_pairs_reserve(pairs, pairs->items.count + 1)) return false;
  sb_pair *pair = sb_next_pair(pairs);
  pair->a = first;
  pair->b = second;
  pair->t = 1;
  bool meet = (a->flags | b->flags) & SB_FAST
                  ? sb_sweep_pair(world, pairing->substeps, pair)
                  : sb_find_contact(&a->placed, &b->placed, pairing->margin, &pair->contact);
  if (!meet) return true;
  if (pairs->items.count == SB_MAX_CONTACTS) return false;
  pair->layer_a = a->layer;
  pair->layer_b = b->layer;
  pair->state = SB_PAIR_NEW;
  sb_keep_pair(pairs);
  ((step *)pairing)->has_early_pairs |= pair->t < 1;
  return true;
}

sb_status sb_world_step(sb_world *world, uint32_t substeps) {
  if (!sb_require(&world->refusal, substeps >= 1 && substeps <= SB_MAX_SUBSTEPS, "substeps",
                  "a whole number, 1 or more and at most 1024"))
    return SB_INVALID_ARGUMENT;
  sb_drop_events(world);
  world->old_pairs.items.count = world->old_pairs.keys.count = 0;
  const sb_world_def *def = &world->def;
  step job = {{test_pair, world, def->meet, def->meet, def->margin, substeps, 0}, false};
  if (!sb_find_body_pairs(&job.pairing) || !sb_begin_events(world, job.has_early_pairs))
    return SB_CAPACITY;
  sb_restart_sweeps(world);
  return SB_OK;
}
