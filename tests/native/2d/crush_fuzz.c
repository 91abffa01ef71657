// Bodies in a closed level, pressed by machines that move and turn, by their own turns and flips,
// and by each other. Neither a move nor a separation takes the centre of one into a wall, or out of
// the level.
#include "2d/level.h"
#include "sweepbox/mover.h"

enum { MACHINES = 3, BODIES = 4, ALL = MACHINES + BODIES };
enum { LEVEL_LAYER, MACHINE_LAYER, BODY_LAYER };

typedef struct scene {
  level tiles;
  sb_world *world;
  sb_shape *shapes[ALL];
  sb_body_id ids[ALL];
  /// A thin wall cuts the level in two, at this x of the map's own.
  double wall_x;
  /// Where each body's last move left its centre, once it has made one.
  sb_vec left_at[ALL];
  bool has_moved, was_separated;
} scene;

/// The body's centre, in the map's own coordinates.
static sb_vec centre_of(const scene *at, sb_body_id id) {
  sb_body_def def;
  sb_placed placed;
  CHECK(sb_body_get(at->world, id, &def) == SB_OK && sb_place(&def, &placed, NULL) == SB_OK);
  sb_vec centre = sb_add(placed.position, sb_placed_centre(&placed));
  return sb_unrotate(at->tiles.placed.rotation, sb_sub(centre, at->tiles.placed.position));
}

/// How far a point is outside the solid tiles and the thin wall; negative inside.
static double clearance(const scene *at, sb_vec local) {
  sb_placed point = sb_placed_point(point_in(&at->tiles, local));
  double least = __builtin_fabs(local.x - at->wall_x);
  for (uint32_t cell = 0; cell < SIDE * SIDE; cell++) {
    sb_placed tile = lone_tile(&at->tiles, cell);
    sb_contact contact;
    if (tile.shape && tile_at(&at->tiles, cell) != ONE_WAY &&
        sb_find_contact(&point, &tile, 1, &contact))
      least = sb_min(least, -contact.depth);
  }
  return least;
}

static bool is_within(sb_vec local) {
  return sb_max_norm(sb_sub(local, sb_xy(SIDE * TILE / 2, SIDE * TILE / 2))) < SIDE * TILE / 2;
}

static bool is_kept(const scene *at, sb_vec before, sb_vec after) {
  double blur = 4 * at->tiles.blur;
  if (!is_within(before) || clearance(at, before) <= blur) return true;
  return clearance(at, after) >= -blur && is_within(after) &&
         (before.x < at->wall_x ? at->wall_x - after.x : after.x - at->wall_x) >= -blur;
}

static void shift(input *in, const scene *at, sb_body_id id, double most) {
  sb_body_def def;
  CHECK(sb_body_get(at->world, id, &def) == SB_OK);
  def.position = sb_add(def.position, draw_vec(in, most));
  if (draw(in, 4) == 3) def.orientation += draw_number(in, 0.5);
  if (draw(in, 8) == 7) def.flags ^= SB_FLIP_X;
  CHECK(sb_body_set(at->world, id, &def) == SB_OK);
}

static void separate(const scene *at) {
  sb_vec before[ALL];
  for (uint32_t i = MACHINES; i < ALL; i++) before[i] = centre_of(at, at->ids[i]);
  CHECK(sb_world_separate(at->world, 1U << BODY_LAYER, 2) == SB_OK);
  for (uint32_t i = MACHINES; i < ALL; i++)
    CHECK(is_kept(at, before[i], centre_of(at, at->ids[i])));
}

/// A move keeps a body on the side that it was on before it turned or flipped. Once it has been
/// separated, it may keep either that side or the one that it is on now.
static void move(input *in, scene *at, uint32_t i) {
  sb_vec now = centre_of(at, at->ids[i]);
  sb_move_def def = sb_default_move_def();
  def.carry = draw(in, 2);
  def.step_height = 4 * draw(in, 2);
  sb_move made;
  CHECK(sb_world_move_and_slide(at->world, at->ids[i], draw_vec(in, TILE / 2), &def, &made) ==
        SB_OK);
  sb_vec after = centre_of(at, at->ids[i]);
  CHECK((at->has_moved && is_kept(at, at->left_at[i], after)) ||
        ((!at->has_moved || at->was_separated) && is_kept(at, now, after)));
  at->left_at[i] = after;
}

static void play(input *in, scene *at) {
  for (uint32_t i = 0; i < ALL; i++) shift(in, at, at->ids[i], i < MACHINES ? TILE / 2 : 0);
  bool separates = draw(in, 4) == 3;
  if (separates) separate(at);
  for (uint32_t i = MACHINES; !separates && i < ALL; i++) move(in, at, i);
  at->has_moved |= !separates;
  at->was_separated = separates;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  input in = {data, size};
  scene at = {.tiles = draw_level(&in), .world = sb_world_create(NULL)};
  at.wall_x = SIDE * TILE / 2 + draw_number(&in, TILE);
  sb_shape *wall;
  CHECK(sb_segment_create(sb_xy(at.wall_x, 0), sb_xy(at.wall_x, SIDE * TILE), &wall) == SB_OK);
  sb_body_def def = {at.tiles.map, at.tiles.placed.position, at.tiles.angle, .flags = SB_STATIC};
  CHECK(sb_world_add(at.world, &def, NULL) == SB_OK);
  def.shape = wall;
  CHECK(sb_world_add(at.world, &def, NULL) == SB_OK);
  for (uint32_t i = 0; i < ALL; i++) {
    bool is_machine = i < MACHINES;
    at.shapes[i] = draw_shape(&in);
    sb_vec place = sb_add(draw_vec(&in, 1.5 * TILE), sb_xy(at.wall_x, SIDE * TILE / 2));
    def = (sb_body_def){
        at.shapes[i], draw(&in, 4) == 3 ? draw_place(&in, &at.tiles) : point_in(&at.tiles, place),
        .scale = is_machine ? 2 : 1, .layer = is_machine ? MACHINE_LAYER : BODY_LAYER,
        .flags = is_machine && draw(&in, 4) == 3 ? SB_ONE_WAY : 0};
    CHECK(sb_world_add(at.world, &def, &at.ids[i]) == SB_OK);
  }
  for (int round = 0; round < 16 && in.left; round++) play(&in, &at);
  sb_world_destroy(at.world);
  sb_shape_destroy(wall);
  for (uint32_t i = 0; i < ALL; i++) sb_shape_destroy(at.shapes[i]);
  free_level(&at.tiles);
  return 0;
}
