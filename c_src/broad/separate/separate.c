// sb_separate_rounds. The search is in floats, relative to a point among the balls, and only says
// which pairs are near. The pushes are in doubles, so they are as fine at 1e9 as near zero.
#include "base/sort.h"
#include "broad/broad.h"
#include "broad/separate/relax.h"

/// The list has room for this many pairs a ball, on each axis. Any more are pushed as they are
/// found.
#define PAIRS_PER_AXIS 4U
#define LARGEST_NUMBER 1e30
/// So many radii may be doubled by rounding, since their false pairs are then few.
#define MOST_SWOLLEN 64U

typedef struct separation {
  int dim;
  uint32_t count;
  /// The rows for sb_relax_balls, and their centres when the list was made.
  double *balls, *listed_at;
  /// What is searched: the centres, and then the radii.
  float *columns[4];
  sb_broad *broad;
  uint32_t *pairs;
  uint32_t pair_count, pair_capacity;
  /// The list holds every pair that the search found.
  bool is_whole;
  bool has_pushed;
} separation;

static uint32_t pair_capacity(int dim, uint32_t count) {
  return PAIRS_PER_AXIS * (uint32_t)dim * count + 2 * SB_CHUNK_PAIRS;
}

size_t sb_separation_bytes(int dimensions, uint32_t count) {
  size_t search = sb_broad_bytes(dimensions, count);
  if (search == 0) return 0;
  size_t row = sizeof(double) * (2 * (size_t)dimensions + SB_BALL_EXTRAS) + sizeof(float[4]);
  return search + row * count + sizeof(uint32_t[2]) * pair_capacity(dimensions, count) + 1024;
}

SB_INLINE double *ball_at(int dim, const separation *job, uint32_t row) {
  return job->balls + (size_t)row * (dim + SB_BALL_EXTRAS);
}

/// Copies the crowd in. An invalid row gets a radius of NaN, which no search reports. Returns the
/// first of those, or the count.
SB_INLINE uint32_t read_crowd(int dim, const separation *job, sb_round_crowd crowd) {
  uint32_t first_invalid = crowd.count;
  for (uint32_t row = crowd.count; row-- > 0;) {
    double *ball = ball_at(dim, job, row);
    double radius = crowd.radii ? crowd.radii[row] : crowd.radius;
    double mass = crowd.masses ? crowd.masses[row] : 1;
    bool is_valid = radius >= 0 && radius <= LARGEST_NUMBER && mass > 0;
    SB_UNROLL for (int axis = 0; axis < dim; axis++) {
      ball[axis] = crowd.centre[axis][row];
      is_valid &= __builtin_fabs(ball[axis]) <= LARGEST_NUMBER;
    }
    ball[dim + SB_RADIUS] = radius + crowd.margin / 2;
    ball[dim + SB_MOBILITY] = crowd.masses ? sb_mobility(mass) : 1;
    if (is_valid) continue;
    first_invalid = row;
    for (int k = 0; k <= dim; k++) ball[k] = k < dim ? 0 : SB_NAN;
  }
  return first_invalid;
}

SB_INLINE void write_crowd(int dim, const separation *job, sb_round_crowd crowd) {
  for (uint32_t row = 0; row < crowd.count; row++) {
    const double *ball = ball_at(dim, job, row);
    if (__builtin_isnan(ball[dim + SB_RADIUS])) continue;
    SB_UNROLL for (int axis = 0; axis < dim; axis++) crowd.centre[axis][row] = ball[axis];
  }
}

/// The padding that covers the rounding to floats of a centre that is this far from the origin.
SB_INLINE double rounding_at(double remoteness) {
  return remoteness * 0x1p-22 + __FLT_MIN__;
}

/// A radius grows by its skin or, if that is more, by the rounding.
SB_INLINE float searched_radius(double radius, double skin, double remoteness) {
  return (float)(radius + sb_max(radius * skin, rounding_at(remoteness)));
}

/// Writes the floats to search. Returns whether the rounding has made the radii much larger.
SB_INLINE bool write_columns(int dim, separation job, double skin) {
  double origin[3];
  for (int axis = 0; axis < dim; axis++) {
    double samples[SB_MEDIAN_SAMPLES];
    for (uint32_t i = 0; i < SB_MEDIAN_SAMPLES; i++)
      samples[i] = ball_at(dim, &job, sb_sample_place(i, job.count))[axis];
    origin[axis] = sb_median(samples);
  }
  uint32_t swollen = 0;
  for (uint32_t row = 0; row < job.count; row++) {
    const double *ball = ball_at(dim, &job, row);
    double remoteness = 0;
    SB_UNROLL for (int axis = 0; axis < dim; axis++) {
      job.listed_at[(size_t)row * dim + axis] = ball[axis];
      job.columns[axis][row] = (float)(ball[axis] - origin[axis]);
      remoteness += __builtin_fabs(ball[axis] - origin[axis]);
    }
    double radius = ball[dim + SB_RADIUS];
    job.columns[3][row] = searched_radius(radius, skin, remoteness);
    swollen += rounding_at(remoteness) > radius && radius > 0;
  }
  return swollen > MOST_SWOLLEN;
}

/// Rewrites one axis's floats with every empty stretch cut down to a `gap` that no pair can span.
static void close_gaps(const separation *job, int axis, double gap) {
  sb_arena scratch = {(uint8_t *)job->pairs, sizeof(uint32_t[2]) * job->pair_capacity};
  uint32_t *keys = SB_TAKE(&scratch, uint32_t, job->count);
  uint32_t *order = SB_TAKE(&scratch, uint32_t, job->count);
  float *column = job->columns[axis];
  for (uint32_t row = 0; row < job->count; row++) keys[row] = sb_float_key(column[row]);
  sb_sort_by_key(keys, job->count, order, scratch);
  double start = 0;
  for (uint32_t first = 0, end = 0; first < job->count; first = end) {
    // The floats are too coarse to order a cluster, but they do show where it ends.
    double low = SB_INFINITY, high = -SB_INFINITY, last;
    do {
      double centre = ball_at(job->dim, job, order[end])[axis];
      low = sb_min(low, centre);
      high = sb_max(high, centre);
      last = column[order[end++]];
    } while (end < job->count &&
             column[order[end]] - last <= gap + 2 * rounding_at(__builtin_fabs(last) + gap));
    for (const uint32_t *row = order + first; row < order + end; row++)
      column[*row] = (float)(start + (ball_at(job->dim, job, *row)[axis] - low));
    start += high - low + gap;
  }
}

/// Brings crowds that lie far apart together, so that floats can tell their members apart.
static void draw_together(const separation *job, double skin) {
  int dim = job->dim;
  double largest = 0;
  for (uint32_t row = 0; row < job->count; row++)
    if (ball_at(dim, job, row)[dim + SB_RADIUS] > largest)
      largest = ball_at(dim, job, row)[dim + SB_RADIUS];
  for (int axis = 0; axis < dim; axis++) close_gaps(job, axis, 2 * largest * (1 + skin));
  for (uint32_t row = 0; row < job->count; row++) {
    double radius = ball_at(dim, job, row)[dim + SB_RADIUS];
    double remoteness = 0;
    for (int axis = 0; axis < dim; axis++) remoteness += job->columns[axis][row];
    job->columns[3][row] = searched_radius(radius, skin, remoteness);
  }
}

SB_INLINE double squared_distance(int dim, const double *a, const double *b) {
  double sum = 0;
  SB_UNROLL for (int axis = 0; axis < dim; axis++) sum += (a[axis] - b[axis]) * (a[axis] - b[axis]);
  return sum;
}

/// Nudges apart the listed pairs that were, or now are, on one spot.
static void scatter_heaps(const separation *job) {
  int dim = job->dim;
  for (const uint32_t *pair = job->pairs; pair < job->pairs + 2 * job->pair_count; pair += 2) {
    double *a = ball_at(dim, job, pair[0]);
    double *b = ball_at(dim, job, pair[1]);
    double square = squared_distance(dim, a, b);
    double then = squared_distance(dim, job->listed_at + (size_t)pair[0] * dim,
                                   job->listed_at + (size_t)pair[1] * dim);
    double depth = a[dim + SB_RADIUS] + b[dim + SB_RADIUS] - __builtin_sqrt(square);
    double mobility = a[dim + SB_MOBILITY] + b[dim + SB_MOBILITY];
    if (sb_min(square, then) > SB_LEAST_SLACK * SB_LEAST_SLACK || depth <= 0 || mobility == 0)
      continue;
    double direction[3];
    sb_scatter(dim, pair[0], pair[1], direction);
    for (int axis = 0; axis < dim; axis++) {
      a[axis] += direction[axis] * depth / 2 * (a[dim + SB_MOBILITY] / mobility);
      b[axis] -= direction[axis] * depth / 2 * (b[dim + SB_MOBILITY] / mobility);
    }
  }
}

static void push_listed(separation *job) {
  uint32_t outcome = sb_relax_balls(job->dim, job->balls, job->pairs, job->pair_count);
  job->has_pushed |= outcome != 0;
  if (!(outcome & SB_FOUND_HEAP)) return;
  scatter_heaps(job);
  sb_relax_balls(job->dim, job->balls, job->pairs, job->pair_count);
}

static void take_pairs(void *context, const uint32_t *pairs, uint32_t count) {
  separation *job = context;
  if (job->pair_count + count > job->pair_capacity) {
    push_listed(job);
    job->pair_count = 0;
    job->is_whole = false;
  }
  __builtin_memcpy(job->pairs + 2 * job->pair_count, pairs, sizeof(uint32_t[2]) * count);
  job->pair_count += count;
}

static sb_status make_list(separation *job, double skin, uint32_t max_pairs) {
  if (SB_WITH_DIM(job->dim, write_columns, *job, skin)) draw_together(job, skin);
  job->pair_count = 0;
  job->is_whole = true;
  float *const *columns = job->columns;
  sb_rounds rounds = {{columns[0], columns[1], job->dim == 3 ? columns[2] : NULL}, columns[3], 0};
  sb_broad_options options = {
      .max_pairs = max_pairs, .skip_invalid = true, .sink = take_pairs, .context = job};
  return sb_broad_find_round_pairs(job->broad, &rounds, job->count, &options);
}

SB_INLINE sb_drift measure_drift(int dim, const separation *job) {
  sb_drift drift = {0};
  for (uint32_t row = 0; row < job->count; row++) {
    const double *ball = ball_at(dim, job, row);
    sb_note_drift(&drift, squared_distance(dim, ball, job->listed_at + (size_t)row * dim),
                  ball[dim + SB_RADIUS]);
  }
  return drift;
}

static separation lay_out(void *block, int dim, uint32_t count) {
  sb_arena memory = {block, sb_separation_bytes(dim, count)};
  separation job = {dim, count, .pair_capacity = pair_capacity(dim, count)};
  job.balls = SB_TAKE(&memory, double, (size_t)(dim + SB_BALL_EXTRAS) * count);
  job.listed_at = SB_TAKE(&memory, double, (size_t)(dim)*count);
  for (int k = 0; k < 4; k++) job.columns[k] = SB_TAKE(&memory, float, count);
  job.pairs = SB_TAKE(&memory, uint32_t, 2 * (size_t)job.pair_capacity);
  job.broad = sb_broad_init(sb_take_bytes(&memory, sb_broad_bytes(dim, count)), dim, count);
  return job;
}

sb_status sb_separate_rounds(void *block, const sb_round_crowd *crowd, uint32_t *invalid_row) {
  if (crowd->count > SB_MAX_ROWS) return SB_CAPACITY;
  if (!(crowd->margin >= 0 && crowd->margin <= LARGEST_NUMBER)) return SB_INVALID_ARGUMENT;
  int dim = crowd->centre[2] ? 3 : 2;
  separation job = lay_out(block, dim, crowd->count);
  *invalid_row = SB_WITH_DIM(dim, read_crowd, &job, *crowd);
  if (*invalid_row < crowd->count && !crowd->skip_invalid) return SB_INVALID_ROW;
  for (uint32_t pass = 0, age = 0; pass < crowd->iterations && crowd->count > 1; pass++) {
    bool is_last = pass + 1 == crowd->iterations;
    job.has_pushed = false;
    sb_status status =
        age > 0 ? SB_OK : make_list(&job, is_last ? SB_LEAST_SKIN : SB_LIST_SKIN, crowd->max_pairs);
    if (status != SB_OK) return status;
    push_listed(&job);
    if (is_last) break;
    bool is_stale = sb_is_list_stale(SB_WITH_DIM(dim, measure_drift, &job), ++age,
                                     crowd->iterations - pass - 1, job.has_pushed);
    if (!job.has_pushed && !is_stale) break;
    if (is_stale || !job.is_whole) age = 0;
  }
  SB_WITH_DIM(dim, write_crowd, &job, *crowd);
  return SB_OK;
}
