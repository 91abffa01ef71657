#include "broad/threads/pool.h"

#define CLOSED UINT32_MAX
// A thread spins before it sleeps, since the wait between two batches is shorter than waking up.
#define SPINS 100000

static void wait_while(_Atomic uint32_t *word, uint32_t value) {
  for (int spin = 0; spin < SPINS; spin++)
    if (*word != value) return;
  SB_SLEEP_WHILE(word, value);
}

// Takes tasks while there are any, and returns what `unclaimed` then held.
static uint32_t take_tasks(sb_pool *pool, uint32_t thread) {
  for (;;) {
    uint32_t left = pool->unclaimed;
    if (left == 0 || left == CLOSED) return left;
    if (!__c11_atomic_compare_exchange_weak(&pool->unclaimed, &left, left - 1, __ATOMIC_SEQ_CST,
                                            __ATOMIC_SEQ_CST))
      continue;
    pool->task(pool->context, left - 1, thread);
    if (--pool->unfinished == 0) SB_WAKE_ALL(&pool->unfinished);
  }
}

void sb_pool_open(sb_pool *pool) {
  pool->unclaimed = 0;
}

void sb_pool_run(sb_pool *pool, uint32_t count, sb_task *task, void *context) {
  SB_ASSERT(pool->unclaimed == 0);
  pool->task = task;
  pool->context = context;
  pool->unfinished = count;
  pool->unclaimed = count;
  SB_WAKE_ALL(&pool->unclaimed);
  take_tasks(pool, 0);
  for (uint32_t left = pool->unfinished; left > 0; left = pool->unfinished)
    wait_while(&pool->unfinished, left);
}

void sb_pool_help(sb_pool *pool, uint32_t thread) {
  while (take_tasks(pool, thread) != CLOSED) wait_while(&pool->unclaimed, 0);
}

void sb_pool_close(sb_pool *pool) {
  pool->unclaimed = CLOSED;
  SB_WAKE_ALL(&pool->unclaimed);
}
