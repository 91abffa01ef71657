// A tilemap and the mover: a player falls, runs up a ramp, and stops at a wall. Link libsweepbox.a.
#include <stdio.h>
#include <stdlib.h>

#include "sweepbox.h"

enum { COLUMNS = 6, ROWS = 4, TILE = 16 };
enum { SOLID = 1, RAMP };

static const uint16_t tiles[ROWS][COLUMNS] = {
    {0, 0, 0, 0, 0, SOLID},
    {0, 0, 0, 0, 0, SOLID},
    {0, 0, 0, RAMP, SOLID, SOLID},
    {SOLID, SOLID, SOLID, SOLID, SOLID, SOLID},
};

static void check(sb_status status) {
  if (status == SB_OK) return;
  printf("failed with status %d\n", status);
  exit(EXIT_FAILURE);
}

static sb_shape *create_level(void) {
  const sb_vec outline[] = {{{0, TILE}}, {{TILE, 0}}, {{TILE, TILE}}};
  sb_shape *ramp, *level;
  check(sb_polygon_create(outline, 3, &ramp, NULL));

  const sb_tile_kind kinds[] = {[SOLID - 1] = {0}, [RAMP - 1] = {.shape = ramp}};
  const sb_tilemap_def def = {.columns = COLUMNS,
                              .rows = ROWS,
                              .tile_size = {{TILE, TILE}},
                              .tiles = &tiles[0][0],
                              .kinds = kinds,
                              .kind_count = 2};
  check(sb_tilemap_create(&def, &level));
  sb_shape_destroy(ramp); // The map has its own copy.
  return level;
}

int main(void) {
  sb_shape *level = create_level(), *figure;
  check(sb_box_create(8, 12, &figure));

  sb_world *world = sb_world_create(NULL);
  if (!world) check(SB_CAPACITY);
  sb_body_id ground, player;
  check(sb_world_add(world, &(sb_body_def){.shape = level, .flags = SB_STATIC}, &ground));
  check(sb_world_add(world, &(sb_body_def){.shape = figure, .position = {{8, 30}}}, &player));

  sb_vec velocity = {.x = 1.5};
  sb_move move;
  do {
    velocity.y += 0.4;
    check(sb_world_move_and_slide(world, player, velocity, NULL, &move));
    if (move.floor != SB_NO_HIT) velocity.y = 0;
  } while (move.wall == SB_NO_HIT);

  sb_body_def now;
  check(sb_body_get(world, player, &now));
  printf("stopped at %.1f, %.1f by the wall in column %d\n", now.position.x, now.position.y,
         sb_world_hit(world, (uint32_t)move.wall).tile % COLUMNS);

  sb_world_destroy(world);
  sb_shape_destroy(figure);
  sb_shape_destroy(level);
  return EXIT_SUCCESS;
}
