#include "tree/packet.h"

#include "base/tolerance.h"

/// How many visits are made together. A *visit* is `node * SB_PACKET_RAYS + ray`.
#define BATCH 64U
/// A slower ray than this rate stands for is taken to have it, and starts wider by more than it
/// moves.
#define GREATEST_RATE 1e32
#define LEAST_WIDTH 1e-30

typedef struct float_ray {
  /// The row of its start, and 1 / motion.
  float start[2 * SB_DIM], rate[SB_DIM];
} float_ray;

typedef struct packet_walk {
  sb_tree tree;
  sb_packet *packet;
  const sb_walk *walk;
  /// An entry is this much too soon, which covers the rounding of both ends of a slab test.
  v128_t sooner;
  float_ray rays[SB_PACKET_RAYS];
} packet_walk;

/// The slab test. Gives the lanes that a visit enters, when it does, and what is under them.
/// pmin and pmax keep their first operand against NaN, so an empty lane fails.
SB_INLINE uint32_t enter(const packet_walk *state, uint32_t visit, v128_t *times, v128_t *next) {
  uint32_t at = visit / SB_PACKET_RAYS;
  uint32_t which = visit % SB_PACKET_RAYS;
  const sb_tree_node *node = sb_tree_node_at(SB_DIM, &state->tree, at);
  const float_ray *ray = &state->rays[which];
  v128_t first = wasm_f32x4_splat(0);
  v128_t last = wasm_f32x4_splat(state->packet->limits[which]);
  SB_EACH_AXIS(axis) {
    v128_t rate = wasm_f32x4_splat(ray->rate[axis]);
    v128_t low = wasm_f32x4_sub(wasm_v128_load(node->bounds[axis]),
                                wasm_f32x4_splat(ray->start[SB_DIM + axis]));
    v128_t high = wasm_f32x4_sub(wasm_v128_load(node->bounds[SB_DIM + axis]),
                                 wasm_f32x4_splat(ray->start[axis]));
    low = wasm_f32x4_mul(low, rate);
    high = wasm_f32x4_mul(high, rate);
    first = wasm_f32x4_pmax(wasm_f32x4_pmin(low, high), first);
    last = wasm_f32x4_pmin(last, wasm_f32x4_pmax(low, high));
  }
  *times = wasm_f32x4_mul(first, state->sooner);
  *next = wasm_v128_or(wasm_i32x4_shl(wasm_v128_load(node->child), __builtin_ctz(SB_PACKET_RAYS)),
                       wasm_i32x4_splat((int32_t)which));
  return wasm_i32x4_bitmask(wasm_f32x4_le(*times, last)) & sb_wanted_lanes(state->walk, at);
}

static void visit_leaves(const packet_walk *state, const uint32_t *visits, uint32_t count) {
  sb_packet *packet = state->packet;
  if (packet->count + (count + 1) * SB_LANES > SB_PACKET_CANDIDATES) packet->take(packet);
  uint32_t kept = packet->count;
  for (uint32_t i = 0; i < count; i++) {
    v128_t times, candidates;
    uint32_t lanes = enter(state, visits[i], &times, &candidates);
    wasm_v128_store(packet->times + kept, sb_pack_lanes(times, lanes));
    wasm_v128_store(packet->candidates + kept, sb_pack_lanes(candidates, lanes));
    kept += (uint32_t)__builtin_popcount(lanes);
  }
  packet->count = kept;
}

/// Makes up to BATCH visits of one level, and all that follow from them. Returns how many in all.
static uint32_t descend(const packet_walk *state, const uint32_t *visits, uint32_t count) {
  uint32_t work = count;
  if (visits[0] / SB_PACKET_RAYS < state->tree.leaf_count) {
    visit_leaves(state, visits, count);
    return work;
  }
  uint32_t below[(BATCH + 1) * SB_LANES];
  uint32_t *end = below;
  for (uint32_t i = 0; i < count; i++) {
    v128_t times, next;
    uint32_t lanes = enter(state, visits[i], &times, &next);
    end = sb_append_lanes(end, next, lanes);
  }
  for (const uint32_t *first = below; first < end;
       first += sb_min_u32((uint32_t)(end - first), BATCH))
    work += descend(state, first, sb_min_u32((uint32_t)(end - first), BATCH));
  return work;
}

uint32_t sb_walk_packet(const sb_tree *tree, sb_vec origin, sb_packet *packet,
                        const sb_walk *walk) {
  packet_walk state = {*tree, packet, walk,
                       .sooner = wasm_f32x4_splat((float)(1 - SB_FLOAT_SLACK))};
  for (uint32_t i = 0; i < packet->ray_count; i++) {
    sb_bounds start = {sb_sub(packet->starts[i].min, origin),
                       sb_sub(packet->starts[i].max, origin)};
    sb_bounds_to_row(sb_bounds_grow(start, LEAST_WIDTH), (sb_vec){0}, state.rays[i].start);
    SB_EACH_AXIS(axis) {
      state.rays[i].rate[axis] =
          (float)sb_clamp(1 / packet->motions[i].at[axis], -GREATEST_RATE, GREATEST_RATE);
    }
  }
  uint32_t work = 0;
  for (uint32_t root = sb_first_root(tree); root < tree->node_count; root++) {
    uint32_t visits[SB_PACKET_RAYS];
    for (uint32_t i = 0; i < SB_PACKET_RAYS; i++) visits[i] = root * SB_PACKET_RAYS + i;
    work += descend(&state, visits, packet->ray_count);
  }
  return work;
}
