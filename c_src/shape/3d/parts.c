#include "shape/3d/parts.h"

#include <stdlib.h>

#include "shape/compound.h"
#include "shape/part_bounds.h"
#include "tree/walk.h"

/// A tree's floats cannot follow a longer motion than this.
#define LONGEST_MOTION 1e32

/// A part as a compound stores it. Its scale is in its sizes.
typedef struct entry {
  sb_shape shape;
  sb_vec position;
  sb_rotation rotation;
  uint16_t number;
} entry;

static entry *entries_of(const sb_shape *shape) {
  return (entry *)(shape + 1);
}

sb_tree sb_tree_of(const sb_shape *shape) {
  return (sb_tree){entries_of(shape) + shape->part_count,
                   (shape->part_count + SB_LANES - 1) / SB_LANES, shape->node_count};
}

sb_part sb_part_at(const sb_placed *placed, uint32_t index) {
  if (!sb_is_compound(placed->shape)) return (sb_part){*placed, 0, sb_placed_slack(placed)};
  const entry *own = &entries_of(placed->shape)[index];
  sb_placed part = {&own->shape, sb_from_frame(placed, sb_scale(own->position, placed->scale)),
                    sb_compose(placed->rotation, own->rotation), placed->scale};
  return (sb_part){part, own->number, sb_placed_slack(placed)};
}

/// Writes a part that is placed in the compound's own frame, and the row of its bounds.
static void add_part(sb_shape *made, const sb_placed *part, uint16_t number, float *rows) {
  sb_vec half = sb_half_of(part);
  double radius = sb_placed_radius(part);
  entry *own = &entries_of(made)[made->part_count];
  *own = (entry){{part->shape->form, .radius = radius, .reach = sb_length(half) + radius,
                  .bounds = sb_bounds_grow((sb_bounds){sb_negate(half), half}, radius)},
                 part->position,
                 part->rotation,
                 number};
  sb_normalise_orientation(&own->rotation);
  sb_bounds bounds = sb_bounds_of(part);
  sb_bounds_to_row(bounds, (sb_vec){0}, rows + 6 * made->part_count);
  made->bounds = made->part_count++ > 0 ? sb_bounds_union(made->bounds, bounds) : bounds;
  made->reach = sb_max(made->reach, sb_length(part->position) + own->shape.reach);
}

/// A sphere or a cuboid is its own mirror image, so only its position changes.
static void write_mirror(sb_shape *shape) {
  sb_shape *mirror = sb_mirror_part_tree(shape);
  for (entry *own = entries_of(mirror); own < entries_of(mirror) + shape->part_count; own++)
    own->position = sb_negate(own->position);
}

sb_status sb_unite(const sb_recipe *recipe, const sb_placed *members, uint32_t count,
                   sb_shape **shape) {
  uint32_t total = 0;
  for (uint32_t i = 0; i < count; i++) total += sb_max_u32(members[i].shape->part_count, 1);
  size_t bytes = sizeof(sb_shape) + sizeof(entry) * total + sb_tree_bytes(3, total);
  sb_shape *made = sb_shape_allocate(SB_FORM_PART_TREE, bytes, recipe);
  float *rows = sb_allocate_part_rows(total);
  if (!made || !rows) {
    free(made);
    free(rows);
    return SB_CAPACITY;
  }
  for (uint32_t i = 0; i < count; i++) {
    for (uint32_t k = 0; k < sb_max_u32(members[i].shape->part_count, 1); k++) {
      sb_part part = sb_part_at(&members[i], k);
      add_part(made, &part.placed, (uint16_t)i, rows);
    }
  }
  sb_build_part_tree(made, rows);
  write_mirror(made);
  *shape = made;
  return SB_OK;
}

typedef struct part_walk {
  sb_walk walk;
  const sb_placed *compound;
  const sb_region *region;
  bool moves;
  sb_part_visitor *visit;
  void *context;
} part_walk;

static double limit_of(const part_walk *state) {
  return state->moves ? state->region->max_t : state->region->distance / state->compound->scale;
}

static void take_part(sb_walk *walk, uint32_t index) {
  const part_walk *state = (const part_walk *)walk;
  sb_part part = sb_part_at(state->compound, index);
  walk->limit = state->visit(state->context, &part) ? limit_of(state) : -1;
}

bool sb_visit_parts(const sb_placed *placed, const sb_region *region, sb_part_visitor *visit,
                    void *context) {
  if (!sb_is_compound(placed->shape)) {
    sb_part whole = sb_part_at(placed, 0);
    return visit(context, &whole);
  }
  // The walk is in the compound's own frame.
  sb_rotation back = placed->rotation;
  back.w = -back.w;
  sb_vec centre = sb_between(region->bounds.min, region->bounds.max, 0.5);
  sb_vec half = sb_rotate_half_size(back, sb_sub(region->bounds.max, centre));
  double pad = 4 * (sb_placed_slack(placed) + sb_slack(centre, sb_max_norm(half)));
  centre = sb_to_frame(placed, centre);
  sb_bounds box = sb_bounds_grow((sb_bounds){sb_sub(centre, half), sb_add(centre, half)}, pad);
  sb_vec motion = sb_divide(sb_rotate(back, region->motion), placed->scale);
  part_walk state = {{.visit = take_part}, placed, region, sb_max_norm(motion) > 0, visit, context};
  if (state.moves) box = sb_bounds_grow(box, region->distance + 4 * sb_slack(region->motion, 0));
  box = (sb_bounds){sb_divide(box.min, placed->scale), sb_divide(box.max, placed->scale)};
  if (sb_max(sb_max_norm(motion), sb_max(sb_max_norm(box.min), sb_max_norm(box.max))) >
      LONGEST_MOTION) {
    box = placed->shape->bounds;
    state.moves = false;
  }
  state.walk.limit = limit_of(&state);
  sb_tree tree = sb_tree_of(placed->shape);
  if (state.moves)
    sb_walk_along(&tree, (sb_vec){0}, &box, motion, &state.walk);
  else
    sb_walk_outward(&tree, (sb_vec){0}, &box, &state.walk);
  return state.walk.limit >= 0;
}
