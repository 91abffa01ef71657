// The public C API over the world's inner one: it checks values, and turns ids into indices.
#include "world/queries.h"

#define BODY_FLAGS (SB_STATIC | SB_SENSOR | SB_FAST | SB_ONE_WAY)

static bool is_point(sb_vec v) {
  bool valid = true;
  SB_EACH_AXIS(axis) valid &= __builtin_fabs(v.at[axis]) <= SB_MAX_COORDINATE;
  return valid;
}

static bool is_scale(double scale) {
  return scale > 0 && scale <= SB_MAX_COORDINATE;
}

static double squared_length(sb_rotation r) {
#if SB_DIM == 2
  return r.cos * r.cos + r.sin * r.sin;
#else
  return r.x * r.x + r.y * r.y + r.z * r.z + r.w * r.w;
#endif
}

static bool is_placed(const sb_placed *placed) {
  return placed->shape && is_point(placed->position) && is_scale(placed->scale) &&
         __builtin_fabs(squared_length(placed->rotation) - 1) < 1e-6;
}

/// Normalises an orientation. False if it is not finite.
static bool accept_orientation(sb_orientation *orientation) {
#if SB_DIM == 2
  *orientation += 0.0;
  return __builtin_isfinite(*orientation);
#else
  sb_rotation q = *orientation;
  double length = __builtin_sqrt(squared_length(q));
  *orientation = length == 0
                     ? (sb_rotation){.w = 1}
                     : (sb_rotation){q.x / length, q.y / length, q.z / length, q.w / length};
  return __builtin_isfinite(length);
#endif
}

/// Fills in the defaults of a definition. False if it is not valid.
static bool accept_def(sb_body_def *def) {
  if (def->scale == 0) def->scale = 1;
  if (!def->shape || def->layer >= SB_MAX_LAYERS || (def->flags & ~(uint32_t)BODY_FLAGS))
    return false;
  if (sb_may_be_empty(def->shape) && sb_index_kind(def->flags) != SB_STATIC_INDEX) return false;
  return is_point(def->position) && is_scale(def->scale) && accept_orientation(&def->orientation);
}

static void write_pose(sb_world *world, uint32_t body, const sb_body_def *def) {
  sb_placed *placed = &world->bodies[body].placed;
  placed->shape = def->shape;
  placed->position = def->position;
  placed->scale = def->scale;
  world->details[body].orientation = def->orientation;
  sb_mark_changed(world, body, SB_MOVED | SB_TURNED | SB_RESIZED);
}

sb_status sb_world_add(sb_world *world, const sb_body_def *def, sb_body_id *id) {
  sb_body_def valid = *def;
  if (!accept_def(&valid)) return SB_INVALID_ARGUMENT;
  uint32_t body = sb_add_body(world, valid.shape, valid.position, valid.layer, valid.flags);
  if (body == SB_NO_BODY) return SB_CAPACITY;
  write_pose(world, body, &valid);
  sb_teleport_body(world, body, valid.position);
  if (id) *id = sb_id_of(world, body);
  return SB_OK;
}

void sb_world_remove(sb_world *world, sb_body_id id) {
  if (sb_find_body(world, id) != SB_NO_BODY) sb_remove_body(world, id.index);
}

void sb_world_clear(sb_world *world) {
  for (uint32_t body = 0; body < world->used; body++) sb_world_remove(world, sb_id_of(world, body));
}

uint32_t sb_world_body_count(const sb_world *world) {
  return world->count;
}

sb_status sb_body_get(const sb_world *world, sb_body_id id, sb_body_def *def) {
  if (sb_find_body(world, id) == SB_NO_BODY) return SB_REMOVED_BODY;
  const sb_body *body = &world->bodies[id.index];
  *def = (sb_body_def){.shape = body->placed.shape,
                       .position = body->placed.position,
                       .orientation = world->details[id.index].orientation,
                       .scale = body->placed.scale,
                       .layer = body->layer,
                       .flags = body->flags};
  return SB_OK;
}

sb_status sb_body_set(sb_world *world, sb_body_id id, const sb_body_def *def) {
  if (sb_find_body(world, id) == SB_NO_BODY) return SB_REMOVED_BODY;
  sb_body_def valid = *def;
  if (!accept_def(&valid)) return SB_INVALID_ARGUMENT;
  if (!sb_classify_body(world, id.index, valid.layer, valid.flags)) return SB_CAPACITY;
  write_pose(world, id.index, &valid);
  return SB_OK;
}

sb_status sb_body_set_position(sb_world *world, sb_body_id id, sb_vec position) {
  if (sb_find_body(world, id) == SB_NO_BODY) return SB_REMOVED_BODY;
  if (!is_point(position)) return SB_INVALID_ARGUMENT;
  world->bodies[id.index].placed.position = position;
  sb_mark_changed(world, id.index, SB_MOVED);
  return SB_OK;
}

sb_status sb_body_set_orientation(sb_world *world, sb_body_id id, sb_orientation orientation) {
  if (sb_find_body(world, id) == SB_NO_BODY) return SB_REMOVED_BODY;
  if (!accept_orientation(&orientation)) return SB_INVALID_ARGUMENT;
  world->details[id.index].orientation = orientation;
  sb_mark_changed(world, id.index, SB_TURNED);
  return SB_OK;
}

sb_status sb_body_teleport(sb_world *world, sb_body_id id, sb_vec position) {
  sb_status status = sb_body_set_position(world, id, position);
  if (status == SB_OK) sb_teleport_body(world, id.index, position);
  return status;
}

static sb_body_contact describe_pair(const sb_world *world, const sb_pair *pair) {
  return (sb_body_contact){sb_id_of(world, pair->a), sb_id_of(world, pair->b), pair->t,
                           pair->contact};
}

bool sb_world_next_event(sb_world *world, sb_event *event) {
  const sb_pair *pair = sb_next_event(world);
  if (pair)
    *event = (sb_event){pair->event, pair->layer_a, pair->layer_b, describe_pair(world, pair)};
  return pair != NULL;
}

bool sb_world_next_contact(const sb_world *world, uint32_t *cursor, sb_body_contact *contact) {
  while (*cursor < world->pairs.count) {
    const sb_pair *pair = (const sb_pair *)world->pairs.items + (*cursor)++;
    if (!sb_pair_is_whole(world, pair)) continue;
    *contact = describe_pair(world, pair);
    return true;
  }
  return false;
}

static sb_filter filter_of(const sb_world *world, const sb_query_filter *filter) {
  if (!filter) return (sb_filter){SB_ALL_LAYERS, SB_NO_BODY};
  return (sb_filter){filter->layers, sb_find_body(world, filter->exclude)};
}

static sb_status report(int32_t found, uint32_t *count) {
  *count = found == SB_QUERY_FAILED ? 0 : (uint32_t)found;
  return found == SB_QUERY_FAILED ? SB_CAPACITY : SB_OK;
}

static sb_status refuse(uint32_t *count) {
  *count = 0;
  return SB_INVALID_ARGUMENT;
}

sb_status sb_world_query_point(sb_world *world, sb_vec point, const sb_query_filter *filter,
                               uint32_t *count) {
  if (!is_point(point)) return refuse(count);
  return report(sb_query_point(world, filter_of(world, filter), point), count);
}

sb_status sb_world_query_bounds(sb_world *world, const sb_bounds *bounds,
                                const sb_query_filter *filter, uint32_t *count) {
  for (int axis = 0; axis < SB_DIM; axis++)
    if (!(bounds->min.at[axis] <= bounds->max.at[axis])) return refuse(count);
  return report(sb_query_bounds(world, filter_of(world, filter), bounds), count);
}

sb_status sb_world_query_shape(sb_world *world, const sb_placed *placed,
                               const sb_query_filter *filter, uint32_t *count) {
  if (!is_placed(placed) || sb_may_be_empty(placed->shape)) return refuse(count);
  return report(sb_query_shape(world, filter_of(world, filter), placed), count);
}

sb_status sb_world_nearest(sb_world *world, sb_vec point, uint32_t most, double max_distance,
                           const sb_query_filter *filter, uint32_t *count) {
  if (!is_point(point) || !(max_distance >= 0)) return refuse(count);
  return report(sb_query_nearest(world, filter_of(world, filter), point, most, max_distance),
                count);
}

sb_status sb_world_raycast(sb_world *world, sb_vec from, sb_vec to, bool all,
                           const sb_query_filter *filter, uint32_t *count) {
  if (!is_point(from) || !is_point(to)) return refuse(count);
  return report(sb_query_ray(world, filter_of(world, filter), from, to, all), count);
}

sb_status sb_world_cast(sb_world *world, const sb_placed *mover, sb_vec motion,
                        const sb_query_filter *filter, uint32_t *count) {
  if (!is_placed(mover) || sb_may_be_empty(mover->shape) || !is_point(motion)) return refuse(count);
  return report(sb_query_cast(world, filter_of(world, filter), mover, motion, SB_NO_BODY), count);
}

sb_body_id sb_world_found(const sb_world *world, uint32_t i) {
  if (i >= world->found.count) return (sb_body_id){0};
  return sb_id_of(world, ((const uint32_t *)world->found.items)[i]);
}

sb_hit sb_world_hit(const sb_world *world, uint32_t i) {
  return i < world->hits.count ? ((const sb_hit *)world->hits.items)[i] : (sb_hit){0};
}
