// The public search for circles and spheres. Those of like sizes have kernels of their own. The
// rest are searched as boxes, and each candidate is then decided in doubles.
#include "broad/balls/balls.h"

#include "broad/rows.h"

// Up to this count, testing every pair beats building a grid.
#define BRUTE_LIMIT 48U
// A grid's cells must fit the largest, which wastes tests when it is many times the mean.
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

// Fills in the job's statistics, and returns whether the round kernels can take it.
static bool survey_balls(int dim, sb_ball_job *job) {
  if (job->count < SB_LANES) return false;
  for (int axis = 0; axis < dim; axis++) {
    summary centres = summarise(job->rows.centre[axis], job->count);
    if (!centres.finite) return false;
    job->min[axis] = centres.min;
    job->max[axis] = centres.max;
  }
  job->mean_radius = job->rows.radius;
  if (job->rows.radii) {
    summary radii = summarise(job->rows.radii, job->count);
    if (!radii.finite || radii.min < 0) return false;
    job->rows.radius = radii.max;
    job->mean_radius = radii.sum / (float)job->count;
    if (radii.min == radii.max) job->rows.radii = NULL;
  }
  return job->rows.radius >= 0 && sb_ball_reach(job) < SB_MAX_BALL_REACH;
}

SB_INLINE float radius_of(const sb_rounds *rows, uint32_t row) {
  return rows->radii ? rows->radii[row] : rows->radius;
}

uint32_t sb_keep_touching_balls(const void *context, uint32_t *pairs, uint32_t count) {
  const sb_ball_job *job = context;
  sb_rounds rows = job->rows;
  uint32_t *kept = pairs;
  for (const uint32_t *pair = pairs; pair < pairs + 2 * count; pair += 2) {
    uint32_t a = pair[0];
    uint32_t b = pair[1];
    double dx = (double)rows.centre[0][a] - rows.centre[0][b];
    double dy = (double)rows.centre[1][a] - rows.centre[1][b];
    double dz = rows.centre[2] ? (double)rows.centre[2][a] - rows.centre[2][b] : 0;
    double reach = (double)radius_of(&rows, a) + radius_of(&rows, b) + job->margin;
    kept[0] = a;
    kept[1] = b;
    kept += 2 * (dx * dx + dy * dy + dz * dz <= reach * reach);
  }
  return (uint32_t)(kept - pairs) / 2;
}

// The half-sizes are padded for their own rounding. The bounds need no more: rounding keeps the
// order of two sums, so boxes that overlap exactly still do as floats.
SB_INLINE uint32_t enclose_balls(int dim, const sb_ball_job *job, sb_slice slice, float *boxes,
                                 uint32_t *tags) {
  float half_margin = (float)(job->margin / 2) + __FLT_MIN__;
  sb_rounds rows = job->rows;
  uint32_t kept = 0;
  for (uint32_t row = slice.begin; row < slice.end; row++) {
    float radius = radius_of(&rows, row);
    float half = (radius + half_margin) * (1 + 0x1p-20F);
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

static bool run_round_kernel(sb_broad *broad, sb_ball_job job, const sb_broad_options *options) {
  sb_algorithm algorithm = options->algorithm;
  bool is_auto = algorithm == SB_AUTO;
  if (is_auto) algorithm = job.count <= BRUTE_LIMIT ? SB_BRUTE : SB_GRID;
  if (algorithm != SB_BRUTE && algorithm != SB_GRID) return false;
  if (sb_slice_count(&broad->search, job.count) > 1) return false;
  if (!survey_balls(broad->search.dim, &job)) return false;
  broad->stats.algorithm = algorithm;
  if (algorithm == SB_BRUTE) {
    sb_search_balls_brute(&broad->search, &job, broad->scratch);
    return true;
  }
  return sb_ball_reach(&job) <= MAX_SIZE_RATIO * (2.0 * job.mean_radius + job.margin) &&
         sb_search_balls_grid(&broad->search, &job, is_auto ? 0 : options->cell_size,
                              broad->scratch);
}

sb_status sb_broad_find_round_pairs(sb_broad *broad, const sb_rounds *rounds, uint32_t count,
                                    const sb_broad_options *options) {
  int dim = rounds->centre[2] ? 3 : 2;
  sb_status status = sb_broad_begin(broad, dim, count, options);
  if (status != SB_OK) return status;
  sb_ball_job job = {.rows = *rounds, .count = count, .margin = options->margin};
  if (run_round_kernel(broad, job, options)) return sb_broad_end(broad);

  sb_arena scratch = broad->scratch;
  sb_job boxes = {.sets = 1};
  if (!sb_read_rows(broad, read_balls, &job, 0, count, options, boxes.set, &scratch))
    return SB_INVALID_ROW;
  broad->search.output.filter = sb_keep_touching_balls;
  broad->search.output.filter_context = &job;
  sb_broad_run(broad, &boxes, options, scratch);
  return sb_broad_end(broad);
}
