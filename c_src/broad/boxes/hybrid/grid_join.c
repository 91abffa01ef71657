// Joins two sets by sorting only the smaller, the *targets*, into a grid. Its cells are narrow
// along one axis, so that they line up in strips. A target is entered in every strip from which a
// box of the other set, a *probe*, could reach it. So each probe has one short run of targets to
// test, wherever it is, and no pair is met twice.
#include "broad/boxes/hybrid/grid_join.h"

#include "base/sort.h"
#include "broad/bins.h"
#include "broad/boxes/scan.h"

/// A larger grid does not fit the cache.
#define MAX_TARGETS 16384U
#define CELLS_PER_TARGET 1.5F
/// The most targets that the largest probe may expect to overlap, were all the targets the largest.
#define MAX_CROWDING 3.0F
/// Strips are as wide as gives a probe about this many targets within its reach.
#define AIMED_TESTS 1.2F
#define LEAST_STRIP_REACHES 1.5F
/// The grid is given up when the mean entry shares its cell with this many earlier ones.
#define MAX_CELL_MATES 2U
/// This bit of an entry says that its target reaches the next strip across an axis.
#define IN_NEXT(across) (0x01000000U << (across))

typedef struct grid {
  /// The first is along the strips, and the rest are across them.
  sb_bins bins[3];
  uint32_t stride[3], cells;
  /// In the same order: the greatest size of a target, and then those of a probe.
  float sizes[3];
} grid;

typedef struct entries {
  uint32_t *keys, *targets;
  uint32_t count;
} entries;

/// Writes at least the greatest size of a set's boxes on each axis.
SB_INLINE void measure(int dim, sb_set set, float *sizes) {
  v128_t most = wasm_f32x4_splat(0);
  for (const float *box = set.boxes, *end = sb_box_at(dim, &set, set.count); box < end;
       box += 2 * dim) {
    v128_t tail = wasm_v128_load(box + 2 * dim - SB_LANES);
    v128_t max = dim == 2 ? wasm_i64x2_shuffle(tail, tail, 1, 1)
                          : wasm_i32x4_shuffle(tail, tail, 1, 2, 3, 3);
    most = wasm_f32x4_pmax(most, wasm_f32x4_sub(max, wasm_v128_load(box)));
  }
  wasm_v128_store(sizes, wasm_f32x4_mul(most, wasm_f32x4_splat(1 + 0x1p-22F)));
}

static bool lay_out(int dim, const sb_set *targets, const sb_set *probes, const sb_survey *survey,
                    grid *cells) {
  float of_targets[SB_LANES], of_probes[SB_LANES];
  SB_WITH_DIM(dim, measure, *targets, of_targets);
  SB_WITH_DIM(dim, measure, *probes, of_probes);
  float crowding = (float)targets->count;
  for (int k = 0; k < dim; k++) {
    int axis = survey->best[k].axis;
    float share = (of_targets[axis] + of_probes[axis]) / survey->best[k].length;
    if (!(share < SB_INFINITY)) return false;
    crowding *= share < 1 ? share : 1;
    cells->sizes[k] = k == 0 ? of_targets[axis] : of_probes[axis];
  }
  if (crowding > MAX_CROWDING) return false;

  float reaches = AIMED_TESTS / (crowding + 1e-9F);
  reaches = (dim == 2 ? reaches : __builtin_sqrtf(reaches)) - 1;
  if (reaches < LEAST_STRIP_REACHES) reaches = LEAST_STRIP_REACHES;
  float budget = CELLS_PER_TARGET * (float)targets->count;
  float most_strips = __builtin_sqrtf(dim == 2 ? budget : budget / 16) + 1;
  uint32_t strips = 1;
  for (int k = 1; k < dim; k++) {
    const sb_spread *across = &survey->best[k];
    float count = across->length / (reaches * (of_targets[across->axis] + of_probes[across->axis]));
    cells->bins[k] =
        sb_bins_over(across, sb_max_u32(1, (uint32_t)(count < most_strips ? count : most_strips)));
    strips *= cells->bins[k].count;
  }
  cells->bins[0] = sb_bins_over(survey->best, (uint32_t)budget / strips + 1);
  cells->cells = 1;
  for (int k = 0; k < dim; k++) {
    cells->stride[k] = cells->cells;
    cells->cells *= cells->bins[k].count;
  }
  return true;
}

SB_INLINE v128_t times(v128_t lanes, uint32_t factor) {
  return wasm_i32x4_mul(lanes, wasm_i32x4_splat((int32_t)factor));
}

/// Finds each target's first cell. False if rounding has spread one over more than two strips.
SB_INLINE bool enter_targets(int dim, const grid *shared, sb_set set, entries list) {
  const grid cells = *shared;
  v128_t spans = wasm_i32x4_splat(0);
  for (uint32_t i = 0; i < set.count; i += SB_LANES) {
    uint32_t at = sb_min_u32(i, set.count - SB_LANES);
    const float *box = sb_box_at(dim, &set, at);
    v128_t key = sb_bin_of(&cells.bins[0], sb_load_bound(dim, box + cells.bins[0].axis));
    v128_t target = wasm_i32x4_add(wasm_i32x4_splat((int32_t)at), wasm_i32x4_make(0, 1, 2, 3));
    SB_UNROLL for (int k = 1; k < dim; k++) {
      const float *min = box + cells.bins[k].axis;
      v128_t from = wasm_f32x4_sub(sb_load_bound(dim, min), wasm_f32x4_splat(cells.sizes[k]));
      v128_t first = sb_bin_of(&cells.bins[k], from);
      v128_t span = wasm_i32x4_sub(sb_bin_of(&cells.bins[k], sb_load_bound(dim, min + dim)), first);
      spans = wasm_v128_or(spans, span);
      key = wasm_i32x4_add(key, times(first, cells.stride[k]));
      target = wasm_v128_or(target, times(span, IN_NEXT(k)));
    }
    wasm_v128_store(list.keys + at, key);
    wasm_v128_store(list.targets + at, target);
  }
  return !wasm_v128_any_true(wasm_u32x4_shr(spans, 1));
}

/// Finds the first and the last cell that each probe must look in.
SB_INLINE void aim_probes(int dim, const grid *shared, sb_set set, uint32_t *firsts,
                          uint32_t *lasts) {
  const grid cells = *shared;
  for (uint32_t i = 0; i < set.count; i += SB_LANES) {
    uint32_t at = sb_min_u32(i, set.count - SB_LANES);
    const float *box = sb_box_at(dim, &set, at);
    v128_t strip = wasm_i32x4_splat(0);
    SB_UNROLL for (int k = 1; k < dim; k++) {
      v128_t bin = sb_bin_of(&cells.bins[k], sb_load_bound(dim, box + cells.bins[k].axis));
      strip = wasm_i32x4_add(strip, times(bin, cells.stride[k]));
    }
    const float *min = box + cells.bins[0].axis;
    v128_t from = wasm_f32x4_sub(sb_load_bound(dim, min), wasm_f32x4_splat(cells.sizes[0]));
    v128_t to = sb_load_bound(dim, min + dim);
    wasm_v128_store(firsts + at, wasm_i32x4_add(strip, sb_bin_of(&cells.bins[0], from)));
    wasm_v128_store(lasts + at, wasm_i32x4_add(strip, sb_bin_of(&cells.bins[0], to)));
  }
}

/// Sorts the entries' targets into `order`, and leaves in `starts` where each cell begins. False if
/// the cells are too crowded.
static bool sort_entries(entries list, uint32_t cells, uint32_t *starts, uint32_t *order) {
  uint32_t *ends = starts + 1;
  __builtin_memset(starts, 0, sizeof(uint32_t) * (cells + 1));
  uint64_t mates = 0;
  for (uint32_t i = 0; i < list.count; i++) mates += ends[list.keys[i]]++;
  if (mates > (uint64_t)MAX_CELL_MATES * list.count) return false;
  sb_prefix_sum(ends, cells);
  for (uint32_t i = 0; i < list.count; i++)
    order[ends[list.keys[i]]++] = list.targets[i] & SB_TAG_ROW;
  return true;
}

bool sb_try_grid_join(sb_search *search, const sb_job *job, const sb_survey *survey,
                      sb_arena scratch) {
  int dim = search->dim;
  const sb_set *targets = &job->set[job->set[1].count < job->set[0].count];
  const sb_set *probes = &job->set[job->set[1].count >= job->set[0].count];
  SB_ASSERT(job->sets == 2 && targets->count >= SB_LANES && (dim == 2 || dim == 3));
  grid cells;
  if (targets->count > MAX_TARGETS || !lay_out(dim, targets, probes, survey, &cells)) return false;
  size_t most = (size_t)targets->count << (dim - 1);
  entries list = {SB_TAKE(&scratch, uint32_t, most), NULL, targets->count};
  list.targets = SB_TAKE(&scratch, uint32_t, most);
  if (!SB_WITH_DIM(dim, enter_targets, &cells, *targets, list)) return false;
  for (int k = 1; k < dim; k++)
    list.count = sb_add_copies(list.keys, list.targets, list.count, IN_NEXT(k), cells.stride[k], 0);
  size_t words = (size_t)list.count * (2 * dim + 2) + cells.cells + 2 * (size_t)probes->count;
  if (sizeof(uint32_t) * words + 1024 > scratch.left) return false;

  uint32_t *starts = SB_TAKE(&scratch, uint32_t, cells.cells + 1);
  uint32_t *order = SB_TAKE(&scratch, uint32_t, list.count);
  if (!sort_entries(list, cells.cells, starts, order)) return false;
  sb_columns columns = sb_gather(dim, targets, order, list.count, &scratch);
  uint32_t *firsts = SB_TAKE(&scratch, uint32_t, probes->count);
  uint32_t *lasts = SB_TAKE(&scratch, uint32_t, probes->count);
  SB_WITH_DIM(dim, aim_probes, &cells, *probes, firsts, lasts);
  sb_scan_cells(search, probes, &columns, &(sb_cell_runs){starts, firsts, lasts});
  return true;
}
