// Makes and frees worlds.
#include <stdlib.h>

#include "world/bodies.h"

/// These are walked by pointer, and C allows no arithmetic on NULL.
static bool start_lists(sb_world *world) {
  return sb_list_reserve(&world->pairs, sizeof(sb_pair), 1) &&
         sb_list_reserve(&world->keys, sizeof(uint64_t), 1) &&
         sb_list_reserve(&world->members, sizeof(uint32_t), 1);
}

sb_world *sb_world_create(const sb_world_def *def) {
  if (def && !(__builtin_fabs(def->margin) <= SB_MAX_COORDINATE)) return NULL;
  sb_world *world = calloc(1, sizeof *world);
  if (!world || !sb_reserve_bodies(world, 1) || !start_lists(world)) {
    sb_world_destroy(world);
    return NULL;
  }
  world->def.margin = def ? def->margin + 0.0 : 0;
  for (uint32_t a = 0; a < SB_MAX_LAYERS; a++)
    for (uint32_t b = 0; b < SB_MAX_LAYERS; b++)
      if (!def || ((def->meet[a] >> b | def->meet[b] >> a) & 1)) world->def.meet[a] |= 1U << b;
  world->indexes[SB_STATICS].is_static = true;
  sb_world_listen_all(world, true);
  return world;
}

static void free_near_pairs(const sb_near_pairs *near) {
  free(near->balls.items);
  free(near->keys.items);
  free(near->bodies.items);
  free(near->listed_at.items);
}

void sb_world_destroy(sb_world *world) {
  if (!world) return;
  for (int index = 0; index < SB_INDEXES; index++) sb_index_free(&world->indexes[index]);
  free_near_pairs(&world->crowd.among);
  free_near_pairs(&world->crowd.across);
  const sb_list lists[] = {world->pairs,         world->deferrals,      world->early,
                           world->partings,      world->logs[SB_ENTER], world->logs[SB_STAY],
                           world->logs[SB_EXIT], world->found,          world->hits,
                           world->members,       world->rows,           world->ranks,
                           world->keys,          world->new_pairs,      world->obstacles,
                           world->crowd.goals,   world->crowd.havens};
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
  return (sb_world_view){&world->def,          world->capacity,  world->bodies,
                         world->generations,   world->positions, world->changes,
                         world->changed_blocks};
}
