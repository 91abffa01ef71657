// Twin worlds get the same calls. One of them is also queried, rolled back and passed through
// bytes, and must go on giving the same events and having the same state as the other.
#include "compounds.h"
#include "saved.h"
#include "sweepbox.h"
#include "validate.h"

enum { INDICES = 64, MOST_BODIES = 80, SHAPES = 6, LAYERS = 3, CALLS = 24 };

typedef struct input {
  const uint8_t *next, *end;
  uint32_t noise;
  double offset;
  sb_shape *const *shapes;
} input;

/// Past its end the input goes on as noise, so that even a short one makes a crowded world.
static uint32_t take(input *in, uint32_t choices) {
  uint32_t value = in->next < in->end ? *in->next++ : in->noise >> 24;
  in->noise = (in->noise + value) * 1664525U + 1013904223U;
  return value % choices;
}

/// On a coarse grid, so that ties are common.
static sb_vec take_point(input *in) {
  sb_vec point;
  SB_EACH_AXIS(axis) point.at[axis] = in->offset + take(in, 32) * 0.5;
  return point;
}

/// FNV-1a, a word at a time.
static void note(uint64_t *hash, const uint32_t *words, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) *hash = (*hash ^ words[i]) * 0x100000001b3U;
}

static void move_all(input *in, sb_world *world) {
  uint32_t indices[MOST_BODIES];
  double axes[SB_DIM][MOST_BODIES];
  sb_body_columns columns = {.indices = indices};
  SB_EACH_AXIS(axis) columns.position[axis] = axes[axis];
  for (uint32_t index = 0; index < MOST_BODIES; index++)
    if (sb_world_body(world, index).generation > 0) indices[columns.count++] = index;
  uint32_t culprit;
  CHECK(sb_world_get_positions(world, &columns, &culprit) == SB_OK);
  for (uint32_t i = 0; i < columns.count; i++) axes[take(in, SB_DIM)][i] += take(in, 5) - 2.0;
  CHECK(sb_world_set_positions(world, &columns, &culprit) == SB_OK);
}

static void change(input *in, sb_world *world) {
  sb_body_id id = sb_world_body(world, take(in, INDICES));
  sb_body_def def = {.position = take_point(in)};
  def.shape = in->shapes[take(in, SHAPES)];
  def.layer = take(in, LAYERS);
  def.flags = take(in, 16) | (take(in, 8) == 7) * SB_DISABLED | take(in, 1 << SB_DIM) * SB_FLIP_X;
  def.mass = take(in, 3);
  def.group = take(in, 4) == 3;
  def.facing.x = take(in, 2);
  switch (take(in, 8)) {
  case 6:
    sb_body_set_enabled(world, id, take(in, 2));
    break;
  case 7:
    move_all(in, world);
    break;
  case 0:
    sb_world_remove(world, id);
    break;
  case 1:
    sb_body_set(world, id, &def);
    break;
  case 2:
    sb_body_set_position(world, id, def.position);
    break;
  case 3:
    sb_body_teleport(world, id, def.position);
    break;
  default:
    // Perhaps a row of them, as trees are built only for many.
    for (uint32_t left = 1 + 19 * take(in, 2); left > 0; left--, def.position.x += 2)
      if (sb_world_body_count(world) < MOST_BODIES) CHECK(sb_world_add(world, &def, NULL) == SB_OK);
  }
}

static void step(input *in, sb_world *world, uint64_t *hash) {
  CHECK(sb_world_step(world, 1) == SB_OK);
  CHECK(sb_world_to_bytes(world, NULL, &(uint8_t *){0}, &(size_t){0}) == SB_BUSY);
  uint32_t until_change = take(in, 64);
  for (sb_event event; sb_world_next_event(world, &event);) {
    const uint32_t facts[] = {event.type, event.pair.a.index, event.pair.b.index};
    note(hash, facts, sizeof facts / sizeof *facts);
    if (until_change-- == 0) change(in, world);
  }
}

static void query(input *in, sb_world *world, uint64_t *hash) {
  sb_vec from = take_point(in);
  sb_vec to = take_point(in);
  uint32_t count;
  CHECK(sb_world_nearest(world, from, 2, 99, NULL, &count) == SB_OK);
  note(hash, sb_world_results(world)->indices, count);
  CHECK(sb_world_raycast(world, from, to, false, NULL, &count) == SB_OK);
  note(hash, sb_world_results(world)->indices, count);
}

#if SB_DIM == 2
/// One of a few bodies makes a move, after some others have shifted.
static void slide(input *in, sb_world *world, uint64_t *hash) {
  sb_body_def def;
  for (uint32_t left = take(in, 8); left > 0; left--) {
    sb_body_id id = sb_world_body(world, take(in, INDICES));
    if (sb_body_get(world, id, &def) != SB_OK) continue;
    def.position.at[take(in, 2)] += take(in, 5) - 2.0;
    CHECK(sb_body_set_position(world, id, def.position) == SB_OK);
  }
  sb_move_def options = sb_default_move_def();
  options.carry = take(in, 2);
  sb_vec motion = {.x = take(in, 5) - 2.0, .y = 1};
  sb_move move;
  if (sb_world_move_and_slide(world, sb_world_body(world, take(in, 4)), motion, &options, &move) ==
      SB_OK)
    note(hash, (uint32_t[]){move.hit_count, move.is_crushed}, 2);
}
#endif

/// Makes one call, and returns a hash of what it reported.
static uint64_t play(input *in, sb_world *world) {
  uint64_t hash = 1;
  switch (take(in, 8)) {
#if SB_DIM == 2
  case 6:
  case 7:
    slide(in, world, &hash);
    break;
#endif
  case 0:
    step(in, world, &hash);
    break;
  case 1:
    CHECK(sb_world_separate(world, take(in, 1 << LAYERS), 3) == SB_OK);
    break;
  case 2:
    query(in, world, &hash);
    break;
  default:
    change(in, world);
  }
  return hash;
}

/// Plays a few calls, and then goes back and forth between the states before and after them.
static void take_detour(input *in, sb_world *world) {
  void *before = snapshot_of(world);
  for (uint32_t left = 1 + take(in, 4); left > 0; left--) play(in, world);
  void *after = snapshot_of(world);
  sb_loaded ahead = copy_of(world);
  CHECK(sb_world_restore(world, before, NULL) == SB_OK);
  if (take(in, 2)) {
    CHECK(sb_world_restore(world, after, NULL) == SB_OK);
    validate_world(world);
    check_same_state(world, ahead.world);
    CHECK(sb_world_restore(world, before, NULL) == SB_OK);
  }
  CHECK(sb_world_restore(ahead.world, before, NULL) == SB_INVALID_ARGUMENT);
  free_loaded(&ahead);
  free(before);
  free(after);
}

static void disturb(input *in, sb_loaded *twin) {
  uint32_t way = take(in, 6);
  if (way == 0) {
    sb_loaded copy = copy_of(twin->world);
    free_loaded(twin);
    *twin = copy;
  } else if (way == 1) {
    take_detour(in, twin->world);
  } else if (way == 2) {
    sb_vec point = take_point(in);
    for (uint32_t i = 0, count; i < 60; i++)
      CHECK(sb_world_query_point(twin->world, point, NULL, &count) == SB_OK);
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  sb_shape *shapes[SHAPES];
  shapes[SHAPES - 2] = create_hammer();
  shapes[SHAPES - 1] = create_chain();
  for (int i = 0; i < SHAPES - 2; i += 2) {
#if SB_DIM == 2
    CHECK(sb_circle_create(1 + i * 0.5, &shapes[i]) == SB_OK);
    CHECK(sb_box_create(2, 1 + i, &shapes[i + 1]) == SB_OK);
#else
    CHECK(sb_sphere_create(1 + i * 0.5, &shapes[i]) == SB_OK);
    CHECK(sb_cuboid_create(2, 1 + i, 4, &shapes[i + 1]) == SB_OK);
#endif
  }
  input in = {data, data + size, .shapes = shapes};
  in.offset = (const double[]){0, -8, 1e7, 1e12}[take(&in, 4)];
  sb_world_def def = {.margin = (const double[]){0, 0, 0.5, -0.5}[take(&in, 4)]};
  for (int layer = 0; layer < LAYERS; layer++) def.meet[layer] = take(&in, 1 << LAYERS);
  sb_world *straight = sb_world_create(&def);
  sb_loaded twin = {.world = sb_world_create(&def)};

  for (size_t calls = 0; calls < CALLS && calls < size; calls++) {
    input again = in;
    CHECK(play(&again, straight) == play(&in, twin.world));
    disturb(&in, &twin);
    validate_world(twin.world);
  }
  check_same_state(straight, twin.world);

  free_loaded(&twin);
  sb_world_destroy(straight);
  for (int i = 0; i < SHAPES; i++) sb_shape_destroy(shapes[i]);
  return 0;
}
