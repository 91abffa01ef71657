// A step finds its pairs in the spare list, so that a failure leaves the last step's whole.
#include "collide/collide.h"
#include "world/pairing.h"
#include "world/sweep.h"

static bool test_pair(sb_pairing *pairing, uint32_t first, uint32_t second) {
  sb_world *world = pairing->world;
  sb_list *pairs = &world->old_pairs;
  if (!sb_list_reserve(pairs, sizeof(sb_pair), pairs->count + 1)) return false;
  sb_pair *pair = (sb_pair *)pairs->items + pairs->count;
  pair->a = sb_min_u32(first, second);
  pair->b = sb_max_u32(first, second);
  pair->t = 1;
  sb_body *a = &world->bodies[pair->a];
  sb_body *b = &world->bodies[pair->b];
  if (a->flags & b->flags & SB_STATIC) return true;
  bool meet = (a->flags | b->flags) & SB_FAST
                  ? sb_sweep_pair(world, pairing->substeps, pair)
                  : sb_find_contact(&a->placed, &b->placed, pairing->margin, &pair->contact);
  if (!meet) return true;
  pair->layer_a = a->layer;
  pair->layer_b = b->layer;
  pair->state = SB_PAIR_NEW;
  a->contact_step = b->contact_step = world->step + 1;
  return ++pairs->count <= SB_MAX_CONTACTS;
}

sb_status sb_world_step(sb_world *world, uint32_t substeps) {
  if (substeps < 1 || substeps > SB_MAX_SUBSTEPS) return SB_INVALID_ARGUMENT;
  sb_drop_events(world);
  world->old_pairs.count = 0;
  sb_pairing pairing = {test_pair, world, world->meet, world->meet, world->margin, substeps, 0};
  if (!sb_find_body_pairs(&pairing) || !sb_begin_events(world)) return SB_CAPACITY;
  world->step++;
  sb_restart_sweeps(world);
  return SB_OK;
}
