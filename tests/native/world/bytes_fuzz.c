// The reader of saved worlds. The input is a list of edits to a valid one, whose length and
// checksum are then made right. Whatever loads must be a sound world, and must save and load again.
#include <math.h>

#include "compounds.h"
#include "saved.h"
#include "sweepbox.h"
#include "validate.h"
#include "world/storage/format.h"

enum { ROOM = 8192, LENGTH_AT = 8, EDIT_BYTES = 4, MOST_EDITS = 16, MOST_SHAPES = 9 };

static uint32_t create_shapes(sb_shape **shapes) {
  sb_shape **next = shapes;
#if SB_DIM == 2
  const sb_vec notched[] = {{{0, 0}}, {{2, 0}}, {{2, 2}}, {{1, 0.5}}, {{0, 2}}};
  CHECK(sb_circle_create(1, next++) == SB_OK);
  CHECK(sb_box_create(2, 3, next++) == SB_OK);
  CHECK(sb_capsule_create(notched[0], notched[2], 0.5, next++) == SB_OK);
  CHECK(sb_segment_create(notched[1], notched[4], next++) == SB_OK);
  CHECK(sb_polygon_create(notched, 5, next++, NULL) == SB_OK);
  const sb_tile_kind kinds[] = {{0}, {.one_way = true}, {.shape = next[-1]}};
  const sb_tilemap_def map = {3, 2, {{2, 2}}, (const uint16_t[]){0, 3, 2, 1, 1, 0}, kinds, 3};
  CHECK(sb_tilemap_create(&map, next++) == SB_OK);
  CHECK(sb_tilemap_set_flipped(next[-1], 1, 0, 3, SB_TILE_FLIP_DIAGONAL) == SB_OK);
  CHECK(sb_ellipse_create(2, 1, next++) == SB_OK);
#else
  CHECK(sb_sphere_create(1, next++) == SB_OK);
  CHECK(sb_cuboid_create(2, 3, 4, next++) == SB_OK);
#endif
  *next++ = create_chain();
  *next++ = create_hammer();
  return (uint32_t)(next - shapes);
}

/// Gives each body of a 2D world a move, which may be refused.
static void slide(sb_world *world) {
#if SB_DIM == 2
  sb_move_def def = sb_default_move_def();
  def.carry = true;
  for (uint32_t i = 0; i < 5; i++)
    sb_world_move_and_slide(world, sb_world_body(world, i), (sb_vec){{1, 2}}, &def, &(sb_move){0});
#else
  (void)world;
#endif
}

/// A row of bodies in contact, with every shape and flag, a removed body and a free index.
static saved save_valid_world(bool saves_removed_shapes) {
  sb_shape *shapes[MOST_SHAPES];
  uint32_t shape_count = create_shapes(shapes);
  sb_world *world = sb_world_create(&(sb_world_def){.meet = {3}});
  const uint32_t flags[] = {0, SB_FAST, 0, SB_ONE_WAY, 0, SB_STATIC, SB_SENSOR, 0, SB_FLIP_X};
  for (uint32_t i = 0; i < sizeof flags / sizeof *flags; i++) {
    sb_body_def def = {shapes[i % shape_count],
                       .position.x = i == 7 ? 99 : 1.5 * i,
                       .layer = i % 2,
                       .flags = flags[i],
                       .mass = i % 3,
                       .group = i == 4,
                       .facing.x = 1};
    CHECK(sb_world_add(world, &def, NULL) == SB_OK);
  }
  CHECK(sb_world_step(world, 1) == SB_OK);
  for (sb_event event; sb_world_next_event(world, &event);) continue;
  sb_world_remove(world, sb_world_body(world, 0));
  sb_world_remove(world, sb_world_body(world, 7));
  CHECK(sb_body_set_position(world, sb_world_body(world, 1), (sb_vec){.x = 12, .y = 1}) == SB_OK);
  slide(world);
  CHECK(sb_body_set_position(world, sb_world_body(world, 3), (sb_vec){.x = 4, .y = 1}) == SB_OK);
  saved valid = save(world, &(sb_save_def){"label", 5, NULL, saves_removed_shapes});
  sb_world_destroy(world);
  for (uint32_t i = 0; i < shape_count; i++) sb_shape_destroy(shapes[i]);
  return valid;
}

/// An edit is a place, a way and a value. Returns the new size.
static size_t apply_edit(uint8_t *bytes, size_t size, const uint8_t *edit) {
  static const double NUMBERS[] = {0,    -0.0,  1,      -1,   2,     0.5,   3,        255,
                                   4096, 1e-30, 5e-324, 1e30, -1e30, 1e308, INFINITY, NAN};
  size_t at = (edit[0] | (size_t)edit[1] << 8) % size;
  size_t run = edit[3] < size - at ? edit[3] : size - at;
  switch (edit[2] % 8) {
  case 0:
    memmove(bytes + at, bytes + at + run, size - at - run);
    return size - run;
  case 1:
    memmove(bytes + at + run, bytes + at, size - at);
    return size + run;
  case 2:
  case 3:
    memcpy(bytes + at, &NUMBERS[edit[3] % (sizeof NUMBERS / sizeof *NUMBERS)], sizeof *NUMBERS);
    return size;
  case 4:
    bytes[at] = edit[3];
    return size;
  default:
    bytes[at] ^= 1U << edit[3] % 8;
    return size;
  }
}

static void seal(uint8_t *bytes, uint32_t size) {
  if (size < SB_FORMAT_HEAD_BYTES + sizeof(uint32_t)) return;
  memcpy(bytes + LENGTH_AT, &size, sizeof size);
  uint32_t checksum = sb_crc32(bytes, size - sizeof checksum);
  memcpy(bytes + size - sizeof checksum, &checksum, sizeof checksum);
}

static void use(sb_world *world) {
  uint32_t count;
  CHECK(sb_world_raycast(world, (sb_vec){.x = -9, .y = 0}, (sb_vec){.x = 20, .y = 1}, true, NULL,
                         &count) == SB_OK);
  CHECK(sb_world_nearest(world, (sb_vec){.x = 5, .y = 1}, 3, INFINITY, NULL, &count) == SB_OK);
  slide(world);
  CHECK(sb_world_step(world, 2) == SB_OK);
  for (sb_event event; sb_world_next_event(world, &event);) continue;
  CHECK(sb_world_separate(world, SB_ALL_LAYERS, 1) == SB_OK);
  validate_world(world);
}

static void check_loaded(sb_world *world) {
  validate_world(world);
  sb_loaded twin = copy_of(world);
  void *snapshot = snapshot_of(world);
  use(world);
  sb_loaded used = copy_of(world);
  CHECK(sb_world_restore(world, snapshot, NULL) == SB_OK);
  check_same_state(world, twin.world);
  use(twin.world);
  check_same_state(used.world, twin.world);
  free(snapshot);
  free_loaded(&used);
  free_loaded(&twin);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static saved valid[2];
  saved *base = &valid[size % 2];
  if (!base->bytes) *base = save_valid_world(size % 2);
  CHECK(base->size + MOST_EDITS * UINT8_MAX + sizeof(double) <= ROOM);
  uint8_t edited[ROOM] = {0};
  memcpy(edited, base->bytes, base->size);
  size_t length = base->size;
  for (size_t i = 0; i < size / EDIT_BYTES && i < MOST_EDITS && length > 0; i++)
    length = apply_edit(edited, length, data + i * EDIT_BYTES);
  seal(edited, (uint32_t)length);

  // A block of just the right size, so that the sanitizer sees any read beyond it.
  uint8_t *bytes = malloc(length + (length == 0));
  CHECK(bytes);
  memcpy(bytes, edited, length);
  sb_loaded loaded;
  sb_status status = sb_world_from_bytes(bytes, length, &loaded);
  if (status == SB_OK) {
    const uint8_t *label = loaded.label;
    CHECK(label > bytes && label + loaded.label_size + sizeof(uint32_t) == bytes + length);
    check_loaded(loaded.world);
  } else {
    CHECK(status == SB_INVALID_DATA && size >= EDIT_BYTES && loaded.fault && !loaded.world);
  }
  free_loaded(&loaded);
  free(bytes);
  return 0;
}
