// Proves that a compiler has OpenMP, and leads to the runtime that it links with.
#include <omp.h>

// No more than the cores that the calling thread may use at this moment.
int threads_with_cores(void) {
  const int threads = omp_get_max_threads();
  if (threads == 1) return 1;  // which saves a system call
  const int cores = omp_get_num_procs();
  return threads < cores ? threads : cores;
}
