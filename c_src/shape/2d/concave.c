// Builds the tree over a concave shape's parts, and walks it nearest first.
#include "shape/2d/concave.h"

#include "shape/2d/region.h"
#include "tree/tree.h"
#include <stdlib.h>

#define IS_PART 0x80000000U

static sb_part_record *records_of(const sb_shape *shape) {
  return (sb_part_record *)(sb_shape_vertices(shape) + 2 * (size_t)shape->vertex_count);
}

static sb_tree tree_of(const sb_shape *shape) {
  uint8_t *nodes = (uint8_t *)(records_of(shape) + shape->part_count);
  size_t bytes = (size_t)((const uint8_t *)sb_shape_recipe(shape).numbers - nodes);
  return (sb_tree){nodes, (shape->part_count + SB_LANES - 1) / SB_LANES,
                   (uint32_t)(bytes / sb_tree_node_bytes(2))};
}

static bool make_room(sb_part_list *list) {
  uint32_t room = 2 * list->corner_room + 64;
  sb_vec *corners = realloc(list->corners, sizeof(sb_vec) * 2 * room);
  if (!corners) return false;
  list->corners = corners;
  sb_part_record *records = realloc(list->records, sizeof(sb_part_record) * room / 2);
  if (!records) return false;
  list->records = records;
  list->corner_room = room;
  return true;
}

void sb_part_list_add(sb_part_list *list, const sb_vec *vertices, const sb_vec *normals,
                      uint32_t count, uint32_t hidden) {
  SB_ASSERT(count >= 2);
  if (list->has_failed || (list->corner_count + count > list->corner_room && !make_room(list))) {
    list->has_failed = true;
    return;
  }
  list->records[list->count++] =
      (sb_part_record){list->corner_count, (uint16_t)count, (uint16_t)hidden};
  for (uint32_t i = 0; i < count; i++) {
    list->corners[2 * list->corner_count] = sb_scale(vertices[i], list->unit);
    list->corners[2 * list->corner_count++ + 1] = normals[i];
  }
}

void sb_part_list_free(sb_part_list *list) {
  free(list->corners);
  free(list->records);
}

sb_status sb_concave_create(const sb_recipe *recipe, const sb_part_list *parts, sb_shape **shape) {
  if (parts->has_failed) return SB_CAPACITY;
  uint32_t count = parts->corner_count;
  uint32_t part_count = parts->count;
  size_t record_bytes = sizeof(sb_part_record) * part_count;
  size_t bytes = sizeof(sb_shape) + sizeof(sb_vec[2]) * count + record_bytes;
  sb_shape *made = sb_shape_allocate(SB_FORM_CONCAVE, bytes + sb_tree_bytes(2, part_count), recipe);
  size_t scratch_bytes = sb_tree_scratch_bytes(2, part_count);
  float *rows = malloc(sizeof(float[4]) * part_count + scratch_bytes);
  if (!made || !rows) {
    free(made);
    free(rows);
    return SB_CAPACITY;
  }
  sb_vec *own = (sb_vec *)(made + 1);
  made->vertex_count = count;
  made->part_count = part_count;
  for (uint32_t i = 0; i < count; i++) {
    own[i] = parts->corners[2 * i];
    own[count + i] = parts->corners[2 * i + 1];
  }
  __builtin_memcpy(records_of(made), parts->records, record_bytes);
  sb_shape_measure(made);
  for (uint32_t i = 0; i < part_count; i++) {
    sb_bounds bounds = sb_points_bounds(own + parts->records[i].first, parts->records[i].count);
    sb_bounds_to_row(bounds, (sb_vec){0}, rows + 4 * i);
  }
  sb_arena scratch = {(uint8_t *)(rows + 4 * part_count), scratch_bytes};
  sb_tree_build(2, rows, part_count, tree_of(made).nodes, scratch);
  free(rows);
  *shape = made;
  return SB_OK;
}

bool sb_visit_concave(const sb_placed *placed, const sb_region *region, sb_part_visitor *visit,
                      void *context) {
  sb_local_region local;
  if (!sb_localise(placed, region, &local)) return true;
  const sb_shape *shape = placed->shape;
  sb_tree tree = tree_of(shape);
  sb_part part = sb_part_of(placed);
  sb_waiting stack[SB_TREE_STACK];
  stack[0] = (sb_waiting){tree.node_count - 1, 0};
  for (uint32_t height = 1; height > 0;) {
    sb_waiting top = stack[--height];
    if (!sb_is_wanted(&local, top.rank)) continue;
    if (top.index & IS_PART) {
      sb_part_record record = records_of(shape)[top.index & ~IS_PART];
      part.vertices = sb_shape_vertices(shape) + record.first;
      part.normals = part.vertices + shape->vertex_count;
      part.count = record.count;
      part.hidden = record.hidden;
      if (!visit(context, &part)) return false;
      continue;
    }
    const sb_tree_node *node = sb_tree_node_at(2, &tree, top.index);
    uint32_t kind = top.index < tree.leaf_count ? IS_PART : 0;
    for (uint32_t lane = 0, siblings = height; lane < SB_LANES; lane++) {
      if (__builtin_isnan(node->bounds[0][lane])) continue;
      double rank =
          sb_rank_of(&local, (sb_bounds){sb_xy(node->bounds[0][lane], node->bounds[1][lane]),
                                         sb_xy(node->bounds[2][lane], node->bounds[3][lane])});
      if (!sb_is_wanted(&local, rank)) continue;
      sb_push_in_order(stack, siblings, height++, (sb_waiting){node->child[lane] | kind, rank});
    }
  }
  return true;
}
