// Rounds floats to tf32, as warp_mma.cuh would.

#include "cuda/include/dependent_launch.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
constexpr int kThreads = 256;
// ---- End of the constants. ----

extern "C" __global__ void __launch_bounds__(kThreads) round_tf32(const float* from, float* to, long long elements) {
  await_earlier_launches();
  long long element = (long long)blockIdx.x * kThreads + threadIdx.x;
  if (element < elements) st_global(to + element, Bits<4>{cvt_tf32(ld_global<4>(from + element).word[0])});
}
