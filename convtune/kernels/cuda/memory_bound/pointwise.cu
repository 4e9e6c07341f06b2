// Evaluates a list of steps at each element. A thread reads one pack of every input before it writes that of the
// output, so the output may be an input.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/memory_bound/functions.cuh"
#include "cuda/memory_bound/packs.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
using Out = Half;
// Each input has its number, its type, and whether its only channel is broadcast to all of the output's.
#define kInputs INPUT(0, Half, false) INPUT(1, Half, true)
constexpr int kValues = 4;  // the inputs, and then the results of the steps
#define kSteps v[2] = step_mul(v[0], v[1]); v[3] = activate<Silu>(v[2], scalars_of(0, 0, 0));
// ---- End of the constants. ----

// The pixels are four loops, with the innermost first. An input's stride is 0 where it is broadcast.
#define INPUT(i, T, kHasOneChannel) const T *input##i, Size first##i, Size second##i, Size third##i, Size fourth##i,
extern "C" __global__ void __launch_bounds__(kThreads)
    pointwise(kInputs Out* output, Size pitch, Size pixels, Size channels, Size size0, Size size1, Size size2) {
#undef INPUT
  await_earlier_launches();
  Index64 rest = thread_in_grid();
  Size channel = next_digit(rest, ceil_div(channels, kPack)) * kPack, pixel = rest;
  if (pixel >= pixels) return;
  int count = pack_length(channel, channels);
  [[maybe_unused]] Size at0 = next_digit(rest, size0), at1 = next_digit(rest, size1), at2 = next_digit(rest, size2);

#define INPUT(i, T, kHasOneChannel)                                                               \
  float pack##i[kPack];                                                                           \
  input##i += at0 * first##i + at1 * second##i + at2 * third##i + rest * fourth##i;               \
  if constexpr (kHasOneChannel) pack##i[0] = load_float(input##i);                                \
  else load_pack(pack##i, input##i + channel, count);
  kInputs
#undef INPUT

  float results[kPack];
#pragma unroll
  for (int element = 0; element < kPack; ++element) {
    float v[kValues];
#define INPUT(i, T, kHasOneChannel) v[i] = pack##i[kHasOneChannel ? 0 : element];
    kInputs
#undef INPUT
    kSteps
    results[element] = v[kValues - 1];
  }
  store_pack(output + pixel * pitch + channel, results, count);
}
