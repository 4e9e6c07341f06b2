// Runs a region's launches on the threads that ONNX Runtime lends to one ParallelFor.
//
// Each worker starts on its own share of a launch's tasks, so that it finds in its cache what it touched in the last
// layer, and then helps the others. The pool may be busy, so a worker may come late or never. A launch therefore ends
// when its tasks are done, and nobody waits for a worker that has not taken one.
#pragma once
#include <sched.h>
#include "cpu/include/tasks.h"

#define kMostWorkers 256L
#define kSpinsBeforeYielding 20000L  // They outlast most tasks, since a yield on a busy machine loses a time slice.

typedef struct {
  Kernel* kernel;
  const void* parameters;
  long tasks;
  bool is_shared;  // If false, the launch is so small that the first worker runs it alone.
} Launch;

// Tasks are numbered through all the launches, so a counter only grows, and need never be cleared.
typedef struct {
  LINE_ALIGNED long value;
} Counter;

typedef struct {
  const Launch* launches;
  long launch_count, share_count;
  Counter* shares;  // Each has the number that follows the last task which was taken from it.
  Counter workers, done;
  bool is_dealt;  // Every shared task has been taken, so no other worker need start.
} Team;

INLINE long tasks_done(const Team* team) { return __atomic_load_n(&team->done.value, __ATOMIC_ACQUIRE); }

static void wait_for_tasks(const Team* team, long count) {
  for (long spins = 0; tasks_done(team) < count; ++spins) {
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("yield");
#endif
    if (spins > kSpinsBeforeYielding) sched_yield();  // The task's worker may be waiting for this core.
  }
}

// Returns the next task in the range, or a number past it.
static long take_task(Counter* share, Range range) {
  long seen = __atomic_load_n(&share->value, __ATOMIC_RELAXED);
  for (;;) {
    const long task = max(seen, range.first);
    if (task >= range.end) return task;
    if (__atomic_compare_exchange_n(&share->value, &seen, task + 1, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED))
      return task;
  }
}

// `first` is the number of the launch's first task. It returns how many this worker ran.
static long run_shares(Team* team, const Launch* launch, long first, long worker, void* scratch) {
  const long tasks = launch->tasks, shares = team->share_count;
  long count = 0;
  for (long visited = 0; visited < shares; ++visited) {
    const long owner = (worker + visited) % shares;
    const Range range = {first + tasks * owner / shares, first + tasks * (owner + 1) / shares};
    for (long task; (task = take_task(&team->shares[owner], range)) < range.end; ++count)
      launch->kernel(launch->parameters, task - first, tasks, scratch);
  }
  return count;
}

static void work_in_team(Team* team, void* scratch) {
  const long worker = __atomic_fetch_add(&team->workers.value, 1, __ATOMIC_RELAXED);
  long first = 0;
  for (const Launch* launch = team->launches; launch < team->launches + team->launch_count; ++launch) {
    if ((launch->is_shared || worker == 0) && tasks_done(team) < first + launch->tasks) {
      wait_for_tasks(team, first);
      long count = 0;
      if (launch->is_shared) count = run_shares(team, launch, first, worker, scratch);
      else while (count < launch->tasks) launch->kernel(launch->parameters, count++, launch->tasks, scratch);
      if (count) __atomic_fetch_add(&team->done.value, count, __ATOMIC_RELEASE);
    }
    first += launch->tasks;
  }
  __atomic_store_n(&team->is_dealt, true, __ATOMIC_RELAXED);
}
