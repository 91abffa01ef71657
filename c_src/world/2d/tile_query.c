// What a world does for tilemaps alone: it finds their tiles, and prepares for their edits.
#include "sweepbox/tilemap.h"
#include "world/pairs/contacts.h"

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
  world->found.count = world->hits.count = world->keys.count = 0;
  *count = sb_show_results(world);
  if (!sb_is_present(world, map)) return SB_REMOVED_BODY;
  const sb_shape *shape = world->bodies[map.index].shape;
  if (!sb_require(&world->refusal, shape->form == SB_FORM_TILEMAP, "map", "a tilemap's body") ||
      !sb_check_placed(&world->refusal, placed))
    return SB_INVALID_ARGUMENT;
  sb_apply_changes(world);
  listing list = {&world->keys, (uint32_t)sb_shape_recipe(shape).numbers[0], false};
  sb_placed tiles = sb_body_placed(world, map.index);
  sb_tilemap_query(&tiles, placed, list_tile, &list);
  if (list.has_failed || !sb_sort_keys(list.tiles, 0) ||
      !sb_list_reserve(&world->found, sizeof(uint32_t), list.tiles->count))
    return SB_CAPACITY;
  world->found.count = list.tiles->count;
  *count = sb_show_results(world);
  for (uint32_t i = 0; i < *count; i++)
    ((uint32_t *)world->found.items)[i] = (uint32_t)((const uint64_t *)list.tiles->items)[i];
  return SB_OK;
}

void sb_world_trust_tilemaps(sb_world *world) {
  // Tiles may have changed unannounced until now.
  world->can_keep_idle_pairs = false;
  world->trusts_tilemaps = true;
}

sb_status sb_world_before_tile_edit(sb_world *world, sb_body_id map) {
  if (!sb_is_present(world, map)) return SB_REMOVED_BODY;
  sb_settle_contacts(world, map.index);
  sb_mark_changed(world, map.index, SB_MOVED);
  return SB_OK;
}
