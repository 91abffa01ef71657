// A pass lists the pairs that may touch, and then pushes them apart one after another, so that each
// push sees those before it. It does that first among the layers that are pushed, and then against
// all else: so walls win, even over a push that has only just brought a body to one.
//
// As each push affects the next, both the list and its order must follow from the state alone.
#include "collide/collide.h"
#include "world/pairs/pairing.h"

#define MAX_CANDIDATES (4 * SB_MAX_CONTACTS)

/// In the spare bits of a candidate's key: which of its bodies are pushed.
enum { PUSHES_A = 1, PUSHES_B = 2 };

typedef struct separation {
  sb_pairing pairing;
  uint32_t layers;
} separation;

static bool is_pushed(const separation *job, const sb_proxy *body, const sb_proxy *by) {
  return ((job->layers >> body->layer) & 1) && !(body->flags & (SB_STATIC | SB_SENSOR)) &&
         !(by->flags & (SB_SENSOR | SB_ONE_WAY));
}

static bool list_pair(sb_pairing *pairing, uint32_t first, uint32_t second) {
  const separation *job = (const separation *)pairing;
  sb_world *world = pairing->world;
  const sb_proxy *a = &world->proxies[first];
  const sb_proxy *b = &world->proxies[second];
  uint32_t pushes = is_pushed(job, a, b) * PUSHES_A | is_pushed(job, b, a) * PUSHES_B;
  if (!pushes) return true;
  // Which near misses the pairing offers depends on how it rounded their bounds to floats.
  if (!(a->is_ball && b->is_ball) &&
      !sb_bounds_overlap(sb_body_bounds(world, first), sb_body_bounds(world, second)))
    return true;
  uint64_t *key = sb_list_push(&world->candidates, sizeof *key);
  if (key) *key = sb_pair_key(first, second, pushes);
  return key && world->candidates.count <= MAX_CANDIDATES;
}

static void push(sb_world *world, uint32_t body, sb_vec normal, double distance) {
  sb_vec position = sb_along(world->positions[body], normal, distance);
  SB_EACH_AXIS(axis) {
    position.at[axis] = sb_clamp(position.at[axis], -SB_MAX_COORDINATE, SB_MAX_COORDINATE);
  }
  // The pass goes on before the changes are applied, so the proxy is moved too.
  world->proxies[body].placed.position = world->positions[body] = position;
  sb_mark_changed(world, body, SB_MOVED);
}

/// Returns whether it moved any body.
static bool push_apart(sb_world *world) {
  const uint64_t *keys = world->candidates.items;
  bool has_moved = false;
  for (uint32_t i = 0; i < world->candidates.count; i++) {
    bool pushes_a = keys[i] & PUSHES_A;
    bool is_shared = pushes_a && (keys[i] & PUSHES_B);
    uint32_t body = pushes_a ? sb_key_a(keys[i]) : sb_key_b(keys[i]);
    uint32_t other = pushes_a ? sb_key_b(keys[i]) : sb_key_a(keys[i]);
    sb_contact contact;
    if (!sb_find_solid_contact(&world->proxies[body].placed, &world->proxies[other].placed,
                               &contact) ||
        contact.depth <= 0)
      continue;
    push(world, body, contact.normal, is_shared ? contact.depth / 2 : contact.depth);
    if (is_shared) push(world, other, contact.normal, -contact.depth / 2);
    has_moved = true;
  }
  return has_moved;
}

sb_status sb_world_separate(sb_world *world, uint32_t layers, uint32_t iterations) {
  static const uint32_t NONE[SB_MAX_LAYERS] = {0};
  uint32_t among[SB_MAX_LAYERS];
  uint32_t across[SB_MAX_LAYERS];
  uint32_t walls[SB_MAX_LAYERS];
  for (uint32_t layer = 0; layer < SB_MAX_LAYERS; layer++) {
    bool pushed = (layers >> layer) & 1;
    walls[layer] = pushed ? world->def.meet[layer] : 0;
    among[layer] = walls[layer] & layers;
    across[layer] = world->def.meet[layer] & (pushed ? ~layers : layers);
  }
  separation jobs[] = {{{list_pair, world, among, NONE, 0, 0, SB_SENSOR}, layers},
                       {{list_pair, world, across, walls, 0, 0, SB_SENSOR}, layers}};
  bool has_moved = true;
  for (uint32_t pass = 0; pass < iterations && has_moved; pass++) {
    has_moved = false;
    for (int job = 0; job < 2; job++) {
      world->candidates.count = 0;
      if (!sb_find_body_pairs(&jobs[job].pairing) ||
          !sb_sort_keys(&world->candidates, SB_KEY_SPARE_BITS))
        return SB_CAPACITY;
      has_moved |= push_apart(world);
    }
  }
  return SB_OK;
}
