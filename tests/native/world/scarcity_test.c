// Plays one game again and again, and each time memory runs out at a later allocation. The call
// that meets it must succeed all the same, or fail and lose nothing, so that every play ends alike.
#include "compounds.h"
#include "saved.h"
#include "sweepbox.h"
#include "validate.h"

enum { BODIES = 70, CALLS = 3 * BODIES, CHECKPOINT = BODIES + 40, ROLLBACK = CALLS - 20 };

/// While `is_rationed`, this many more allocations succeed.
static uint32_t ration;
static uint32_t allocations;
static bool is_rationed, has_run_out;

static bool may_allocate(void) {
  allocations++;
  if (!is_rationed) return true;
  has_run_out = ration == 0;
  ration -= !has_run_out;
  return !has_run_out;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap needs these names.
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size) {
  return may_allocate() ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size) {
  return may_allocate() ? __real_calloc(count, size) : NULL;
}

void *__wrap_realloc(void *block, size_t size) {
  return may_allocate() ? __real_realloc(block, size) : NULL;
}
// NOLINTEND(bugprone-reserved-identifier)

typedef struct game {
  sb_world *world;
  sb_shape *const *shapes;
  void *checkpoint;
  /// The sum of all the counts that it has been told, and of its checksum before the rollback.
  uint32_t tally;
  /// How many each call made.
  uint32_t allocations[CALLS];
} game;

/// Overlapping, in rows. All that is not set must mean its default.
static sb_status add(game *play, uint32_t n) {
  uint32_t row = n / 10;
  sb_body_def def = {play->shapes[n % 2], {.x = n % 10 * 1.5, .y = row * 1.5}, .layer = n % 2};
  def.flags = n % 7 == 3 ? SB_STATIC : n % 5 == 0 ? SB_FAST : 0;
  return sb_world_add(play->world, &def, NULL);
}

static sb_status change_kind(game *play, sb_body_id id, uint32_t n) {
  sb_body_def def;
  CHECK(sb_body_get(play->world, id, &def) == SB_OK && def.mass == 1);
  def.layer = n % 5;
  def.flags |= SB_DIM == 2 && n % 3 == 0 ? SB_ONE_WAY : 0;
  return sb_body_set(play->world, id, &def);
}

static sb_status step(game *play) {
  sb_status status = sb_world_step(play->world, 1);
  uint32_t touches = 0;
  for (sb_event event; sb_world_next_event(play->world, &event);) touches += event.type != SB_EXIT;
  play->tally += touches;
  // Until it is told otherwise, a world reports every event.
  sb_body_contact contact;
  for (uint32_t cursor = 0; sb_world_next_contact(play->world, &cursor, &contact);) touches--;
  CHECK(status != SB_OK || touches == 0);
  return status;
}

static sb_status reload(const game *play) {
  saved own;
  sb_status status = sb_world_to_bytes(play->world, NULL, &own.bytes, &own.size);
  if (status != SB_OK) return status;
  sb_loaded copy;
  status = sb_world_from_bytes(own.bytes, own.size, &copy);
  free(own.bytes);
  if (status == SB_OK) free_loaded(&copy);
  return status;
}

static sb_status move(game *play, sb_body_id id, uint32_t *count) {
  sb_vec motion = {.x = 3, .y = 2};
#if SB_DIM == 2
  sb_move made = {0};
  sb_status status = sb_world_move_and_slide(play->world, id, motion, NULL, &made);
  *count = made.hit_count;
  return status;
#else
  return sb_world_cast_body(play->world, id, motion, NULL, count);
#endif
}

static bool separates(uint32_t call) {
  return call >= BODIES && call % 30 == 5;
}

static sb_status make_call(game *play, uint32_t call) {
  sb_world *world = play->world;
  if (call < BODIES) return add(play, call);
  if (separates(call)) return sb_world_separate(world, SB_ALL_LAYERS, 2);
  if (call == ROLLBACK) return sb_world_restore(world, play->checkpoint, NULL);
  if (call == CALLS - 1) return reload(play);
  if (call % 30 == 0) return step(play);
  sb_body_id id = sb_world_body(world, call * 11 % BODIES);
  sb_vec far = {.x = 15, .y = 14};
  uint32_t count = 0;
  sb_status status = call % 4 == 0   ? sb_world_raycast(world, (sb_vec){0}, far, true, NULL, &count)
                     : call % 4 == 1 ? sb_world_nearest(world, far, call, SB_INFINITY, NULL, &count)
                     : call % 4 == 2 ? change_kind(play, id, call)
                                     : move(play, id, &count);
  if (status == SB_OK) play->tally += count;
  return status;
}

/// Makes a call on the ration, and again with plenty if it fails.
static void make_rationed_call(game *play, uint32_t call) {
  sb_loaded before = copy_of(play->world);
  void *snapshot = snapshot_of(play->world);
  is_rationed = true;
  sb_status status = make_call(play, call);
  is_rationed = false;
  validate_world(play->world);
  if (status != SB_OK) {
    CHECK(status == SB_CAPACITY && has_run_out);
    // This one keeps the passes that it has made.
    if (separates(call)) CHECK(sb_world_restore(play->world, snapshot, NULL) == SB_OK);
    check_same_state(play->world, before.world);
    CHECK(make_call(play, call) == SB_OK);
  }
  free(snapshot);
  free_loaded(&before);
}

static uint32_t checksum_of(const sb_world *world) {
  saved own = save(world, NULL);
  uint32_t checksum;
  memcpy(&checksum, own.bytes + own.size - sizeof checksum, sizeof checksum);
  free(own.bytes);
  return checksum;
}

/// Only one call is rationed, as checking it is slow.
static game play_through(sb_shape *const *shapes, uint32_t rationed) {
  game play = {.world = sb_world_create(NULL), .shapes = shapes};
  has_run_out = false;
  for (uint32_t call = 0; call < CALLS; call++) {
    if (call == CHECKPOINT) play.checkpoint = snapshot_of(play.world);
    if (call == ROLLBACK) play.tally += checksum_of(play.world);
    // A move ticks the clock even if it fails. With a tick just before, that shows nothing.
    if (call >= BODIES)
      CHECK(sb_body_teleport(play.world, sb_world_body(play.world, 0), (sb_vec){0}) == SB_OK);
    if (call == rationed) {
      make_rationed_call(&play, call);
      continue;
    }
    uint32_t before = allocations;
    CHECK(make_call(&play, call) == SB_OK);
    play.allocations[call] = allocations - before;
  }
  free(play.checkpoint);
  return play;
}

/// Makes a shape from its recipe with ever more memory. Until it has enough, it must leak none.
static void make_scarcely(sb_shape *model) {
  sb_recipe recipe = sb_shape_recipe(model);
  sb_shape *made = NULL;
  for (uint32_t allowed = 0; !made; allowed++) {
    ration = allowed;
    has_run_out = false;
    is_rationed = true;
    sb_status status = sb_shape_create(&recipe, &made);
    is_rationed = false;
    CHECK(status == (has_run_out ? SB_CAPACITY : SB_OK) && !made == has_run_out);
  }
  CHECK(sb_shape_bytes(made) == sb_shape_bytes(model));
  sb_shape_destroy(made);
  sb_shape_destroy(model);
}

static void make_shapes_scarcely(void) {
  sb_shape *hammer = create_hammer();
#if SB_DIM == 2
  sb_shape *map;
  sb_tilemap_def def = {1, 1, {{3, 2}}, .kinds = &(sb_tile_kind){.shape = hammer}, 1};
  CHECK(sb_tilemap_create(&def, &map) == SB_OK);
  make_scarcely(map);
#endif
  make_scarcely(hammer);
  make_scarcely(create_chain());
}

int main(void) {
  make_shapes_scarcely();
  static const double SIZES[] = {1, 2, 2, 2};
  sb_shape *shapes[2];
  sb_recipe ball = {.kind = SB_DIM == 2 ? SB_SHAPE_CIRCLE : SB_SHAPE_SPHERE};
  sb_recipe block = {.kind = SB_DIM == 2 ? SB_SHAPE_BOX : SB_SHAPE_CUBOID};
  ball.numbers = SIZES;
  ball.count = 1;
  block.numbers = SIZES + 1;
  block.count = SB_DIM;
  CHECK(sb_shape_create(&ball, &shapes[0]) == SB_OK);
  CHECK(sb_shape_create(&block, &shapes[1]) == SB_OK);
  game plenty = play_through(shapes, CALLS);

  uint32_t plays = 0;
  for (uint32_t call = 0; call < CALLS; call++) {
    for (uint32_t allowed = 0; allowed < plenty.allocations[call]; allowed++, plays++) {
      ration = allowed;
      game scarce = play_through(shapes, call);
      CHECK(has_run_out && scarce.tally == plenty.tally);
      check_same_state(scarce.world, plenty.world);
      sb_world_destroy(scarce.world);
    }
  }
  CHECK(plays > 50);
  sb_world_destroy(plenty.world);
  for (int i = 0; i < 2; i++) sb_shape_destroy(shapes[i]);
}
