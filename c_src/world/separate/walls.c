// Keeps a crowd out of the static bodies.
#include "collide/resolve.h"
#include "world/blockers.h"
#include "world/separate/crowd.h"

typedef struct wall_search {
  sb_world *world;
  sb_bounds bounds;
  /// That of the wall that was found.
  double slack;
} wall_search;

static bool is_clear_of(void *context, uint32_t wall) {
  wall_search *search = context;
  sb_placed solid;
  sb_place_tiles(search->world, wall, SB_SOLID_TILES, &solid);
  search->slack = sb_placed_slack(&solid);
  return !sb_overlaps_bounds(&solid, &search->bounds);
}

static bool is_clear(sb_blockers *walls, wall_search *search) {
  return sb_visit_blockers(walls, &search->bounds, UINT32_MAX, is_clear_of, search);
}

/// Brings a goal back to where the static bodies let the body go. False if memory ran out.
static bool keep_out_of_walls(sb_world *world, uint32_t body, sb_vec *goal) {
  sb_apply_changes(world);
  sb_placed placed = sb_body_placed(world, body);
  sb_vec wish = sb_sub(*goal, placed.position);
  sb_blockers walls = sb_walls_of(world, body);
  wall_search search = {world, sb_bounds_sweep(sb_body_bounds(world, body), wish), 0};
  if (is_clear(&walls, &search)) return true;
  // A wall would not notice so short a push, and the body would creep into it.
  if (sb_max_norm(wish) <= search.slack + sb_placed_slack(&placed)) wish = (sb_vec){0};
  sb_planes planes;
  planes.count = 0;
  *goal =
      sb_add(placed.position, sb_resolve(&walls.solids, &placed, wish, SB_ANY_OPENING, &planes));
  return !walls.has_failed;
}

uint32_t sb_walled_layers(const sb_world *world) {
  uint32_t walls = world->occupied[SB_STATIC_INDEX] | world->fast_static_layers;
  uint32_t layers = 0;
  for (; walls; walls &= walls - 1) layers |= world->def.meet[sb_first_lane(walls)];
  return layers;
}

static bool move_to_goals(const sb_crowd *crowd, const sb_list *list) {
  sb_world *world = crowd->world;
  const uint32_t *bodies = list->items;
  bool has_moved = false;
  for (uint32_t i = 0; i < list->count; i++) {
    sb_vec position = sb_canonical(crowd->goals[bodies[i]].position);
    SB_EACH_AXIS(axis) {
      position.at[axis] = sb_clamp(position.at[axis], -SB_MAX_COORDINATE, SB_MAX_COORDINATE);
    }
    bool moves = !sb_same_point(position, world->positions[bodies[i]]);
    crowd->goals[bodies[i]].position = world->positions[bodies[i]] = position;
    if (moves & !(world->changes[bodies[i]] & SB_MOVED))
      sb_mark_changed(world, bodies[i], SB_MOVED);
    has_moved |= moves;
  }
  return has_moved;
}

/// One lookup here spares most bodies one in each pass.
static sb_haven find_haven(sb_world *world, uint32_t body) {
  double room = world->proxies[body].reach;
  sb_blockers walls = sb_walls_of(world, body);
  wall_search search = {world, sb_bounds_grow(sb_body_bounds(world, body), room), 0};
  return (sb_haven){world->positions[body], is_clear(&walls, &search) ? room : -1};
}

bool sb_leave_walls(const sb_crowd *crowd, sb_list *list) {
  sb_world *world = crowd->world;
  sb_apply_changes(world);
  list->count = 0;
  for (uint32_t layers = crowd->walled_layers; layers; layers &= layers - 1) {
    const sb_index *index = &world->indexes[sb_first_lane(layers)];
    if (index->count == 0) continue;
    if (!sb_list_reserve(list, sizeof(uint32_t), list->count + index->count)) return false;
    uint32_t *bodies = (uint32_t *)list->items + list->count;
    sb_index_members(index, bodies);
    for (uint32_t i = 0, count = index->count; i < count; i++) {
      uint32_t body = bodies[i];
      if (world->proxies[body].flags & (SB_STATIC | SB_SENSOR)) continue;
      crowd->havens[body] = find_haven(world, body);
      if (crowd->havens[body].room >= 0) continue;
      ((uint32_t *)list->items)[list->count++] = body;
      crowd->goals[body].position = world->positions[body];
      if (!keep_out_of_walls(world, body, &crowd->goals[body].position)) return false;
    }
  }
  move_to_goals(crowd, list);
  return true;
}

SB_INLINE bool is_within(const sb_haven *haven, sb_vec from, sb_vec to) {
  return sb_max(sb_max_norm(sb_sub(from, haven->centre)), sb_max_norm(sb_sub(to, haven->centre))) <
         haven->room;
}

bool sb_reach_goals(const sb_crowd *crowd, const sb_list *bodies, bool *has_moved) {
  sb_world *world = crowd->world;
  for (uint32_t i = 0; crowd->walled_layers && i < bodies->count; i++) {
    uint32_t body = ((const uint32_t *)bodies->items)[i];
    sb_vec *goal = &crowd->goals[body].position;
    if (!((crowd->walled_layers >> world->proxies[body].layer) & 1) ||
        is_within(&crowd->havens[body], world->positions[body], *goal) ||
        sb_same_point(world->positions[body], *goal))
      continue;
    if (!keep_out_of_walls(world, body, goal)) return false;
  }
  *has_moved = move_to_goals(crowd, bodies);
  return true;
}
