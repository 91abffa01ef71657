#include "shape/2d/concave.h"

#include <stdlib.h>

/// There is one more start than there are parts, and a spare that keeps the count even.
static size_t start_bytes(uint32_t part_count) {
  return sizeof(uint32_t[2]) * (part_count / 2 + 1);
}

static uint32_t *starts_of(const sb_shape *shape) {
  return (uint32_t *)(sb_shape_vertices(shape) + 2 * (size_t)shape->vertex_count);
}

static sb_tree tree_of(const sb_shape *shape) {
  uint8_t *nodes = (uint8_t *)starts_of(shape) + start_bytes(shape->part_count);
  size_t bytes = (size_t)((const uint8_t *)sb_shape_recipe(shape).numbers - nodes);
  return (sb_tree){nodes, (shape->part_count + SB_LANES - 1) / SB_LANES,
                   (uint32_t)(bytes / sb_tree_node_bytes(2))};
}

void sb_part_list_add(sb_part_list *list, const sb_vec *vertices, const sb_vec *normals,
                      uint32_t count) {
  SB_ASSERT(count >= 2 && count <= SB_SCAN_LIMIT);
  sb_list *corners = &list->corners;
  uint32_t *end = sb_list_push(&list->ends, sizeof *end);
  list->has_failed |= !end || !sb_list_reserve(corners, sizeof(sb_vec[2]), corners->count + count);
  if (list->has_failed) return;
  for (uint32_t i = 0; i < count; i++) {
    sb_vec *corner = (sb_vec *)corners->items + 2 * (size_t)corners->count++;
    corner[0] = sb_canonical(sb_scale(vertices[i], list->unit));
    corner[1] = normals[i];
  }
  *end = corners->count;
}

sb_status sb_concave_create(const sb_recipe *recipe, const sb_part_list *parts, sb_shape **shape) {
  if (parts->has_failed) return SB_CAPACITY;
  uint32_t count = parts->corners.count;
  uint32_t part_count = parts->ends.count;
  size_t bytes = sizeof(sb_shape) + sizeof(sb_vec[2]) * count + start_bytes(part_count);
  sb_shape *made = sb_shape_allocate(SB_FORM_CONCAVE, bytes + sb_tree_bytes(2, part_count), recipe);
  size_t scratch_bytes = sb_tree_scratch_bytes(2, part_count);
  float *rows = malloc(sizeof(float[4]) * part_count + scratch_bytes);
  if (!made || !rows) {
    free(made);
    free(rows);
    return SB_CAPACITY;
  }
  made->vertex_count = count;
  made->part_count = part_count;
  sb_vec *own = (sb_vec *)(made + 1);
  const sb_vec *corners = parts->corners.items;
  for (uint32_t i = 0; i < count; i++) {
    own[i] = corners[2 * i];
    own[count + i] = corners[2 * i + 1];
  }
  sb_shape_measure(made);
  uint32_t *starts = starts_of(made);
  for (uint32_t i = 0; i < part_count; i++) {
    starts[i + 1] = ((const uint32_t *)parts->ends.items)[i];
    sb_bounds bounds = sb_points_bounds(own + starts[i], starts[i + 1] - starts[i]);
    sb_bounds_to_row(bounds, sb_xy(0, 0), rows + 4 * i);
  }
  sb_arena scratch = {(uint8_t *)(rows + 4 * part_count), scratch_bytes};
  sb_tree_build(2, rows, part_count, tree_of(made).nodes, scratch);
  free(rows);
  *shape = made;
  return SB_OK;
}

static bool visit_part(const sb_part_visit *visit, const void *context, uint32_t number) {
  const uint32_t *starts = context;
  sb_part part = visit->whole;
  part.vertices = sb_shape_vertices(visit->shape) + starts[number];
  part.normals = part.vertices + visit->shape->vertex_count;
  part.count = starts[number + 1] - starts[number];
  return visit->visit(visit->context, &part);
}

bool sb_visit_concave(sb_part_visit *visit) {
  sb_tree tree = tree_of(visit->shape);
  return !sb_localise(visit) || sb_walk_region(visit, &tree, visit_part, starts_of(visit->shape));
}
