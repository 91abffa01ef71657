#include "world/blockers.h"

bool sb_blocks(const sb_blockers *blockers, uint32_t body) {
  const sb_world *world = blockers->world;
  const sb_proxy *proxy = &world->proxies[body];
  return body != blockers->body && ((blockers->layers >> proxy->layer) & 1) &&
         !(proxy->flags & blockers->ignored_flags) &&
         (!blockers->only_static || (proxy->flags & (SB_STATIC | SB_ONE_WAY))) &&
         !(world->marks[body] & SB_EXCLUDED) &&
         (blockers->is_query || !sb_share_group(world, body, blockers->body)) &&
         !(blockers->leaves_out && blockers->leaves_out(blockers, body));
}

sb_vec sb_facing_of(const sb_blockers *blockers, uint32_t body) {
  sb_vec own = blockers->world->bodies[body].facing;
  return sb_max_norm(own) > 0 ? sb_unit(own) : blockers->up;
}

typedef struct blocker_search {
  sb_lookup lookup;
  const sb_blockers *blockers;
  const sb_bounds *bounds;
  uint32_t most;
} blocker_search;

static void choose_blocker(sb_walk *walk, uint32_t body) {
  const blocker_search *search = (const blocker_search *)walk;
  sb_world *world = search->blockers->world;
  if (!sb_blocks(search->blockers, body) ||
      !sb_bounds_overlap(sb_body_bounds(world, body), *search->bounds))
    return;
  sb_id_set_add(&world->chosen, body);
  if (world->chosen.count > search->most) walk->limit = -1;
}

bool sb_visit_blockers(sb_blockers *blockers, const sb_bounds *bounds, uint32_t most,
                       sb_body_visitor *visit, void *context) {
  sb_world *world = blockers->world;
  uint32_t layers = blockers->layers;
  bool skips_moving = blockers->only_static && (blockers->ignored_flags & SB_ONE_WAY);
  uint32_t moving_layers = skips_moving ? layers & world->fast_static_layers : layers;
  blocker_search search = {
      {{.visit = choose_blocker}, layers, moving_layers}, blockers, bounds, most};
  sb_look_over(world, bounds, &search.lookup);
  if (world->chosen.count == 0) return true;
  // The list is a stack, since a visitor may start another visit.
  sb_list *bodies = &world->members;
  uint32_t first = bodies->count;
  uint32_t end = first + world->chosen.count;
  blockers->has_failed |= !sb_list_reserve(bodies, sizeof(uint32_t), end);
  bool goes_on = !blockers->has_failed && world->chosen.count <= most;
  sb_id_set_drain(&world->chosen, goes_on ? (uint32_t *)bodies->items + first : NULL);
  bodies->count = end;
  for (uint32_t i = first; goes_on && i < end; i++)
    goes_on = visit(context, ((const uint32_t *)bodies->items)[i]);
  bodies->count = first;
  return goes_on;
}

typedef struct solid_search {
  const sb_blockers *blockers;
  sb_solid_visitor *visit;
  void *context;
} solid_search;

/// A map is two solids, if it has one-way tiles.
static bool offer_body(void *context, uint32_t body) {
  const solid_search *search = context;
  const sb_blockers *blockers = search->blockers;
  bool is_one_way = blockers->world->proxies[body].flags & SB_ONE_WAY;
  sb_tiles last = blockers->ignored_flags & SB_ONE_WAY ? SB_SOLID_TILES : SB_ONE_WAY_TILES;
  sb_solid solid = {.id = body};
  for (sb_tiles tiles = SB_SOLID_TILES;
       tiles <= last && sb_place_tiles(blockers->world, body, tiles, &solid.placed); tiles++) {
    solid.is_one_way = !blockers->is_query && (is_one_way || tiles == SB_ONE_WAY_TILES);
    if (solid.is_one_way) solid.facing = sb_facing_of(blockers, body);
    if (!search->visit(search->context, &solid)) return false;
  }
  return true;
}

static bool visit_solids(const sb_solids *solids, const sb_bounds *bounds, sb_solid_visitor *visit,
                         void *context) {
  sb_blockers *blockers = (sb_blockers *)solids;
  return sb_visit_blockers(blockers, bounds, UINT32_MAX, offer_body,
                           &(solid_search){blockers, visit, context});
}

sb_blockers sb_blockers_of(sb_world *world, uint32_t body, uint32_t layers,
                           uint32_t ignored_flags) {
  return (sb_blockers){{visit_solids}, world, body, layers, .ignored_flags = ignored_flags};
}
