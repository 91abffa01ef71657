#include "broad/threads/team.h"

#include "broad/boxes/hybrid/hybrid.h"

// One thread takes a strip of at most this many boxes. A larger one is cut again, by all of them.
#define MAX_SHARE 65536U
// With this many shares a thread at the least, the last to finish keeps no one waiting for long.
#define SHARES_PER_THREAD 4U
// Probes are shared more finely, since brute force has far more to do for the first than the last.
#define PROBE_SHARES_PER_THREAD 16U

typedef struct slicing {
  sb_slice_task *task;
  void *context;
  uint32_t rows, slices;
} slicing;

/// What the members of a team have found for its leader, in one batch of tasks.
typedef struct tally {
  sb_search *leader;
  _Atomic uint64_t pairs, tests;
} tally;

typedef struct probe_batch {
  tally found;
  sb_probe_task *task;
  const void *context;
  uint32_t count, shares;
} probe_batch;

typedef struct strip_batch {
  tally found;
  const sb_cut *cut;
  uint32_t max_share;
} strip_batch;

static sb_team *team_of(const sb_search *leader) {
  return leader->executor->context;
}

static sb_slice slice_at(uint32_t index, uint32_t slices, uint32_t rows) {
  uint32_t length = rows / slices / SB_LANES * SB_LANES;
  return (sb_slice){index, index * length, index + 1 == slices ? rows : (index + 1) * length};
}

static void run_slice(void *context, uint32_t index, uint32_t thread) {
  (void)thread;
  const slicing *all = context;
  all->task(all->context, slice_at(index, all->slices, all->rows));
}

static void for_slices(sb_search *search, uint32_t rows, sb_slice_task *task, void *context) {
  slicing all = {task, context, rows, sb_slice_count(search, rows)};
  SB_ASSERT(all.slices > 1 && all.slices <= SB_MAX_SLICES);
  sb_pool_run(&team_of(search)->pool, all.slices, run_slice, &all);
}

// Readies a thread's member to search as the leader would. Returns NULL if the pairs are already
// too many.
static sb_broad *begin_share(const tally *found, uint32_t thread) {
  const sb_search *leader = found->leader;
  if (leader->output.total + found->pairs > leader->output.max_pairs) return NULL;
  sb_broad *member = team_of(leader)->members[thread];
  sb_search_begin(&member->search, leader->dim, &leader->options);
  member->search.output.filter = leader->output.filter;
  member->search.output.filter_context = leader->output.filter_context;
  return member;
}

static void end_share(tally *found, sb_broad *member) {
  sb_output_end(&member->search.output);
  found->pairs += member->search.output.total;
  found->tests += (uint64_t)member->search.tests;
}

static void add_to_leader(const tally *found) {
  sb_output *output = &found->leader->output;
  uint64_t total = output->total + found->pairs;
  output->stopped = total > output->max_pairs;
  output->total = output->stopped ? output->max_pairs + 1 : (uint32_t)total;
  found->leader->tests += (double)found->tests;
}

static void test_probes(void *context, uint32_t index, uint32_t thread) {
  probe_batch *batch = context;
  sb_broad *member = begin_share(&batch->found, thread);
  if (!member) return;
  // The pool gives out its last task first, and the first probes may have the most to do.
  sb_slice probes = slice_at(batch->shares - 1 - index, batch->shares, batch->count);
  batch->task(&member->search, batch->context, probes);
  end_share(&batch->found, member);
}

static void for_probes(sb_search *search, uint32_t count, sb_probe_task *task,
                       const void *context) {
  sb_team *team = team_of(search);
  probe_batch batch = {
      {.leader = search}, task, context, count, PROBE_SHARES_PER_THREAD * team->threads};
  sb_pool_run(&team->pool, batch.shares, test_probes, &batch);
  add_to_leader(&batch.found);
}

static void solve_small_strip(void *context, uint32_t index, uint32_t thread) {
  strip_batch *batch = context;
  sb_job strip = sb_strip_at(batch->found.leader->dim, batch->cut, index);
  if (sb_job_size(&strip) > batch->max_share || sb_possible_pairs(&strip) <= 0) return;
  sb_broad *member = begin_share(&batch->found, thread);
  if (!member) return;
  SB_ASSERT(sb_job_size(&strip) <= member->capacity);
  sb_search_hybrid(&member->search, &strip, member->scratch);
  end_share(&batch->found, member);
}

// Threads take the small strips as they come free, so a crowded one holds up only its own thread.
static void solve_together(sb_search *search, const sb_job *job, uint32_t max_share, int depth,
                           sb_arena scratch) {
  sb_cut cut;
  if (depth == SB_MAX_CUT_DEPTH || !sb_try_any_cut(search, job, &cut, &scratch)) {
    sb_search_hybrid(search, job, scratch);
    return;
  }
  strip_batch batch = {{.leader = search}, &cut, max_share};
  sb_pool_run(&team_of(search)->pool, cut.strips, solve_small_strip, &batch);
  add_to_leader(&batch.found);

  for (uint32_t i = 0; i < cut.strips && !search->output.stopped; i++) {
    sb_job strip = sb_strip_at(search->dim, &cut, i);
    if (sb_job_size(&strip) > max_share && sb_possible_pairs(&strip) > 0)
      solve_together(search, &strip, max_share, depth + 1, scratch);
  }
}

static void search_hybrid(sb_search *search, const sb_job *job, sb_arena scratch) {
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
  team->executor = (sb_executor){max_slices, for_slices, for_probes, search_hybrid, team};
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
