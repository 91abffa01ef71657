// Builds the tree over a concave shape's parts, and walks it nearest first.
#include "narrow/2d/concave.h"

#include <stdlib.h>

#include "base/box_tree.h"
#include "narrow/geometry.h"

#define IS_PART 0x80000000U

static sb_part_record *records_of(const sb_shape *shape) {
  return (sb_part_record *)(sb_shape_vertices(shape) + 2 * (size_t)shape->count);
}

static sb_tree tree_of(const sb_shape *shape) {
  uint8_t *nodes = (uint8_t *)(records_of(shape) + shape->part_count);
  size_t bytes = (size_t)((const uint8_t *)shape + shape->bytes - nodes);
  return (sb_tree){nodes, (shape->part_count + SB_LANES - 1) / SB_LANES,
                   (uint32_t)(bytes / sb_tree_node_bytes(2))};
}

sb_status sb_concave_create(const sb_vec *vertices, const sb_part_record *parts,
                            uint32_t part_count, sb_shape **shape) {
  uint32_t count = parts[part_count - 1].first + parts[part_count - 1].count;
  size_t record_bytes = sizeof(sb_part_record) * part_count;
  sb_shape *made =
      sb_shape_allocate(SB_SHAPE_CONCAVE, count, record_bytes + sb_tree_bytes(2, part_count));
  size_t scratch_bytes = sb_tree_scratch_bytes(2, part_count);
  float *rows = malloc(sizeof(float[4]) * part_count + scratch_bytes);
  if (!made || !rows) {
    free(made);
    free(rows);
    return SB_CAPACITY;
  }
  sb_vec *own = (sb_vec *)(made + 1);
  made->part_count = part_count;
  __builtin_memcpy(own, vertices, sizeof(sb_vec) * count);
  __builtin_memcpy(records_of(made), parts, record_bytes);
  sb_shape_measure(made);
  for (uint32_t i = 0; i < part_count; i++) {
    sb_ring_normals(own + parts[i].first, parts[i].count, own + count + parts[i].first);
    sb_bounds bounds = sb_points_bounds(own + parts[i].first, parts[i].count);
    sb_bounds_to_row(&bounds, rows + 4 * i);
  }
  sb_arena scratch = {(uint8_t *)(rows + 4 * part_count), scratch_bytes};
  sb_tree_build(2, rows, part_count, tree_of(made).nodes, scratch);
  free(rows);
  *shape = made;
  return SB_OK;
}

// A region, turned and moved into the shape's frame but not scaled.
typedef struct local_region {
  const sb_region *world;
  sb_vec centre, half, motion;
  double scale;
  bool moves;
} local_region;

// When a moving region first meets a child's box, or how far a still one is from it. NaN for never.
static double rank_of(const local_region *region, const sb_tree_node *node, uint32_t lane) {
  if (__builtin_isnan(node->bounds[0][lane])) return SB_NAN;
  double enter = 0;
  double leave = SB_INFINITY;
  sb_vec gap;
  for (int axis = 0; axis < 2; axis++) {
    double pad = region->half.at[axis] + (region->moves ? region->world->distance : 0);
    double low = node->bounds[axis][lane] * region->scale - region->centre.at[axis] - pad;
    double high = node->bounds[2 + axis][lane] * region->scale - region->centre.at[axis] + pad;
    double speed = region->motion.at[axis];
    gap.at[axis] = sb_max(sb_max(low, -high), 0);
    if (speed != 0) {
      enter = sb_max(enter, (speed > 0 ? low : high) / speed);
      leave = sb_min(leave, (speed > 0 ? high : low) / speed);
    } else if (gap.at[axis] > 0) {
      leave = -1;
    }
  }
  if (!region->moves) return sb_length(gap);
  return enter <= leave ? enter : SB_NAN;
}

// Returns false if the region is nowhere near the shape.
static bool localise(const sb_placed *placed, const sb_region *region, local_region *local) {
  // Only this much of the region can matter, and it is finite.
  sb_bounds near = sb_bounds_sweep(sb_bounds_grow(sb_placed_bounds(placed), region->distance),
                                   sb_scale(region->motion, -region->max_t));
  near = sb_bounds_grow(near, sb_slack(near.min, 0) + sb_slack(near.max, 0));
  if (!sb_clip_bounds(&near, &region->bounds)) return false;
  sb_vec centre = sb_between(near.min, near.max, 0.5);
  sb_vec half = sb_rotate_half_size(placed->rotation, sb_sub(near.max, centre));
  double pad = sb_placed_slack(placed) + sb_slack(centre, sb_magnitude(half));
  *local = (local_region){.world = region,
                          .centre = sb_unrotate(placed->rotation, sb_sub(centre, placed->position)),
                          .half = sb_add(half, sb_xy(pad, pad)),
                          .motion = sb_unrotate(placed->rotation, region->motion),
                          .scale = placed->scale,
                          .moves = sb_magnitude(region->motion) > 0};
  return true;
}

bool sb_visit_concave(const sb_placed *placed, const sb_region *region, sb_part_visitor *visit,
                      void *context) {
  local_region local;
  if (!localise(placed, region, &local)) return true;
  const double *limit = local.moves ? &region->max_t : &region->distance;
  const sb_shape *shape = placed->shape;
  sb_tree tree = tree_of(shape);
  sb_part part = sb_part_of(placed);
  struct waiting {
    uint32_t index;
    double rank;
  } stack[SB_TREE_STACK];
  stack[0] = (struct waiting){tree.node_count - 1, 0};
  for (uint32_t height = 1; height > 0;) {
    struct waiting top = stack[--height];
    if (top.rank > *limit) continue;
    if (top.index & IS_PART) {
      sb_part_record record = records_of(shape)[top.index & ~IS_PART];
      part.vertices = sb_shape_vertices(shape) + record.first;
      part.normals = part.vertices + shape->count;
      part.count = record.count;
      part.hidden = record.hidden;
      if (!visit(context, &part)) return false;
      continue;
    }
    const sb_tree_node *node = sb_tree_node_at(2, &tree, top.index);
    uint32_t kind = top.index < tree.leaf_count ? IS_PART : 0;
    for (uint32_t lane = 0, siblings = height; lane < SB_LANES; lane++) {
      double rank = rank_of(&local, node, lane);
      if (!(rank <= *limit)) continue;
      uint32_t at = height++;
      for (; at > siblings && stack[at - 1].rank < rank; at--) stack[at] = stack[at - 1];
      stack[at] = (struct waiting){node->child[lane] | kind, rank};
    }
  }
  return true;
}
