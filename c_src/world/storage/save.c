// Writes a world as bytes. Nothing that is not state may show in them: not where a shape lies in
// memory, nor whether two equal shapes are one, nor a generation.
#include <stdlib.h>
#include <string.h>

#include "world/bodies.h"
#include "world/storage/format.h"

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

static void put_body(writer *out, uint32_t body) {
  const sb_body_state *state = &out->world->bodies[body];
  PUT(out, uint8_t, state->presence);
  if (state->presence == SB_FREE) return;
  bool is_present = state->presence == SB_PRESENT;
  PUT(out, uint8_t, layer_number(out, state->layer));
  PUT(out, uint8_t, state->flags);
  PUT(out, uint8_t, is_present && state->is_passing);
  PUT(out, uint32_t, out->shape_numbers[body]);
  PUT(out, sb_vec, out->world->positions[body]);
  PUT(out, sb_orientation, state->orientation);
  PUT(out, double, state->scale);
  if (!is_present || !(state->flags & SB_KEEPS_START)) return;
  PUT(out, sb_vec, state->start);
  PUT(out, sb_orientation, state->start_orientation);
}

static void put_pair(writer *out, const sb_pair *pair) {
  PUT(out, uint32_t, pair->a);
  PUT(out, uint32_t, pair->b);
  PUT(out, uint8_t, layer_number(out, pair->layer_a));
  PUT(out, uint8_t, layer_number(out, pair->layer_b));
  PUT(out, uint8_t, pair->state == SB_PAIR_ENTERED);
  PUT(out, double, pair->t + 0.0);
  PUT(out, sb_vec, sb_canonical(pair->contact.normal));
  PUT(out, sb_vec, sb_canonical(pair->contact.point));
  PUT(out, double, pair->contact.depth + 0.0);
  PUT(out, int32_t, pair->contact.tile);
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
  PUT(out, uint32_t, world->pairs.keys.count);
  for (uint32_t i = 0; i < world->pairs.keys.count; i++)
    put_pair(out, sb_pair_at(&world->pairs, i));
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
  if (!table) return SB_CAPACITY;
  writer out = {world, def ? *def : (sb_save_def){0}, .shape_numbers = table + slots};
  put_world(&out, table, slots - 1);
  free(table);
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
  for (uint32_t i = 0; i < world->pairs.keys.count; i++) {
    const sb_pair *pair = sb_pair_at(&world->pairs, i);
    layers |= 1U << pair->layer_a | 1U << pair->layer_b;
  }
  return layers;
}
