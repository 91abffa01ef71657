// Exports for js/world. Vectors always come as x, y and z, and 2D ignores the z.
#include "world/queries.h"

// The layouts that js/world/layout.js describes.
_Static_assert(sizeof(sb_body) == 16 + sizeof(sb_placed), "recordLength");
_Static_assert(offsetof(sb_body, placed.position) == 24, "POSITION");
_Static_assert(sizeof(sb_body_detail) == (SB_DIM == 2 ? 72 : 144), "detailLength");
_Static_assert(offsetof(sb_body_detail, orientation) == 0, "ORIENTATION");
_Static_assert(sizeof(sb_pair) == 40 + 2 * sizeof(sb_vec), "pairBytes");
_Static_assert(offsetof(sb_pair, event) == 11 && offsetof(sb_pair, contact) == 24, "PAIR_*");
_Static_assert(sizeof(sb_hit) == 16 + 2 * sizeof(sb_vec), "hitBytes");

SB_INLINE sb_vec vec(double x, double y, double z) {
#if SB_DIM == 2
  (void)z;
  return (sb_vec){{x, y}};
#else
  return (sb_vec){{x, y, z}};
#endif
}

/// A world that listens for nothing.
SB_EXPORT(world_create) sb_world *world_create(double margin) {
  sb_world *world = sb_world_create(&(sb_world_def){.margin = margin});
  if (world) __builtin_memset(world->listened, 0, sizeof world->listened);
  return world;
}

/// JS keeps the masks symmetric.
SB_EXPORT(world_meet) void world_meet(sb_world *world, uint32_t layer, uint32_t mask) {
  world->meet[layer] = mask;
}

/// Where a member that JS reads lies, by its number in FIELD.
SB_EXPORT(world_field) void *world_field(sb_world *world, uint32_t field) {
  void *fields[] = {(void *)&world->bodies, (void *)&world->details, (void *)&world->changed,
                    &world->capacity,       &world->found,           &world->hits,
                    &world->pairs,          (void *)&world->changes};
  return fields[field];
}

SB_EXPORT(world_add)
uint32_t world_add(sb_world *world, const sb_shape *shape, double x, double y, double z,
                   uint32_t layer, uint32_t flags) {
  return sb_add_body(world, shape, vec(x, y, z), layer, flags);
}

SB_EXPORT(world_remove) bool world_remove(sb_world *world, uint32_t body) {
  return sb_remove_body(world, body);
}

SB_EXPORT(world_classify)
bool world_classify(sb_world *world, uint32_t body, uint32_t layer, uint32_t flags) {
  return sb_classify_body(world, body, layer, flags);
}

SB_EXPORT(world_teleport)
void world_teleport(sb_world *world, uint32_t body, double x, double y, double z) {
  sb_teleport_body(world, body, vec(x, y, z));
}

SB_EXPORT(world_step) sb_status world_step(sb_world *world, uint32_t substeps) {
  return sb_world_step(world, substeps);
}

SB_EXPORT(world_listen)
void world_listen(sb_world *world, sb_event_type type, uint32_t a, uint32_t b, bool wanted) {
  sb_world_listen(world, type, a, b, wanted);
}

SB_EXPORT(world_next_event) const sb_pair *world_next_event(sb_world *world) {
  return sb_next_event(world);
}

SB_EXPORT(world_separate)
sb_status world_separate(sb_world *world, uint32_t layers, uint32_t iterations) {
  return sb_world_separate(world, layers, iterations);
}

SB_EXPORT(world_query_point)
int32_t world_query_point(sb_world *world, uint32_t layers, uint32_t exclude, double x, double y,
                          double z) {
  return sb_query_point(world, (sb_filter){layers, exclude}, vec(x, y, z));
}

SB_EXPORT(world_query_bounds)
int32_t world_query_bounds(sb_world *world, uint32_t layers, uint32_t exclude, double min_x,
                           double min_y, double min_z, double max_x, double max_y, double max_z) {
  sb_bounds bounds = {vec(min_x, min_y, min_z), vec(max_x, max_y, max_z)};
  return sb_query_bounds(world, (sb_filter){layers, exclude}, &bounds);
}

SB_EXPORT(world_query_shape)
int32_t world_query_shape(sb_world *world, uint32_t layers, uint32_t exclude,
                          const sb_placed *placed) {
  return sb_query_shape(world, (sb_filter){layers, exclude}, placed);
}

SB_EXPORT(world_nearest)
int32_t world_nearest(sb_world *world, uint32_t layers, uint32_t exclude, double x, double y,
                      double z, uint32_t most, double max_distance) {
  return sb_query_nearest(world, (sb_filter){layers, exclude}, vec(x, y, z), most, max_distance);
}

SB_EXPORT(world_raycast)
int32_t world_raycast(sb_world *world, uint32_t layers, uint32_t exclude, double x1, double y1,
                      double z1, double x2, double y2, double z2, bool all) {
  return sb_query_ray(world, (sb_filter){layers, exclude}, vec(x1, y1, z1), vec(x2, y2, z2), all);
}

SB_EXPORT(world_cast)
int32_t world_cast(sb_world *world, uint32_t layers, uint32_t exclude, const sb_placed *mover,
                   double dx, double dy, double dz, uint32_t self) {
  return sb_query_cast(world, (sb_filter){layers, exclude}, mover, vec(dx, dy, dz), self);
}
