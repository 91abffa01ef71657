#include "broad/threads/team.h"

#include "broad/boxes/hybrid/cut.h"
#include "broad/slices.h"

// Fewer rows than this are done sooner than they can be handed to another thread.
#define MIN_SHARE 4096U
// The largest strip that one thread takes. Larger ones are cut again, by all.
#define MAX_SHARE 65536U
// With this many strips a thread at the least, the last to finish keeps no one waiting for long.
#define SHARES_PER_THREAD 4U

typedef struct slicing {
  sb_slice_task *task;
  void *context;
  uint32_t rows, slices;
} slicing;

typedef struct strip_batch {
  const sb_search *leader;
  const sb_cut *cut;
  const sb_method *method;
  uint32_t max_share;
  _Atomic uint64_t pairs, tests;
} strip_batch;

static size_t member_bytes(int dim, uint32_t capacity) {
  // Whole cache lines, so that no two threads write to one.
  return (sb_broad_bytes(dim, sb_min_u32(capacity, MAX_SHARE)) + 255) & ~(size_t)127;
}

size_t sb_team_bytes(int dim, uint32_t capacity, uint32_t threads) {
  return threads * member_bytes(dim, capacity);
}

void sb_team_init(sb_team *team, sb_broad *broad, uint32_t threads, void *block) {
  team->threads = threads;
  broad->search.team = team;
  for (uint32_t i = 0; i < threads; i++)
    team->members[i] =
        sb_broad_init((uint8_t *)block + i * member_bytes(broad->dimensions, broad->capacity),
                      broad->dimensions, sb_min_u32(broad->capacity, MAX_SHARE));
}

void sb_team_begin(sb_team *team, uint32_t *pairs, uint32_t room) {
  team->pairs = pairs;
  team->room = room;
  team->written = 0;
  sb_pool_open(&team->pool);
}

void sb_team_collect(void *context, const uint32_t *pairs, uint32_t count) {
  sb_team *team = context;
  uint64_t end = team->written += count;
  if (end <= team->room)
    __builtin_memcpy(team->pairs + 2 * (end - count), pairs, 2 * sizeof(uint32_t) * count);
}

uint32_t sb_slice_count(const sb_search *search, uint32_t rows) {
  if (!search->team || search->team->threads == 1) return 1;
  uint32_t most = sb_min_u32(SB_MAX_SLICES, 4 * search->team->threads);
  return sb_max_u32(1, sb_min_u32(rows / MIN_SHARE, most));
}

static void run_slice(void *context, uint32_t index, uint32_t thread) {
  (void)thread;
  const slicing *all = context;
  uint32_t length = all->rows / all->slices / SB_LANES * SB_LANES;
  uint32_t end = index + 1 == all->slices ? all->rows : (index + 1) * length;
  all->task(all->context, (sb_slice){index, index * length, end});
}

void sb_for_slices(sb_search *search, uint32_t rows, sb_slice_task *task, void *context) {
  slicing all = {task, context, rows, sb_slice_count(search, rows)};
  if (all.slices == 1)
    run_slice(&all, 0, 0);
  else
    sb_pool_run(&search->team->pool, all.slices, run_slice, &all);
}

static void solve_small_strip(void *context, uint32_t index, uint32_t thread) {
  strip_batch *batch = context;
  const sb_search *leader = batch->leader;
  sb_job strip = sb_strip_at(leader->dim, batch->cut, index);
  if (sb_job_size(&strip) > batch->max_share || sb_possible_pairs(&strip) <= 0) return;
  if (batch->pairs > leader->output.max_pairs) return;

  sb_broad *member = leader->team->members[thread];
  sb_search *search = &member->search;
  search->dim = leader->dim;
  search->tests = 0;
  sb_output_begin(&search->output, leader->output.max_pairs, sb_team_collect, leader->team);
  search->output.filter = leader->output.filter;
  search->output.filter_context = leader->output.filter_context;
  sb_method method = {batch->method->algorithm, batch->method->cell_size, &member->sweep};
  sb_search_with(search, &strip, &method, member->scratch);
  sb_output_end(&search->output);
  batch->pairs += search->output.total;
  batch->tests += (uint64_t)search->tests;
}

// Threads take the small strips as they come free, so a crowded one holds up only its own thread.
static void solve_together(sb_search *search, const sb_job *job, const sb_method *method,
                           uint32_t max_share, int depth, sb_arena scratch) {
  sb_cut cut;
  // Only the hybrid is sure to finish in the scratch that a cut leaves.
  sb_method alone = depth == 0 ? *method : (sb_method){.algorithm = SB_HYBRID};
  if (depth == SB_MAX_CUT_DEPTH || !sb_try_any_cut(search, job, &cut, &scratch)) {
    sb_search_with(search, job, &alone, scratch);
    return;
  }
  strip_batch batch = {.leader = search, .cut = &cut, .method = method, .max_share = max_share};
  sb_pool_run(&search->team->pool, cut.strips, solve_small_strip, &batch);
  sb_output *output = &search->output;
  uint64_t total = output->total + batch.pairs;
  output->stopped = total > output->max_pairs;
  output->total = output->stopped ? output->max_pairs + 1 : (uint32_t)total;
  search->tests += (double)batch.tests;

  for (uint32_t i = 0; i < cut.strips && !output->stopped; i++) {
    sb_job strip = sb_strip_at(search->dim, &cut, i);
    if (sb_job_size(&strip) > max_share && sb_possible_pairs(&strip) > 0)
      solve_together(search, &strip, method, max_share, depth + 1, scratch);
  }
}

bool sb_search_together(sb_search *search, const sb_job *job, const sb_method *method,
                        sb_arena scratch) {
  if (sb_slice_count(search, sb_job_size(job)) == 1) return false;
  uint32_t fair_share = sb_job_size(job) / (SHARES_PER_THREAD * search->team->threads);
  uint32_t max_share = sb_max_u32(MIN_SHARE, sb_min_u32(fair_share, MAX_SHARE));
  solve_together(search, job, method, max_share, 0, scratch);
  return true;
}
