// Keeps a crowd out of the static bodies.
#include "collide/resolve.h"
#include "world/blockers.h"
#include "world/pairs/pairing.h"
#include "world/separate/crowd.h"

/// A haven's room, in reaches of its body; and the skin whose ball holds the body's bounds in all
/// of it.
#define HAVEN_ROOM 2.0
#define HAVEN_SKIN (SB_DIM == 2 ? 3.3 : 4.3)
/// In tolerances.
#define SHORT_PUSH 4096.0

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
  sb_planes planes;
  planes.count = 0;
  // A wall does not notice a push that goes into it by less than the tolerance, so a body would
  // creep in. A short push learns what is in its way from a longer one.
  double length = sb_max_norm(wish) / (search.slack + sb_placed_slack(&placed));
  if (length <= 1)
    wish = (sb_vec){0};
  else if (length < SHORT_PUSH)
    sb_resolve(&walls.solids, &placed, sb_scale(wish, SHORT_PUSH / length), SB_ANY_OPENING,
               &planes);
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
  sb_goal *goals = crowd->goals;
  sb_vec *positions = world->positions;
  uint8_t *changes = world->changes;
  uint8_t *blocks = world->changed_blocks + 1;
  const uint32_t *bodies = list->items;
  bool has_moved = false;
  for (uint32_t i = 0, count = list->count; i < count; i++) {
    uint32_t body = bodies[i];
    sb_vec position = sb_canonical(goals[body].position);
    if (sb_max_norm(position) > SB_MAX_COORDINATE) {
      SB_EACH_AXIS(axis)
      position.at[axis] = sb_clamp(position.at[axis], -SB_MAX_COORDINATE, SB_MAX_COORDINATE);
    }
    // Whether it moves is a coin toss, so this is sb_mark_changed without a branch.
    bool moves = !sb_same_point(position, positions[body]);
    goals[body].position = positions[body] = position;
    changes[body] |= moves * SB_MOVED;
    blocks[body / SB_CHANGE_BLOCK] = 1;
    has_moved |= moves;
  }
  world->changed_blocks[0] |= list->count > 0;
  return has_moved;
}

static bool choose_pairs(sb_pairing *pairing, uint32_t *pairs, uint32_t count) {
  for (uint32_t i = 0; i < 2 * count; i++) sb_id_set_include(&pairing->world->chosen, pairs[i]);
  return true;
}

/// Gives a haven to each ball that the broad phase finds no wall near, and lists the other bodies.
static bool list_near_walls(const sb_crowd *crowd, sb_list *list) {
  static const uint32_t NONE[SB_MAX_LAYERS] = {0};
  sb_world *world = crowd->world;
  uint32_t walls[SB_MAX_LAYERS];
  uint32_t most = 0;
  for (uint32_t layer = 0; layer < SB_MAX_LAYERS; layer++) {
    bool is_walled = (crowd->walled_layers >> layer) & 1;
    walls[layer] = is_walled ? world->def.meet[layer] : 0;
    most += is_walled ? world->indexes[layer].count : 0;
  }
  // That search would miss fast walls, and among many walls it is no quicker than each body's own.
  bool searches = !world->fast_static_layers && world->indexes[SB_STATICS].count <= most / 8;
  sb_pairing pairing = {choose_pairs,      world, NONE, walls, .ignored_flags = SB_SENSOR,
                        .skin = HAVEN_SKIN};
  bool has_room = sb_list_reserve(list, sizeof(uint32_t), most + 1) &&
                  (!searches || sb_find_body_pairs(&pairing));
  list->count = 0;
  for (uint32_t layers = has_room ? crowd->walled_layers : 0; layers; layers &= layers - 1) {
    const sb_index *index = &world->indexes[sb_first_lane(layers)];
    uint32_t *bodies = (uint32_t *)list->items + list->count;
    sb_index_members(index, bodies);
    for (uint32_t i = 0, count = index->count; i < count; i++) {
      uint32_t body = bodies[i];
      const sb_proxy *proxy = &world->proxies[body];
      crowd->havens[body] = (sb_haven){world->positions[body], HAVEN_ROOM * proxy->reach};
      bool is_far = searches && proxy->is_ball && !sb_id_set_has(&world->chosen, body);
      if (!is_far && !(proxy->flags & (SB_STATIC | SB_SENSOR)))
        ((uint32_t *)list->items)[list->count++] = body;
    }
  }
  sb_id_set_drain(&world->chosen, NULL);
  return has_room;
}

bool sb_leave_walls(const sb_crowd *crowd, sb_list *list) {
  sb_world *world = crowd->world;
  sb_apply_changes(world);
  if (!crowd->walled_layers) return true;
  if (!list_near_walls(crowd, list)) return false;
  uint32_t *bodies = list->items;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < list->count; i++) {
    uint32_t body = bodies[i];
    sb_blockers walls = sb_walls_of(world, body);
    sb_bounds around = sb_bounds_grow(sb_body_bounds(world, body), crowd->havens[body].room);
    if (is_clear(&walls, &(wall_search){world, around, 0})) continue;
    crowd->havens[body].room = -1;
    bodies[kept++] = body;
    crowd->goals[body].position = world->positions[body];
    if (!keep_out_of_walls(world, body, &crowd->goals[body].position)) return false;
  }
  list->count = kept;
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
