// Deals tasks to threads. Each starts on its own share, so that it finds in its cache what it touched in the
// last call or layer, and then helps the others. Tasks write disjoint memory, so results do not depend on this.

#include <omp.h>

typedef struct {
  _Alignas(64) long taken;
} Share;

// Returns -1 when none is left. `turn` counts the shares that this thread has seen run out.
INLINE long next_task(Share* shares, long tasks, long threads, long* turn) {
  for (; *turn < threads; ++*turn) {
    const long owner = (omp_get_thread_num() + *turn) % threads;
    const long first = tasks * owner / threads, count = tasks * (owner + 1) / threads - first;
    const long index = __atomic_fetch_add(&shares[owner].taken, 1, __ATOMIC_RELAXED);
    if (index < count) return first + index;
  }
  return -1;
}

#define EACH_TASK                                \
  Share shares[threads];                         \
  __builtin_memset(shares, 0, sizeof shares);    \
  _Pragma("omp parallel num_threads(threads)")   \
  for (long turn = 0, task; (task = next_task(shares, tasks, threads, &turn)) >= 0;)
