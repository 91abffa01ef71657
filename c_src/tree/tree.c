// The boxes are sorted once on each axis, and then halved again and again with those orders kept.
// Every cut is at a power of two, so each run of four slots is a leaf and each run of four nodes
// has one parent.
#include "tree/tree.h"

#include "base/sort.h"

typedef struct builder {
  int dim;
  const float *boxes;
  uint32_t *order[3];
  uint32_t *spare;
  uint8_t *in_upper_half;
} builder;

static uint32_t parents_of(uint32_t count) {
  return (count + SB_LANES - 1) / SB_LANES;
}

size_t sb_tree_bytes(int dim, uint32_t count) {
  size_t nodes = 0;
  do {
    count = parents_of(count);
    nodes += count;
  } while (count > 1);
  return nodes * sb_tree_node_bytes(dim);
}

size_t sb_tree_scratch_bytes(int dim, uint32_t count) {
  return sizeof(uint32_t) * ((size_t)dim + 1) * count + count + sb_sort_scratch_bytes(count) + 256;
}

static float centre(const builder *build, uint32_t row, int axis) {
  const float *box = build->boxes + (size_t)row * 2 * (size_t)build->dim;
  float middle = box[axis] * 0.5F + box[build->dim + axis] * 0.5F;
  return __builtin_isnan(middle) ? 0 : middle;
}

// The axis with the widest spread, discounted where the boxes are as long as that spread: halves
// cut across such boxes would overlap almost wholly.
static int best_cut_axis(const builder *build, uint32_t begin, uint32_t end) {
  int best = 0;
  float best_score = 0;
  for (int axis = 0; axis < build->dim; axis++) {
    const uint32_t *order = build->order[axis];
    const float *box = build->boxes + (size_t)order[(begin + end) / 2] * 2 * (size_t)build->dim;
    float spread = centre(build, order[end - 1], axis) - centre(build, order[begin], axis);
    float score = spread / (1 + (box[build->dim + axis] - box[axis]) / spread);
    if (score > best_score) {
      best_score = score;
      best = axis;
    }
  }
  return best;
}

static void keep_halves_apart(const builder *build, uint32_t *order, uint32_t count) {
  uint32_t lower = 0;
  uint32_t upper = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t row = order[i];
    uint32_t is_upper = build->in_upper_half[row];
    order[lower] = build->spare[upper] = row;
    upper += is_upper;
    lower += 1 - is_upper;
  }
  for (uint32_t i = 0; i < upper; i++) order[lower + i] = build->spare[i];
}

static void halve(const builder *build, uint32_t begin, uint32_t end) {
  while (end - begin > SB_LANES) {
    uint32_t middle = begin + (1U << (31 - __builtin_clz(end - begin - 1)));
    int cut = best_cut_axis(build, begin, end);
    for (uint32_t i = begin; i < end; i++) build->in_upper_half[build->order[cut][i]] = i >= middle;
    for (int axis = 0; axis < build->dim; axis++)
      if (axis != cut) keep_halves_apart(build, build->order[axis] + begin, end - begin);
    halve(build, begin, middle);
    begin = middle;
  }
}

static const uint32_t *slot_order(int dim, const float *boxes, uint32_t count, sb_arena *scratch) {
  builder build = {.dim = dim, .boxes = boxes};
  build.spare = SB_TAKE(scratch, uint32_t, count);
  build.in_upper_half = SB_TAKE(scratch, uint8_t, count);
  for (int axis = 0; axis < dim; axis++) {
    build.order[axis] = SB_TAKE(scratch, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) build.spare[i] = sb_float_key(centre(&build, i, axis));
    sb_sort_by_key(build.spare, count, build.order[axis], *scratch);
  }
  halve(&build, 0, count);
  return build.order[0];
}

// Makes a slot of the levels above the leaves hold the box around its node.
SB_INLINE void enclose(int dim, const sb_tree *tree, uint32_t slot, uint32_t node) {
  float row[6];
  bool is_occupied = sb_tree_node_row(dim, sb_tree_node_at(dim, tree, node), row);
  sb_tree_set_row(dim, tree, slot, is_occupied ? row : NULL);
}

SB_INLINE void refit(int dim, const sb_tree *tree, uint32_t first_leaf, uint32_t last_leaf) {
  uint32_t level = 0;
  for (uint32_t width = tree->leaf_count; level + width < tree->node_count;
       width = parents_of(width), first_leaf /= SB_LANES, last_leaf /= SB_LANES) {
    for (uint32_t i = first_leaf; i <= last_leaf; i++)
      enclose(dim, tree, (level + width) * SB_LANES + i, level + i);
    level += width;
  }
}

void sb_tree_refit(int dim, const sb_tree *tree, uint32_t first_leaf, uint32_t last_leaf) {
  if (dim == 2)
    refit(2, tree, first_leaf, last_leaf);
  else
    refit(3, tree, first_leaf, last_leaf);
}

static void set_slot(int dim, const sb_tree *tree, uint32_t slot, uint32_t child,
                     const float *row) {
  *sb_tree_child(dim, tree, slot) = child;
  if (dim == 2)
    sb_tree_set_row(2, tree, slot, row);
  else
    sb_tree_set_row(3, tree, slot, row);
}

sb_tree sb_tree_build(int dim, const float *boxes, uint32_t count, void *nodes, sb_arena scratch) {
  SB_ASSERT(count > 0 && (dim == 2 || dim == 3));
  const uint32_t *order = slot_order(dim, boxes, count, &scratch);
  sb_tree tree = {nodes, parents_of(count), parents_of(count)};
  for (uint32_t slot = 0; slot < tree.leaf_count * SB_LANES; slot++) {
    uint32_t row = slot < count ? order[slot] : 0;
    set_slot(dim, &tree, slot, row, slot < count ? boxes + (size_t)row * 2 * dim : NULL);
  }
  for (uint32_t level = 0, width = tree.leaf_count; width > 1; width = parents_of(width)) {
    for (uint32_t i = 0; i < parents_of(width) * SB_LANES; i++)
      set_slot(dim, &tree, (level + width) * SB_LANES + i, i < width ? level + i : 0, NULL);
    level += width;
    tree.node_count += parents_of(width);
  }
  sb_tree_refit(dim, &tree, 0, tree.leaf_count - 1);
  return tree;
}
