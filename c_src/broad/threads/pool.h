// A fork-join pool. One thread, the leader, offers a batch of tasks; it and any helpers that turn
// up take them one at a time. No task waits for a given thread, so a late helper delays nothing.
#pragma once

#include "base/simd.h"

/// `thread` is 0 for the leader.
typedef void sb_task(void *context, uint32_t index, uint32_t thread);

typedef struct sb_pool {
  /// A helper can sleep on only one word, so this count also has a value that means "closed".
  _Atomic uint32_t unclaimed;
  _Atomic uint32_t unfinished;
  /// These describe the batch on offer. A thread may read these only while it holds a task.
  sb_task *task;
  void *context;
} sb_pool;

/// Call it before the helpers are sent to sb_pool_help.
void sb_pool_open(sb_pool *pool);

/// Runs tasks 0 to `count - 1`, and returns when all are done.
void sb_pool_run(sb_pool *pool, uint32_t count, sb_task *task, void *context);

/// Takes tasks until the pool is closed.
void sb_pool_help(sb_pool *pool, uint32_t thread);

void sb_pool_close(sb_pool *pool);
