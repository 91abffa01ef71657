// A uniform grid for balls of like sizes, filled by one counting sort.
//
// Cells are narrow along x and a few reaches long on the other axes, so that they line up in
// strips. A ball within reach of the next strip is entered there too. All its partners then follow
// it closely in the sorted order, and four neighbours can look ahead together.
#include "broad/balls/grid.h"

#include "base/sort.h"
#include "broad/bins.h"

#define CELLS_PER_BALL 1.5F
// With so few cells an axis, rounding moves a centre by far less than the padding of a reach.
#define MAX_CELLS_PER_AXIS 16384
#define REACH_PADDING (1 + 1.0F / 64)
#define MAX_CELLS_PER_REACH 4
// Entering a ball costs as much as this many tests.
#define ENTRY_COST 6.5F
// A sparse grid is given up when the mean entry shares its cell with this many earlier ones.
#define MAX_CELL_MATES 4U

// This bit of a tag says that the ball is within reach of the next strip on an axis.
#define NEAR_NEXT(axis) (0x01000000U << (axis))

typedef struct grid {
  sb_bins bins[3];
  /// A cell's key is this much below that of the next on each axis.
  uint32_t stride[3];
  uint32_t cells;
  float reach;
  /// Partners are at most this many cells apart. Each strip ends in as many that stay empty.
  uint32_t window;
  /// Only in a sparse grid are crowded cells a waste. In a dense one they are full of pairs.
  bool is_sparse;
} grid;

typedef struct entries {
  uint32_t *keys, *tags;
  uint32_t count;
} entries;

static float larger(float a, float b) {
  return a > b ? a : b;
}

static void divide_axis(grid *cells, const sb_ball_job *job, int axis, float size) {
  float length = job->max[axis] - job->min[axis];
  float scale = 1 / larger(size, length / MAX_CELLS_PER_AXIS);
  cells->bins[axis] = (sb_bins){axis, (uint32_t)(length * scale + 1.5F), job->min[axis], scale};
}

// Strips k reaches wide hold 1 + 1/k entries a ball, each of which meets `density` * (k + 1)
// others. This returns the k that costs least, or in 3D an estimate of it.
static float reaches_per_strip(int dim, float density) {
  float k = __builtin_sqrtf(1 + ENTRY_COST / density);
  return dim == 2 ? larger(2, k) : larger(3, __builtin_sqrtf(k * __builtin_sqrtf(k)));
}

static bool lay_out(int dim, const sb_ball_job *job, float cell_size, grid *cells) {
  float reach = cells->reach = (float)job->max_reach * REACH_PADDING + 1e-30F;
  float density = (float)job->count;
  for (int axis = 0; axis < dim; axis++) {
    float length = job->max[axis] - job->min[axis];
    if (length > 1e30F) return false;
    density *= reach / (length + reach);
  }
  float max_cells = CELLS_PER_BALL * (float)job->count;
  float strip_width = reach * reaches_per_strip(dim, larger(density, 1e-9F));
  if (cell_size > 0) strip_width = larger(2 * reach, cell_size);
  float strips;
  do {
    strips = 1;
    for (int axis = 1; axis < dim; axis++) {
      divide_axis(cells, job, axis, strip_width < 1e37F ? strip_width : 1e37F);
      strips *= (float)cells->bins[axis].count;
    }
    strip_width *= 2;
  } while (2 * strips > max_cells);

  float length = job->max[0] - job->min[0];
  float width = larger(length * strips / max_cells, reach / MAX_CELLS_PER_REACH);
  cells->is_sparse = density < MAX_CELL_MATES;
  cells->window = (uint32_t)larger(1, reach / width);
  divide_axis(cells, job, 0, larger(width, reach / (float)cells->window));
  cells->cells = cells->bins[0].count + cells->window;
  for (int axis = 1; axis < dim; axis++) {
    cells->stride[axis] = cells->cells;
    cells->cells *= cells->bins[axis].count;
  }
  return true;
}

SB_INLINE void find_cells(int dim, grid cells, const sb_ball_job *job, entries list) {
  sb_rounds rows = job->rows;
  for (uint32_t i = 0; i < list.count; i += SB_LANES) {
    uint32_t at = sb_min_u32(i, list.count - SB_LANES);
    v128_t key = sb_bin_of(&cells.bins[0], wasm_v128_load(rows.centre[0] + at));
    v128_t tag = wasm_i32x4_add(wasm_i32x4_splat((int32_t)at), wasm_i32x4_make(0, 1, 2, 3));
    SB_UNROLL for (int axis = 1; axis < dim; axis++) {
      v128_t centre = wasm_v128_load(rows.centre[axis] + at);
      v128_t strip = sb_bin_of(&cells.bins[axis], centre);
      v128_t reached =
          sb_bin_of(&cells.bins[axis], wasm_f32x4_add(centre, wasm_f32x4_splat(cells.reach)));
      v128_t near_next = wasm_i32x4_splat((int32_t)NEAR_NEXT(axis));
      key =
          wasm_i32x4_add(key, wasm_i32x4_mul(strip, wasm_i32x4_splat((int32_t)cells.stride[axis])));
      tag = wasm_v128_or(tag, wasm_v128_and(wasm_i32x4_gt(reached, strip), near_next));
    }
    wasm_v128_store(list.keys + at, key);
    wasm_v128_store(list.tags + at, tag);
  }
}

// Returns how many pairs of entries share a cell.
static SB_NOINLINE uint64_t count_entries(entries list, uint32_t *counts) {
  uint64_t cell_mates = 0;
  SB_UNROLL_FOUR for (; list.count > 0; list.count--) cell_mates += counts[*list.keys++]++;
  return cell_mates;
}

// Only a key and a tag are scattered, in one store: a store that misses the cache costs more than a
// load that does.
static SB_NOINLINE void sort_entries(entries list, uint32_t *starts, uint64_t *sorted) {
  SB_UNROLL_FOUR for (uint32_t left = list.count; left > 0; left--) {
    uint32_t key = *list.keys++;
    sorted[starts[key]++] = (uint64_t)key << 32 | *list.tags++;
  }
  wasm_v128_store(sorted + list.count, wasm_i32x4_splat(0));
  wasm_v128_store(sorted + list.count + 2, wasm_i32x4_splat(0));
}

SB_INLINE v128_t gather(const float *values, const uint64_t *sorted) {
  v128_t four = wasm_v128_load32_zero(values + (sorted[0] & SB_TAG_ROW));
  four = wasm_v128_load32_lane(values + (sorted[1] & SB_TAG_ROW), four, 1);
  four = wasm_v128_load32_lane(values + (sorted[2] & SB_TAG_ROW), four, 2);
  return wasm_v128_load32_lane(values + (sorted[3] & SB_TAG_ROW), four, 3);
}

SB_INLINE void fill_columns(int dim, const sb_ball_job *job, const uint64_t *sorted,
                            sb_ball_columns columns, uint32_t *keys) {
  sb_rounds rows = job->rows;
  v128_t half_margin = wasm_f32x4_splat((float)(job->margin / 2));
  for (uint32_t i = 0; i < columns.count; i += SB_LANES) {
    v128_t front = wasm_v128_load(sorted + i);
    v128_t back = wasm_v128_load(sorted + i + 2);
    v128_t centre[3];
    SB_UNROLL for (int k = 0; k < dim; k++) centre[k] = gather(rows.centre[k], sorted + i);
    if (rows.radii)
      wasm_v128_store(columns.halves + i,
                      wasm_f32x4_add(gather(rows.radii, sorted + i), half_margin));
    SB_UNROLL for (int k = 0; k < dim; k++) wasm_v128_store(columns.centre[k] + i, centre[k]);
    wasm_v128_store(columns.tags + i, wasm_i32x4_shuffle(front, back, 0, 2, 4, 6));
    wasm_v128_store(keys + i, wasm_i32x4_shuffle(front, back, 1, 3, 5, 7));
  }
}

bool sb_try_ball_grid(sb_search *search, const sb_ball_job *job, float cell_size,
                      sb_arena scratch) {
  int dim = search->dim;
  SB_ASSERT(dim == 2 || dim == 3);
  grid cells;
  if (!lay_out(dim, job, cell_size, &cells)) return false;
  size_t most_entries = (size_t)job->count << (dim - 1);
  entries list = {SB_TAKE(&scratch, uint32_t, most_entries), NULL, job->count};
  list.tags = SB_TAKE(&scratch, uint32_t, most_entries);
  SB_WITH_DIM(dim, find_cells, cells, job, list);
  for (int axis = 1; axis < dim; axis++)
    list.count = sb_add_copies(list.keys, list.tags, list.count, NEAR_NEXT(axis),
                               cells.stride[axis], SB_TAG_COPY(axis));
  SB_ASSERT(list.count <= most_entries);
  size_t words = (size_t)list.count * (dim + 4) + cells.cells;
  if (sizeof(uint32_t) * words + 512 > scratch.left) return false;

  uint32_t *starts = SB_TAKE(&scratch, uint32_t, cells.cells);
  __builtin_memset(starts, 0, sizeof(uint32_t) * cells.cells);
  uint64_t cell_mates = count_entries(list, starts);
  if (cells.is_sparse && cell_mates > (uint64_t)MAX_CELL_MATES * list.count) return false;
  sb_prefix_sum(starts, cells.cells);
  uint64_t *sorted = SB_TAKE(&scratch, uint64_t, list.count);
  sort_entries(list, starts, sorted);
  sb_ball_columns columns = sb_take_ball_columns(dim, job, list.count, &scratch);
  SB_WITH_DIM(dim, fill_columns, job, sorted, columns, list.keys);
  sb_scan_balls(search, job, &columns, list.keys, cells.window);
  return true;
}
