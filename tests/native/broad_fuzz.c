// Every algorithm against a double loop. The input is a recipe for a few crowds, so that a short
// one can make a scene large enough to be cut into strips.
#include <math.h>
#include <string.h>

#include "check.h"
#include "sweepbox/broad.h"

#define MAX_ROWS 700U

typedef struct input {
  const uint8_t *next, *end;
  uint32_t random;
} input;

typedef struct scene {
  int dim;
  bool has_balls;
  uint32_t count, split;
  double margin;
  float boxes[MAX_ROWS * 6];
  float columns[4][MAX_ROWS];
  /// For each pair, whether it is still to be reported.
  bool due[MAX_ROWS][MAX_ROWS];
} scene;

static uint32_t choose(input *in, uint32_t choices) {
  return (in->next < in->end ? *in->next++ : 0U) % choices;
}

static float below(input *in, uint32_t limit) {
  in->random = in->random * 1664525U + 1013904223U;
  return (float)((in->random >> 12) % limit);
}

static float choose_float(input *in) {
  static const float usual[] = {0,      1,      1,    1,     0.1F,     -0.0F,
                                1e-42F, 1e-20F, 1e7F, 3e38F, INFINITY, NAN};
  uint32_t choice = choose(in, 16);
  if (choice < 12) return usual[choice];
  uint32_t bits = choose(in, 256) << 24;
  bits |= choose(in, 256) << 16;
  bits |= choose(in, 256);
  float value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

static void add_crowd(input *in, scene *own) {
  uint32_t count = 1 + choose(in, 256);
  float unit = choose_float(in);
  for (int axis = 0; axis < own->dim; axis++) {
    float offset = choose_float(in);
    uint32_t spread = 1U << choose(in, 12);
    uint32_t size = 1U << choose(in, 10);
    for (uint32_t row = own->count; row < own->count + count && row < MAX_ROWS; row++) {
      float *box = own->boxes + (size_t)row * 2 * own->dim;
      own->columns[axis][row] = box[axis] = below(in, spread) * unit - offset;
      box[own->dim + axis] = size > 256 ? offset : box[axis] + below(in, size) * unit;
      own->columns[3][row] = (1 + below(in, size)) * unit / 2;
    }
  }
  own->count = own->count + count < MAX_ROWS ? own->count + count : MAX_ROWS;
}

static bool balls_meet(const scene *own, uint32_t a, uint32_t b) {
  double square = 0;
  for (int axis = 0; axis < own->dim; axis++) {
    double gap = (double)own->columns[axis][a] - own->columns[axis][b];
    square += gap * gap;
  }
  double reach = (double)own->columns[3][a] + own->columns[3][b] + own->margin;
  return isfinite(square + reach) && own->columns[3][a] >= 0 && own->columns[3][b] >= 0 &&
         square <= reach * reach;
}

static bool boxes_meet(const scene *own, uint32_t a, uint32_t b) {
  const float *p = own->boxes + (size_t)a * 2 * own->dim;
  const float *q = own->boxes + (size_t)b * 2 * own->dim;
  float margin = (float)own->margin;
  for (int min = 0, max = own->dim; min < own->dim; min++, max++)
    if (!(p[min] <= p[max] && q[min] <= q[max] && p[min] <= q[max] + margin &&
          q[min] <= p[max] + margin))
      return false;
  return true;
}

static void tick_off(void *context, const uint32_t *pairs, uint32_t count) {
  scene *own = context;
  for (const uint32_t *pair = pairs; pair < pairs + 2 * (size_t)count; pair += 2) {
    CHECK(pair[0] < pair[1] && pair[1] < own->count && own->due[pair[0]][pair[1]]);
    own->due[pair[0]][pair[1]] = false;
  }
}

static void check_search(sb_broad *broad, scene *own, const sb_broad_options *options) {
  uint32_t expected = 0;
  for (uint32_t a = 0; a < own->count; a++)
    for (uint32_t b = a + 1; b < own->count; b++)
      expected += own->due[a][b] =
          (own->split == SB_ONE_SET || (a < own->split && b >= own->split)) &&
          (own->has_balls ? balls_meet(own, a, b) : boxes_meet(own, a, b));
  sb_rounds balls = {{own->columns[0], own->columns[1], own->dim == 3 ? own->columns[2] : NULL},
                     own->columns[3],
                     0};
  if (own->has_balls && own->split == SB_ONE_SET)
    CHECK(sb_broad_find_round_pairs(broad, &balls, own->count, options) == SB_OK);
  else if (own->has_balls)
    CHECK(sb_broad_find_round_pairs_between(broad, &balls, own->split, own->count - own->split,
                                            options) == SB_OK);
  else if (own->split == SB_ONE_SET)
    CHECK(sb_broad_find_pairs(broad, own->boxes, own->count, options) == SB_OK);
  else
    CHECK(sb_broad_find_pairs_between(broad, own->boxes, own->split, own->count - own->split,
                                      options) == SB_OK);
  CHECK(sb_broad_last_stats(broad)->pairs == expected);
}

/// Whatever the balls, those that are valid must stay finite.
static void check_separation(const scene *own) {
  static double columns[4][MAX_ROWS];
  for (int k = 0; k < 4; k++)
    for (uint32_t row = 0; row < own->count; row++) columns[k][row] = own->columns[k][row];
  sb_round_crowd crowd = {{columns[0], columns[1], own->dim == 3 ? columns[2] : NULL},
                          columns[3],
                          .masses = own->count % 2 ? columns[3] : NULL,
                          .count = own->count,
                          .iterations = 2,
                          .max_pairs = 20000,
                          .skip_invalid = true};
  void *block = malloc(sb_separation_bytes(own->dim, own->count));
  sb_status status = sb_separate_rounds(block, &crowd, &(uint32_t){0});
  CHECK(status == SB_OK || status == SB_TOO_MANY_PAIRS);
  for (uint32_t row = 0; row < own->count; row++)
    CHECK(!isfinite(columns[0][row]) == !isfinite(own->columns[0][row]));
  free(block);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static scene own;
  input in = {data, data + size, (uint32_t)size};
  own.dim = 2 + (int)choose(&in, 2);
  own.has_balls = choose(&in, 3) == 2;
  float margin = fabsf(choose_float(&in));
  own.margin = isfinite(margin) ? margin : 0;
  sb_broad_options options = {
      .margin = own.margin, .skip_invalid = true, .sink = tick_off, .context = &own};
  options.algorithm = choose(&in, SB_INTERVAL_TREE + 1);
  options.cell_size = choose_float(&in);
  uint32_t split = choose(&in, 256);
  for (own.count = 0; in.next < in.end && own.count < MAX_ROWS;) add_crowd(&in, &own);
  own.split = split % 2 ? own.count * split / 255 : SB_ONE_SET;

  // Spheres fit in a block made for 2D boxes.
  int dimensions = own.has_balls ? 2 : own.dim;
  void *block = malloc(sb_broad_bytes(dimensions, own.count));
  sb_broad *broad = sb_broad_init(block, dimensions, own.count);
  check_search(broad, &own, &options);
  if (options.algorithm == SB_SWEEP) check_search(broad, &own, &options);
  free(block);
  if (own.has_balls) check_separation(&own);
  return 0;
}
