#include "world/pairs/contacts.h"

#include "collide/balls.h"
#include "collide/collide.h"

/// Settling one body goes through all the pairs. After this many, all are settled at once.
#define MOST_SETTLED 32U

bool sb_place_pair(const sb_world *world, uint32_t a, uint32_t b, sb_tiles tiles,
                   sb_deferral *placed) {
  bool has_tiles = sb_place_tiles(world, a, tiles, &placed->a);
  return sb_place_tiles(world, b, tiles, &placed->b) || has_tiles;
}

static const sb_shape *shape_in_pair(const sb_body_state *body, const sb_pair *pair) {
  return sb_shape_with_tiles(sb_flipped_shape(body->shape, body->flags), sb_tiles_of(pair));
}

sb_contact sb_contact_of(const sb_world *world, const sb_pair *pair) {
  if (pair->form == SB_WITH_CONTACT) return pair->contact;
  // The two overlap, so no margin is needed to find their contact.
  sb_contact contact = {.normal = SB_FALLBACK_NORMAL, .tile = SB_NO_TILE};
  if (pair->form == SB_WITH_BALLS) {
    const sb_ball *balls = pair->balls;
    sb_ball_contact(balls[0].centre, balls[0].radius, balls[1].centre, balls[1].radius, 0,
                    &contact);
    return contact;
  }
  sb_deferral placed = ((const sb_deferral *)world->deferrals.items)[pair->deferral];
  // A restore may have moved the shapes.
  placed.a.shape = shape_in_pair(&world->bodies[pair->a], pair);
  placed.b.shape = shape_in_pair(&world->bodies[pair->b], pair);
  sb_find_contact(&placed.a, &placed.b, 0, &contact);
  return contact;
}

static void settle(const sb_world *world, sb_pair *pair) {
  if (pair->form != SB_WITH_DEFERRAL || !world->proxies[pair->a].is_present ||
      !world->proxies[pair->b].is_present)
    return;
  sb_contact contact = sb_contact_of(world, pair);
  pair->contact = contact;
  pair->form = SB_WITH_CONTACT;
}

void sb_settle_contacts(sb_world *world, uint32_t body) {
  if (!(world->marks[body] & SB_DEFERS) || world->deferrals.count == 0) return;
  world->marks[body] &= ~SB_DEFERS;
  if (world->settled_count > MOST_SETTLED) return;
  bool settles_all = world->settled_count++ == MOST_SETTLED;
  for (uint32_t i = 0; i < world->pairs.count; i++) {
    sb_pair *pair = sb_pair_at(world, i);
    if (settles_all || pair->a == body || pair->b == body) settle(world, pair);
  }
}

void sb_world_event_contact(sb_world *world, sb_contact *contact) {
  *contact = (sb_contact){0};
  if (world->phase != SB_TOUCHES || world->event_pair >= world->pairs.count) return;
  sb_pair *pair = sb_pair_at(world, world->event_pair);
  settle(world, pair);
  if (pair->form != SB_WITH_DEFERRAL) *contact = sb_contact_of(world, pair);
}

bool sb_world_event_has_ended(const sb_world *world) {
  return world->phase != SB_TOUCHES || world->event_pair >= world->pairs.count ||
         !sb_is_contact(world, sb_pair_at(world, world->event_pair));
}

uint32_t sb_world_next_contacts(const sb_world *world, uint32_t *cursor, sb_body_contact *contacts,
                                uint32_t most) {
  uint32_t count = 0;
  uint32_t at = *cursor;
  for (; count < most && at < world->pairs.count; at++) {
    const sb_pair *pair = sb_pair_at(world, at);
    if (!sb_is_contact(world, pair)) continue;
    contacts[count++] =
        (sb_body_contact){sb_id_of(world, pair->a), sb_id_of(world, pair->b), pair->t,
                          sb_contact_of(world, pair), pair->partner != SB_SOLID_PARTNER};
  }
  *cursor = at;
  return count;
}

bool sb_world_next_contact(const sb_world *world, uint32_t *cursor, sb_body_contact *contact) {
  return sb_world_next_contacts(world, cursor, contact, 1) == 1;
}
