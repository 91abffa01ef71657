// Layers with the same mask form a group. The broad phase is only ever given a group that meets
// itself, or a group and those that it meets, so a crowd that does not meet costs nothing.
// Static bodies are looked up in their index, unless there are too few for that to pay. So are idle
// ones, where the pairs among those are already known.
#include "world/pairs/pairing.h"

#include <stdlib.h>

#include "world/lookup.h"
#include "world/pairs/rows.h"

#define BATCH_PAIRS 128U
/// A lookup costs about as much as this many more rows in the broad phase.
#define LOOKUP_COST 6U

typedef struct group {
  uint32_t layers, meets, meets_static;
  /// Its run of the world's members and rows.
  uint32_t first, count;
} group;

/// Two bodies may touch if their positions are within `reaches * growth + pad + remoteness *
/// slack`.
typedef struct sieve {
  const sb_world *world;
  double growth, pad, slack;
} sieve;

typedef struct finder {
  sb_lookup lookup;
  sb_pairing *pairing;
  sb_world *world;
  sb_row_frame frame;
  sieve mesh;
  /// The bodies of the rows being searched, or the one whose partners are being looked up.
  const uint32_t *bodies;
  bool failed;
  /// The pairs that are waiting for the visitor.
  uint32_t batch[2 * BATCH_PAIRS], batched;
} finder;

/// False if the balls that hold two bodies stay apart throughout the step.
SB_INLINE bool may_meet(const sieve *mesh, const sb_proxy *proxies, const sb_vec *positions,
                        bool may_sweep, uint32_t first, uint32_t second) {
  const sb_proxy *a = &proxies[first];
  const sb_proxy *b = &proxies[second];
  sb_vec offset = sb_sub(positions[first], positions[second]);
  double remoteness = __builtin_fabs(positions[first].x);
  SB_UNROLL for (int axis = 1; axis < SB_DIM; axis++) remoteness +=
      __builtin_fabs(positions[first].at[axis]);
  double reach = (a->reach + b->reach) * mesh->growth + mesh->pad + remoteness * mesh->slack;
  if (may_sweep && ((a->flags | b->flags) & SB_FAST)) {
    const sb_world *world = mesh->world;
    if ((world->marks[first] | world->marks[second]) & SB_HAS_PATH) return true;
    sb_vec motion_a = sb_motion_against(world, first, second);
    sb_vec motion_b = sb_motion_against(world, second, first);
    sb_vec motion = sb_sub(motion_a, motion_b);
    double back = sb_dot(offset, motion) / (sb_dot(motion, motion) + __DBL_MIN__);
    offset = sb_along(offset, motion, -sb_clamp(back, 0, 1));
    reach += 4 * SB_SIZE_SLACK * (sb_max_norm(motion_a) + sb_max_norm(motion_b));
  }
  return sb_dot(offset, offset) <= reach * reach;
}

/// Keeps the pairs that may meet, with the lower body first, and returns how many. It does not
/// branch on the outcome, so the processor can wait for many bodies' cache lines at once.
SB_INLINE uint32_t sift(sieve mesh, bool may_sweep, uint32_t *pairs, uint32_t count) {
  const sb_proxy *proxies = mesh.world->proxies;
  const sb_vec *positions = mesh.world->positions;
  uint32_t *kept = pairs;
  for (const uint32_t *pair = pairs, *end = pair + 2 * count; pair < end; pair += 2) {
    uint32_t a = sb_min_u32(pair[0], pair[1]);
    uint32_t b = pair[0] + pair[1] - a;
    kept[0] = a;
    kept[1] = b;
    kept += 2 * may_meet(&mesh, proxies, positions, may_sweep, a, b);
  }
  return (uint32_t)(kept - pairs) / 2;
}

static void hand_over(finder *find) {
  bool may_sweep = find->pairing->substeps > 0 && find->world->fast_count > 0;
  uint32_t count = may_sweep ? sift(find->mesh, true, find->batch, find->batched)
                             : sift(find->mesh, false, find->batch, find->batched);
  find->batched = 0;
  find->failed = find->failed || !find->pairing->visit(find->pairing, find->batch, count);
}

static void take_pairs(void *context, const uint32_t *pairs, uint32_t count) {
  finder *find = context;
  const uint32_t *bodies = find->bodies;
  for (uint32_t left = count; left > 0 && !find->failed;) {
    uint32_t taken = find->batched = sb_min_u32(left, BATCH_PAIRS);
    for (uint32_t *to = find->batch, *end = to + 2 * taken; to < end; to += 2, pairs += 2) {
      to[0] = bodies[pairs[0]];
      to[1] = bodies[pairs[1]];
    }
    left -= taken;
    hand_over(find);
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
  const float *rows = (const float *)world->rows.items + first * SB_ROW;
  sb_broad_find_valid_pairs(world->broad, rows, count_a, count_b, take_pairs, find);
  return !find->failed;
}

static void take_partner(sb_walk *walk, uint32_t body) {
  finder *find = (finder *)walk;
  find->batch[2 * find->batched] = *find->bodies;
  find->batch[2 * find->batched + 1] = body;
  if (++find->batched == BATCH_PAIRS) hand_over(find);
  if (find->failed) walk->limit = -1;
}

static void take_idle_partner(sb_walk *walk, uint32_t body) {
  if (!(((const finder *)walk)->world->marks[body] & SB_DISPLACED)) take_partner(walk, body);
}

/// Runs the finder's lookup over all that a body covers. `drift` is how far its partners have
/// moved.
static void look_up_partners(finder *find, const uint32_t *member, double drift) {
  sb_world *world = find->world;
  uint32_t substeps = find->pairing->substeps;
  uint32_t body = *member;
  find->bodies = member;
  bool is_swept = substeps > 0 && (world->proxies[body].flags & SB_FAST);
  double pad = sb_max(find->pairing->margin, 0);
  if (world->proxies[body].is_ball) pad += world->proxies[body].reach * find->pairing->skin;
  if (is_swept) pad += sb_drift_allowance(world, body, drift);
  if (is_swept && !(world->marks[body] & SB_HAS_PATH)) {
    // The box around a long diagonal sweep would hold most of the level.
    sb_bounds end = sb_bounds_grow(sb_turning_bounds(world, body, substeps), pad);
    sb_look_along(world, &end, sb_negate(sb_body_motion(world, body)), &find->lookup);
  } else {
    sb_bounds bounds =
        is_swept ? sb_swept_bounds(world, body, substeps) : sb_body_bounds(world, body);
    bounds = sb_bounds_grow(bounds, pad);
    sb_look_over(world, &bounds, &find->lookup);
  }
}

static bool look_up_statics(finder *find, const group *own) {
  const uint32_t *members = (const uint32_t *)find->world->members.items + own->first;
  find->lookup = (sb_lookup){{.visit = take_partner, .limit = 1}, own->meets_static, 0};
  for (uint32_t i = 0; i < own->count && !find->failed; i++)
    look_up_partners(find, &members[i], find->frame.drifts[SB_STATIC_INDEX]);
  hand_over(find);
  return !find->failed;
}

static bool look_up_idle(finder *find) {
  const sb_world *world = find->world;
  find->lookup = (sb_lookup){.walk = {.visit = take_idle_partner, .limit = 1}};
  for (uint32_t i = 0; i < world->displaced_count && !find->failed; i++) {
    const sb_proxy *proxy = &world->proxies[world->displaced[i]];
    find->lookup.moving_layers = find->pairing->meet[proxy->layer];
    if (proxy->index != SB_NO_INDEX) look_up_partners(find, &world->displaced[i], 0);
  }
  hand_over(find);
  return !find->failed;
}

/// Pairs a group with itself, with the groups after it and with static bodies.
static bool pair_group(finder *find, const group *own, const group *end) {
  sb_world *world = find->world;
  if (own->count > 1 && (own->meets & own->layers) &&
      !run_broad_phase(find, own->first, own->count, SB_ONE_SET))
    return false;

  // The broad phase takes two sets that lie side by side. Where the group and its partners do not,
  // they are copied to the end of the rows.
  const sb_index *statics = &world->indexes[SB_STATICS];
  bool lists_statics = own->meets_static && statics->count <= LOOKUP_COST * own->count;
  uint32_t partners = 0;
  bool in_place = !lists_statics;
  for (const group *other = own + 1; other < end; other++) {
    if (!(own->meets & other->layers)) continue;
    in_place &= other->first == own->first + own->count + partners;
    partners += other->count;
  }
  uint32_t first = in_place ? own->first : world->members.count;
  if (!in_place) {
    for (const group *other = own; other < end; other++) {
      bool is_wanted = other == own || (own->meets & other->layers);
      if (is_wanted && !sb_copy_rows(world, other->first, other->count)) return false;
    }
    uint32_t last = world->members.count;
    if ((lists_statics && !sb_enlist(world, statics, own->meets_static)) ||
        !sb_write_rows(&find->frame, last, world->members.count, &last))
      return false;
    partners = last - first - own->count;
    world->members.count = first;
  }
  if (partners > 0 && !run_broad_phase(find, first, own->count, partners)) return false;
  return lists_statics || !own->meets_static || look_up_statics(find, own);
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
    joined.count += world->indexes[layer].count;
    for (; at > 0 && groups[at - 1].count < joined.count; at--) groups[at] = groups[at - 1];
    groups[at] = joined;
  }
  return count;
}

static bool enlist_group(const sb_pairing *pairing, group *own) {
  sb_world *world = pairing->world;
  bool has_room = true;
  own->first = world->members.count;
  if (pairing->skips_idle_pairs) has_room = sb_enlist_displaced(world, own->layers);
  for (uint32_t left = pairing->skips_idle_pairs ? 0 : own->layers; left; left &= left - 1)
    has_room = has_room && sb_enlist(world, &world->indexes[sb_first_lane(left)], left);
  own->count = world->members.count - own->first;
  return has_room;
}

/// Lists the members of the groups, and writes their rows.
static bool prepare_groups(finder *find, group *groups, const group *end) {
  sb_world *world = find->world;
  for (group *each = groups; each < end; each++)
    if (!enlist_group(find->pairing, each)) return false;
  if (world->members.count == 0) return true;
  if (find->pairing->substeps > 0 && world->fast_count > 0)
    sb_measure_drifts(world, find->frame.drifts);
  find->frame.origin = sb_typical_position(world, world->members.items, world->members.count);
  uint32_t kept = 0;
  for (group *each = groups; each < end; each++) {
    uint32_t first = kept;
    if (!sb_write_rows(&find->frame, each->first, each->first + each->count, &kept)) return false;
    each->first = first;
    each->count = kept - first;
  }
  world->members.count = kept;
  return true;
}

bool sb_find_body_pairs(sb_pairing *pairing) {
  sb_world *world = pairing->world;
  sb_apply_changes(world);
  world->members.count = 0;
  group groups[SB_MAX_LAYERS];
  const group *end = groups + form_groups(pairing, groups);
  if (end == groups) return true;
  finder find = {.pairing = pairing, .world = world, .frame.pairing = pairing};
  double padding = 1 + 4 * SB_SIZE_SLACK;
  find.mesh =
      (sieve){world, (1 + pairing->skin) * padding,
              sb_max(pairing->margin, 0) * padding + 4 * SB_LEAST_SLACK, 4 * SB_POSITION_SLACK};
  if (!prepare_groups(&find, groups, end)) return false;
  for (const group *each = groups; each < end; each++)
    if (each->count > 0 && !pair_group(&find, each, end)) return false;
  return !pairing->skips_idle_pairs || look_up_idle(&find);
}
