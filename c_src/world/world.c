// Makes and frees worlds.
#include <stdlib.h>

#include "world/bodies.h"

sb_world *sb_world_create(const sb_world_def *def) {
  if (def && !(__builtin_fabs(def->margin) <= SB_MAX_COORDINATE)) return NULL;
  sb_world *world = calloc(1, sizeof *world);
  if (!world || !sb_reserve_bodies(world, 1)) {
    sb_world_destroy(world);
    return NULL;
  }
  world->def.margin = def ? def->margin + 0.0 : 0;
  for (uint32_t a = 0; a < SB_MAX_LAYERS; a++)
    for (uint32_t b = 0; b < SB_MAX_LAYERS; b++)
      if (!def || ((def->meet[a] >> b | def->meet[b] >> a) & 1)) world->def.meet[a] |= 1U << b;
  sb_world_listen_all(world, true);
  return world;
}

void sb_world_destroy(sb_world *world) {
  if (!world) return;
  for (int kind = 0; kind < SB_INDEX_KINDS; kind++)
    for (uint32_t layer = 0; layer < SB_MAX_LAYERS; layer++)
      sb_index_free(&world->indexes[kind][layer]);
  const sb_list lists[] = {world->pairs.items,    world->pairs.keys, world->old_pairs.items,
                           world->old_pairs.keys, world->early,      world->found,
                           world->hits,           world->members,    world->rows,
                           world->ranks,          world->candidates, world->goals,
                           world->obstacles};
  for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) free(lists[i].items);
  sb_free_history(&world->history);
  free(world->block);
  free(world->broad);
  free(world);
}

sb_refusal sb_world_refusal(const sb_world *world) {
  return world->refusal;
}

sb_world_view sb_world_get_view(sb_world *world) {
  return (sb_world_view){&world->def,      world->capacity, world->bodies,
                         world->positions, world->changes,  world->changed};
}
