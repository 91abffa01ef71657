// Chooses how to search *balls*, which are circles in 2D and spheres in 3D. A few are tested by
// brute force, and many of like sizes go into a grid. Any others are searched as their bounding
// boxes, and each candidate is then decided in doubles.
#include "broad/balls/balls.h"

#include "base/sort.h"
#include "broad/balls/grid.h"
#include "broad/rows.h"

// Up to this count, testing every pair beats building a grid.
#define BRUTE_LIMIT 48U
// A grid's cells must fit the largest ball, which wastes tests when it is many times the mean.
#define MAX_SIZE_RATIO 2.5

typedef struct summary {
  float min, max, sum;
  bool finite;
} summary;

SB_INLINE summary summarise(const float *values, uint32_t count) {
  v128_t min = wasm_f32x4_splat(values[0]);
  v128_t max = min;
  v128_t sum = wasm_f32x4_splat(0);
  v128_t poison = sum;
  for (uint32_t i = 0; i < count; i += SB_LANES) {
    // The last vector steps back over values that it has seen; a mean need not be exact.
    v128_t four = wasm_v128_load(values + sb_min_u32(i, count - SB_LANES));
    min = wasm_f32x4_pmin(min, four);
    max = wasm_f32x4_pmax(max, four);
    sum = wasm_f32x4_add(sum, four);
    // x - x is 0 for a finite x, and otherwise NaN.
    poison = wasm_v128_or(poison, wasm_f32x4_sub(four, four));
  }
  min = wasm_f32x4_pmin(min, wasm_i32x4_shuffle(min, min, 2, 3, 0, 1));
  min = wasm_f32x4_pmin(min, wasm_i32x4_shuffle(min, min, 1, 0, 3, 2));
  max = wasm_f32x4_pmax(max, wasm_i32x4_shuffle(max, max, 2, 3, 0, 1));
  max = wasm_f32x4_pmax(max, wasm_i32x4_shuffle(max, max, 1, 0, 3, 2));
  sum = wasm_f32x4_add(sum, wasm_i32x4_shuffle(sum, sum, 2, 3, 0, 1));
  sum = wasm_f32x4_add(sum, wasm_i32x4_shuffle(sum, sum, 1, 0, 3, 2));
  return (summary){wasm_f32x4_extract_lane(min, 0), wasm_f32x4_extract_lane(max, 0),
                   wasm_f32x4_extract_lane(sum, 0), !wasm_v128_any_true(poison)};
}

// Fills in the job's statistics, and returns whether all the balls are valid and fit for a scan.
static bool survey_balls(int dim, sb_ball_job *job) {
  if (job->count < SB_LANES) return false;
  for (int axis = 0; axis < dim; axis++) {
    summary centres = summarise(job->rows.centre[axis], job->count);
    if (!centres.finite) return false;
    job->min[axis] = centres.min;
    job->max[axis] = centres.max;
  }
  float max_radius = job->rows.radius;
  float mean_radius = max_radius;
  if (job->rows.radii) {
    summary radii = summarise(job->rows.radii, job->count);
    if (!radii.finite || radii.min < 0) return false;
    max_radius = radii.max;
    mean_radius = radii.sum / (float)job->count;
    // Equal radii take the faster scan, which loads none.
    if (radii.min == radii.max) {
      job->rows.radii = NULL;
      job->rows.radius = radii.max;
    }
  }
  job->max_reach = 2.0 * max_radius + job->margin;
  job->mean_reach = 2.0 * mean_radius + job->margin;
  return max_radius >= 0 && job->max_reach < SB_MAX_BALL_REACH;
}

SB_INLINE void test_all_pairs(int dim, sb_search *search, const sb_ball_job *job,
                              sb_arena scratch) {
  sb_rounds rows = job->rows;
  uint32_t count = job->count;
  sb_ball_columns columns = sb_take_ball_columns(dim, job, count, &scratch);
  sb_count_up(columns.tags, 0, count);
  v128_t half_margin = wasm_f32x4_splat((float)(job->margin / 2));
  for (uint32_t i = 0; i < count; i += SB_LANES) {
    uint32_t at = sb_min_u32(i, count - SB_LANES);
    SB_UNROLL for (int axis = 0; axis < dim; axis++) {
      wasm_v128_store(columns.centre[axis] + at, wasm_v128_load(rows.centre[axis] + at));
    }
    if (rows.radii)
      wasm_v128_store(columns.halves + at,
                      wasm_f32x4_add(wasm_v128_load(rows.radii + at), half_margin));
  }
  sb_scan_balls(search, job, &columns, NULL, 0);
}

bool sb_try_ball_search(sb_search *search, sb_ball_job *job, sb_arena scratch) {
  sb_algorithm algorithm = search->options.algorithm;
  float cell_size = algorithm == SB_AUTO ? 0 : search->options.cell_size;
  if (algorithm == SB_AUTO) algorithm = job->count <= BRUTE_LIMIT ? SB_BRUTE : SB_GRID;
  if (algorithm != SB_BRUTE && algorithm != SB_GRID) return false;
  // Only boxes can be shared out, so a job that is worth sharing is searched as boxes.
  if (sb_slice_count(search, job->count) > 1 || !survey_balls(search->dim, job)) return false;
  search->algorithm = algorithm;
  if (algorithm == SB_GRID)
    return job->max_reach <= MAX_SIZE_RATIO * job->mean_reach &&
           sb_try_ball_grid(search, job, cell_size, scratch);
  SB_WITH_DIM(search->dim, test_all_pairs, search, job, scratch);
  return true;
}

// The half-sizes are padded for their own rounding. The bounds need no more: rounding keeps the
// order of two sums, so boxes that overlap exactly still do as floats.
SB_INLINE uint32_t enclose_balls(int dim, const sb_ball_job *job, sb_slice slice, float *boxes,
                                 uint32_t *tags) {
  float half_margin = (float)(job->margin / 2) + __FLT_MIN__;
  sb_rounds rows = job->rows;
  uint32_t kept = 0;
  for (uint32_t row = slice.begin; row < slice.end; row++) {
    float radius = sb_ball_radius(&rows, row);
    float half = (radius + half_margin) * (1 + 0x1p-20F);
    // This stays 0 while all that it is multiplied by is finite, and otherwise turns to NaN.
    float poison = radius * 0;
    float *box = boxes + (size_t)kept * 2 * dim;
    SB_UNROLL for (int axis = 0; axis < dim; axis++) {
      float centre = rows.centre[axis][row];
      box[axis] = centre - half;
      box[dim + axis] = centre + half;
      poison *= centre;
    }
    tags[kept] = row;
    kept += radius + poison >= 0;
  }
  return kept;
}

static uint32_t read_balls(const void *context, sb_slice slice, float *boxes, uint32_t *tags) {
  const sb_ball_job *job = context;
  return SB_WITH_DIM(job->rows.centre[2] ? 3 : 2, enclose_balls, job, slice, boxes, tags);
}

sb_set sb_enclose_balls(sb_search *search, const sb_ball_job *job, sb_arena *scratch) {
  search->output.filter = sb_keep_touching_balls;
  search->output.filter_context = job;
  return sb_read_rows(search, read_balls, job, job->count, scratch);
}
