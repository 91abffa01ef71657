// Writes a world as bytes. Nothing that is not state may show in them: not where a shape lies in
// memory, nor whether two equal shapes are one, nor a generation.
#include <stdlib.h>
#include <string.h>

#include "world/pairs/contacts.h"
#include "world/storage/format.h"
#include "world/storage/timeline.h"

#if SB_DIM == 2
#include "shape/2d/tilemap/tilemap.h"
#endif

typedef struct writer {
  const sb_world *world;
  sb_save_def def;
  sb_list bytes;
  bool has_failed;
  /// By index, the number of each body's shape.
  uint32_t *shape_numbers;
  /// By index; or NULL in a world that has no tracks.
  const sb_times *times;
} writer;

/// Room for the next bytes. NULL if memory has run out.
static uint8_t *extend(writer *out, size_t size) {
  sb_list *bytes = &out->bytes;
  out->has_failed = out->has_failed || size > INT32_MAX - bytes->count ||
                    !sb_list_reserve(bytes, 1, bytes->count + (uint32_t)size);
  if (out->has_failed) return NULL;
  bytes->count += (uint32_t)size;
  return (uint8_t *)bytes->items + bytes->count - size;
}

static void put(writer *out, const void *value, size_t size) {
  uint8_t *room = extend(out, size);
  if (room && size > 0) memcpy(room, value, size);
}

// NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot be in parentheses.
#define PUT(out, type, value) put(out, (type[]){value}, sizeof(type))

static uint8_t layer_number(const writer *out, uint32_t layer) {
  return out->def.layer_numbers ? out->def.layer_numbers[layer] : (uint8_t)layer;
}

static void put_def(writer *out) {
  const sb_world_def *def = &out->world->def;
  uint32_t meet[SB_MAX_LAYERS] = {0};
  for (uint32_t a = 0; a < SB_MAX_LAYERS; a++)
    for (uint32_t b = 0; b < SB_MAX_LAYERS; b++)
      meet[layer_number(out, a)] |= (def->meet[a] >> b & 1) << layer_number(out, b);
  PUT(out, double, def->margin);
  put(out, meet, sizeof meet);
}

static void put_shape(writer *out, const sb_shape *shape) {
  sb_recipe recipe = sb_shape_recipe(shape);
  PUT(out, uint8_t, recipe.kind);
  PUT(out, uint32_t, recipe.count);
  put(out, recipe.numbers, sizeof(double) * recipe.count);
#if SB_DIM == 2
  if (shape->form != SB_FORM_TILEMAP) return;
  const sb_tilemap *map = (const sb_tilemap *)shape;
  const uint16_t *tiles = sb_tilemap_cells(map);
  size_t count = (size_t)map->columns * map->rows;
  if (sb_tile_bytes(map->kind_count) == sizeof *tiles) {
    put(out, tiles, count * sizeof *tiles);
  } else {
    uint8_t *room = extend(out, count);
    for (size_t i = 0; room && i < count; i++) room[i] = (uint8_t)tiles[i];
  }
  if (map->flips) put(out, sb_tilemap_at(map, map->flips), count);
#endif
}

/// Equal tilemaps stay two, since either may be edited.
static bool is_same_shape(const sb_shape *a, const sb_shape *b) {
  if (a == b) return true;
  return a->form != SB_FORM_TILEMAP && a->hash == b->hash && a->kind == b->kind &&
         a->number_count == b->number_count &&
         memcmp((const void *)sb_shape_recipe(a).numbers, (const void *)sb_shape_recipe(b).numbers,
                sizeof(double) * a->number_count) == 0;
}

/// Writes each distinct shape where its first body comes. `table` is a hash table of those bodies,
/// each plus 1, with `mask + 1` slots that start as zeros. Returns how many shapes there were.
static uint32_t put_shapes(writer *out, uint32_t *table, uint32_t mask) {
  const sb_body_state *bodies = out->world->bodies;
  uint32_t count = 0;
  for (uint32_t body = 0; body < out->world->end; body++) {
    out->shape_numbers[body] = SB_FORMAT_NO_SHAPE;
    if (bodies[body].presence == SB_FREE) continue;
    if (bodies[body].presence == SB_REMOVED && !out->def.saves_removed_shapes) continue;
    const sb_shape *shape = bodies[body].shape;
    uint32_t address = (uint32_t)((uintptr_t)shape * 0x9e3779b97f4a7c15U >> 32);
    uint32_t slot = (shape->form == SB_FORM_TILEMAP ? address : shape->hash) & mask;
    while (table[slot] && !is_same_shape(bodies[table[slot] - 1].shape, shape))
      slot = (slot + 1) & mask;
    if (!table[slot]) {
      table[slot] = body + 1;
      out->shape_numbers[body] = count++;
      put_shape(out, shape);
    }
    out->shape_numbers[body] = out->shape_numbers[table[slot] - 1];
  }
  return count;
}

static void put_pose(writer *out, sb_pose pose) {
  PUT(out, sb_vec, pose.position);
  PUT(out, sb_orientation, pose.orientation);
}

/// Only a fast body's sweep follows its turning.
static sb_pose start_of(const sb_world *world, uint32_t body) {
  const sb_body_state *state = &world->bodies[body];
  return (sb_pose){world->starts[body],
                   state->flags & SB_FAST ? state->start_orientation : state->orientation};
}

static uint32_t fields_of(const writer *out, uint32_t body) {
  const sb_world *world = out->world;
  const sb_body_state *state = &world->bodies[body];
  uint32_t fields = (state->mass != 1) * SB_SAVES_MASS | (state->group != 0) * SB_SAVES_GROUP |
                    (sb_max_norm(state->facing) > 0) * SB_SAVES_FACING;
  if (state->presence != SB_PRESENT) return fields;
  sb_pose pose = sb_pose_of(world, body);
  sb_pose start = start_of(world, body);
  if (!sb_same_pose(&pose, &start)) fields |= SB_SAVES_START;
  if (!out->times) return fields;
  const sb_track *track = &world->history.tracks[body];
  sb_times times = out->times[body];
  if (world->history.paths[body].count > 0) fields |= SB_SAVES_PATH;
  if (times.is_watched && !sb_same_pose(&pose, &track->seen)) fields |= SB_SAVES_SEEN;
  if (times.shifted > 0) fields |= SB_SAVES_SHIFT;
  if (times.settled > 0 || track->is_mover) fields |= SB_SAVES_SETTLING;
  return fields;
}

static void put_history(writer *out, uint32_t body, uint32_t fields) {
  const sb_track *track = &out->world->history.tracks[body];
  const sb_list *path = &out->world->history.paths[body];
  if (fields & SB_SAVES_PATH) {
    PUT(out, uint32_t, path->count);
    put(out, path->items, sizeof(sb_vec) * path->count);
  }
  if (fields & SB_SAVES_SEEN) put_pose(out, track->seen);
  if (fields & SB_SAVES_SHIFT) {
    PUT(out, uint32_t, out->times[body].shifted);
    put_pose(out, track->before);
  }
  if (!(fields & SB_SAVES_SETTLING)) return;
  PUT(out, uint32_t, out->times[body].settled);
  PUT(out, uint8_t, track->is_mover);
  if (track->is_mover) PUT(out, sb_vec, track->left_at);
  if (track->is_mover) PUT(out, sb_vec, track->centre);
  for (int i = 0; track->is_mover && i < SB_HOLDS; i++) {
    bool is_held = sb_is_held(out->world, track, &track->holds[i]);
    PUT(out, uint32_t, is_held ? track->holds[i].body : SB_NO_BODY);
    if (is_held) put_pose(out, track->holds[i].pose);
    if (is_held && i == SB_FLOOR_HOLD) PUT(out, sb_vec, track->foot);
  }
}

static void put_body(writer *out, uint32_t body) {
  const sb_body_state *state = &out->world->bodies[body];
  PUT(out, uint8_t, state->presence);
  if (state->presence == SB_FREE) return;
  uint32_t fields = fields_of(out, body);
  PUT(out, uint8_t, layer_number(out, state->layer));
  PUT(out, uint8_t, state->flags);
  PUT(out, uint8_t, fields);
  PUT(out, uint32_t, out->shape_numbers[body]);
  put_pose(out, sb_pose_of(out->world, body));
  PUT(out, double, state->scale);
  if (fields & SB_SAVES_MASS) PUT(out, double, state->mass);
  if (fields & SB_SAVES_GROUP) PUT(out, int32_t, state->group);
  if (fields & SB_SAVES_FACING) PUT(out, sb_vec, state->facing);
  if (fields & SB_SAVES_START) put_pose(out, start_of(out->world, body));
  if (SB_DIM == 2 && (fields & SB_SAVES_HISTORY)) put_history(out, body, fields);
}

static void put_pair(writer *out, const sb_pair *pair) {
  PUT(out, uint32_t, pair->a);
  PUT(out, uint32_t, pair->b);
  PUT(out, uint8_t, layer_number(out, pair->layer_a));
  PUT(out, uint8_t, layer_number(out, pair->layer_b));
  bool is_contact = sb_is_contact(out->world, pair);
  PUT(out, uint8_t,
      (pair->state == SB_PAIR_ENTERED) * SB_SAVED_ENTERED | !is_contact * SB_SAVED_OVER);
  if (is_contact) {
    sb_contact contact = sb_contact_of(out->world, pair);
    PUT(out, double, pair->t + 0.0);
    PUT(out, sb_vec, sb_canonical(contact.normal));
    PUT(out, sb_vec, sb_canonical(contact.point));
    PUT(out, double, contact.depth + 0.0);
    PUT(out, int32_t, contact.tile);
    PUT(out, uint16_t, contact.part_a);
    PUT(out, uint16_t, contact.part_b);
  }
  PUT(out, uint8_t, pair->partner);
}

/// Fills in a count whose place was kept for it.
static void patch(writer *out, uint32_t at, uint32_t value) {
  if (!out->has_failed) memcpy((uint8_t *)out->bytes.items + at, &value, sizeof value);
}

static void put_world(writer *out, uint32_t *table, uint32_t mask) {
  const sb_world *world = out->world;
  PUT(out, uint32_t, SB_FORMAT_MAGIC);
  PUT(out, uint16_t, SB_FORMAT_VERSION);
  PUT(out, uint16_t, SB_DIM);
  uint32_t length_at = out->bytes.count;
  PUT(out, uint32_t, 0);
  put_def(out);
  uint32_t shape_count_at = out->bytes.count;
  PUT(out, uint32_t, 0);
  patch(out, shape_count_at, put_shapes(out, table, mask));
  PUT(out, uint32_t, world->end);
  for (uint32_t body = 0; body < world->end; body++) put_body(out, body);
  PUT(out, uint32_t, world->pairs.count);
  for (uint32_t i = 0; i < world->pairs.count; i++) put_pair(out, sb_pair_at(world, i));
  PUT(out, uint32_t, out->def.label_size);
  put(out, out->def.label, out->def.label_size);
  patch(out, length_at, out->bytes.count + sizeof(uint32_t));
  PUT(out, uint32_t, sb_crc32(out->bytes.items, out->bytes.count));
}

static bool is_numbering(const uint8_t *numbers) {
  uint32_t used = 0;
  for (uint32_t i = 0; i < SB_MAX_LAYERS; i++)
    if (numbers[i] < SB_MAX_LAYERS) used |= 1U << numbers[i];
  return used == SB_ALL_LAYERS;
}

sb_status sb_world_to_bytes(const sb_world *world, const sb_save_def *def, uint8_t **bytes,
                            size_t *size) {
  if (world->phase != SB_IDLE) return SB_BUSY;
  if (def && def->layer_numbers && !is_numbering(def->layer_numbers)) return SB_INVALID_ARGUMENT;
  uint32_t slots = 1;
  while (slots < 2 * world->end) slots *= 2;
  uint32_t *table = calloc((size_t)slots + world->end, sizeof *table);
  bool has_tracks = SB_DIM == 2 && world->history.tracks;
  sb_times *times = has_tracks ? sb_number_times(world) : NULL;
  writer out = {world, def ? *def : (sb_save_def){0}, .times = times};
  out.has_failed = !table || (has_tracks && !times);
  if (!out.has_failed) {
    out.shape_numbers = table + slots;
    put_world(&out, table, slots - 1);
  }
  free(table);
  free(times);
  if (out.has_failed) {
    free(out.bytes.items);
    return SB_CAPACITY;
  }
  *bytes = out.bytes.items;
  *size = out.bytes.count;
  return SB_OK;
}

uint32_t sb_world_layers_in_use(const sb_world *world) {
  uint32_t layers = 0;
  for (uint32_t body = 0; body < world->end; body++)
    if (world->bodies[body].presence != SB_FREE) layers |= 1U << world->bodies[body].layer;
  for (uint32_t i = 0; i < world->pairs.count; i++) {
    const sb_pair *pair = sb_pair_at(world, i);
    layers |= 1U << pair->layer_a | 1U << pair->layer_b;
  }
  return layers;
}
