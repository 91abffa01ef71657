// A uniform grid, filled by a counting sort. A box is entered only in the cell of its minimum
// corner, and looks back as far as the longest box in the grid reaches.
//
// Boxes that span many cells would make every box look back a long way. They stay out as
// *oversize*: they look into this grid, and then go into a coarser one of their own.
#include "broad/boxes/grid.h"

#include "base/sort.h"
#include "broad/bins.h"
#include "broad/boxes/scan.h"

#define MAX_OVERHANG 3U
#define RUN_BATCH 256U

typedef struct grid {
  /// A 2D grid has one layer on its third axis. Cells that differ only on the first are adjacent.
  sb_bins bins[3];
  /// On each axis, no box in the grid goes more than this many cells beyond its own.
  uint32_t overhang[3];
  uint32_t *starts;
  sb_columns boxes;
} grid;

typedef struct cell_range {
  uint32_t first[3], last[3];
} cell_range;

// Cells are no smaller than the mean box, and no more numerous than `max_cells`.
static grid lay_out(int dim, const sb_set *set, float cell_size, uint32_t max_cells) {
  sb_survey survey = sb_survey_job(dim, &(sb_job){{*set}, 1});
  uint32_t counts[3] = {1, 1, 1};
  for (int k = 0; k < dim; k++) {
    const sb_spread *spread = &survey.best[k];
    float wanted = cell_size > 0 ? spread->length / cell_size : spread->room;
    if (wanted > spread->room * 2) wanted = spread->room * 2;
    counts[k] = sb_max_u32(1, sb_min_u32((uint32_t)wanted, SB_MAX_BINS));
  }
  while ((uint64_t)counts[0] * counts[1] * counts[2] > max_cells)
    for (int k = 0; k < dim; k++) counts[k] -= counts[k] > 1 ? (counts[k] + 7) / 8 : 0;
  grid cells = {.bins[2].count = 1};
  for (int k = 0; k < dim; k++) cells.bins[k] = sb_bins_over(&survey.best[k], counts[k]);
  return cells;
}

SB_INLINE uint32_t cell_at(const grid *cells, uint32_t x, uint32_t y, uint32_t z) {
  return (z * cells->bins[1].count + y) * cells->bins[0].count + x;
}

// Sorts the boxes that fit into the grid, and lists them in `order` before the oversize ones.
// Returns how many fit.
static uint32_t sort_into_cells(int dim, const sb_set *set, grid *cells, uint32_t *order,
                                sb_arena scratch) {
  SB_ASSERT(dim == 2 || dim == 3);
  uint32_t oversize = cell_at(cells, 0, 0, cells->bins[2].count);
  uint32_t *keys = SB_TAKE(&scratch, uint32_t, set->count);
  sb_span *spans[3];
  for (int k = 0; k < dim; k++) {
    spans[k] = SB_TAKE(&scratch, sb_span, set->count);
    sb_find_spans(dim, set, &cells->bins[k], spans[k]);
  }
  uint32_t *starts = cells->starts;
  __builtin_memset(starts, 0, sizeof(uint32_t) * (oversize + 2));
  for (uint32_t i = 0; i < set->count; i++) {
    uint32_t overhang[3] = {0};
    for (int k = 0; k < dim; k++) overhang[k] = spans[k][i].last - spans[k][i].first;
    keys[i] = oversize;
    if ((overhang[0] | overhang[1] | overhang[2]) <= MAX_OVERHANG) {
      keys[i] =
          cell_at(cells, spans[0][i].first, spans[1][i].first, dim == 3 ? spans[2][i].first : 0);
      for (int k = 0; k < dim; k++)
        cells->overhang[k] = sb_max_u32(cells->overhang[k], overhang[k]);
    }
    starts[keys[i] + 1]++;
  }
  // Entry c + 1 goes from the start of cell c to its end, which is the start of cell c + 1.
  sb_prefix_sum(starts + 1, oversize + 1);
  for (uint32_t i = 0; i < set->count; i++) order[starts[keys[i] + 1]++] = i;
  return starts[oversize];
}

// Finds the cells in which four probes may find a partner.
static void find_ranges(int dim, const grid *cells, const sb_columns *probes, uint32_t at,
                        cell_range *ranges) {
  for (int k = 0; k < dim; k++) {
    const sb_bins *bins = &cells->bins[k];
    uint32_t first[SB_LANES], last[SB_LANES];
    wasm_v128_store(first, sb_bin_of(bins, wasm_v128_load(probes->bound[bins->axis] + at)));
    wasm_v128_store(last, sb_bin_of(bins, wasm_v128_load(probes->bound[dim + bins->axis] + at)));
    for (uint32_t lane = 0; lane < SB_LANES; lane++) {
      // The last axis comes first in the order, so what is behind on it has looked ahead already.
      uint32_t back = probes == &cells->boxes && k == dim - 1 ? 0 : cells->overhang[k];
      ranges[lane].first[k] = first[lane] - sb_min_u32(first[lane], back);
      ranges[lane].last[k] = last[lane];
    }
  }
}

typedef struct probing {
  const grid *cells;
  const sb_columns *probes;
} probing;

// Tests each probe against the cells around it. The grid's own boxes look only at later ones.
static void probe_slice(sb_search *search, const void *context, sb_slice slice) {
  const grid *cells = ((const probing *)context)->cells;
  const sb_columns *probes = ((const probing *)context)->probes;
  sb_run runs[RUN_BATCH];
  uint32_t count = 0;
  cell_range ranges[SB_LANES] = {0};
  for (uint32_t i = slice.begin; i < slice.end && !search->output.stopped; i++) {
    if (i % SB_LANES == 0) find_ranges(search->dim, cells, probes, i, ranges);
    const cell_range *range = &ranges[i % SB_LANES];
    // A scan reads whole vectors, so a run begins after the last one's final vector, or a pair
    // could be found twice.
    uint32_t untested = probes == &cells->boxes ? i + 1 : 0;
    for (uint32_t z = range->first[2]; z <= range->last[2]; z++)
      for (uint32_t y = range->first[1]; y <= range->last[1]; y++) {
        const uint32_t *row = cells->starts + cell_at(cells, 0, y, z);
        sb_run run = {i, sb_max_u32(row[range->first[0]], untested), row[range->last[0] + 1]};
        bool has_boxes = run.begin < run.end;
        untested = has_boxes ? run.end + ((run.begin - run.end) % SB_LANES) : untested;
        runs[count] = run;
        count += has_boxes;
        if (count < RUN_BATCH) continue;
        sb_scan_runs(search, probes, &cells->boxes, runs, count);
        count = 0;
      }
  }
  sb_scan_runs(search, probes, &cells->boxes, runs, count);
}

static void probe_grid(sb_search *search, const grid *cells, const sb_columns *probes) {
  sb_for_probes(search, probes->count, probe_slice, &(probing){cells, probes});
}

void sb_search_grid(sb_search *search, const sb_job *job, sb_arena scratch) {
  int dim = search->dim;
  float cell_size = search->options.cell_size;
  sb_set rest = job->set[0];
  sb_columns other_set = sb_columns_of(dim, &job->set[1], &scratch);
  float *boxes = SB_TAKE(&scratch, float, (size_t)rest.count * 2 * dim);
  uint32_t *tags = SB_TAKE(&scratch, uint32_t, rest.count);
  // Each level takes the boxes that were oversize in the last. It has fewer cells, down to one,
  // which every box fits.
  for (uint32_t max_cells = 2 * rest.count; rest.count > 0; cell_size = 0) {
    sb_arena level = scratch;
    grid cells = lay_out(dim, &rest, cell_size, max_cells);
    uint32_t *order = SB_TAKE(&level, uint32_t, rest.count);
    cells.starts = SB_TAKE(&level, uint32_t, cell_at(&cells, 0, 0, cells.bins[2].count) + 2);
    uint32_t fitting = sort_into_cells(dim, &rest, &cells, order, level);
    sb_columns oversize = sb_gather(dim, &rest, order + fitting, rest.count - fitting, &level);
    cells.boxes = sb_gather(dim, &rest, order, fitting, &level);
    if (job->sets == 1) probe_grid(search, &cells, &cells.boxes);
    probe_grid(search, &cells, job->sets == 1 ? &oversize : &other_set);
    for (uint32_t i = 0; i < oversize.count; i++) {
      for (int k = 0; k < 2 * dim; k++) boxes[(size_t)i * 2 * dim + k] = oversize.bound[k][i];
      tags[i] = oversize.tags[i];
    }
    rest = (sb_set){boxes, tags, oversize.count};
    max_cells = sb_max_u32(1, sb_min_u32(2 * rest.count, max_cells / 2));
  }
}
