// The gradient of a mean:  dx[index] = dy[index without the averaged axes] / count.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/include/vector.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
// These are for 32x7x7x2048:mean=1,2.
using Element = Half;
using Index = Index32;
constexpr int kThreads = 256;
constexpr int kVector = 8;  // elements in a store
constexpr int kPerThread = 2;  // stores

// Neighbouring axes of one kind are merged, so they alternate between averaged and kept.
constexpr int kRank = 3;
constexpr bool kInnermostAveraged = false;
__device__ constexpr long long kSizes[] = {2048, 49, 1};  // innermost first; that of the outermost is not used
// ---- End of the constants. ----

DEVICE Index dy_offset(Index index) {
  Index offset = 0, stride = 1;
#pragma unroll
  for (int axis = 0; axis < kRank; ++axis) {
    bool outermost = axis == kRank - 1;
    Index size = kSizes[axis];
    if (axis % 2 == kInnermostAveraged) {
      offset += (outermost ? index : index % size) * stride;
      stride *= size;
    }
    index /= size;
  }
  return offset;
}

extern "C" __global__ void __launch_bounds__(kThreads)
spread_mean(const Element* dy, Element* dx, long long elements, long long count) {
  await_earlier_launches();
  constexpr Index kInnermost = kSizes[0];
  float divisor = count;
#pragma unroll
  for (int turn = 0; turn < kPerThread; ++turn) {
    Index first = ((Index(blockIdx.x) * kPerThread + turn) * kThreads + threadIdx.x) * kVector;
    auto gradient = [&](int e) { return load_float(dy + dy_offset(first + e), first + e < elements) / divisor; };
    float values[kVector];
    if constexpr (kInnermostAveraged && kInnermost >= kVector) {  // a vector takes at most two elements of dy
      float head = gradient(0), tail = kInnermost % kVector ? gradient(kVector - 1) : head;
#pragma unroll
      for (int e = 0; e < kVector; ++e) values[e] = first % kInnermost + e < kInnermost ? head : tail;
    } else if constexpr (!kInnermostAveraged && kInnermost % kVector == 0) {
      auto run = Vector<Element, kVector>::load(dy + dy_offset(first), first < elements);
#pragma unroll
      for (int e = 0; e < kVector; ++e) values[e] = run[e] / divisor;
    } else {
#pragma unroll
      for (int e = 0; e < kVector; ++e) values[e] = gradient(e);
    }
    auto result = Vector<Element, kVector>::rounded(values);
    if (first + kVector <= elements) {
      result.store(dx + first);
    } else {
#pragma unroll
      for (int e = 0; e < kVector; ++e)
        if (first + e < elements) result.extract(e).store(dx + first + e);
    }
  }
}
