// Bodies first come out of the static ones that they are in. A pass then pushes apart the pairs
// that are listed as near, one after another, so that each push sees those before it. Plain balls
// go through sb_relax_balls, and the rest through their contacts.
//
// As each push affects the next, both the list and its order must follow from the state alone.
#include "collide/collide.h"
#include "world/pairs/pairing.h"
#include "world/separate/crowd.h"

#define MAX_CANDIDATES (4 * SB_MAX_CONTACTS)

/// In the spare bits of a pair's key: which of its bodies are pushed, and that they are on one
/// spot; or else that they are plain balls.
enum { PUSHES_A = 1, PUSHES_B = 2, COINCIDES = 4, PLAIN_BALLS = 8 };

/// The pairs of some layers, and the bodies in them.
typedef struct pair_list {
  sb_pairing pairing;
  const sb_crowd *crowd;
  sb_near_pairs *near;
} pair_list;

SB_INLINE double mass_of(const sb_world *world, uint32_t body) {
  return world->proxies[body].has_mass ? world->bodies[body].mass : 1;
}

SB_INLINE bool is_movable(const sb_crowd *crowd, uint32_t body) {
  return ((crowd->layers >> crowd->world->proxies[body].layer) & 1) &&
         mass_of(crowd->world, body) < SB_INFINITY;
}

SB_INLINE bool is_plain_ball(const sb_world *world, uint32_t body) {
  const sb_proxy *proxy = &world->proxies[body];
  if (!proxy->is_ball || (proxy->flags & SB_ONE_WAY)) return false;
  double mass = mass_of(world, body);
  return !proxy->has_mass || mass == SB_INFINITY || sb_max(mass, 1 / mass) <= SB_MOST_RELAXED_MASS;
}

static sb_vec middle_of(sb_bounds bounds) {
  return sb_between(bounds.min, bounds.max, 0.5);
}

static sb_bounds listed_bounds(const sb_pairing *pairing, uint32_t body) {
  const sb_proxy *proxy = &pairing->world->proxies[body];
  return sb_bounds_grow(sb_body_bounds(pairing->world, body),
                        proxy->is_ball ? proxy->reach * pairing->skin : 0);
}

/// The spare bits of a pair's key, or 0 if it is not to be listed.
static SB_NOINLINE uint32_t classify(const pair_list *list, uint32_t first, uint32_t second) {
  const sb_world *world = list->pairing.world;
  const sb_proxy *a = &world->proxies[first];
  const sb_proxy *b = &world->proxies[second];
  uint32_t pushes = (is_movable(list->crowd, first) && !(b->flags & SB_ONE_WAY)) * PUSHES_A |
                    (is_movable(list->crowd, second) && !(a->flags & SB_ONE_WAY)) * PUSHES_B;
  if (!pushes || sb_share_group(world, first, second)) return 0;
  bool coincides =
      sb_max_norm(sb_sub(world->positions[first], world->positions[second])) <= SB_LEAST_SLACK;
  if (!coincides && is_plain_ball(world, first) && is_plain_ball(world, second)) return PLAIN_BALLS;
  if (a->is_ball && b->is_ball) return pushes | coincides * COINCIDES;
  // Which near misses the pairing offers depends on how it rounded their bounds to floats.
  sb_bounds of_a = listed_bounds(&list->pairing, first);
  sb_bounds of_b = listed_bounds(&list->pairing, second);
  if (!sb_bounds_overlap(of_a, of_b)) return 0;
  coincides &= sb_max_norm(sb_sub(middle_of(of_a), middle_of(of_b))) <= sb_body_slack(world, first);
  return pushes | coincides * COINCIDES;
}

/// Nothing about a body but its layer bears on a push.
SB_INLINE bool is_simple(const sb_proxy *proxy) {
  return proxy->is_ball && !proxy->has_mass && !proxy->has_group && !(proxy->flags & SB_ONE_WAY);
}

// NOLINTNEXTLINE(readability-non-const-parameter): other visitors write over the pairs.
static bool take_pairs(sb_pairing *pairing, uint32_t *pairs, uint32_t count) {
  const pair_list *list = (const pair_list *)pairing;
  sb_list *keys = &list->near->keys;
  if (!sb_list_reserve(keys, sizeof(uint64_t), keys->count + count + 1)) return false;
  const sb_proxy *proxies = pairing->world->proxies;
  const sb_vec *positions = pairing->world->positions;
  uint64_t *key = (uint64_t *)keys->items + keys->count;
  for (const uint32_t *pair = pairs; pair < pairs + 2 * count; pair += 2) {
    uint32_t a = pair[0], b = pair[1];
    bool is_apart = __builtin_fabs(positions[a].x - positions[b].x) > SB_LEAST_SLACK;
    uint32_t kind = is_apart && is_simple(&proxies[a]) && is_simple(&proxies[b])
                        ? PLAIN_BALLS
                        : classify(list, a, b);
    *key = sb_pair_key(a, b, kind);
    key += kind != 0;
  }
  keys->count = (uint32_t)(key - (uint64_t *)keys->items);
  return keys->count <= MAX_CANDIDATES;
}

/// Lists the bodies of the pairs or, where that would be most of them, all that the pairing had.
static bool list_bodies(sb_world *world, sb_near_pairs *near) {
  uint32_t most = sb_min_u32(2 * near->keys.count, world->members.count);
  if (!sb_list_reserve(&near->bodies, sizeof(uint32_t), most) ||
      !sb_list_reserve(&near->listed_at, sizeof(sb_vec), most))
    return false;
  near->bodies.count = most;
  if (most == 0) return true;
  if (most == world->members.count) {
    __builtin_memcpy(near->bodies.items, world->members.items, most * sizeof(uint32_t));
    return true;
  }
  for (uint32_t i = 0; i < near->keys.count; i++) {
    uint64_t key = ((const uint64_t *)near->keys.items)[i];
    sb_id_set_include(&world->chosen, sb_key_a(key));
    sb_id_set_include(&world->chosen, sb_key_b(key));
  }
  near->bodies.count = world->chosen.count;
  sb_id_set_drain(&world->chosen, near->bodies.items);
  return true;
}

/// Moves the plain balls' pairs from the keys to a list of their own.
static bool sort_out(sb_near_pairs *near) {
  uint32_t count = near->keys.count;
  if (!sb_list_reserve(&near->balls, sizeof(uint32_t[2]), count)) return false;
  uint64_t *keys = near->keys.items;
  uint32_t *balls = near->balls.items;
  uint32_t others = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint64_t key = keys[i];
    if (key & PLAIN_BALLS) {
      *balls++ = sb_key_a(key);
      *balls++ = sb_key_b(key);
    } else {
      keys[others++] = key;
    }
  }
  near->keys.count = others;
  near->balls.count = count - others;
  return true;
}

static bool make_list(pair_list *list) {
  sb_world *world = list->pairing.world;
  sb_near_pairs *near = list->near;
  near->keys.count = 0;
  if (!sb_find_body_pairs(&list->pairing) || !sb_sort_keys(&near->keys, SB_KEY_SPARE_BITS) ||
      !list_bodies(world, near) || !sort_out(near))
    return false;
  for (uint32_t i = 0; i < near->bodies.count; i++) {
    uint32_t body = ((const uint32_t *)near->bodies.items)[i];
    double mobility = (list->crowd->layers >> world->proxies[body].layer) & 1;
    if (world->proxies[body].has_mass) mobility /= world->bodies[body].mass;
    list->crowd->goals[body] =
        (sb_goal){world->positions[body], world->proxies[body].reach, mobility};
    ((sb_vec *)near->listed_at.items)[i] = world->positions[body];
  }
  return true;
}

/// Only balls have a skin, so any other body strays as soon as it moves.
static sb_drift drift_of(const pair_list *list) {
  const sb_world *world = list->pairing.world;
  sb_drift drift = {0};
  bool has_other_strayed = false;
  for (uint32_t i = 0; i < list->near->bodies.count; i++) {
    uint32_t body = ((const uint32_t *)list->near->bodies.items)[i];
    sb_vec move = sb_sub(world->positions[body], ((const sb_vec *)list->near->listed_at.items)[i]);
    sb_note_drift(&drift, sb_dot(move, move), world->proxies[body].reach);
    has_other_strayed |= !world->proxies[body].is_ball && sb_dot(move, move) > 0;
  }
  if (has_other_strayed) drift.strayed = drift.moved;
  return drift;
}

/// Moves a pair apart by a distance in all, along a direction that points at a.
static void push_pair(const sb_crowd *crowd, uint64_t key, sb_vec direction, double distance) {
  sb_vec *a = &crowd->goals[sb_key_a(key)].position;
  sb_vec *b = &crowd->goals[sb_key_b(key)].position;
  double ratio = mass_of(crowd->world, sb_key_a(key)) / mass_of(crowd->world, sb_key_b(key));
  double share = (key & PUSHES_A) && (key & PUSHES_B) ? 1 / (1 + ratio) : !!(key & PUSHES_A);
  if (key & PUSHES_A) *a = sb_along(*a, direction, distance * share);
  if (key & PUSHES_B) *b = sb_along(*b, direction, distance * (share - 1));
}

static bool find_overlap(const sb_crowd *crowd, uint64_t key, sb_contact *contact) {
  sb_placed a = sb_body_placed(crowd->world, sb_key_a(key));
  sb_placed b = sb_body_placed(crowd->world, sb_key_b(key));
  a.position = crowd->goals[sb_key_a(key)].position;
  b.position = crowd->goals[sb_key_b(key)].position;
  return sb_find_contact(&a, &b, 0, contact) && contact->depth > 0;
}

static void push_by_contacts(const sb_crowd *crowd, const sb_list *keys) {
  for (uint32_t i = 0; i < keys->count; i++) {
    uint64_t key = ((uint64_t *)keys->items)[i];
    ((uint64_t *)keys->items)[i] &= ~(uint64_t)COINCIDES;
    sb_contact contact;
    if (!find_overlap(crowd, key, &contact)) continue;
    if (key & COINCIDES) {
      sb_vec direction;
      sb_scatter(SB_DIM, sb_key_a(key), sb_key_b(key), direction.at);
      push_pair(crowd, key, direction, contact.depth / 2);
      if (!find_overlap(crowd, key, &contact)) continue;
    }
    push_pair(crowd, key, contact.normal, contact.depth);
  }
}

/// False if memory ran out.
static bool make_pass(const pair_list *list, bool *has_moved) {
  const sb_near_pairs *near = list->near;
  push_by_contacts(list->crowd, &near->keys);
  if (near->balls.count > 0)
    sb_relax_balls(SB_DIM, (double *)list->crowd->goals, near->balls.items, near->balls.count);
  return sb_reach_goals(list->crowd, &near->bodies, has_moved);
}

static bool begin_crowd(sb_world *world, uint32_t layers, sb_crowd *crowd) {
  sb_crowd_memory *memory = &world->crowd;
  uint32_t walled = layers & sb_walled_layers(world);
  if (!sb_list_reserve(&memory->goals, sizeof(sb_goal), world->end) ||
      !sb_list_reserve(&memory->havens, sizeof(sb_haven), walled ? world->end : 0))
    return false;
  *crowd = (sb_crowd){world, layers, walled, memory->goals.items, memory->havens.items};
  return sb_leave_walls(crowd, &memory->among.bodies);
}

sb_status sb_world_separate(sb_world *world, uint32_t layers, uint32_t iterations) {
  static const uint32_t NONE[SB_MAX_LAYERS] = {0};
  uint32_t inner[SB_MAX_LAYERS];
  uint32_t outer[SB_MAX_LAYERS];
  for (uint32_t layer = 0; layer < SB_MAX_LAYERS; layer++) {
    bool pushed = (layers >> layer) & 1;
    inner[layer] = pushed ? world->def.meet[layer] & layers : 0;
    outer[layer] = world->def.meet[layer] & (pushed ? ~layers : layers);
  }
  sb_crowd crowd;
  if (iterations > 0 && !begin_crowd(world, layers, &crowd)) return SB_CAPACITY;
  sb_pairing pairing = {take_pairs, world, outer, NONE, .ignored_flags = SB_SENSOR | SB_STATIC};
  pair_list across = {pairing, &crowd, &world->crowd.across};
  pair_list among = {pairing, &crowd, &world->crowd.among};
  among.pairing.meet = inner;
  among.pairing.skin = iterations > 1 ? SB_LIST_SKIN : 0;
  bool has_crept = false;
  for (uint32_t pass = 0, age = 0; pass < iterations; pass++) {
    bool moved_among, moved_across;
    // The layers that are not pushed come last, so that they win over a push within the crowd.
    if ((age == 0 && !make_list(&among)) || !make_pass(&among, &moved_among) ||
        !make_list(&across) || !make_pass(&across, &moved_across))
      return SB_CAPACITY;
    if (pass + 1 == iterations) break;
    // A body that they push may be in none of the crowd's own pairs, whose drift then misses it.
    has_crept = moved_across || (has_crept && age > 0);
    sb_drift drift = drift_of(&among);
    sb_drift pushed = drift_of(&across);
    drift.moved += pushed.moved;
    drift.strayed += sb_max_u32(pushed.strayed, has_crept);
    if (sb_is_list_stale(drift, ++age, iterations - pass - 1, moved_among))
      age = 0;
    else if (!moved_among)
      break;
  }
  return SB_OK;
}
