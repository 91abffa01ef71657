#include "shape/2d/part_tree.h"

#include <stdlib.h>
#include <string.h>

#include "shape/part_bounds.h"

/// Returns how many vertices are left.
static uint32_t drop_repeats(sb_vec *vertices, sb_vec *normals, uint32_t count) {
  uint32_t kept = 0;
  sb_vec first = vertices[0];
  for (uint32_t i = 0; i < count; i++) {
    if (sb_same_point(vertices[i], i + 1 < count ? vertices[i + 1] : first)) continue;
    vertices[kept] = vertices[i];
    normals[kept++] = normals[i];
  }
  return sb_max_u32(kept, 1);
}

void sb_add_part(sb_part_list *list, sb_ring ring, const sb_affine *map, double radius,
                 uint32_t number) {
  uint32_t first = list->vertices.count;
  sb_part_entry *entry = list->has_failed ? NULL : sb_list_push(&list->entries, sizeof *entry);
  list->has_failed = !entry ||
                     !sb_list_reserve(&list->vertices, sizeof(sb_vec), first + ring.count) ||
                     !sb_list_reserve(&list->normals, sizeof(sb_vec), first + ring.count);
  if (list->has_failed) return;
  sb_vec *vertices = (sb_vec *)list->vertices.items + first;
  sb_vec *normals = (sb_vec *)list->normals.items + first;
  if (map) sb_map_ring(map, ring, vertices, normals);
  for (uint32_t i = 0; !map && i < ring.count; i++) {
    vertices[i] = sb_canonical(ring.vertices[i]);
    normals[i] = ring.normals ? ring.normals[i] : SB_FALLBACK_NORMAL;
  }
  uint32_t count = drop_repeats(vertices, normals, ring.count);
  // What has shrunk to a line or a point has no use for a polygon's normals.
  bool keeps_normals = ring.normals && (count == ring.count || count > 2);
  for (uint32_t i = 0; !keeps_normals && i < count; i++)
    normals[i] = sb_ring_normal(vertices, count, i);
  *entry = (sb_part_entry){radius + 0.0, first, count, number};
  list->vertices.count = list->normals.count = first + count;
}

static void write_mirror(sb_shape *shape) {
  sb_mirror_part_tree(shape);
  for (uint32_t i = 0; i < shape->part_count; i++)
    sb_mirror_ring(shape, sb_part_entries(shape)[i].first, sb_part_entries(shape)[i].count);
}

static sb_status create_tree(const sb_part_list *list, const sb_recipe *recipe, sb_shape **shape) {
  uint32_t count = list->entries.count;
  size_t more_bytes = sizeof(sb_part_entry) * count + sb_tree_bytes(2, count);
  sb_shape *made = sb_allocate_rings(SB_FORM_PART_TREE, list->vertices.count, more_bytes, recipe);
  float *rows = sb_allocate_part_rows(count);
  if (!made || !rows) {
    free(made);
    free(rows);
    return SB_CAPACITY;
  }
  sb_vec *vertices = (sb_vec *)(made + 1);
  memcpy(vertices, list->vertices.items, sizeof(sb_vec) * made->vertex_count);
  memcpy(vertices + made->vertex_count, list->normals.items, sizeof(sb_vec) * made->vertex_count);
  for (uint32_t i = 0; i < count; i++) {
    sb_part_entry entry = ((const sb_part_entry *)list->entries.items)[i];
    ((sb_part_entry *)sb_part_entries(made))[i] = entry;
    sb_bounds bounds = sb_shape_include(made, vertices + entry.first, entry.count, entry.radius);
    sb_bounds_to_row(bounds, sb_xy(0, 0), rows + 4 * i);
  }
  made->may_overlap = list->may_overlap;
  sb_build_part_tree(made, rows);
  if (made->to_mirror) write_mirror(made);
  *shape = made;
  return SB_OK;
}

sb_status sb_finish_parts(sb_part_list *list, const sb_recipe *recipe, sb_shape **shape) {
  const sb_part_entry *first = list->entries.items;
  sb_status status = SB_CAPACITY;
  if (!list->has_failed) {
    sb_ring ring = {list->vertices.items, list->normals.items, first->count};
    bool is_convex = list->entries.count == 1 && first->number == 0;
    status = is_convex ? sb_convex_create(recipe, ring, first->radius, shape)
                       : create_tree(list, recipe, shape);
  }
  sb_free_parts(list);
  return status;
}

void sb_free_parts(sb_part_list *list) {
  free(list->vertices.items);
  free(list->normals.items);
  free(list->entries.items);
}

static bool visit_part(const sb_part_visit *visit, const void *context, uint32_t index) {
  (void)context;
  sb_part part = visit->whole;
  sb_choose_part(visit->shape, index, &part);
  return visit->visit(visit->context, &part);
}

bool sb_visit_part_tree(sb_part_visit *visit) {
  sb_tree tree = sb_tree_of(visit->shape);
  return !sb_localise(visit) || sb_walk_region(visit, &tree, visit_part, NULL);
}
