#include "world/query/query.h"

void sb_mark_excluded(const sb_query *ask, bool is_excluded) {
  const sb_query_filter *filter = &ask->filter;
  for (uint32_t i = 0; i <= filter->other_count; i++) {
    sb_body_id id = i < filter->other_count ? filter->others_excluded[i] : filter->exclude;
    if (sb_is_present(ask->world, id)) sb_exclude(ask->world, id.index, is_excluded);
  }
}

sb_status sb_finish_query(const sb_query *ask, bool had_memory, uint32_t found, uint32_t *count) {
  sb_world *world = ask->world;
  if (ask->is_choosy) sb_mark_excluded(ask, false);
  world->found.count = had_memory ? found : 0;
  if (!had_memory) world->hits.count = 0;
  *count = sb_show_results(world);
  return had_memory ? SB_OK : SB_CAPACITY;
}

sb_status sb_list_ranked(const sb_query *ask, uint32_t *count) {
  sb_world *world = ask->world;
  uint32_t found = world->ranks.count;
  bool sorts_hits = world->hits.count > 1;
  bool has_room = !ask->has_failed && (found < 2 || sb_sort_ranks(&world->ranks)) &&
                  sb_list_reserve(&world->found, sizeof(uint32_t), found) &&
                  (!sorts_hits || sb_list_reserve(&world->hits, sizeof(sb_hit), 2 * found));
  const sb_rank *ranks = world->ranks.items;
  sb_hit *hits = world->hits.items;
  if (has_room && sorts_hits) __builtin_memcpy(hits + found, hits, found * sizeof *hits);
  for (uint32_t i = 0; has_room && i < found; i++) {
    ((uint32_t *)world->found.items)[i] = ranks[i].id;
    if (sorts_hits) hits[i] = hits[found + ranks[i].place];
  }
  return sb_finish_query(ask, has_room, found, count);
}

const sb_results *sb_world_results(const sb_world *world) {
  return &world->results;
}

sb_body_id sb_world_found(const sb_world *world, uint32_t i) {
  // After sb_world_query_tiles, what was found is no body.
  bool is_body = i < world->results.count && world->results.indices[i] < world->capacity;
  return is_body ? sb_id_of(world, world->results.indices[i]) : (sb_body_id){0};
}

sb_hit sb_world_hit(const sb_world *world, uint32_t i) {
  return i < world->hits.count ? world->results.hits[i] : (sb_hit){0};
}

void sb_prefetch_bodies(const sb_world *world, const uint32_t *bodies, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    const sb_shape *shape = world->figures[bodies[i]].shape;
    sb_prefetch(&world->positions[bodies[i]]);
    sb_prefetch(shape);
    sb_prefetch(&shape->vertex_count);
  }
}
