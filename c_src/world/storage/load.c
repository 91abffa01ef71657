// Reads a world from bytes. They may come from anywhere, so a right checksum proves nothing: every
// value is checked as an argument would be, and no count is trusted beyond the bytes that are left.
#include <stdlib.h>
#include <string.h>

#include "shape/compound.h"
#include "world/bodies.h"
#include "world/storage/format.h"

#if SB_DIM == 2
#include "shape/2d/tilemap/tilemap.h"
#endif

/// The square of the largest coordinate, for a shape that is scaled, and some more.
#define LARGEST_OFFSET 1e62
/// Two ids, two layers, its standing and its partner.
#define LEAST_PAIR_BYTES 12U

typedef struct reader {
  const uint8_t *next, *end;
  /// The first failure. After it, all reads give zeros.
  sb_status status;
  sb_loaded loaded;
  uint32_t version;
} reader;

/// Notes a failure, unless `is_fine`. Returns whether there has been none.
static bool require(reader *in, bool is_fine, sb_status failure) {
  if (!is_fine && in->status == SB_OK) in->status = failure;
  return in->status == SB_OK;
}

static bool expect(reader *in, bool is_valid) {
  return require(in, is_valid, SB_INVALID_DATA);
}

static bool has_left(reader *in, uint64_t size) {
  return expect(in, size <= (size_t)(in->end - in->next));
}

static void *take(reader *in, void *value, size_t size) {
  if (!has_left(in, size)) return value;
  memcpy(value, in->next, size);
  in->next += size;
  return value;
}

#define TAKE(in, type) (*(type *)take(in, &(type){0}, sizeof(type)))

/// A byte that must be below `limit`.
static uint8_t take_below(reader *in, uint32_t limit) {
  uint8_t value = TAKE(in, uint8_t);
  return expect(in, value < limit) ? value : 0;
}

/// The number of items that follow, each of which takes `least_bytes` or more.
static uint32_t take_count(reader *in, uint32_t most, size_t least_bytes) {
  uint32_t count = TAKE(in, uint32_t);
  return expect(in, count <= most) && has_left(in, (uint64_t)count * least_bytes) ? count : 0;
}

#if SB_DIM == 2

static void take_tiles(reader *in, sb_shape *shape) {
  const sb_tilemap *map = (const sb_tilemap *)shape;
  size_t count = (size_t)map->columns * map->rows;
  uint32_t width = sb_tile_bytes(map->kind_count);
  if (!has_left(in, count * width)) return;
  uint16_t *tiles = sb_tilemap_cells(map);
  for (size_t i = 0; i < count; i++, in->next += width)
    tiles[i] = (uint16_t)(in->next[0] | (width > 1 ? in->next[1] << 8 : 0));
  const uint8_t *flips = map->flips && in->version >= 4 ? in->next : NULL;
  if (flips && !has_left(in, count)) return;
  in->next += flips ? count : 0;
  expect(in, sb_tilemap_set_rows(shape, 0, map->rows, tiles, flips) == SB_OK);
}

#endif

/// Whether a shape is too large to be believed. Its constructor would report that as a lack of
/// memory, and a map's tiles must be there before any is taken for them.
static bool is_oversized(const reader *in, const sb_recipe *recipe) {
#if SB_DIM == 2
  if (recipe->kind == SB_SHAPE_TILEMAP)
    return recipe->numbers[0] * recipe->numbers[1] >
           sb_min((double)(in->end - in->next), SB_MAX_TILES);
#endif
  (void)in;
  return sb_is_oversized(recipe);
}

static void take_shape(reader *in) {
  uint8_t kind = TAKE(in, uint8_t);
  if (!expect(in, kind >= SB_SHAPE_CIRCLE)) return;
  sb_recipe recipe = {.kind = kind};
  recipe.count = take_count(in, UINT32_MAX, sizeof(double));
  double *numbers = calloc((size_t)recipe.count + 2, sizeof *numbers);
  if (require(in, numbers, SB_CAPACITY))
    recipe.numbers = take(in, numbers, recipe.count * sizeof *numbers);
  if (in->status == SB_OK) expect(in, !is_oversized(in, &recipe));
  sb_shape *shape = NULL;
  sb_status status = in->status == SB_OK ? sb_shape_create(&recipe, &shape) : in->status;
  free(numbers);
  if (!require(in, status == SB_OK, status == SB_CAPACITY ? status : SB_INVALID_DATA)) return;
  in->loaded.shapes[in->loaded.shape_count++] = shape;
#if SB_DIM == 2
  if (recipe.kind == SB_SHAPE_TILEMAP) take_tiles(in, shape);
#endif
}

static sb_vec take_vector(reader *in) {
  sb_vec vector = sb_canonical(TAKE(in, sb_vec));
  expect(in, sb_check_vector(&(sb_refusal){0}, "", vector));
  return vector;
}

static sb_pose take_pose(reader *in) {
  sb_pose pose = {.position = take_vector(in)};
  pose.orientation = TAKE(in, sb_orientation);
  expect(in, sb_check_orientation(&(sb_refusal){0}, &pose.orientation));
  return pose;
}

/// For what is worked out from positions and sizes, and so may be larger than any of them.
static sb_vec take_offset(reader *in) {
  sb_vec offset = sb_canonical(TAKE(in, sb_vec));
  SB_EACH_AXIS(axis) expect(in, __builtin_fabs(offset.at[axis]) <= LARGEST_OFFSET);
  return offset;
}

static double take_time(reader *in) {
  sb_history *history = &in->loaded.world->history;
  double time = TAKE(in, uint32_t);
  history->clock = sb_max(history->clock, time);
  return time;
}

static void take_path(reader *in, uint32_t body) {
  sb_world *world = in->loaded.world;
  sb_list *path = &world->history.paths[body];
  uint32_t count = take_count(in, SB_MAX_BENDS, sizeof(sb_vec));
  if (!expect(in, count > 0 && (world->bodies[body].flags & SB_FAST)) ||
      !require(in, sb_list_reserve(path, sizeof(sb_vec), count), SB_CAPACITY))
    return;
  while (path->count < count) ((sb_vec *)path->items)[path->count++] = take_offset(in);
  world->marks[body] |= SB_HAS_PATH;
}

/// Before version 4 a mover's centre was not saved, so it is taken not to have moved.
static sb_vec centre_now(reader *in, uint32_t body) {
  const sb_body_state *state = &in->loaded.world->bodies[body];
  if (!expect(in, state->shape->form != SB_FORM_TILEMAP)) return (sb_vec){0};
  return sb_placed_centre(&(sb_placed){
      state->shape, .rotation = sb_orientation_rotation(state->orientation), state->scale});
}

static void take_history(reader *in, uint32_t body, uint32_t fields) {
  sb_track *track = &in->loaded.world->history.tracks[body];
  if (fields & SB_SAVES_PATH) take_path(in, body);
  if (fields & SB_SAVES_SEEN) track->seen = track->before = take_pose(in);
  if (fields & SB_SAVES_SHIFT) {
    track->shifted_at = take_time(in);
    track->before = take_pose(in);
  }
  if (!(fields & SB_SAVES_SETTLING)) return;
  track->settled_at = take_time(in);
  track->is_mover = take_below(in, 2);
  in->loaded.world->history.has_movers |= track->is_mover;
  if (track->is_mover) track->left_at = take_vector(in);
  if (track->is_mover) track->centre = in->version < 4 ? centre_now(in, body) : take_offset(in);
  for (int i = 0; track->is_mover && i < SB_HOLDS; i++) {
    sb_hold *hold = &track->holds[i];
    hold->body = TAKE(in, uint32_t);
    if (hold->body == SB_NO_BODY) continue;
    hold->pose.position = take_offset(in);
    hold->pose.orientation = TAKE(in, sb_orientation);
    expect(in,
           hold->body != body && sb_check_orientation(&(sb_refusal){0}, &hold->pose.orientation));
    if (i == SB_FLOOR_HOLD) track->foot = take_offset(in);
  }
}

/// In version 1, a one-way body lifted a mover by its rise since its start, unless that mover was
/// passing through. So that rise is its shift, and such a mover has settled since.
static void migrate_history(sb_world *world, uint32_t body, sb_pose start, bool is_passing) {
  sb_track *track = &world->history.tracks[body];
  world->history.clock = 1;
  track->settled_at = is_passing;
  if (!(world->bodies[body].flags & SB_ONE_WAY) || sb_same_pose(&start, &track->seen)) return;
  track->before = start;
  track->shifted_at = 1;
}

/// Reads the rest of a present body.
static void take_past(reader *in, uint32_t body, uint32_t fields, bool is_passing) {
  sb_world *world = in->loaded.world;
  sb_body_state *state = &world->bodies[body];
  sb_pose start = fields & SB_SAVES_START ? take_pose(in) : sb_pose_of(world, body);
  world->starts[body] = start.position;
  state->start_orientation = start.orientation;
  bool needs_tracks = (fields & SB_SAVES_HISTORY) || is_passing ||
                      sb_may_lift(world->proxies[body].is_map, state->flags);
  if (SB_DIM != 2 || !(needs_tracks || world->history.tracks) ||
      !require(in, sb_reserve_tracks(world, world->capacity), SB_CAPACITY))
    return;
  sb_forget_shift(world, body);
  take_history(in, body, fields);
  if (in->version == 1) migrate_history(world, body, start, is_passing);
}

static void take_body(reader *in, uint32_t body) {
  // This stands in for the shape that a removed body may lack, while the rest of it is checked.
  static const sb_shape ANY_SHAPE = {0};
  sb_world *world = in->loaded.world;
  sb_body_state state = {.presence = take_below(in, SB_REMOVED + 1)};
  if (state.presence == SB_FREE) return;
  bool is_present = state.presence == SB_PRESENT;
  sb_body_def def = {.layer = TAKE(in, uint8_t)};
  def.flags = take_below(in, in->version < 3   ? SB_DISABLED
                             : in->version < 4 ? SB_FLIP_X
                                               : UINT8_MAX + 1);
  // The fields that a body may have are all those below some bit.
  uint32_t limit = !is_present ? SB_SAVES_START : SB_DIM == 3 ? SB_SAVES_PATH : UINT8_MAX + 1;
  uint32_t fields = take_below(in, in->version == 1 ? 2 : limit);
  bool is_passing = in->version == 1 && fields;
  if (in->version == 1) fields = def.flags & (SB_FAST | SB_ONE_WAY) ? SB_SAVES_START : 0;
  uint32_t shape = TAKE(in, uint32_t);
  bool has_shape = shape < in->loaded.shape_count;
  expect(in, has_shape || (!is_present && shape == SB_FORMAT_NO_SHAPE));
  def.shape = has_shape ? in->loaded.shapes[shape] : &ANY_SHAPE;
  def.position = TAKE(in, sb_vec);
  def.orientation = TAKE(in, sb_orientation);
  def.scale = TAKE(in, double);
  def.mass = fields & SB_SAVES_MASS ? TAKE(in, double) : 1;
  if (fields & SB_SAVES_GROUP) def.group = TAKE(in, int32_t);
  if (fields & SB_SAVES_FACING) def.facing = TAKE(in, sb_vec);
  // A definition would take 0 for 1.
  if (!expect(in, def.scale != 0 && def.mass != 0 && sb_check_def(&world->refusal, &def))) return;
  sb_set_def(&state, &def);
  if (!has_shape) state.shape = NULL;
  state.generation = ++world->generation;
  if (!require(in, sb_reserve_in(world, sb_index_of(&state), 1), SB_CAPACITY)) return;
  sb_write_body(world, body, def.position, &state);
  if (is_present) take_past(in, body, fields, is_passing);
}

/// Version 1 did not say, and a body had one contact with a map, whichever kind of tile that was
/// on.
static sb_partner migrate_partner(const sb_world *world, const sb_pair *pair) {
  const sb_body_state *both[] = {&world->bodies[pair->a], &world->bodies[pair->b]};
#if SB_DIM == 2
  for (int i = 0; i < 2; i++) {
    const sb_shape *shape = both[i]->shape;
    if (!shape || shape->form != SB_FORM_TILEMAP) continue;
    const sb_tilemap *map = sb_tilemap_of(shape);
    if ((uint32_t)pair->contact.tile < map->columns * map->rows &&
        sb_tile_is_one_way(shape, pair->contact.tile))
      return SB_ONE_WAY_OF_MAP;
  }
#endif
  return (both[0]->flags | both[1]->flags) & SB_ONE_WAY ? SB_ONE_WAY_BODY : SB_SOLID_PARTNER;
}

/// Whether a pair comes after all those so far.
static bool is_in_order(const sb_world *world, const sb_pair *pair) {
  if (world->pairs.count == 0) return true;
  const sb_pair *last = sb_pair_at(world, world->pairs.count - 1);
  return sb_pair_key(last->a, last->b, last->partner == SB_ONE_WAY_OF_MAP) <
         sb_pair_key(pair->a, pair->b, pair->partner == SB_ONE_WAY_OF_MAP);
}

static bool is_contact(const sb_contact *contact) {
  double sum = contact->depth;
  SB_EACH_AXIS(axis) sum += contact->point.at[axis];
  return __builtin_isfinite(sum) &&
         __builtin_fabs(sb_dot(contact->normal, contact->normal) - 1) < SB_UNIT_TOLERANCE &&
         contact->tile >= SB_NO_TILE;
}

static void take_contact(reader *in, sb_pair *pair) {
  pair->t = TAKE(in, double);
  pair->contact.normal = TAKE(in, sb_vec);
  pair->contact.point = TAKE(in, sb_vec);
  pair->contact.depth = TAKE(in, double);
  pair->contact.tile = TAKE(in, int32_t);
  if (in->version >= 4) {
    pair->contact.part_a = TAKE(in, uint16_t);
    pair->contact.part_b = TAKE(in, uint16_t);
  }
  expect(in, pair->t >= 0 && pair->t <= 1 && is_contact(&pair->contact));
}

static void take_pair(reader *in) {
  sb_world *world = in->loaded.world;
  sb_pair pair = {.a = TAKE(in, uint32_t), .t = 1};
  pair.b = TAKE(in, uint32_t);
  pair.layer_a = take_below(in, SB_MAX_LAYERS);
  pair.layer_b = take_below(in, SB_MAX_LAYERS);
  uint8_t standing = take_below(in, in->version < 3 ? SB_SAVED_OVER : 2 * SB_SAVED_OVER);
  pair.state = standing & SB_SAVED_ENTERED ? SB_PAIR_ENTERED : SB_PAIR_ENDED;
  if (!(standing & SB_SAVED_OVER)) take_contact(in, &pair);
  if (!expect(in, pair.a < pair.b && pair.b < world->end) ||
      !expect(in, !sb_id_set_has(&world->free, pair.a) && !sb_id_set_has(&world->free, pair.b)))
    return;
  pair.partner =
      in->version == 1 ? migrate_partner(world, &pair) : take_below(in, SB_ONE_WAY_OF_MAP + 1);
  bool is_over = (standing & SB_SAVED_OVER) || world->proxies[pair.a].index == SB_NO_INDEX ||
                 world->proxies[pair.b].index == SB_NO_INDEX;
  pair.onset = is_over ? SB_CANCELLED : SB_LASTING;
  world->has_cancelled_pairs |= is_over;
  if (expect(in, is_in_order(world, &pair))) *sb_pair_at(world, world->pairs.count++) = pair;
}

static void take_world(reader *in) {
  sb_world_def def = {.margin = TAKE(in, double)};
  take(in, def.meet, sizeof def.meet);
  if (!expect(in, __builtin_fabs(def.margin) <= SB_MAX_COORDINATE)) return;
  sb_world *world = in->loaded.world = sb_world_create(&def);
  uint32_t count = take_count(in, SB_MAX_BODIES, sizeof(double));
  in->loaded.shapes = (sb_shape **)calloc((size_t)count + 1, sizeof(sb_shape *));
  if (!require(in, world && in->loaded.shapes, SB_CAPACITY)) return;
  // The world has made its own copy symmetric.
  expect(in, memcmp(world->def.meet, def.meet, sizeof def.meet) == 0);
  for (uint32_t i = 0; i < count && in->status == SB_OK; i++) take_shape(in);

  count = take_count(in, SB_MAX_BODIES, 1);
  require(in, sb_reserve_bodies(world, count), SB_CAPACITY);
  for (uint32_t body = 0; body < count && in->status == SB_OK; body++) take_body(in, body);
  sb_history *history = &world->history;
  for (uint32_t layer = 0; layer < SB_MAX_LAYERS; layer++)
    history->last_shifts[layer] = history->clock;

  count = take_count(in, SB_MAX_CONTACTS, LEAST_PAIR_BYTES);
  require(in, sb_list_reserve(&world->pairs, sizeof(sb_pair), count), SB_CAPACITY);
  for (uint32_t i = 0; i < count && in->status == SB_OK; i++) take_pair(in);

  in->loaded.label_size = take_count(in, UINT32_MAX, 1);
  in->loaded.label = in->next;
  expect(in, in->next + in->loaded.label_size == in->end);
}

/// Reads the head and checks the checksum. Returns what is wrong, or NULL.
static const char *open_bytes(reader *in, const uint8_t *bytes, size_t size) {
  uint32_t magic = TAKE(in, uint32_t);
  if (in->status == SB_OK && magic != SB_FORMAT_MAGIC) return "are not those of a saved world";
  uint32_t version = in->version = TAKE(in, uint16_t);
  uint16_t dim = TAKE(in, uint16_t);
  uint32_t length = TAKE(in, uint32_t);
  if (version > SB_FORMAT_VERSION) return "are of a later version of sweepbox";
  if (!has_left(in, sizeof(uint32_t)) || size < length) return "are cut short";
  if (size > length) return "go on past the end of the world";
  uint32_t checksum;
  in->end -= sizeof checksum;
  memcpy(&checksum, in->end, sizeof checksum);
  if (checksum != sb_crc32(bytes, size - sizeof checksum) || version == 0) return "are damaged";
  if (dim == SB_DIM) return NULL;
  return dim == 2 ? "are of a 2D world" : dim == 3 ? "are of a 3D world" : "are damaged";
}

sb_status sb_world_from_bytes(const void *bytes, size_t size, sb_loaded *loaded) {
  reader in = {bytes, (const uint8_t *)bytes + size, SB_OK, {0}, 0};
  const char *fault = open_bytes(&in, bytes, size);
  if (expect(&in, !fault)) take_world(&in);
  if (in.status != SB_OK) {
    sb_world_destroy(in.loaded.world);
    for (uint32_t i = 0; i < in.loaded.shape_count; i++) sb_shape_destroy(in.loaded.shapes[i]);
    free((void *)in.loaded.shapes);
    in.loaded = (sb_loaded){.fault = fault ? fault : "hold a value that no world can have"};
  }
  *loaded = in.loaded;
  return in.status;
}
