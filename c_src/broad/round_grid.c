// A grid for circles or spheres of like sizes. Each is entered in the cell of its centre, and cells
// are at least one reach wide, so partners are in neighbouring cells. After a counting sort, the
// neighbours that come later are two runs of memory in 2D and five in 3D.
#include "base/sort.h"
#include "broad/round_scan.h"
#include "broad/ruler.h"

#define CELLS_PER_ROUND 3U
// With so few cells an axis, rounding moves a centre by far less than the padding of a cell.
#define MAX_CELLS_PER_AXIS 16384
#define CELL_PADDING (1 + 1.0 / 64)
// A grid that had to widen its cells is given up when each circle shares one with this many.
#define MAX_CELL_MATES 3U

typedef struct grid {
  sb_ruler ruler[3];
  /// From a cell to the next on each axis. Each row and layer ends in a spare cell or row, which
  /// stays empty, so that neighbours never wrap around.
  uint32_t stride[3];
  uint32_t cells;
  bool is_widened;
  uint32_t *starts;
} grid;

static bool lay_out(int dim, const sb_round_job *job, float cell_size, grid *cells) {
  double least = sb_round_reach(job) * CELL_PADDING + 1e-30;
  double size = cell_size > least ? cell_size : least;
  double volume = 1;
  for (int axis = 0; axis < dim; axis++) {
    double length = (double)job->max[axis] - job->min[axis];
    if (length > __FLT_MAX__ || size > 1e37) return false;
    if (size < length / MAX_CELLS_PER_AXIS) size = length / MAX_CELLS_PER_AXIS;
    volume *= length;
  }
  double max_cells = CELLS_PER_ROUND * job->count;
  if (dim == 2 && size * size * max_cells < volume) size = __builtin_sqrt(volume / max_cells);
  for (;; size *= 1.125) {
    double count = 1;
    for (int axis = 0; axis < dim; axis++) {
      uint32_t steps = (uint32_t)((job->max[axis] - job->min[axis]) / size) + 1;
      cells->ruler[axis] = (sb_ruler){axis, steps, job->min[axis], (float)(1 / size)};
      cells->ruler[axis].steps += 1;
      cells->stride[axis] = (uint32_t)count;
      count *= steps + 2;
    }
    if (count > 1.5 * max_cells + 256) continue;
    cells->cells = (uint32_t)count;
    cells->is_widened = size > 1.5 * least && size > cell_size;
    return true;
  }
}

SB_INLINE void find_cells(int dim, const grid *cells, const float *const *centre, uint32_t count,
                          uint32_t *keys) {
  for (uint32_t i = 0; i < count; i += SB_LANES) {
    uint32_t at = sb_min_u32(i, count - SB_LANES);
    v128_t key = sb_ruler_steps(&cells->ruler[0], wasm_v128_load(centre[0] + at));
    SB_UNROLL for (int axis = 1; axis < dim; axis++) {
      v128_t step = sb_ruler_steps(&cells->ruler[axis], wasm_v128_load(centre[axis] + at));
      key =
          wasm_i32x4_add(key, wasm_i32x4_mul(step, wasm_i32x4_splat((int32_t)cells->stride[axis])));
    }
    wasm_v128_store(keys + at, key);
  }
}

SB_INLINE void scan_cells(int dim, bool mixed, sb_search *search, const sb_round_job *job,
                          const grid *cells, sb_round_columns columns, const uint32_t *keys) {
  sb_output *output = &search->output;
  sb_round_scan scan = sb_begin_round_scan(search, job, columns);
  uint32_t row = cells->stride[1];
  uint32_t layer = dim == 3 ? cells->stride[2] : 0;
  const uint32_t later_rows[] = {row, layer - row, layer, layer + row};
  const uint32_t *starts = cells->starts;
  uint64_t tests = 0;
  for (uint32_t i = 0, count = job->count; i < count && !output->stopped; i++) {
    const uint32_t *own = starts + keys[i];
    sb_pick_round(dim, mixed, &scan, i);
    uint32_t at = sb_scan_round_run(dim, mixed, output, &scan, i + 1, own[2]);
    uint32_t own_tests = own[2] - i - 1;
    SB_UNROLL for (int k = 0; k < (dim == 2 ? 1 : 4); k++) {
      const uint32_t *near = own + later_rows[k];
      // The last run may have read into this one, or past the end.
      at = sb_min_u32(sb_max_u32(at, near[-1]), count);
      at = sb_scan_round_run(dim, mixed, output, &scan, at, near[2]);
      own_tests += near[2] - near[-1];
    }
    tests += own_tests;
  }
  sb_drain_rounds(output, &scan);
  search->tests = (double)tests;
}

SB_INLINE bool search_grid(int dim, bool mixed, sb_search *search, const sb_round_job *job,
                           grid cells, sb_arena scratch) {
  uint32_t count = job->count;
  sb_rounds rows = job->rows;
  uint32_t entries = cells.cells + cells.stride[1] + 3;
  uint32_t *starts = cells.starts = SB_TAKE(&scratch, uint32_t, entries);
  uint32_t *keys = SB_TAKE(&scratch, uint32_t, count);
  uint32_t *ranks = SB_TAKE(&scratch, uint32_t, count);
  find_cells(dim, &cells, rows.centre, count, keys);
  __builtin_memset(starts, 0, sizeof(uint32_t) * entries);
  uint64_t cell_mates = 0;
  for (uint32_t i = 0; i < count; i++) cell_mates += ranks[i] = starts[keys[i]]++;
  if (cells.is_widened && cell_mates > (uint64_t)MAX_CELL_MATES * count) return false;
  sb_prefix_sum(starts, entries);

  sb_round_columns columns = sb_take_round_columns(dim, count, &scratch);
  float half_margin = (float)(job->margin / 2);
  for (uint32_t i = 0; i < count; i++) {
    uint32_t place = starts[keys[i]] + ranks[i];
    SB_UNROLL for (int axis = 0; axis < dim; axis++) columns.centre[axis][place] =
        rows.centre[axis][i];
    if (mixed) columns.halves[place] = rows.radii[i] + half_margin;
    columns.tags[place] = i;
  }
  find_cells(dim, &cells, (const float *const *)columns.centre, count, keys);
  scan_cells(dim, mixed, search, job, &cells, columns, keys);
  return true;
}

bool sb_search_rounds_grid(sb_search *search, const sb_round_job *job, float cell_size,
                           sb_arena scratch) {
  grid cells;
  if (!lay_out(search->dim, job, cell_size, &cells)) return false;
  return job->rows.radii
             ? SB_WITH_DIM(search->dim, search_grid, true, search, job, cells, scratch)
             : SB_WITH_DIM(search->dim, search_grid, false, search, job, cells, scratch);
}
