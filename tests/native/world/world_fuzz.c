// Any sequence of calls on a world, checked against a plain array of bodies.
#include "check.h"
#include "collide/collide.h"
#include "compounds.h"
#include "sweepbox/shapes.h"
#include "sweepbox/world.h"
#include "validate.h"

enum { BODIES = 96, SHAPES = 8, LAYERS = 3 };

typedef struct run {
  const uint8_t *next, *end;
  sb_world *world;
  sb_world_def def;
  double offset;
  sb_shape *shapes[SHAPES];
  sb_body_id ids[BODIES];
  /// Enters less exits. A change of layer may bring a pair's next enter before its exit.
  int open[BODIES][BODIES];
} run;

static uint32_t take(run *r, uint32_t choices) {
  return r->next < r->end ? *r->next++ % choices : 0;
}

/// On a coarse grid, so that exact touches are common.
static sb_vec take_point(run *r) {
  sb_vec point;
  for (int axis = 0; axis < SB_DIM; axis++) point.at[axis] = r->offset + take(r, 64) * 0.5;
  return point;
}

static sb_body_def take_def(run *r) {
  sb_body_def def = {.position = take_point(r)};
  def.shape = r->shapes[take(r, SHAPES)];
  def.scale = take(r, 3);
  def.layer = take(r, LAYERS);
  def.flags = take(r, 8) | (take(r, 8) == 7) * SB_DISABLED | take(r, 1 << SB_DIM) * SB_FLIP_X;
  def.mass = take(r, 3);
  def.group = take(r, 4) == 3;
#if SB_DIM == 2
  def.orientation = take(r, 4);
#else
  def.orientation.x = take(r, 2);
  def.orientation.z = take(r, 2);
  def.orientation.w = 1;
#endif
  return def;
}

/// False for a body that is removed or off.
static bool read_body(const run *r, sb_body_id id, sb_body_def *def, sb_placed *placed) {
  if (sb_body_get(r->world, id, def) != SB_OK || (def->flags & SB_DISABLED)) return false;
  CHECK(sb_place(def, placed, NULL) == SB_OK);
  return true;
}

static void add_body(run *r, const sb_body_def *def) {
  sb_body_id id;
  CHECK(sb_world_add(r->world, def, &id) == SB_OK);
  if (id.index < BODIES)
    r->ids[id.index] = id;
  else
    sb_world_remove(r->world, id);
}

static void change(run *r) {
  sb_body_id id = r->ids[take(r, BODIES)];
  sb_body_def def = take_def(r);
  switch (take(r, 9)) {
  case 0:
    sb_world_remove(r->world, id);
    break;
  case 8:
    sb_body_set_enabled(r->world, id, take(r, 2));
    break;
  case 1:
    sb_body_set(r->world, id, &def);
    break;
  case 2:
    sb_body_set_position(r->world, id, def.position);
    break;
  case 3:
    sb_body_set_orientation(r->world, id, def.orientation);
    break;
  case 4:
    sb_body_teleport(r->world, id, def.position);
    break;
  case 5:
    // A row of them, as trees are built only for many.
    for (int i = 0; i < 20; i++, def.position.x += 2) add_body(r, &def);
    break;
  default:
    add_body(r, &def);
  }
}

/// Every pair that touches is a contact, and only a sweep can make any other.
static void check_contacts(const run *r) {
  bool found[BODIES][BODIES] = {0};
  sb_body_contact contact;
  for (uint32_t cursor = 0; sb_world_next_contact(r->world, &cursor, &contact);) {
    CHECK(contact.a.index < contact.b.index && !found[contact.a.index][contact.b.index]);
    CHECK(contact.t >= 0 && contact.t <= 1);
    found[contact.a.index][contact.b.index] = true;
  }
  sb_body_def def_a;
  sb_body_def def_b;
  sb_placed a;
  sb_placed b;
  for (uint32_t i = 0; i < BODIES; i++) {
    if (!read_body(r, r->ids[i], &def_a, &a)) continue;
    for (uint32_t j = i + 1; j < BODIES; j++) {
      if (!read_body(r, r->ids[j], &def_b, &b)) continue;
      uint32_t meets =
          r->def.meet[def_a.layer] >> def_b.layer | r->def.meet[def_b.layer] >> def_a.layer;
      if (!(meets & 1) || (def_a.flags & def_b.flags & SB_STATIC) || (def_a.group & def_b.group))
        CHECK(!found[i][j]);
      else if (sb_find_contact(&a, &b, r->def.margin, &contact.contact))
        CHECK(found[i][j]);
      else
        CHECK(!found[i][j] || ((def_a.flags | def_b.flags) & SB_FAST));
    }
  }
}

static void step(run *r) {
  CHECK(sb_world_step(r->world, 1 + take(r, 3)) == SB_OK);
  check_contacts(r);
  double t = 0;
  for (sb_event event; sb_world_next_event(r->world, &event);) {
    int *open = &r->open[event.pair.a.index][event.pair.b.index];
    if (event.type == SB_EXIT) {
      CHECK(--*open >= 0);
      t = 2;
    } else {
      sb_body_def def;
      CHECK(sb_body_get(r->world, event.pair.a, &def) == SB_OK && def.layer == event.layer_a);
      CHECK(sb_body_get(r->world, event.pair.b, &def) == SB_OK && def.layer == event.layer_b);
      CHECK(event.pair.t >= t);
      t = event.pair.t;
      *open += event.type == SB_ENTER;
      CHECK(*open == 1 || *open == 2);
    }
    if (take(r, 8) != 7) continue;
    change(r);
    validate_world(r->world);
  }
}

static void query(run *r) {
  sb_vec from = take_point(r);
  sb_vec to = take_point(r);
  sb_bounds bounds = {from, to};
  sb_query_filter filter = {.layers = take(r, 1 << LAYERS)};
  filter.exclude = r->ids[take(r, BODIES)];
  double reach = take(r, 16);
  sb_vec motion;
  for (int axis = 0; axis < SB_DIM; axis++) {
    motion.at[axis] = to.at[axis] - from.at[axis];
    if (motion.at[axis] < 0) bounds.max.at[axis] = from.at[axis];
  }
  uint32_t expected[4] = {0};
  for (uint32_t i = 0; i < BODIES; i++) {
    sb_body_def def;
    sb_placed placed;
    sb_hit hit;
    if (!read_body(r, r->ids[i], &def, &placed) || !((filter.layers >> def.layer) & 1)) continue;
    if (filter.exclude.index == i && filter.exclude.generation > 0) continue;
    expected[0] += sb_point_distance(from, &placed, 0) <= 0;
    expected[1] += sb_overlaps_bounds(&placed, &bounds);
    expected[2] += sb_point_distance(from, &placed, reach) <= reach;
    sb_placed point = sb_placed_point(from);
    expected[3] += sb_cast(&point, motion, &placed, &hit);
  }
  uint32_t count[4];
  CHECK(sb_world_query_point(r->world, from, &filter, &count[0]) == SB_OK);
  CHECK(sb_world_query_bounds(r->world, &bounds, &filter, &count[1]) == SB_OK);
  CHECK(sb_world_nearest(r->world, from, BODIES, reach, &filter, &count[2]) == SB_OK);
  CHECK(sb_world_raycast(r->world, from, to, true, &filter, &count[3]) == SB_OK);
  for (int kind = 0; kind < 4; kind++) CHECK(count[kind] == expected[kind]);
  for (uint32_t i = 1; i < count[3]; i++)
    CHECK(sb_world_hit(r->world, i - 1).t <= sb_world_hit(r->world, i).t);
  sb_closest closest;
  CHECK(sb_world_closest(r->world, from, reach, &filter, &count[0], &closest) == SB_OK);
  CHECK(count[0] == (expected[2] > 0));
  CHECK(!count[0] || __builtin_fabs(sb_length(closest.surface.normal) - 1) < 1e-9);
}

static void create_shapes(run *r) {
  r->shapes[SHAPES - 2] = create_hammer();
  r->shapes[SHAPES - 1] = create_chain();
  for (int i = 0; i < SHAPES - 2; i += 2) {
#if SB_DIM == 2
    CHECK(sb_circle_create(i * 0.5, &r->shapes[i]) == SB_OK);
    CHECK(sb_box_create(i, i * i * 0.5, &r->shapes[i + 1]) == SB_OK);
#else
    CHECK(sb_sphere_create(i, &r->shapes[i]) == SB_OK);
    CHECK(sb_cuboid_create(i, i * i * 0.5, 2 * i, &r->shapes[i + 1]) == SB_OK);
#endif
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  run r = {.next = data, .end = data + size};
  r.offset = (const double[]){0, -16, 1e7, 1e9}[take(&r, 4)];
  r.def.margin = (const double[]){0, 0, 0.5, -0.5}[take(&r, 4)];
  for (int layer = 0; layer < LAYERS; layer++) r.def.meet[layer] = take(&r, 1 << LAYERS);
  r.world = sb_world_create(&r.def);
  create_shapes(&r);
  for (int calls = 0; calls < 64 && r.next < r.end; calls++) {
    switch (take(&r, 8)) {
    case 0:
      step(&r);
      break;
    case 1:
      CHECK(sb_world_separate(r.world, take(&r, 1 << LAYERS), 2) == SB_OK);
      break;
    case 2:
    case 3:
      query(&r);
      break;
    default:
      change(&r);
    }
    validate_world(r.world);
  }
  r.next = r.end;
  sb_world_clear(r.world);
  step(&r);
  CHECK(sb_world_body_count(r.world) == 0);
  for (int i = 0; i < BODIES; i++)
    for (int j = 0; j < BODIES; j++) CHECK(r.open[i][j] == 0);
  sb_world_destroy(r.world);
  for (int i = 0; i < SHAPES; i++) sb_shape_destroy(r.shapes[i]);
  return 0;
}
