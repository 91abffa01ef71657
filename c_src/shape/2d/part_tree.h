// How a shape of many convex parts is stored, be it a concave outline, a polyline or a compound.
// After the head come the vertices of all its parts, then their normals, then an entry for each
// part, and last a tree over the parts' bounds.
#pragma once

#include "base/list.h"
#include "shape/2d/region.h"

typedef struct sb_part_entry {
  double radius;
  /// Its run of the shape's vertices.
  uint32_t first, count;
  /// As in sb_part. It is this wide so that an entry has no padding, and equal shapes equal bytes.
  uint64_t number;
} sb_part_entry;

/// The parts of a shape that is being made. It starts as zeros.
typedef struct sb_part_list {
  /// Those of sb_vec, and the sb_part_entry of each part.
  sb_list vertices, normals, entries;
  /// As in sb_shape.
  bool may_overlap;
  /// Memory ran out, and something is missing.
  bool has_failed;
} sb_part_list;

/// Adds a part, less any vertex that repeats the next. `map` may be NULL, and so may the ring's
/// normals if it is. The radius is not mapped.
void sb_add_part(sb_part_list *list, sb_ring ring, const sb_affine *map, double radius,
                 uint32_t number);

/// Makes the simplest shape that has these parts, of which there is at least one, and frees them.
sb_status sb_finish_parts(sb_part_list *list, const sb_recipe *recipe, sb_shape **shape);

void sb_free_parts(sb_part_list *list);

SB_INLINE const sb_part_entry *sb_part_entries(const sb_shape *shape) {
  return (const sb_part_entry *)(sb_shape_vertices(shape) + 2 * (size_t)shape->vertex_count);
}

SB_INLINE sb_tree sb_tree_of(const sb_shape *shape) {
  return (sb_tree){(void *)(sb_part_entries(shape) + shape->part_count),
                   (shape->part_count + SB_LANES - 1) / SB_LANES, shape->node_count};
}

/// Turns the sb_part_of a shape, which is not a tilemap, into its part number `index`.
SB_INLINE void sb_choose_part(const sb_shape *shape, uint32_t index, sb_part *part) {
  if (shape->form != SB_FORM_PART_TREE) return;
  const sb_part_entry *entry = &sb_part_entries(shape)[index];
  part->vertices = sb_shape_vertices(shape) + entry->first;
  part->normals = part->vertices + shape->vertex_count;
  part->count = entry->count;
  part->radius = entry->radius * part->scale;
  part->number = (uint16_t)entry->number;
  part->may_overlap = shape->may_overlap;
}

/// Part `index` of any shape but a tilemap.
SB_INLINE sb_part sb_part_at(const sb_placed *placed, uint32_t index) {
  sb_part part = sb_part_of(placed);
  sb_choose_part(placed->shape, index, &part);
  return part;
}

/// sb_visit_parts for this form.
bool sb_visit_part_tree(sb_part_visit *visit);
