// Copies between any two layouts, with a conversion. Threads follow the target's order.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/include/vector.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
// These take every other column of a matrix 128 wide.
using From = float;
using To = Half;
using Index = Index32;
constexpr int kThreads = 256;
constexpr int kPerThread = 4;  // elements

// Axes are innermost first, and strides are in elements.
constexpr int kRank = 2;
__device__ constexpr long long kSizes[] = {64, 1};  // that of the outermost is not used
__device__ constexpr long long kSourceStrides[] = {2, 128};
__device__ constexpr long long kTargetStrides[] = {1, 64};
constexpr long long kSourceOrigin = 0;  // the offset of the first element, where a stride is negative
constexpr long long kTargetOrigin = 0;
// ---- End of the constants. ----

extern "C" __global__ void __launch_bounds__(kThreads) copy_strided(const From* from, To* to, long long elements) {
  await_earlier_launches();
  Vector<From, 1> loaded[kPerThread];
  Index targets[kPerThread];
  Index first = Index(blockIdx.x) * kPerThread * kThreads + threadIdx.x;
#pragma unroll
  for (int turn = 0; turn < kPerThread; ++turn) {
    Index rest = first + turn * kThreads, source = kSourceOrigin;
    targets[turn] = kTargetOrigin;
#pragma unroll
    for (int axis = 0; axis < kRank; ++axis) {
      Index coordinate = axis == kRank - 1 ? rest : rest % Index(kSizes[axis]);
      source += coordinate * Index(kSourceStrides[axis]);
      targets[turn] += coordinate * Index(kTargetStrides[axis]);
      rest /= Index(kSizes[axis]);
    }
    loaded[turn] = Vector<From, 1>::load(from + source, first + turn * kThreads < elements);
  }
#pragma unroll
  for (int turn = 0; turn < kPerThread; ++turn)
    if (first + turn * kThreads < elements) convert<To>(loaded[turn]).store(to + targets[turn]);
}
