// Runs a list of launches in one OpenMP team, with a barrier between them. No kernel starts threads itself.
//
// Each thread starts on its own share of a launch's tasks, so that it finds in its cache what it touched in the last
// call or layer, and then helps the others.
#pragma once
#include "cpu/include/tasks.h"

#ifdef _OPENMP
#include <omp.h>
#define OPENMP(directive) _Pragma(#directive)
#else
#define OPENMP(directive)
INLINE int omp_get_thread_num(void) { return 0; }
INLINE int omp_get_num_threads(void) { return 1; }
INLINE int omp_get_max_threads(void) { return 1; }
#endif

typedef struct {
  Kernel* kernel;
  long tasks;
  long offset;     // of its parameters, in bytes, among those of the whole list
  bool is_shared;  // If false, the launch is so small that one thread is faster than a team.
} Launch;

typedef struct {
  LINE_ALIGNED long taken;
} Share;

INLINE void run_alone(const Launch* launch, const char* parameters, char* scratch) {
  for (long task = 0; task < launch->tasks; ++task)
    launch->kernel(parameters + launch->offset, task, launch->tasks, scratch);
}

INLINE void run_shares(const Launch* launch, const char* parameters, char* scratch, Share* shares, long thread,
                       long threads) {
  for (long visited = 0; visited < threads; ++visited) {
    const long owner = (thread + visited) % threads, tasks = launch->tasks;
    const long first = tasks * owner / threads, end = tasks * (owner + 1) / threads;
    for (long task; (task = first + __atomic_fetch_add(&shares[owner].taken, 1, __ATOMIC_RELAXED)) < end;)
      launch->kernel(parameters + launch->offset, task, tasks, scratch);
  }
}

// Shared launches take turns with two sets of counters, so that one set can be cleared while the other is in use.
NOINLINE void run_in_team(const Launch* first, const Launch* end, long threads, const char* parameters,
                          char* scratches) {
  Share* counters = (Share*)__builtin_alloca_with_align(2 * threads * sizeof(Share), 8 * sizeof(Share));
  for (long owner = 0; owner < threads; ++owner) counters[owner].taken = 0;
  OPENMP(omp parallel num_threads(threads)) {
    const long thread = omp_get_thread_num(), team = omp_get_num_threads();  // OpenMP may give fewer than were asked
    char* scratch = scratches ? scratches + thread * kScratchBytes : scratches;
    long turn = 0;
    for (const Launch* launch = first; launch < end; ++launch) {
      if (launch->is_shared) {
        run_shares(launch, parameters, scratch, counters + turn * threads, thread, team);
        turn = 1 - turn;
        counters[turn * threads + thread].taken = 0;
      } else if (thread == 0) {
        run_alone(launch, parameters, scratch);
      }
      if (launch + 1 < end && (launch[0].is_shared || launch[1].is_shared)) {
        OPENMP(omp barrier)
      }
    }
  }
}

// `scratches` has kScratchBytes for each thread, or is null if no kernel needs any. The team lasts only from the first
// shared launch to the last.
INLINE void run_launches(const Launch* launches, long threads, long count, const void* parameters, char* scratches) {
  const Launch *first = launches, *end = launches + count, *team_end = end;
  for (; first < end && (threads == 1 || !first->is_shared); ++first)
    run_alone(first, (const char*)parameters, scratches);
  while (team_end > first && !team_end[-1].is_shared) --team_end;
  if (first < team_end) run_in_team(first, team_end, threads, (const char*)parameters, scratches);
  for (; team_end < end; ++team_end) run_alone(team_end, (const char*)parameters, scratches);
}
