#include "broad/threads/team.h"

#include "broad/boxes/hybrid/hybrid.h"

// One thread takes a strip of at most this many boxes. A larger one is cut again, by all of them.
#define MAX_SHARE 65536U
// With this many shares a thread at the least, the last to finish keeps no one waiting for long.
#define SHARES_PER_THREAD 4U

typedef struct slicing {
  sb_slice_task *task;
  void *context;
  uint32_t rows, slices;
} slicing;

typedef struct strip_batch {
  const sb_search *leader;
  const sb_cut *cut;
  uint32_t max_share;
  _Atomic uint64_t pairs, tests;
} strip_batch;

static sb_team *team_of(const sb_search *leader) {
  return leader->executor->context;
}

static void run_slice(void *context, uint32_t index, uint32_t thread) {
  (void)thread;
  const slicing *all = context;
  uint32_t length = all->rows / all->slices / SB_LANES * SB_LANES;
  uint32_t end = index + 1 == all->slices ? all->rows : (index + 1) * length;
  all->task(all->context, (sb_slice){index, index * length, end});
}

static void for_slices(sb_search *search, uint32_t rows, sb_slice_task *task, void *context) {
  slicing all = {task, context, rows, sb_slice_count(search, rows)};
  SB_ASSERT(all.slices > 1 && all.slices <= SB_MAX_SLICES);
  sb_pool_run(&team_of(search)->pool, all.slices, run_slice, &all);
}

static void solve_small_strip(void *context, uint32_t index, uint32_t thread) {
  strip_batch *batch = context;
  const sb_search *leader = batch->leader;
  sb_job strip = sb_strip_at(leader->dim, batch->cut, index);
  if (sb_job_size(&strip) > batch->max_share || sb_possible_pairs(&strip) <= 0) return;
  if (batch->pairs > leader->output.max_pairs) return;

  sb_broad *member = team_of(leader)->members[thread];
  SB_ASSERT(sb_job_size(&strip) <= member->capacity);
  sb_search *search = &member->search;
  sb_search_begin(search, leader->dim, &leader->options);
  search->algorithm = leader->algorithm;
  search->output.filter = leader->output.filter;
  search->output.filter_context = leader->output.filter_context;
  sb_search_boxes(search, &strip, member->scratch);
  sb_output_end(&search->output);
  batch->pairs += search->output.total;
  batch->tests += (uint64_t)search->tests;
}

// Threads take the small strips as they come free, so a crowded one holds up only its own thread.
static void solve_together(sb_search *search, const sb_job *job, uint32_t max_share, int depth,
                           sb_arena scratch) {
  sb_cut cut;
  if (depth == SB_MAX_CUT_DEPTH || !sb_try_any_cut(search, job, &cut, &scratch)) {
    // Only the hybrid is sure to finish in the scratch that an earlier cut has left.
    (depth == 0 ? sb_search_boxes : sb_search_hybrid)(search, job, scratch);
    return;
  }
  strip_batch batch = {.leader = search, .cut = &cut, .max_share = max_share};
  sb_pool_run(&team_of(search)->pool, cut.strips, solve_small_strip, &batch);
  sb_output *output = &search->output;
  uint64_t total = output->total + batch.pairs;
  output->stopped = total > output->max_pairs;
  output->total = output->stopped ? output->max_pairs + 1 : (uint32_t)total;
  search->tests += (double)batch.tests;

  for (uint32_t i = 0; i < cut.strips && !output->stopped; i++) {
    sb_job strip = sb_strip_at(search->dim, &cut, i);
    if (sb_job_size(&strip) > max_share && sb_possible_pairs(&strip) > 0)
      solve_together(search, &strip, max_share, depth + 1, scratch);
  }
}

static void search_boxes(sb_search *search, const sb_job *job, sb_arena scratch) {
  uint32_t fair_share = sb_job_size(job) / (SHARES_PER_THREAD * team_of(search)->threads);
  uint32_t max_share = sb_max_u32(SB_MIN_SLICE, sb_min_u32(fair_share, MAX_SHARE));
  solve_together(search, job, max_share, 0, scratch);
}

size_t sb_team_bytes(int dim, uint32_t capacity, uint32_t threads) {
  // Members are a cache line apart, so that no two threads write to the same one.
  return threads * ((sb_broad_bytes(dim, sb_min_u32(capacity, MAX_SHARE)) + 255) & ~(size_t)127);
}

void sb_team_init(sb_team *team, sb_broad *broad, uint32_t threads, void *block) {
  SB_ASSERT(threads >= 1 && threads <= SB_MAX_THREADS);
  uint32_t max_slices = threads == 1 ? 1 : sb_min_u32(SB_MAX_SLICES, SHARES_PER_THREAD * threads);
  team->executor = (sb_executor){max_slices, for_slices, search_boxes, team};
  team->threads = threads;
  broad->search.executor = &team->executor;
  int dim = broad->dimensions;
  for (uint32_t i = 0; i < threads; i++)
    team->members[i] = sb_broad_init((uint8_t *)block + sb_team_bytes(dim, broad->capacity, i), dim,
                                     sb_min_u32(broad->capacity, MAX_SHARE));
}

void sb_team_begin(sb_team *team, uint32_t *pairs, uint32_t pair_capacity) {
  team->pairs = pairs;
  team->pair_capacity = pair_capacity;
  team->written = 0;
  sb_pool_open(&team->pool);
}

void sb_team_collect(void *context, const uint32_t *pairs, uint32_t count) {
  sb_team *team = context;
  uint64_t end = team->written += count;
  if (end <= team->pair_capacity)
    __builtin_memcpy(team->pairs + 2 * (end - count), pairs, 2 * sizeof(uint32_t) * count);
}
