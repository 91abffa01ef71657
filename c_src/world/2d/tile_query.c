// Finds the tiles of one map that a shape overlaps.
#include "sweepbox/tilemap.h"
#include "world/bodies.h"

typedef struct listing {
  sb_list *tiles;
  uint32_t columns;
  bool has_failed;
} listing;

static void list_tile(void *context, uint32_t column, uint32_t row) {
  listing *list = context;
  uint64_t *tile = list->has_failed ? NULL : sb_list_push(list->tiles, sizeof *tile);
  if (tile) *tile = row * list->columns + column;
  list->has_failed = !tile;
}

sb_status sb_world_query_tiles(sb_world *world, sb_body_id map, const sb_placed *placed,
                               uint32_t *count) {
  world->found.count = world->hits.count = world->candidates.count = 0;
  *count = sb_show_results(world);
  if (!sb_is_present(world, map)) return SB_REMOVED_BODY;
  const sb_shape *shape = world->bodies[map.index].shape;
  if (!sb_require(&world->refusal, shape->form == SB_FORM_TILEMAP, "map", "a tilemap's body") ||
      !sb_check_placed(&world->refusal, placed))
    return SB_INVALID_ARGUMENT;
  sb_apply_changes(world);
  listing list = {&world->candidates, (uint32_t)sb_shape_recipe(shape).numbers[0], false};
  sb_tilemap_query(&world->proxies[map.index].placed, placed, list_tile, &list);
  if (list.has_failed || !sb_sort_keys(list.tiles, 0) ||
      !sb_list_reserve(&world->found, sizeof(uint32_t), list.tiles->count))
    return SB_CAPACITY;
  world->found.count = list.tiles->count;
  *count = sb_show_results(world);
  for (uint32_t i = 0; i < *count; i++)
    ((uint32_t *)world->found.items)[i] = (uint32_t)((const uint64_t *)list.tiles->items)[i];
  return SB_OK;
}
