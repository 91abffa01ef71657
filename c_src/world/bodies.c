// The life of bodies: their records, and what follows from a change to one.
#include <stdlib.h>

#include "collide/collide.h"
#include "world/state.h"

#define FIRST_CAPACITY 64U
#define CACHE_LINE 64U
#define KEEPS_START (SB_FAST | SB_ONE_WAY)

static bool grow_records(sb_world *world) {
  if (world->capacity == SB_MAX_BODIES) return false;
  size_t capacity = sb_max_u32(2 * world->capacity, FIRST_CAPACITY);
  size_t bytes = capacity * (sizeof(sb_body) + sizeof(sb_body_detail) + 2 * sizeof(uint32_t) + 1);
  uint8_t *block = malloc(bytes + 2 * (size_t)CACHE_LINE);
  if (!block) return false;
  sb_body *bodies = (sb_body *)(block + (0 - (uintptr_t)block) % CACHE_LINE);
  sb_body_detail *details = (sb_body_detail *)(bodies + capacity);
  uint32_t *strayed = (uint32_t *)(details + capacity);
  uint32_t *changed = strayed + capacity;
  uint8_t *changes = (uint8_t *)(changed + capacity + 1);
  changed[0] = 0;
  if (world->bodies) {
    __builtin_memcpy(bodies, world->bodies, world->used * sizeof *bodies);
    __builtin_memcpy(details, world->details, world->used * sizeof *details);
    __builtin_memcpy(strayed, world->strayed, world->strayed_count * sizeof *strayed);
    __builtin_memcpy(changed, world->changed, (world->changed[0] + 1) * sizeof *changed);
    __builtin_memcpy(changes, world->changes, world->used);
    free(world->block);
  }
  world->block = block;
  world->bodies = bodies;
  world->details = details;
  world->strayed = strayed;
  world->changed = changed;
  world->changes = changes;
  world->capacity = (uint32_t)capacity;
  return true;
}

bool sb_grow_broad(sb_world *world, uint32_t rows) {
  uint32_t capacity = rows + rows / 4;
  void *block = malloc(sb_broad_bytes(SB_DIM, capacity));
  if (!block) return false;
  free(world->broad);
  world->broad = sb_broad_init(block, SB_DIM, capacity);
  world->broad_capacity = capacity;
  return true;
}

sb_world *sb_world_create(const sb_world_def *def) {
  if (def && !(__builtin_fabs(def->margin) <= SB_MAX_COORDINATE)) return NULL;
  sb_world *world = calloc(1, sizeof *world);
  if (!world || !grow_records(world) || !sb_grow_broad(world, FIRST_CAPACITY)) {
    sb_world_destroy(world);
    return NULL;
  }
  world->first_free = world->first_departed = SB_NO_BODY;
  world->margin = def ? def->margin : 0;
  __builtin_memset(world->listened, 0xff, sizeof world->listened);
  for (uint32_t a = 0; a < SB_MAX_LAYERS; a++)
    for (uint32_t b = 0; b < SB_MAX_LAYERS; b++)
      if (!def || ((def->meet[a] >> b | def->meet[b] >> a) & 1)) world->meet[a] |= 1U << b;
  return world;
}

void sb_world_destroy(sb_world *world) {
  if (!world) return;
  for (int kind = 0; kind < 2; kind++)
    for (uint32_t layer = 0; layer < SB_MAX_LAYERS; layer++)
      sb_index_free(&world->indexes[kind][layer]);
  void *blocks[] = {world->block,           world->pairs.items, world->old_pairs.items,
                    world->order.items,     world->found.items, world->hits.items,
                    world->members.items,   world->rows.items,  world->words.items,
                    world->ranks.items,     world->broad,       world->mover_scratch,
                    world->candidates.items};
  for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) free(blocks[i]);
  free(world);
}

static sb_index *index_for(sb_world *world, uint32_t layer, uint32_t flags) {
  return &world->indexes[sb_index_kind(flags)][layer];
}

static void join_index(sb_world *world, uint32_t body, uint32_t layer, uint32_t flags) {
  world->bodies[body].layer = (uint8_t)layer;
  world->bodies[body].flags = (uint8_t)flags;
  sb_index_insert(world, index_for(world, layer, flags), body);
  world->occupied[sb_index_kind(flags)] |= 1U << layer;
  sb_mark_changed(world, body, SB_RESIZED);
}

static void leave_index(sb_world *world, uint32_t body) {
  const sb_body *record = &world->bodies[body];
  sb_index *index = index_for(world, record->layer, record->flags);
  sb_index_remove(world, index, body);
  if (index->count == 0) world->occupied[sb_index_kind(record->flags)] &= ~(1U << record->layer);
}

static void restart_sweep(sb_world *world, uint32_t body) {
  sb_body_detail *detail = &world->details[body];
  detail->start = world->bodies[body].placed.position;
  detail->start_orientation = detail->orientation;
}

static uint32_t take_record(sb_world *world) {
  uint32_t body = world->first_free;
  if (body != SB_NO_BODY) {
    world->first_free = world->details[body].link;
    return body;
  }
  if (world->used == world->capacity && !grow_records(world)) return SB_NO_BODY;
  body = world->used++;
  world->bodies[body] = (sb_body){0};
  world->details[body].generation = 0;
  world->changes[body] = 0;
  return body;
}

uint32_t sb_add_body(sb_world *world, const sb_shape *shape, sb_vec position, uint32_t layer,
                     uint32_t flags) {
  if (!sb_index_reserve(index_for(world, layer, flags))) return SB_NO_BODY;
  uint32_t body = take_record(world);
  if (body == SB_NO_BODY) return body;
  // A reused record keeps `changes` and `has_strayed`, as it is still in those lists.
  sb_body *record = &world->bodies[body];
  sb_body_detail *detail = &world->details[body];
#if SB_DIM == 2
  record->placed = (sb_placed){shape, position, {.cos = 1}, 1};
  detail->orientation = 0;
#else
  record->placed = (sb_placed){shape, position, {.w = 1}, 1};
  detail->orientation = record->placed.rotation;
#endif
  record->is_passing = false;
  record->contact_step = world->step - 1;
  detail->generation++;
  restart_sweep(world, body);
  join_index(world, body, layer, flags);
  world->count++;
  return body;
}

bool sb_remove_body(sb_world *world, uint32_t body) {
  sb_body *record = &world->bodies[body];
  leave_index(world, body);
  record->flags = SB_REMOVED;
  world->count--;
  // A step that failed leaves `contact_step` one ahead.
  bool may_be_paired = world->phase != SB_IDLE || record->contact_step - world->step <= 1;
  uint32_t *chain = may_be_paired ? &world->first_departed : &world->first_free;
  world->details[body].link = *chain;
  *chain = body;
  world->pairs_in_doubt = true;
  return !may_be_paired;
}

void sb_free_departed(sb_world *world) {
  while (world->first_departed != SB_NO_BODY) {
    uint32_t body = world->first_departed;
    world->first_departed = world->details[body].link;
    world->details[body].link = world->first_free;
    world->first_free = body;
  }
}

bool sb_classify_body(sb_world *world, uint32_t body, uint32_t layer, uint32_t flags) {
  sb_body *record = &world->bodies[body];
  bool has_start = record->flags & KEEPS_START;
  sb_index *index = index_for(world, layer, flags);
  if (index != index_for(world, record->layer, record->flags)) {
    if (!sb_index_reserve(index)) return false;
    leave_index(world, body);
    join_index(world, body, layer, flags);
    world->pairs_in_doubt = true;
  }
  record->flags = (uint8_t)flags;
  if (!has_start) restart_sweep(world, body);
  return true;
}

void sb_teleport_body(sb_world *world, uint32_t body, sb_vec position) {
  world->bodies[body].placed.position = position;
  sb_mark_changed(world, body, SB_MOVED);
  restart_sweep(world, body);
}

void sb_apply_changes(sb_world *world) {
  uint32_t *changed = world->changed;
  uint8_t *pending = world->changes;
  sb_body *bodies = world->bodies;
  for (uint32_t i = 1, count = changed[0]; i <= count; i++) {
    uint32_t body = changed[i];
    sb_body *record = &bodies[body];
    uint32_t changes = pending[body];
    uint32_t flags = record->flags;
    pending[body] = 0;
    if (flags & SB_REMOVED) continue;
    sb_placed *placed = &record->placed;
    if (changes & SB_TURNED)
      placed->rotation = sb_orientation_rotation(world->details[body].orientation);
    if (changes & SB_RESIZED) {
      double reach = sb_shape_reach(placed->shape) * placed->scale;
      record->radius = sb_shape_ball_radius(placed->shape) < 0 ? -reach - SB_LEAST_SLACK : reach;
      world->has_had_compound |= !sb_is_convex(placed->shape);
    }
    if (record->radius < 0) world->details[body].bounds = sb_placed_bounds(placed);
    if ((flags & KEEPS_START) && !record->has_strayed) {
      record->has_strayed = true;
      world->strayed[world->strayed_count++] = body;
    }
    sb_index *index = index_for(world, record->layer, flags);
    if (index->patience > 0) sb_index_move(world, index, body);
  }
  changed[0] = 0;
}

void sb_restart_sweeps(sb_world *world) {
  sb_apply_changes(world);
  for (uint32_t i = 0; i < world->strayed_count; i++) {
    world->bodies[world->strayed[i]].has_strayed = false;
    restart_sweep(world, world->strayed[i]);
  }
  world->strayed_count = 0;
}
