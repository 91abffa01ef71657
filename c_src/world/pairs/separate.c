// Bodies first come out of the static ones that they are in. A pass then lists the pairs that may
// touch, and pushes them apart one after another, so that each push sees those before it. Those
// pushes move only the proxies. Each body then makes its whole move as a sweep among the static
// bodies, so that no pressure can take it into one.
//
// As each push affects the next, both the list and its order must follow from the state alone.
#include "collide/resolve.h"
#include "world/blockers.h"
#include "world/pairs/pairing.h"

#define MAX_CANDIDATES (4 * SB_MAX_CONTACTS)

/// In the spare bits of a candidate's key: which of its bodies are pushed, and that they begin the
/// pass on one spot.
enum { PUSHES_A = 1, PUSHES_B = 2, COINCIDES = 4 };

typedef struct separation {
  sb_pairing pairing;
  uint32_t layers;
} separation;

static double mass_of(const sb_world *world, uint32_t body) {
  return world->proxies[body].has_mass ? world->bodies[body].mass : 1;
}

static bool is_pushed(const separation *job, uint32_t body, const sb_proxy *by) {
  const sb_world *world = job->pairing.world;
  return ((job->layers >> world->proxies[body].layer) & 1) && !(by->flags & SB_ONE_WAY) &&
         mass_of(world, body) < SB_INFINITY;
}

static sb_vec middle_of(sb_bounds bounds) {
  return sb_between(bounds.min, bounds.max, 0.5);
}

static bool list_pair(sb_pairing *pairing, uint32_t first, uint32_t second) {
  const separation *job = (const separation *)pairing;
  sb_world *world = pairing->world;
  const sb_proxy *a = &world->proxies[first];
  const sb_proxy *b = &world->proxies[second];
  uint32_t pushes = is_pushed(job, first, b) * PUSHES_A | is_pushed(job, second, a) * PUSHES_B;
  if (!pushes || sb_share_group(world, first, second)) return true;
  bool coincides = sb_same_point(a->placed.position, b->placed.position);
  if (!(a->is_ball && b->is_ball)) {
    // Which near misses the pairing offers depends on how it rounded their bounds to floats.
    sb_bounds of_a = sb_body_bounds(world, first);
    sb_bounds of_b = sb_body_bounds(world, second);
    if (!sb_bounds_overlap(of_a, of_b)) return true;
    coincides &=
        sb_max_norm(sb_sub(middle_of(of_a), middle_of(of_b))) <= sb_placed_slack(&a->placed);
  }
  uint64_t *key = sb_list_push(&world->candidates, sizeof *key);
  if (key) *key = sb_pair_key(first, second, pushes | coincides * COINCIDES);
  return key && world->candidates.count <= MAX_CANDIDATES;
}

/// A direction that depends only on a key, and looks random. The mixing is SplitMix64's.
static sb_vec scatter(uint64_t key) {
  sb_vec direction;
  SB_EACH_AXIS(axis) {
    uint64_t bits = key += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    direction.at[axis] = (int32_t)(bits >> 32) + 0.5;
  }
  return sb_unit(direction);
}

SB_INLINE void push(sb_world *world, uint32_t body, sb_vec direction, double distance) {
  sb_vec *position = &world->proxies[body].placed.position;
  *position = sb_along(*position, direction, distance);
  if (!sb_id_set_has(&world->chosen, body)) sb_id_set_add(&world->chosen, body);
}

/// Moves a pair apart by a distance in all, along a direction that points at a.
SB_INLINE void push_pair(sb_world *world, uint64_t key, sb_vec direction, double distance) {
  uint32_t a = sb_key_a(key);
  uint32_t b = sb_key_b(key);
  bool is_shared = (key & PUSHES_A) && (key & PUSHES_B);
  double share = is_shared ? 1 / (1 + mass_of(world, a) / mass_of(world, b)) : !!(key & PUSHES_A);
  if (key & PUSHES_A) push(world, a, direction, distance * share);
  if (key & PUSHES_B) push(world, b, direction, distance * (share - 1));
}

/// Leaves the bodies that it has pushed in the world's `chosen`.
static void push_apart(sb_world *world) {
  const uint64_t *keys = world->candidates.items;
  for (uint32_t i = 0; i < world->candidates.count; i++) {
    const sb_placed *a = &world->proxies[sb_key_a(keys[i])].placed;
    const sb_placed *b = &world->proxies[sb_key_b(keys[i])].placed;
    sb_contact contact;
    if (!sb_find_contact(a, b, 0, &contact) || contact.depth <= 0) continue;
    if (keys[i] & COINCIDES) {
      // Their normals would all be alike, and would string them out in a line.
      push_pair(world, keys[i], scatter(keys[i]), contact.depth / 2);
      if (!sb_find_contact(a, b, 0, &contact)) continue;
    }
    push_pair(world, keys[i], contact.normal, contact.depth);
  }
}

/// A body, and where it has been pushed to.
typedef struct goal {
  uint32_t body;
  sb_vec position;
} goal;

typedef struct wall_search {
  sb_world *world;
  sb_bounds bounds;
  /// That of the wall that was found.
  double slack;
} wall_search;

static bool is_clear_of(void *context, uint32_t wall) {
  wall_search *search = context;
  sb_placed solid;
  sb_place_tiles(search->world, wall, SB_SOLID_TILES, &solid);
  search->slack = sb_placed_slack(&solid);
  return !sb_overlaps_bounds(&solid, &search->bounds);
}

/// Takes a body as near to its goal as the static bodies allow. False if memory ran out.
static bool keep_out_of_walls(sb_world *world, goal *aim) {
  const sb_placed *placed = &world->proxies[aim->body].placed;
  sb_vec wish = sb_sub(aim->position, placed->position);
  sb_blockers walls = sb_walls_of(world, aim->body);
  wall_search search = {world, sb_bounds_sweep(sb_body_bounds(world, aim->body), wish), 0};
  if (sb_visit_blockers(&walls, &search.bounds, UINT32_MAX, is_clear_of, &search)) return true;
  // A wall would not notice so short a push, and the body would creep into it.
  if (sb_max_norm(wish) <= search.slack + sb_placed_slack(placed)) wish = (sb_vec){0};
  sb_planes planes;
  planes.count = 0;
  sb_vec move = sb_resolve(&walls.solids, placed, wish, SB_ANY_OPENING, &planes);
  aim->position = sb_add(placed->position, move);
  return !walls.has_failed;
}

/// The layers with a body that a static one may stop.
static uint32_t walled_layers(const sb_world *world) {
  uint32_t walls = world->occupied[SB_STATIC_INDEX] | world->fast_static_layers;
  uint32_t layers = 0;
  for (; walls; walls &= walls - 1) layers |= world->def.meet[sb_first_lane(walls)];
  return layers;
}

/// Moves the chosen bodies towards their proxies. False, with none moved, if memory ran out.
static bool make_moves(sb_world *world) {
  uint32_t count = world->chosen.count;
  // They have all been listed there, so there is room.
  uint32_t *bodies = world->members.items;
  sb_id_set_drain(&world->chosen, bodies);
  world->members.count = count;
  bool has_room = sb_list_reserve(&world->goals, sizeof(goal), count);
  goal *goals = world->goals.items;
  for (uint32_t i = 0; i < count; i++) {
    sb_vec *position = &world->proxies[bodies[i]].placed.position;
    if (has_room) goals[i] = (goal){bodies[i], *position};
    *position = world->positions[bodies[i]];
  }
  uint32_t walled = walled_layers(world);
  for (uint32_t i = 0; has_room && walled && i < count; i++) {
    if ((walled >> world->proxies[goals[i].body].layer) & 1)
      has_room = keep_out_of_walls(world, &goals[i]);
  }
  for (uint32_t i = 0; has_room && i < count; i++) {
    sb_vec position = sb_canonical(goals[i].position);
    SB_EACH_AXIS(axis) {
      position.at[axis] = sb_clamp(position.at[axis], -SB_MAX_COORDINATE, SB_MAX_COORDINATE);
    }
    if (sb_same_point(position, world->positions[goals[i].body])) continue;
    world->positions[goals[i].body] = position;
    sb_mark_changed(world, goals[i].body, SB_MOVED);
  }
  return has_room;
}

static bool leave_walls(sb_world *world, uint32_t layers) {
  sb_apply_changes(world);
  for (layers &= walled_layers(world); layers; layers &= layers - 1) {
    const sb_index *index = &world->indexes[SB_MOVING_INDEX][sb_first_lane(layers)];
    if (!sb_list_reserve(&world->members, sizeof(uint32_t), world->chosen.count + index->count)) {
      sb_id_set_drain(&world->chosen, NULL);
      return false;
    }
    uint32_t *bodies = world->members.items;
    sb_index_members(index, bodies);
    for (uint32_t i = 0; i < index->count; i++) {
      if (!(world->proxies[bodies[i]].flags & (SB_STATIC | SB_SENSOR)))
        sb_id_set_add(&world->chosen, bodies[i]);
    }
  }
  return make_moves(world);
}

sb_status sb_world_separate(sb_world *world, uint32_t layers, uint32_t iterations) {
  static const uint32_t NONE[SB_MAX_LAYERS] = {0};
  uint32_t among[SB_MAX_LAYERS];
  uint32_t across[SB_MAX_LAYERS];
  for (uint32_t layer = 0; layer < SB_MAX_LAYERS; layer++) {
    bool pushed = (layers >> layer) & 1;
    among[layer] = pushed ? world->def.meet[layer] & layers : 0;
    across[layer] = world->def.meet[layer] & (pushed ? ~layers : layers);
  }
  // The layers that are not pushed come last, so that they win over a push within the crowd.
  separation jobs[] = {{{list_pair, world, among, NONE, 0, 0, SB_SENSOR | SB_STATIC}, layers},
                       {{list_pair, world, across, NONE, 0, 0, SB_SENSOR | SB_STATIC}, layers}};
  if (iterations > 0 && !leave_walls(world, layers)) return SB_CAPACITY;
  bool has_moved = true;
  for (uint32_t pass = 0; pass < iterations && has_moved; pass++) {
    has_moved = false;
    for (int job = 0; job < 2; job++) {
      world->candidates.count = 0;
      if (!sb_find_body_pairs(&jobs[job].pairing) ||
          !sb_sort_keys(&world->candidates, SB_KEY_SPARE_BITS))
        return SB_CAPACITY;
      push_apart(world);
      if (!make_moves(world)) return SB_CAPACITY;
      has_moved |= world->changed[0] > 0;
    }
  }
  return SB_OK;
}
