// The library through which Python runs CPU kernels. Compiling it also proves that a compiler has OpenMP.
#include <omp.h>
#include "cpu/include/runner.h"

void run(const Launch* launches, long threads, long count, const void* parameters, char* scratches) {
  run_launches(launches, threads, count, parameters, scratches);
}

// Returns OpenMP's setting, but no more than the cores that the calling thread may use at this moment.
int threads_with_cores(void) {
  const int threads = omp_get_max_threads();
  if (threads == 1) return 1;  // which saves a system call
  const int cores = omp_get_num_procs();
  return threads < cores ? threads : cores;
}
