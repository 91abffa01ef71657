#include "broad/boxes/scan.h"

#include "base/sort.h"

// Giving each of four boxes its own loop costs this many tests, mostly in mispredicted branches.
#define SEPARATE_LOOPS_COST 48U

// Holds four boxes side by side, or one box four times.
typedef struct lanes {
  v128_t bound[6];
  v128_t tags;
} lanes;

// Stores column `first` and the next from the lanes of four rows that `half` picks.
#define STORE_TWO_COLUMNS(columns, first, at, rows, half)                                          \
  do {                                                                                             \
    v128_t front =                                                                                 \
        wasm_i32x4_shuffle((rows)[0], (rows)[1], half, (half) + 4, (half) + 1, (half) + 5);        \
    v128_t back =                                                                                  \
        wasm_i32x4_shuffle((rows)[2], (rows)[3], half, (half) + 4, (half) + 1, (half) + 5);        \
    wasm_v128_store((columns).bound[first] + (at), wasm_i64x2_shuffle(front, back, 0, 2));         \
    wasm_v128_store((columns).bound[(first) + 1] + (at), wasm_i64x2_shuffle(front, back, 1, 3));   \
  } while (0)

SB_INLINE void transpose(int dim, sb_set set, const uint32_t *order, sb_columns columns) {
  for (uint32_t at = 0; at < columns.count; at += SB_LANES) {
    v128_t heads[SB_LANES], tails[SB_LANES];
    uint32_t *tags = columns.tags + at;
    SB_UNROLL for (uint32_t lane = 0; lane < SB_LANES; lane++) {
      uint32_t index = *order++;
      heads[lane] = wasm_v128_load(sb_box_at(dim, &set, index));
      tails[lane] = wasm_v128_load(sb_box_at(dim, &set, index) + 2 * dim - SB_LANES);
      tags[lane] = set.tags[index];
    }
    STORE_TWO_COLUMNS(columns, 0, at, heads, 0);
    STORE_TWO_COLUMNS(columns, 2, at, heads, 2);
    if (dim == 3) STORE_TWO_COLUMNS(columns, 4, at, tails, 2);
  }
}

sb_columns sb_gather(int dim, const sb_set *set, uint32_t *order, uint32_t count,
                     sb_arena *scratch) {
  SB_ASSERT(dim == 2 || dim == 3);
  sb_columns columns = {.tags = SB_TAKE(scratch, uint32_t, count), .count = count};
  for (int k = 0; k < 2 * dim; k++) columns.bound[k] = SB_TAKE(scratch, float, count);
  wasm_v128_store(order + count, wasm_i32x4_splat(0));
  SB_WITH_DIM(dim, transpose, *set, order, columns);
  wasm_v128_store(columns.bound[0] + count, wasm_f32x4_splat(SB_NAN));
  return columns;
}

sb_columns sb_columns_of(int dim, const sb_set *set, sb_arena *scratch) {
  uint32_t *order = SB_TAKE(scratch, uint32_t, set->count);
  sb_count_up(order, 0, set->count);
  return sb_gather(dim, set, order, set->count, scratch);
}

SB_INLINE lanes load_four(int dim, const sb_columns *columns, uint32_t at) {
  lanes four;
  SB_UNROLL for (int k = 0; k < 2 * dim; k++) four.bound[k] =
      wasm_v128_load(columns->bound[k] + at);
  four.tags = wasm_v128_load(columns->tags + at);
  return four;
}

SB_INLINE lanes load_one(int dim, const sb_columns *columns, uint32_t at) {
  lanes one;
  SB_UNROLL for (int k = 0; k < 2 * dim; k++) one.bound[k] =
      wasm_v128_load32_splat(columns->bound[k] + at);
  one.tags = wasm_v128_load32_splat(columns->tags + at);
  return one;
}

SB_INLINE uint32_t overlaps(int dim, const lanes *a, const lanes *b) {
  v128_t hit = wasm_i32x4_splat(-1);
  SB_UNROLL for (int axis = 0; axis < dim; axis++) {
    hit = wasm_v128_and(hit, wasm_f32x4_le(a->bound[axis], b->bound[dim + axis]));
    hit = wasm_v128_and(hit, wasm_f32x4_le(b->bound[axis], a->bound[dim + axis]));
  }
  return wasm_i32x4_bitmask(hit);
}

// Tests one box against a run that is not empty. The inner loop holds no call, so that engines
// keep its vectors in registers.
SB_INLINE uint32_t *scan(int dim, sb_output *output, const lanes *probe, const sb_columns *targets,
                         uint32_t at, uint32_t end, uint32_t *staged) {
  do {
    uint32_t pause = sb_min_u32(end, at + SB_LANES * SB_STAGE_STEPS);
    do {
      lanes target = load_four(dim, targets, at);
      staged = sb_stage_alike(staged, probe->tags, target.tags, overlaps(dim, probe, &target));
      at += SB_LANES;
    } while (at < pause);
    staged = sb_keep_room(output, staged);
  } while (at < end);
  return staged;
}

SB_INLINE void scan_runs(int dim, sb_search *search, const sb_columns *probes, sb_columns targets,
                         const sb_run *runs, uint32_t count) {
  sb_output *output = &search->output;
  uint32_t *staged = output->staged;
  uint64_t tests = 0;
  for (const sb_run *run = runs; run < runs + count && !output->stopped; run++) {
    if (run->begin >= run->end) continue;
    SB_ASSERT(run->probe < probes->count && run->end <= targets.count);
    lanes probe = load_one(dim, probes, run->probe);
    staged = scan(dim, output, &probe, &targets, run->begin, run->end, staged);
    tests += run->end - run->begin;
  }
  output->staged = staged;
  search->tests += (double)tests;
}

typedef struct listed_runs {
  const sb_columns *probes, *targets;
  const sb_run *runs;
} listed_runs;

static void scan_slice_of_runs(sb_search *search, const void *context, sb_slice slice) {
  const listed_runs *all = context;
  SB_WITH_DIM(search->dim, scan_runs, search, all->probes, *all->targets, all->runs + slice.begin,
              slice.end - slice.begin);
}

void sb_scan_runs(sb_search *search, const sb_columns *probes, const sb_columns *targets,
                  const sb_run *runs, uint32_t count) {
  sb_for_probes(search, count, scan_slice_of_runs, &(listed_runs){probes, targets, runs});
}

static void scan_separately(sb_search *search, const sb_columns *columns, const uint32_t *ahead,
                            uint32_t first) {
  sb_run runs[SB_LANES];
  for (uint32_t i = first; i < first + SB_LANES; i++)
    runs[i - first] = (sb_run){i, i + 1, i + 1 + ahead[i]};
  sb_scan_runs(search, columns, columns, runs, SB_LANES);
}

// Four neighbours go together: step k tests boxes i to i + 3 against boxes i + k to i + k + 3.
// That wastes no lanes on short runs, and ends a loop once for four boxes. This returns the first
// box that it has left: when the stage is full, or when the runs of four are long or uneven.
SB_INLINE uint32_t scan_together(int dim, sb_search *search, sb_columns columns,
                                 const uint32_t *ahead, uint32_t i, uint32_t end) {
  sb_output *output = &search->output;
  uint32_t *staged = output->staged;
  uint32_t tests = 0;
  for (; i < end && !sb_stage_is_full(output, staged); i += SB_LANES) {
    const uint32_t *own = ahead + i;
    uint32_t longest = sb_max_u32(sb_max_u32(own[0], own[1]), sb_max_u32(own[2], own[3]));
    uint32_t needed = own[0] + own[1] + own[2] + own[3];
    if (SB_LANES * longest > needed + SEPARATE_LOOPS_COST || longest > SB_STAGE_STEPS) break;
    lanes probes = load_four(dim, &columns, i);
    uint32_t at = i;
    do {
      lanes targets = load_four(dim, &columns, ++at);
      staged = sb_stage(staged, probes.tags, targets.tags, overlaps(dim, &probes, &targets));
    } while (at < i + longest);
    tests += needed;
  }
  output->staged = staged;
  search->tests += tests;
  return i;
}

typedef struct runs_ahead {
  const sb_columns *columns;
  const uint32_t *ahead;
} runs_ahead;

static void scan_slice_ahead(sb_search *search, const void *context, sb_slice slice) {
  runs_ahead all = *(const runs_ahead *)context;
  sb_output *output = &search->output;
  for (uint32_t i = slice.begin; i < slice.end && !output->stopped;) {
    i = SB_WITH_DIM(search->dim, scan_together, search, *all.columns, all.ahead, i, slice.end);
    if (sb_stage_is_full(output, output->staged)) {
      output->staged = sb_drain(output, output->staged);
    } else if (i < slice.end) {
      scan_separately(search, all.columns, all.ahead, i);
      i += SB_LANES;
    }
  }
}

void sb_scan_ahead(sb_search *search, const sb_columns *columns, uint32_t *ahead) {
  wasm_v128_store(ahead + columns->count, wasm_i32x4_splat(0));
  sb_for_probes(search, columns->count, scan_slice_ahead, &(runs_ahead){columns, ahead});
}

// A scan of cells takes probes in blocks, and each block through three short loops with no branch
// in them: it lists the runs, tests the next four boxes of each, and stages those that had a hit.

#define BLOCK_BITS 7
#define BLOCK (1U << BLOCK_BITS)
_Static_assert(BLOCK <= SB_STAGE_STEPS, "A block's hits must fit in the stage.");

/// Its `place` has the next target, above the number of the probe in its block.
typedef struct short_run {
  uint32_t place, left;
} short_run;

SB_INLINE uint32_t list_runs(sb_cell_runs runs, uint32_t first, uint32_t count, short_run *list,
                             uint32_t *tests) {
  short_run *next = list;
  uint32_t sum = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t at = runs.starts[runs.firsts[first + i]];
    uint32_t left = runs.starts[runs.lasts[first + i] + 1] - at;
    *next = (short_run){at << BLOCK_BITS | i, left};
    next += left > 0;
    sum += left;
  }
  *tests = sum;
  return (uint32_t)(next - list);
}

/// Lists the place of each run that has a hit, above the lanes that hit, and returns how many.
SB_INLINE uint32_t test_runs(int dim, const float *probes, sb_columns targets,
                             const short_run *list, uint32_t count, uint32_t *hits) {
  uint32_t *next = hits;
  for (const short_run *run = list; run < list + count; run++) {
    v128_t head = wasm_v128_load(probes + run->place % BLOCK * 2 * dim);
    v128_t tail = wasm_v128_load(probes + (run->place % BLOCK + 1) * 2 * dim - SB_LANES);
    lanes probe = {.bound = {wasm_i32x4_shuffle(head, head, 0, 0, 0, 0),
                             wasm_i32x4_shuffle(head, head, 1, 1, 1, 1),
                             wasm_i32x4_shuffle(head, head, 2, 2, 2, 2),
                             wasm_i32x4_shuffle(head, head, 3, 3, 3, 3),
                             wasm_i32x4_shuffle(tail, tail, 2, 2, 2, 2),
                             wasm_i32x4_shuffle(tail, tail, 3, 3, 3, 3)}};
    lanes target = load_four(dim, &targets, run->place >> BLOCK_BITS);
    uint32_t mask = overlaps(dim, &probe, &target) & ((1U << sb_min_u32(run->left, SB_LANES)) - 1);
    *next = run->place << SB_LANES | mask;
    next += mask != 0;
  }
  return (uint32_t)(next - hits);
}

SB_INLINE uint32_t advance_runs(short_run *list, uint32_t count) {
  short_run *next = list;
  for (const short_run *run = list; run < list + count; run++) {
    uint32_t left = run->left;
    *next = (short_run){run->place + (SB_LANES << BLOCK_BITS), left - SB_LANES};
    next += left > SB_LANES;
  }
  return (uint32_t)(next - list);
}

void sb_scan_cells(sb_search *search, const sb_set *probes, const sb_columns *targets,
                   const sb_cell_runs *runs) {
  sb_output *output = &search->output;
  short_run list[BLOCK];
  uint32_t hits[BLOCK];
  for (uint32_t first = 0; first < probes->count && !output->stopped; first += BLOCK) {
    uint32_t tests;
    uint32_t count =
        list_runs(*runs, first, sb_min_u32(probes->count - first, BLOCK), list, &tests);
    search->tests += tests;
    for (; count > 0; count = advance_runs(list, count)) {
      uint32_t found = SB_WITH_DIM(search->dim, test_runs, sb_box_at(search->dim, probes, first),
                                   *targets, list, count, hits);
      const uint32_t *own_tags = probes->tags + first, *tags = targets->tags;
      uint32_t *staged = output->staged;
      for (const uint32_t *hit = hits; hit < hits + found; hit++) {
        uint32_t place = *hit >> SB_LANES;
        staged =
            sb_stage_alike(staged, wasm_v128_load32_splat(own_tags + place % BLOCK),
                           wasm_v128_load(tags + (place >> BLOCK_BITS)), *hit % (1U << SB_LANES));
      }
      output->staged = sb_keep_room(output, staged);
    }
  }
}
