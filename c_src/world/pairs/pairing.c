// Layers with the same mask form a group. The broad phase is only ever given a group that meets
// itself, or a group and those that it meets, so a crowd that does not meet costs nothing.
// Static bodies are looked up in their index, unless there are too few for that to pay.
#include "world/pairs/pairing.h"

#include <stdlib.h>

#include "world/lookup.h"
#include "world/pairs/sweep.h"

#define ROW (2 * SB_DIM)
#define SIFTED_PAIRS 128U

typedef struct group {
  uint32_t layers, meets, meets_static;
  /// Its run of the world's members and rows.
  uint32_t first, count;
} group;

typedef struct finder {
  sb_lookup lookup;
  sb_pairing *pairing;
  sb_world *world;
  /// Rows are relative to this, so that they are as fine at 1e9 as near zero.
  sb_vec origin;
  /// The bodies of the rows being searched, or the one whose static partners are.
  const uint32_t *bodies;
  /// The longest moves of the ordinary bodies of each index that a sweep may have to follow.
  double drifts[SB_INDEX_KINDS];
  bool failed;
} finder;

/// How much wider a fast body's sweep is taken, so that it holds the end of any move that meets it.
SB_INLINE double allowance(const sb_world *world, uint32_t body, double drift) {
  return drift > 0 ? sb_min(drift, SB_LONGEST_FOLLOWED * sb_sweep_length(world, body)) : 0;
}

/// Writes the row of a ball that is swept from `start`, with far less work than rounding its
/// bounds. One pad covers both the tolerance and the rounding to floats. `least_pad` is the part of
/// the tolerance that comes from the origin's distance.
SB_INLINE void write_ball_row(sb_vec centre, sb_vec start, double radius, double least_pad,
                              float *row) {
#if SB_DIM == 2
  v128_t ends[] = {wasm_f64x2_make(centre.x, centre.y), wasm_f64x2_make(start.x, start.y)};
  v128_t size = wasm_f64x2_add(wasm_f64x2_abs(ends[0]), wasm_f64x2_abs(ends[1]));
  size = wasm_f64x2_add(size, wasm_i64x2_shuffle(size, size, 1, 0));
  v128_t reach = wasm_f64x2_add(wasm_f64x2_mul(size, wasm_f64x2_splat(0x1p-23)),
                                wasm_f64x2_splat(radius * (1 + 0x1p-23) + least_pad));
  v128_t low =
      wasm_f32x4_demote_f64x2_zero(wasm_f64x2_sub(wasm_f64x2_pmin(ends[0], ends[1]), reach));
  v128_t high =
      wasm_f32x4_demote_f64x2_zero(wasm_f64x2_add(wasm_f64x2_pmax(ends[0], ends[1]), reach));
  wasm_v128_store(row, wasm_i64x2_shuffle(low, high, 0, 2));
#else
  double size = radius;
  SB_EACH_AXIS(axis) size += __builtin_fabs(centre.at[axis]) + __builtin_fabs(start.at[axis]);
  double reach = radius + size * 0x1p-23 + least_pad;
  SB_EACH_AXIS(axis) {
    row[axis] = (float)(sb_min(centre.at[axis], start.at[axis]) - reach);
    row[SB_DIM + axis] = (float)(sb_max(centre.at[axis], start.at[axis]) + reach);
  }
#endif
}

/// Appends the bodies of an index to the members. False if memory ran out.
static bool enlist(sb_world *world, const sb_index *index) {
  sb_list *members = &world->members;
  if (!sb_list_reserve(members, sizeof(uint32_t), members->count + index->count)) return false;
  sb_index_members(index, (uint32_t *)members->items + members->count);
  members->count += index->count;
  return true;
}

/// Writes the rows of the members from `first` on, dropping those to be ignored.
static bool write_rows(const finder *find, uint32_t first, uint32_t end, uint32_t *kept_end) {
  sb_world *world = find->world;
  if (!sb_list_reserve(&world->rows, sizeof(float[ROW]), world->members.count + SB_LANES))
    return false;
  const sb_pairing pairing = *find->pairing;
  const sb_vec origin = find->origin;
  uint32_t *members = world->members.items;
  float *rows = world->rows.items;
  uint32_t kept = *kept_end;
  const sb_proxy *proxies = world->proxies;
  double half_margin = sb_max(pairing.margin * 0.5, 0);
  double least_pad = 4 * sb_slack(origin, 0) + __FLT_MIN__;
  double drift = sb_max(find->drifts[SB_STATIC_INDEX], find->drifts[SB_MOVING_INDEX]);
  uint32_t swept = pairing.substeps > 0 ? SB_FAST : 0;
  for (uint32_t i = first; i < end; i++) {
    uint32_t body = members[i];
    const sb_proxy *proxy = &proxies[body];
    if (proxy->flags & pairing.ignored_flags) continue;
    float *row = rows + kept * ROW;
    members[kept++] = body;
    sb_vec centre = sb_sub(proxy->placed.position, origin);
    if (!(proxy->flags & swept)) {
      if (proxy->is_ball)
        write_ball_row(centre, centre, proxy->reach + half_margin, least_pad, row);
      else
        sb_bounds_to_row(sb_bounds_grow(world->bounds[body], half_margin), origin, row);
      continue;
    }
    double pad = half_margin + allowance(world, body, drift);
    if (proxy->is_ball && !(world->marks[body] & SB_HAS_PATH))
      write_ball_row(centre, sb_sub(world->starts[body], origin), proxy->reach + pad, least_pad,
                     row);
    else
      sb_bounds_to_row(sb_bounds_grow(sb_swept_bounds(world, body, pairing.substeps), pad), origin,
                       row);
  }
  *kept_end = kept;
  return true;
}

/// False if the balls that hold two bodies stay apart throughout the step.
SB_INLINE bool may_meet(const sb_pairing *pairing, uint32_t first, uint32_t second) {
  const sb_world *world = pairing->world;
  const sb_proxy *a = &world->proxies[first];
  const sb_proxy *b = &world->proxies[second];
  sb_vec offset = sb_sub(a->placed.position, b->placed.position);
  double reach = a->reach + b->reach + sb_max(pairing->margin, 0);
  if (((a->flags | b->flags) & SB_FAST) && pairing->substeps > 0) {
    if ((world->marks[first] | world->marks[second]) & SB_HAS_PATH) return true;
    sb_vec motion_a = sb_motion_against(world, first, second);
    sb_vec motion_b = sb_motion_against(world, second, first);
    sb_vec motion = sb_sub(motion_a, motion_b);
    double back = sb_dot(offset, motion) / (sb_dot(motion, motion) + __DBL_MIN__);
    offset = sb_along(offset, motion, -sb_clamp(back, 0, 1));
    reach += 4 * SB_SIZE_SLACK * (sb_max_norm(motion_a) + sb_max_norm(motion_b));
  }
  reach = sb_padded_reach(a->placed.position, reach);
  return sb_dot(offset, offset) <= reach * reach;
}

/// Takes the broad phase's pairs. It first sifts a run of them without branching on the outcome, so
/// that the processor can wait for many bodies' cache lines at once.
static void take_pairs(void *context, const uint32_t *pairs, uint32_t count) {
  finder *find = context;
  const sb_pairing pairing = *find->pairing;
  const uint32_t *bodies = find->bodies;
  uint32_t sifted[2 * SIFTED_PAIRS] = {0};
  for (uint32_t i = 0; i < count && !find->failed;) {
    uint32_t *kept = sifted;
    for (uint32_t end = sb_min_u32(i + SIFTED_PAIRS, count); i < end; i++) {
      uint32_t a = kept[0] = sb_min_u32(bodies[pairs[2 * i]], bodies[pairs[2 * i + 1]]);
      uint32_t b = kept[1] = sb_max_u32(bodies[pairs[2 * i]], bodies[pairs[2 * i + 1]]);
      kept += 2 * may_meet(&pairing, a, b);
    }
    // Wasm has no prefetch, but a load whose value is not used does as well.
    for (const uint32_t *body = sifted; body < kept; body++)
      (void)*(const volatile uint8_t *)pairing.world->proxies[*body].placed.shape;
    for (const uint32_t *pair = sifted; pair < kept && !find->failed; pair += 2)
      find->failed = !pairing.visit(find->pairing, pair[0], pair[1]);
  }
  if (find->failed) sb_broad_stop(find->world->broad);
}

/// If memory has run out the world keeps the broad phase that it had, so that it can step again
/// once it has shed some bodies.
static bool grow_broad_phase(sb_world *world, uint32_t rows) {
  uint32_t capacity = rows + rows / 4 + 64;
  void *block = malloc(sb_broad_bytes(SB_DIM, capacity));
  if (!block) return false;
  free(world->broad);
  world->broad = sb_broad_init(block, SB_DIM, capacity);
  world->broad_capacity = capacity;
  return true;
}

static bool run_broad_phase(finder *find, uint32_t first, uint32_t count_a, uint32_t count_b) {
  sb_world *world = find->world;
  uint32_t count = count_a + (count_b == SB_ONE_SET ? 0 : count_b);
  if (count > world->broad_capacity && !grow_broad_phase(world, count)) return false;
  find->bodies = (const uint32_t *)world->members.items + first;
  const float *rows = (const float *)world->rows.items + first * ROW;
  sb_broad_find_valid_pairs(world->broad, rows, count_a, count_b, take_pairs, find);
  return !find->failed;
}

static void take_static(sb_walk *walk, uint32_t body) {
  finder *find = (finder *)walk;
  uint32_t a = sb_min_u32(*find->bodies, body);
  uint32_t b = sb_max_u32(*find->bodies, body);
  if (!may_meet(find->pairing, a, b) || find->pairing->visit(find->pairing, a, b)) return;
  find->failed = true;
  walk->limit = -1;
}

static bool look_up_statics(finder *find, const group *movers, uint32_t layers) {
  sb_world *world = find->world;
  const sb_pairing *pairing = find->pairing;
  find->lookup = (sb_lookup){{take_static, 1, NULL}, layers, 0};
  for (uint32_t i = 0; i < movers->count && !find->failed; i++) {
    find->bodies = (const uint32_t *)world->members.items + movers->first + i;
    uint32_t body = *find->bodies;
    bool is_swept = pairing->substeps > 0 && (world->proxies[body].flags & SB_FAST);
    double pad = sb_max(pairing->margin, 0);
    if (is_swept) pad += allowance(world, body, find->drifts[SB_STATIC_INDEX]);
    if (is_swept && !(world->marks[body] & SB_HAS_PATH)) {
      // The box around a long diagonal sweep would hold most of the level.
      sb_bounds end = sb_bounds_grow(sb_turning_bounds(world, body, pairing->substeps), pad);
      sb_look_along(world, &end, sb_negate(sb_body_motion(world, body)), &find->lookup);
    } else {
      sb_bounds bounds =
          is_swept ? sb_swept_bounds(world, body, pairing->substeps) : sb_body_bounds(world, body);
      bounds = sb_bounds_grow(bounds, pad);
      sb_look_over(world, &bounds, &find->lookup);
    }
  }
  return !find->failed;
}

/// Appends a copy of a group's members and rows.
static bool copy_group(sb_world *world, const group *from) {
  uint32_t at = world->members.count;
  if (!sb_list_reserve(&world->members, sizeof(uint32_t), at + from->count) ||
      !sb_list_reserve(&world->rows, sizeof(float[ROW]), at + from->count + SB_LANES))
    return false;
  uint32_t *members = world->members.items;
  float *rows = world->rows.items;
  __builtin_memcpy(members + at, members + from->first, from->count * sizeof *members);
  __builtin_memcpy(rows + at * ROW, rows + from->first * ROW, from->count * sizeof(float[ROW]));
  world->members.count += from->count;
  return true;
}

/// Pairs a group with itself, with the groups after it and with static bodies.
static bool pair_group(finder *find, const group *own, const group *end) {
  sb_world *world = find->world;
  if (own->count > 1 && (own->meets & own->layers) &&
      !run_broad_phase(find, own->first, own->count, SB_ONE_SET))
    return false;

  uint32_t statics = own->meets_static;
  uint32_t few_statics = 0;
  for (uint32_t left = statics, room = own->count; left; left &= left - 1) {
    uint32_t count = world->indexes[SB_STATIC_INDEX][sb_first_lane(left)].count;
    if (count > room) continue;
    room -= count;
    few_statics |= 1U << sb_first_lane(left);
  }

  // The broad phase takes two sets that lie side by side. Where the group and its partners do not,
  // they are copied to the end of the rows.
  uint32_t partners = 0;
  bool in_place = few_statics == 0;
  for (const group *other = own + 1; other < end; other++) {
    if (!(own->meets & other->layers)) continue;
    in_place &= other->first == own->first + own->count + partners;
    partners += other->count;
  }
  uint32_t first = in_place ? own->first : world->members.count;
  if (!in_place) {
    for (const group *other = own; other < end; other++)
      if ((other == own || (own->meets & other->layers)) && !copy_group(world, other)) return false;
    uint32_t last = world->members.count;
    for (uint32_t left = few_statics; left; left &= left - 1)
      if (!enlist(world, &world->indexes[SB_STATIC_INDEX][sb_first_lane(left)])) return false;
    if (!write_rows(find, last, world->members.count, &last)) return false;
    partners = last - first - own->count;
    world->members.count = first;
  }
  if (partners > 0 && !run_broad_phase(find, first, own->count, partners)) return false;
  return statics == few_statics || look_up_statics(find, own, statics ^ few_statics);
}

/// The groups that meet anything, largest first so that a large one is searched only once.
static uint32_t form_groups(const sb_pairing *pairing, group *groups) {
  const sb_world *world = pairing->world;
  uint32_t count = 0;
  for (uint32_t left = world->occupied[SB_MOVING_INDEX]; left; left &= left - 1) {
    uint32_t layer = sb_first_lane(left);
    uint32_t meets = pairing->meet[layer] & world->occupied[SB_MOVING_INDEX];
    uint32_t statics = pairing->meet_static[layer] & world->occupied[SB_STATIC_INDEX];
    if (!(meets | statics)) continue;
    uint32_t at = 0;
    while (at < count && (groups[at].meets != meets || groups[at].meets_static != statics)) at++;
    group joined = at < count ? groups[at] : (group){.meets = meets, .meets_static = statics};
    count += at == count;
    joined.layers |= 1U << layer;
    joined.count += world->indexes[SB_MOVING_INDEX][layer].count;
    for (; at > 0 && groups[at - 1].count < joined.count; at--) groups[at] = groups[at - 1];
    groups[at] = joined;
  }
  return count;
}

bool sb_find_body_pairs(sb_pairing *pairing) {
  sb_world *world = pairing->world;
  sb_apply_changes(world);
  group groups[SB_MAX_LAYERS];
  const group *end = groups + form_groups(pairing, groups);
  if (end == groups) return true;

  world->members.count = 0;
  for (group *each = groups; each < end; each++) {
    each->first = world->members.count;
    for (uint32_t left = each->layers; left; left &= left - 1)
      if (!enlist(world, &world->indexes[SB_MOVING_INDEX][sb_first_lane(left)])) return false;
  }
  finder find = {.pairing = pairing, .world = world};
  if (pairing->substeps > 0) sb_measure_drifts(world, find.drifts);
  find.origin = sb_typical_position(world, world->members.items, world->members.count);
  uint32_t kept = 0;
  for (group *each = groups; each < end; each++) {
    uint32_t first = kept;
    if (!write_rows(&find, each->first, each->first + each->count, &kept)) return false;
    each->first = first;
    each->count = kept - first;
  }
  world->members.count = kept;

  for (const group *each = groups; each < end; each++)
    if (each->count > 0 && !pair_group(&find, each, end)) return false;
  return true;
}
