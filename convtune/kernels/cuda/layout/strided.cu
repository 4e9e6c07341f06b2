// Copies between any two layouts, with a conversion. Threads follow the target's order.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/include/vector.cuh"
#include "cuda/layout/strided_constants.cuh"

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
