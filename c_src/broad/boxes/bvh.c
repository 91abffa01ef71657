// Packs one set into a bounding-volume tree, and walks it once for each box.
#include "broad/boxes/bvh.h"

#include "tree/tree.h"

typedef struct walk {
  sb_tree tree;
  /// The nodes that are still to be visited.
  uint32_t waiting[SB_TREE_STACK + SB_LANES];
  uint32_t depth;
  v128_t box[6];
  v128_t tag;
} walk;

// Visits the children of a node that are among `lanes` and touch the box.
SB_INLINE void visit(int dim, sb_search *search, walk *state, uint32_t index, uint32_t lanes) {
  const sb_tree_node *node = sb_tree_node_at(dim, &state->tree, index);
  uint32_t hits = sb_tree_overlaps(dim, node, state->box) & lanes;
  v128_t children = wasm_v128_load(node->child);
  if (index < state->tree.leaf_count) {
    sb_output *output = &search->output;
    output->staged = sb_keep_room(output, sb_stage(output->staged, state->tag, children, hits));
    search->tests += __builtin_popcount(lanes);
  } else {
    wasm_v128_store(state->waiting + state->depth, sb_pack_lanes(children, hits));
    state->depth += (uint32_t)__builtin_popcount(hits);
  }
}

SB_INLINE void visit_waiting(int dim, sb_search *search, walk *state) {
  while (state->depth > 0) visit(dim, search, state, state->waiting[--state->depth], 0xF);
}

// Each box climbs from its own leaf and looks only into later siblings, so it meets a pair once.
SB_INLINE void walk_within(int dim, sb_search *search, walk *state, uint32_t count,
                           sb_slice slice) {
  for (uint32_t slot = slice.begin; slot < slice.end && !search->output.stopped; slot++) {
    const sb_tree_node *leaf = sb_tree_node_at(dim, &state->tree, slot / SB_LANES);
    SB_UNROLL for (int k = 0; k < 2 * dim; k++) state->box[k] =
        wasm_f32x4_splat(leaf->bounds[k][slot % SB_LANES]);
    state->tag = wasm_i32x4_splat((int32_t)leaf->child[slot % SB_LANES]);
    uint32_t level_start = 0;
    for (uint32_t place = slot, width = count; width > 1; place /= SB_LANES) {
      visit(dim, search, state, level_start + place / SB_LANES, (0xEU << place % SB_LANES) & 0xF);
      width = (width + SB_LANES - 1) / SB_LANES;
      level_start += width;
    }
    visit_waiting(dim, search, state);
  }
}

SB_INLINE void walk_between(int dim, sb_search *search, walk *state, const sb_set *probes,
                            sb_slice slice) {
  for (uint32_t i = slice.begin; i < slice.end && !search->output.stopped; i++) {
    const float *box = sb_box_at(dim, probes, i);
    SB_UNROLL for (int k = 0; k < 2 * dim; k++) state->box[k] = wasm_f32x4_splat(box[k]);
    state->tag = wasm_i32x4_splat((int32_t)probes->tags[i]);
    state->waiting[state->depth++] = state->tree.node_count - 1;
    visit_waiting(dim, search, state);
  }
}

typedef struct probing {
  sb_tree tree;
  const sb_set *probes;
  /// The probes are the tree's own boxes.
  bool is_within;
} probing;

static void walk_slice(sb_search *search, const void *context, sb_slice slice) {
  const probing *all = context;
  walk state = {.tree = all->tree};
  if (all->is_within)
    SB_WITH_DIM(search->dim, walk_within, search, &state, all->probes->count, slice);
  else
    SB_WITH_DIM(search->dim, walk_between, search, &state, all->probes, slice);
}

void sb_search_bvh(sb_search *search, const sb_job *job, sb_arena scratch) {
  int dim = search->dim;
  uint32_t packed = job->sets == 2 && job->set[1].count < job->set[0].count;
  const sb_set *set = &job->set[packed];
  void *nodes = sb_take_bytes(&scratch, sb_tree_bytes(dim, set->count));
  sb_tree tree = sb_tree_build(dim, set->boxes, set->count, nodes, scratch);
  for (uint32_t slot = 0; slot < set->count; slot++) {
    uint32_t *child = &sb_tree_node_at(dim, &tree, slot / SB_LANES)->child[slot % SB_LANES];
    *child = set->tags[*child];
  }
  const sb_set *probes = job->sets == 1 ? set : &job->set[1 - packed];
  sb_for_probes(search, probes->count, walk_slice, &(probing){tree, probes, job->sets == 1});
}
