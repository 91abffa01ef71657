#include "broad/survey.h"

// Multiples of the golden ratio spread evenly, and fall in step with no period in the data.
#define GOLDEN_STEP 0x9E3779B9U
// Bounds are clamped to this, which is beyond any real scene but lets no difference overflow.
#define FARTHEST 5e37F
// The sample's second most extreme values leave about this share of the boxes beyond each.
#define BEYOND_SAMPLE 0.08F
// Where boxes are spread evenly, about one pair in a sample is within this share of their stretch.
#define CROWDED_GAP 0x1p-10F
#define MOST_CHANCE_MEETINGS 3U

// Boxes can only be told apart between the lowest maximum and the highest minimum, and a huge box
// moves neither of those. Taking the second of each also passes over an outlier.
SB_INLINE void find_spreads(int dim, sb_survey *survey) {
  v128_t far = wasm_f32x4_splat(FARTHEST);
  v128_t lowest = far, low = far;
  v128_t highest = wasm_f32x4_neg(far), high = highest;
  v128_t min, max;
  for (uint32_t i = 0; i < SB_SAMPLE_SIZE; i++) {
    sb_load_corners(dim, survey->sample[i], &min, &max);
    low = wasm_f32x4_pmin(low, wasm_f32x4_pmax(lowest, max));
    lowest = wasm_f32x4_pmin(lowest, max);
    high = wasm_f32x4_pmax(high, wasm_f32x4_pmin(highest, min));
    highest = wasm_f32x4_pmax(highest, min);
  }
  low = wasm_f32x4_pmax(low, wasm_f32x4_neg(far));
  high = wasm_f32x4_pmax(low, wasm_f32x4_pmin(high, far));
  v128_t length = wasm_f32x4_sub(high, low);
  v128_t mean = wasm_f32x4_splat(0);
  for (uint32_t i = 0; i < SB_SAMPLE_SIZE; i++) {
    sb_load_corners(dim, survey->sample[i], &min, &max);
    v128_t size = wasm_f32x4_pmin(length, wasm_f32x4_sub(max, min));
    mean = wasm_f32x4_add(mean, wasm_f32x4_mul(size, wasm_f32x4_splat(1.0F / SB_SAMPLE_SIZE)));
  }
  float lows[SB_LANES], cores[SB_LANES], sizes[SB_LANES];
  wasm_v128_store(lows, low);
  wasm_v128_store(cores, length);
  wasm_v128_store(sizes, mean);
  for (int axis = 0; axis < dim; axis++) {
    float core = cores[axis];
    float size = sizes[axis];
    float beyond = core * BEYOND_SAMPLE;
    sb_spread spread = {axis, lows[axis] - size - beyond, core + size + 2 * beyond, 1};
    spread.length += 1e-30F;
    if (core > 0) spread.room = spread.length / (size + spread.length * 1e-7F);
    int place = axis;
    for (; place > 0 && survey->best[place - 1].room < spread.room; place--)
      survey->best[place] = survey->best[place - 1];
    survey->best[place] = spread;
  }
}

sb_survey sb_survey_job(int dim, const sb_job *job) {
  sb_survey survey;
  uint32_t phase = 0;
  for (uint32_t i = 0; i < SB_SAMPLE_SIZE; i++) {
    const sb_set *set = &job->set[i & (job->sets - 1)];
    SB_ASSERT(set->count > 0);
    phase += GOLDEN_STEP;
    survey.sample[i] = sb_box_at(dim, set, (uint32_t)(((uint64_t)phase * set->count) >> 32));
  }
  SB_WITH_DIM(dim, find_spreads, &survey);
  return survey;
}

bool sb_sweep_mostly_misses(int dim, const sb_job *job, const sb_survey *survey) {
  uint32_t all_axes = (1U << dim) - 1;
  uint32_t candidates = 0;
  uint32_t hits = 0;
  for (uint32_t i = 0; i < SB_SAMPLE_SIZE; i++) {
    v128_t min[2], max[2];
    sb_load_corners(dim, survey->sample[i], &min[0], &max[0]);
    // Two sets take turns in the sample.
    for (uint32_t j = i + 1; j < SB_SAMPLE_SIZE; j += job->sets) {
      sb_load_corners(dim, survey->sample[j], &min[1], &max[1]);
      uint32_t overlaps = wasm_i32x4_bitmask(
          wasm_v128_and(wasm_f32x4_le(min[0], max[1]), wasm_f32x4_le(min[1], max[0])));
      candidates += (overlaps >> survey->best[0].axis) & 1;
      hits += (overlaps & all_axes) == all_axes;
    }
  }
  return (float)hits / (float)(candidates + 1) < 1.0F / 16;
}

bool sb_sample_is_crowded(int dim, const sb_survey *survey) {
  int axis = survey->best->axis;
  float near = survey->best->length * CROWDED_GAP;
  uint32_t crowded = 0;
  for (const float *const *a = survey->sample; a < survey->sample + SB_SAMPLE_SIZE; a++) {
    for (const float *const *b = survey->sample; b < a; b++)
      crowded += ((*a)[axis] <= (*b)[dim + axis] + near) & ((*b)[axis] <= (*a)[dim + axis] + near);
  }
  return crowded > MOST_CHANCE_MEETINGS;
}
