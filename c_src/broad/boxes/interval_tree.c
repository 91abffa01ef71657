// Sweep and prune with an interval tree. Starts and ends are events along one axis, and the boxes
// that are open wait in a balanced tree over a second. In 2D, n boxes with k pairs take
// O((n + k) log n) time whatever the input.
//
// All the intervals are known beforehand, so the tree never rotates. Its leaves are the boxes in
// order of their minima, and each node holds the highest maximum of the open boxes below it.
#include "broad/boxes/interval_tree.h"

#include "base/sort.h"
#include "broad/survey.h"

typedef struct open_set {
  const sb_set *set;
  /// These list the boxes in the order that they start, in the order that they end, and as leaves.
  uint32_t *starting, *ending, *box_of_leaf;
  uint32_t *leaf_of_box;
  uint32_t started, ended;
  /// The width is a power of two. Node 1 is the root, and leaf i is node `width + i`.
  uint32_t width;
  /// Each node has the sort key of its highest maximum, or 0, which is no float's key, for none.
  uint32_t *highest;
} open_set;

typedef struct sweep {
  sb_search *search;
  int dim, event_axis, tree_axis, last_axis;
} sweep;

static uint32_t *sorted_by(int dim, const sb_set *set, int bound, sb_arena *scratch) {
  uint32_t *order = SB_TAKE(scratch, uint32_t, set->count);
  sb_arena rest = *scratch;
  uint32_t *keys = SB_TAKE(&rest, uint32_t, set->count);
  for (uint32_t i = 0; i < set->count; i++) keys[i] = sb_float_key(sb_box_at(dim, set, i)[bound]);
  sb_sort_by_key(keys, set->count, order, rest);
  return order;
}

static open_set prepare(const sweep *run, const sb_set *set, sb_arena *scratch) {
  open_set open = {.set = set, .width = 1};
  open.starting = sorted_by(run->dim, set, run->event_axis, scratch);
  open.ending = sorted_by(run->dim, set, run->dim + run->event_axis, scratch);
  open.box_of_leaf = sorted_by(run->dim, set, run->tree_axis, scratch);
  open.leaf_of_box = SB_TAKE(scratch, uint32_t, set->count);
  for (uint32_t leaf = 0; leaf < set->count; leaf++)
    open.leaf_of_box[open.box_of_leaf[leaf]] = leaf;
  while (open.width < set->count) open.width *= 2;
  open.highest = SB_TAKE(scratch, uint32_t, 2 * open.width);
  __builtin_memset(open.highest, 0, sizeof(uint32_t) * 2 * open.width);
  return open;
}

static void set_leaf(const open_set *open, uint32_t box, uint32_t key) {
  for (uint32_t node = open->width + open->leaf_of_box[box]; node > 0; node /= 2) {
    if (open->highest[node] == key) return;
    open->highest[node] = key;
    key = sb_max_u32(key, open->highest[node ^ 1]);
  }
}

// A box that ends exactly at `position` stays open, since touching counts.
static void close_before(const sweep *run, open_set *open, float position) {
  for (; open->ended < open->set->count; open->ended++) {
    uint32_t box = open->ending[open->ended];
    if (sb_box_at(run->dim, open->set, box)[run->dim + run->event_axis] >= position) return;
    set_leaf(open, box, 0);
  }
}

// Goes through the open boxes that end at or after the box's minimum, from the lowest start up,
// until one starts past its maximum.
static void pair_with_open(const sweep *run, const open_set *open, const float *box, uint32_t tag) {
  int dim = run->dim;
  sb_output *output = &run->search->output;
  uint32_t least = sb_float_key(box[run->tree_axis]);
  uint32_t node = 1;
  do {
    if (open->highest[node] >= least) {
      while (node < open->width) node = 2 * node + (open->highest[2 * node] < least);
      uint32_t index = open->box_of_leaf[node - open->width];
      const float *other = sb_box_at(dim, open->set, index);
      if (other[run->tree_axis] > box[dim + run->tree_axis]) return;
      bool hit = other[run->last_axis] <= box[dim + run->last_axis] &&
                 box[run->last_axis] <= other[dim + run->last_axis];
      v128_t other_tag = wasm_i32x4_splat((int32_t)open->set->tags[index]);
      output->staged = sb_keep_room(
          output, sb_stage(output->staged, wasm_i32x4_splat((int32_t)tag), other_tag, hit));
      run->search->tests++;
    }
    // The next subtree is found by climbing while this is a right child, and then going across.
    node = (node + 1) >> __builtin_ctz(node + 1);
  } while (node > 1);
}

static const float *next_to_start(const sweep *run, const open_set *open) {
  if (!open->set || open->started == open->set->count) return NULL;
  return sb_box_at(run->dim, open->set, open->starting[open->started]);
}

void sb_search_interval_tree(sb_search *search, const sb_job *job, sb_arena scratch) {
  int dim = search->dim;
  sb_survey survey = sb_survey_job(dim, job);
  sweep run = {search, dim, survey.best[0].axis, survey.best[1].axis, survey.best[dim - 1].axis};
  open_set sides[2] = {0};
  for (uint32_t side = 0; side < job->sets; side++)
    sides[side] = prepare(&run, &job->set[side], &scratch);

  while (!search->output.stopped) {
    const float *next[2] = {next_to_start(&run, &sides[0]), next_to_start(&run, &sides[1])};
    uint32_t side = !next[0] || (next[1] && next[1][run.event_axis] < next[0][run.event_axis]);
    const float *box = next[side];
    if (!box) return;
    open_set *own = &sides[side];
    open_set *others = &sides[job->sets - 1 - side];
    uint32_t index = own->starting[own->started++];
    close_before(&run, others, box[run.event_axis]);
    pair_with_open(&run, others, box, own->set->tags[index]);
    set_leaf(own, index, sb_float_key(box[dim + run.tree_axis]));
  }
}
