// Copies between any two layouts, with a conversion. Threads follow the target's order.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/include/sizes.cuh"
#include "cuda/include/vector.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
using From = float;
using To = Half;
using Index = Index32;
constexpr int kThreads = 256;
constexpr int kPerThread = 4;  // elements
constexpr int kMostLoops = 5;
// ---- End of the constants. ----

// Loops are innermost first, and strides are in elements.
struct Sizes {
  struct {
    Divisor<kGiven> size;
    long long source_stride, target_stride;
  } loops[kMostLoops];
  long long loop_count;
  long long source_origin, target_origin;  // the offset of the first element, where a stride is negative
  long long elements;
};

extern "C" __global__ void __launch_bounds__(kThreads) copy_strided(const From* from, To* to, Sizes given) {
  await_earlier_launches();
  const Index first = Index(blockIdx.x) * kPerThread * kThreads + threadIdx.x, elements = given.elements;
  Index rests[kPerThread], sources[kPerThread], targets[kPerThread];
#pragma unroll
  for (int turn = 0; turn < kPerThread; ++turn) {
    rests[turn] = first + turn * kThreads;
    sources[turn] = given.source_origin;
    targets[turn] = given.target_origin;
  }
#pragma unroll
  for (int number = 0; number < kMostLoops; ++number) {
    if (number == int(given.loop_count)) break;
    const auto loop = given.loops[number];
#pragma unroll
    for (int turn = 0; turn < kPerThread; ++turn) {
      Index coordinate = rests[turn] % loop.size;
      sources[turn] += coordinate * Index(loop.source_stride);
      targets[turn] += coordinate * Index(loop.target_stride);
      rests[turn] = rests[turn] / loop.size;
    }
  }
  Vector<From, 1> loaded[kPerThread];
#pragma unroll
  for (int turn = 0; turn < kPerThread; ++turn)
    loaded[turn] = Vector<From, 1>::load(from + sources[turn], first + turn * kThreads < elements);
#pragma unroll
  for (int turn = 0; turn < kPerThread; ++turn)
    if (first + turn * kThreads < elements) convert<To>(loaded[turn]).store(to + targets[turn]);
}
