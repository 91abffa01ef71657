// Any shape walks a closed level of tiles and bodies. It never ends inside anything unless it is
// crushed, and once it is free it never leaves the level, goes farther than it was asked to, or
// stirs when left alone.
#include "2d/level.h"
#include "collide/source.h"
#include "sweepbox/mover.h"

#define MOST_PROPS 6U

typedef struct scene {
  level tiles;
  sb_world *world;
  sb_shape *props[MOST_PROPS];
  /// Those of the props that are not one-way.
  sb_placed solids[MOST_PROPS];
  uint32_t solid_count;
} scene;

static sb_body_id add(sb_world *world, sb_body_def def) {
  sb_body_id id;
  CHECK(sb_world_add(world, &def, &id) == SB_OK);
  return id;
}

static sb_placed placed_of(const sb_world *world, sb_body_id id) {
  sb_body_def def;
  CHECK(sb_body_get(world, id, &def) == SB_OK);
  return (sb_placed){def.shape, def.position, sb_rotation_from_angle(def.orientation), 1};
}

static sb_body_id draw_body(input *in, scene *at, const sb_shape *shape, uint32_t flags) {
  sb_vec position = draw_place(in, &at->tiles);
  double angle = draw(in, 4) == 3 ? draw_number(in, 3) : 0;
  return add(at->world, (sb_body_def){shape, position, angle, .flags = flags});
}

static bool is_inside(const scene *at, const sb_placed *body) {
  sb_contact contact;
  for (uint32_t i = 0; i < SIDE * SIDE + at->solid_count; i++) {
    if (i < SIDE * SIDE && tile_at(&at->tiles, i) == ONE_WAY) continue;
    sb_placed solid = i < SIDE * SIDE ? lone_tile(&at->tiles, i) : at->solids[i - SIDE * SIDE];
    if (!solid.shape || sb_max_norm(sb_sub(solid.position, body->position)) > 2.5 * TILE) continue;
    if (sb_find_contact(body, &solid, -at->tiles.blur, &contact)) return true;
  }
  return false;
}

static bool is_within_border(const level *in, const sb_placed *body) {
  sb_vec point =
      sb_add(body->position, sb_rotate(body->rotation, sb_shape_vertices(body->shape)[0]));
  sb_vec local = sb_unrotate(in->placed.rotation, sb_sub(point, in->placed.position));
  return sb_max_norm(sb_sub(local, sb_xy(SIDE * TILE / 2, SIDE * TILE / 2))) <
         (SIDE - 1) * TILE / 2;
}

static void check_hits(const sb_world *world, const sb_move *move) {
  CHECK(move->floor < (int32_t)move->hit_count && move->wall < (int32_t)move->hit_count &&
        move->ceiling < (int32_t)move->hit_count);
  double t = 0;
  for (uint32_t i = 0; i < move->hit_count; i++) {
    sb_hit hit = sb_world_hit(world, i);
    CHECK(hit.t >= t && hit.t <= 1 && __builtin_fabs(sb_length(hit.normal) - 1) < 1e-9);
    t = hit.t;
  }
}

static bool is_more_than_point(void *context, const sb_part *part) {
  (void)context;
  return part->count > 1 || part->radius > 0;
}

/// Seen from above, a body that a push cannot move has no way to go that serves the push.
static void check_not_snagged(const scene *at, sb_body_id id, sb_vec direction) {
  sb_placed start = placed_of(at->world, id);
  // A line or a point, even as one part of many, would fit between tiles that are taken one by one.
  sb_region everywhere = {.bounds = sb_placed_bounds(&start)};
  if (!sb_visit_source(&(sb_source){.placed = &start}, &everywhere, is_more_than_point, NULL))
    return;
  sb_contact with_itself;
  if (!sb_find_contact(&start, &start, -0.01, &with_itself)) return;
  sb_move move;
  sb_move_def def = {.drop_through = true};
  CHECK(sb_world_move_and_slide(at->world, id, direction, &def, &move) == SB_OK);
  sb_placed moved = placed_of(at->world, id);
  if (sb_length(sb_sub(moved.position, start.position)) > at->tiles.blur) return;
  CHECK(move.wall != SB_NO_HIT);
  for (int turn = -3; turn <= 3; turn++) {
    sb_vec way = sb_rotate(sb_rotation_from_angle(turn * 0.5), direction);
    bool is_blocked = false;
    for (double distance = 0x1p-16; distance < 1 && !is_blocked; distance *= 8) {
      moved.position = sb_along(start.position, way, distance);
      is_blocked = is_inside(at, &moved);
    }
    CHECK(is_blocked);
  }
}

static void walk(input *in, const scene *at, sb_body_id id, sb_move_def def) {
  sb_move move;
  sb_placed before = placed_of(at->world, id);
  bool was_within = is_within_border(&at->tiles, &before);
  sb_vec motion = draw_vec(in, (double[]){1e-7, 4, 4, 32, 32, 256, 1e9}[draw(in, 7)]);
  CHECK(sb_world_move_and_slide(at->world, id, motion, &def, &move) == SB_OK);
  check_hits(at->world, &move);
  sb_placed after = placed_of(at->world, id);
  CHECK(!move.is_crushed && !is_inside(at, &after));
  if (was_within) CHECK(is_within_border(&at->tiles, &after));
  // The height that a slope gave may be taken back.
  double most = 2 * sb_length(motion) + def.snap + 2 * at->tiles.blur;
  if (was_within && def.step_height == 0)
    CHECK(sb_length(sb_sub(after.position, before.position)) <= most);

  def.snap = 0;
  CHECK(sb_world_move_and_slide(at->world, id, sb_xy(0, 0), &def, &move) == SB_OK);
  CHECK(sb_length(sb_sub(placed_of(at->world, id).position, after.position)) <=
        at->tiles.blur + 64 * sb_placed_slack(&after));
  if (was_within && sb_max_norm(motion) > 0) check_not_snagged(at, id, sb_unit(motion));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  input in = {data, size};
  scene at = {.tiles = draw_level(&in), .world = sb_world_create(NULL)};
  add(at.world,
      (sb_body_def){at.tiles.map, at.tiles.placed.position, at.tiles.angle, .flags = SB_STATIC});
  for (uint32_t i = draw(&in, MOST_PROPS + 1); i-- > 0;) {
    at.props[i] = draw_shape(&in);
    bool one_way = draw(&in, 4) == 3;
    sb_body_id prop = draw_body(&in, &at, at.props[i], one_way ? SB_ONE_WAY : SB_STATIC);
    if (!one_way) at.solids[at.solid_count++] = placed_of(at.world, prop);
  }
  sb_shape *shape = draw_shape(&in);
  sb_body_id id = draw_body(&in, &at, shape, 0);
  sb_move_def def = sb_default_move_def();
  if (draw(&in, 2)) def.up = draw(&in, 2) ? draw_vec(&in, 1) : sb_xy(0, draw(&in, 2));
  if (draw(&in, 2)) def.max_slope *= 1 + draw_number(&in, 1);

  sb_move move;
  CHECK(sb_world_move_and_slide(at.world, id, sb_xy(0, 0), &def, &move) == SB_OK);
  sb_placed freed = placed_of(at.world, id);
  CHECK(move.is_crushed || !is_inside(&at, &freed));
  for (int round = 0; round < 64 && in.left && !move.is_crushed; round++) {
    def.step_height = draw(&in, 4) == 3 ? 8 : 0;
    def.snap = draw(&in, 3) * 4;
    def.drop_through = draw(&in, 8) == 7;
    walk(&in, &at, id, def);
  }
  sb_world_destroy(at.world);
  sb_shape_destroy(shape);
  for (uint32_t i = 0; i < MOST_PROPS; i++) sb_shape_destroy(at.props[i]);
  free_level(&at.tiles);
  return 0;
}
