#include "broad/balls/scan.h"

// The doubt around a squared reach is well above the relative error of either square, and above
// what underflow can take from one.
#define TIE_SHARE 0x1p-19F
#define TIE_FLOOR 0x1p-120F

// Squared distances up to `sure` are pairs, and those past `maybe` are not.
typedef struct limits {
  v128_t sure, maybe;
} limits;

// A scan returns when the stage is full, and is called again after a drain. Loops that hold no call
// keep their vectors in registers, and what they load from here is not computed again inside them.
typedef struct scan {
  limits equal_radii;
  v128_t past_window;
  const sb_ball_columns *columns;
  const uint32_t *keys;
  /// The next step compares the four balls from `probe` on with the four from `target` on.
  uint32_t probe, target;
  uint32_t steps;
  bool has_tie;
} scan;

typedef struct four {
  v128_t centre[3], half, tags;
} four;

SB_INLINE limits limits_of(v128_t reach) {
  v128_t square = wasm_f32x4_mul(reach, reach);
  v128_t doubt = wasm_f32x4_add(wasm_f32x4_mul(square, wasm_f32x4_splat(TIE_SHARE)),
                                wasm_f32x4_splat(TIE_FLOOR));
  return (limits){wasm_f32x4_sub(square, doubt), wasm_f32x4_add(square, doubt)};
}

// `mixed`, here and below, says that the radii differ.
SB_INLINE four load_four(int dim, bool mixed, const sb_ball_columns *columns, uint32_t at) {
  four own = {.tags = wasm_v128_load(columns->tags + at)};
  SB_UNROLL for (int k = 0; k < dim; k++) own.centre[k] = wasm_v128_load(columns->centre[k] + at);
  if (mixed) own.half = wasm_v128_load(columns->halves + at);
  return own;
}

// Returns the squared distances. Where the radii differ, it sets the limits too.
SB_INLINE v128_t squared_distances(int dim, bool mixed, const four *a, const four *b,
                                   limits *reach) {
  v128_t sum;
  SB_UNROLL for (int axis = 0; axis < dim; axis++) {
    v128_t gap = wasm_f32x4_sub(a->centre[axis], b->centre[axis]);
    sum = axis ? wasm_f32x4_add(sum, wasm_f32x4_mul(gap, gap)) : wasm_f32x4_mul(gap, gap);
  }
  if (mixed) *reach = limits_of(wasm_f32x4_add(a->half, b->half));
  return sum;
}

SB_INLINE uint32_t lanes_within(v128_t squares, v128_t limit) {
  return wasm_i32x4_bitmask(wasm_f32x4_le(squares, limit));
}

// Returns the first step from `at` on that may find a pair, or else the count. Nearly every test
// misses, and a loop that does nothing else is quick in every engine.
SB_INLINE uint32_t skip_misses(int dim, bool mixed, const sb_ball_columns *columns,
                               const four *probes, uint32_t at, limits reach) {
  SB_UNROLL_FOUR for (; at < columns->count; at++) {
    four targets = load_four(dim, mixed, columns, at);
    v128_t squares = squared_distances(dim, mixed, probes, &targets, &reach);
    if (lanes_within(squares, reach.maybe)) break;
  }
  return at;
}

SB_INLINE void scan_all(int dim, bool mixed, sb_output *output, scan *state) {
  sb_ball_columns columns = *state->columns;
  limits reach = state->equal_radii;
  uint32_t at = state->target;
  for (uint32_t i = state->probe; i < columns.count; i += SB_LANES, at = i + 1) {
    four probes = load_four(dim, mixed, &columns, i);
    while ((at = skip_misses(dim, mixed, &columns, &probes, at, reach)) < columns.count) {
      four targets = load_four(dim, mixed, &columns, at++);
      v128_t squares = squared_distances(dim, mixed, &probes, &targets, &reach);
      uint32_t hits = lanes_within(squares, reach.maybe);
      state->has_tie |= hits != lanes_within(squares, reach.sure);
      output->staged = sb_stage(output->staged, probes.tags, targets.tags, hits);
      if (sb_stage_is_full(output, output->staged)) {
        state->probe = i;
        state->target = at;
        return;
      }
    }
  }
  state->probe = columns.count;
}

// A ball's *window* holds the later balls whose keys are near enough to its own to be partners.
SB_INLINE void scan_windows(int dim, bool mixed, sb_output *output, scan *state) {
  sb_ball_columns columns = *state->columns;
  const uint32_t *keys = state->keys;
  limits reach = state->equal_radii;
  v128_t past_window = state->past_window;
  v128_t ties = wasm_i32x4_splat(0);
  uint32_t *staged = output->staged;
  uint32_t i = state->probe;
  uint32_t at = state->target;
  uint32_t steps = i + 1 - at;
  for (; i < columns.count; i += SB_LANES, at = i + 1) {
    four probes = load_four(dim, mixed, &columns, i);
    v128_t ends = wasm_i32x4_add(wasm_v128_load(keys + i), past_window);
    uint32_t near = wasm_i32x4_bitmask(wasm_i32x4_gt(ends, wasm_v128_load(keys + at)));
    do {
      four targets = load_four(dim, mixed, &columns, at++);
      v128_t squares = squared_distances(dim, mixed, &probes, &targets, &reach);
      v128_t hits = wasm_f32x4_le(squares, reach.maybe);
      ties = wasm_v128_or(ties, wasm_v128_xor(hits, wasm_f32x4_le(squares, reach.sure)));
      staged = sb_stage(staged, probes.tags, targets.tags, near & wasm_i32x4_bitmask(hits));
      near = wasm_i32x4_bitmask(wasm_i32x4_gt(ends, wasm_v128_load(keys + at)));
      if (sb_stage_is_full(output, staged)) goto pause;
    } while (near);
    steps += at - i - 1;
  }
pause:
  output->staged = staged;
  state->probe = i;
  state->target = at;
  state->steps = steps + at - i - 1;
  state->has_tie = wasm_v128_any_true(ties);
}

#define FOR_BALLS(function)                                                                        \
  (state->columns->halves ? SB_WITH_DIM(search->dim, function, true, &search->output, state)       \
                          : SB_WITH_DIM(search->dim, function, false, &search->output, state))

static SB_NOINLINE void resume(sb_search *search, scan *state) {
  state->has_tie = false;
  state->keys ? FOR_BALLS(scan_windows) : FOR_BALLS(scan_all);
}

uint32_t sb_keep_touching_balls(const void *context, uint32_t *pairs, uint32_t count) {
  const sb_ball_job *job = context;
  sb_rounds rows = job->rows;
  uint32_t *kept = pairs;
  for (const uint32_t *pair = pairs; pair < pairs + 2 * count; pair += 2) {
    uint32_t a = pair[0], b = pair[1];
    double dx = (double)rows.centre[0][a] - rows.centre[0][b];
    double dy = (double)rows.centre[1][a] - rows.centre[1][b];
    double dz = rows.centre[2] ? (double)rows.centre[2][a] - rows.centre[2][b] : 0;
    double reach = (double)sb_ball_radius(&rows, a) + sb_ball_radius(&rows, b) + job->margin;
    kept[0] = a;
    kept[1] = b;
    kept += 2 * (dx * dx + dy * dy + dz * dz <= reach * reach);
  }
  return (uint32_t)(kept - pairs) / 2;
}

void sb_scan_balls(sb_search *search, const sb_ball_job *job, const sb_ball_columns *columns,
                   uint32_t *keys, uint32_t window) {
  sb_output *output = &search->output;
  uint32_t count = columns->count;
  SB_ASSERT(count >= SB_LANES && job->max_reach < SB_MAX_BALL_REACH);
  wasm_v128_store(columns->centre[0] + count, wasm_f32x4_splat(SB_NAN));
  wasm_v128_store(columns->centre[0] + count + SB_LANES, wasm_f32x4_splat(SB_NAN));
  if (keys) {
    // This key is past the end of every window, and its own window wraps round to below every key.
    wasm_v128_store(keys + count, wasm_i32x4_splat(INT32_MAX));
    wasm_v128_store(keys + count + SB_LANES, wasm_i32x4_splat(INT32_MAX));
  }
  scan state = {limits_of(wasm_f32x4_splat((float)job->max_reach)),
                wasm_i32x4_splat((int32_t)window + 1), columns, keys, .target = 1};
  output->filter_context = job;
  while (state.probe < count && !output->stopped) {
    resume(search, &state);
    search->tests += (double)state.steps * SB_LANES;
    output->filter = state.has_tie ? sb_keep_touching_balls : NULL;
    if (output->staged != output->first) output->staged = sb_drain(output, output->staged);
  }
  double probes = sb_min_u32(state.probe, count);
  if (!keys) search->tests = probes * (2.0 * count - 1 - probes) / 2;
}
