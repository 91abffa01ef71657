// A pass lists the pairs that may touch, and then pushes them apart one after another, so
// that each push sees those before it. It does that first among the layers that are pushed, and
// then against all else: so walls win, even over a push that has only just brought a body to one.
#include "collide/collide.h"
#include "world/pairing.h"

#if SB_DIM == 2
#include "shape/2d/tilemap/tilemap.h"
#endif

#define MAX_CANDIDATES (4 * SB_MAX_CONTACTS)

typedef struct separation {
  sb_pairing pairing;
  uint32_t layers;
} separation;

/// `a` is pushed, and `b` too if they share the push.
typedef struct candidate {
  uint32_t a, b : 31, shared : 1;
} candidate;

static bool is_pushed(const separation *job, const sb_body *body, const sb_body *by) {
  return ((job->layers >> body->layer) & 1) && !(body->flags & (SB_STATIC | SB_SENSOR)) &&
         !(by->flags & (SB_SENSOR | SB_ONE_WAY));
}

static bool list_pair(sb_pairing *pairing, uint32_t a, uint32_t b) {
  const separation *job = (const separation *)pairing;
  sb_world *world = pairing->world;
  bool moves_a = is_pushed(job, &world->bodies[a], &world->bodies[b]);
  bool moves_b = is_pushed(job, &world->bodies[b], &world->bodies[a]);
  if (!moves_a && !moves_b) return true;
  candidate *pair = sb_list_push(&world->candidates, sizeof *pair);
  if (pair) *pair = (candidate){moves_a ? a : b, moves_a ? b : a, moves_a && moves_b};
  return pair && world->candidates.count <= MAX_CANDIDATES;
}

static void push(sb_world *world, uint32_t body, sb_vec normal, double distance) {
  sb_vec *position = &world->bodies[body].placed.position;
  SB_EACH_AXIS(axis) {
    double moved = position->at[axis] + normal.at[axis] * distance;
    position->at[axis] = sb_clamp(moved, -SB_MAX_COORDINATE, SB_MAX_COORDINATE);
  }
  sb_mark_changed(world, body, SB_MOVED);
}

SB_INLINE bool find_push(const sb_body *a, const sb_body *b, sb_contact *contact) {
#if SB_DIM == 2
  if (b->radius < 0 && b->placed.shape->kind == SB_SHAPE_TILEMAP) {
    sb_placed solid = b->placed;
    solid.shape = sb_solid_tiles(solid.shape);
    return sb_find_contact(&a->placed, &solid, 0, contact);
  }
#endif
  return sb_find_contact(&a->placed, &b->placed, 0, contact);
}

/// Returns whether it moved any body.
static bool push_apart(sb_world *world) {
  const candidate *pairs = world->candidates.items;
  bool moved = false;
  for (uint32_t i = 0; i < world->candidates.count; i++) {
    candidate pair = pairs[i];
    sb_contact contact;
    if (!find_push(&world->bodies[pair.a], &world->bodies[pair.b], &contact) || contact.depth <= 0)
      continue;
    push(world, pair.a, contact.normal, pair.shared ? contact.depth / 2 : contact.depth);
    if (pair.shared) push(world, pair.b, contact.normal, -contact.depth / 2);
    moved = true;
  }
  return moved;
}

sb_status sb_world_separate(sb_world *world, uint32_t layers, uint32_t iterations) {
  static const uint32_t NONE[SB_MAX_LAYERS] = {0};
  uint32_t among[SB_MAX_LAYERS];
  uint32_t across[SB_MAX_LAYERS];
  uint32_t walls[SB_MAX_LAYERS];
  for (uint32_t layer = 0; layer < SB_MAX_LAYERS; layer++) {
    bool pushed = (layers >> layer) & 1;
    walls[layer] = pushed ? world->meet[layer] : 0;
    among[layer] = walls[layer] & layers;
    across[layer] = world->meet[layer] & (pushed ? ~layers : layers);
  }
  separation jobs[] = {{{list_pair, world, among, NONE, 0, 0, SB_SENSOR}, layers},
                       {{list_pair, world, across, walls, 0, 0, SB_SENSOR}, layers}};
  bool moved = true;
  for (uint32_t pass = 0; pass < iterations && moved; pass++) {
    moved = false;
    for (int job = 0; job < 2; job++) {
      world->candidates.count = 0;
      if (!sb_find_body_pairs(&jobs[job].pairing)) return SB_CAPACITY;
      moved |= push_apart(world);
    }
  }
  return SB_OK;
}
