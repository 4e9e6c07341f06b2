// The reduction of split-K. It adds the float slabs in a fixed order, so that every run gives the same bits, and
// then runs the epilogue.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/include/epilogue.cuh"
#include "cuda/include/sizes.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
using Element = Half;  // of the bias and the residual
using Out = Half;
using Index = Index32;
constexpr int kThreads = 128;
constexpr int kVector = 4;  // adjacent elements that a thread sums
constexpr int kSplits = 16;
constexpr int kLanesPerVector = 2;  // which share its slabs

using EpilogueOp = Epilogue<Element, true, false, Clamp>;  // enabled, with a residual, the activation
constexpr long long kChannelStride = 1;  // in the result: 1 if its channels are last, or else the pixels of an image
constexpr int kGroups = 1;
constexpr int kGroupWidth = 256;  // channels of the result in a group
constexpr int kGroupBiases = 256;  // channel n of a group takes its bias number n % kGroupBiases; see packing/
// ---- End of the constants. ----

using ChannelStride = Divisor<kChannelStride>;

extern "C" __global__ void __launch_bounds__(kThreads)
sum_slabs(const float* slabs, Out* out, EPILOGUE_PARAMETERS, Given<ChannelStride, kChannelStride == kGiven> given) {
  await_earlier_launches();
  const long long slab_elements = count_of(given);
  const auto channel_stride = sizes_of<ChannelStride>(given);
  constexpr int kVectorsPerWarp = kWarpSize / kLanesPerVector;
  const EpilogueOp epilogue = EPILOGUE_ARGUMENTS;
  int lane = threadIdx.x % kWarpSize, first_split = lane / kVectorsPerWarp;
  Index warp = Index(blockIdx.x) * (kThreads / kWarpSize) + threadIdx.x / kWarpSize;
  Index first = (warp * kVectorsPerWarp + lane % kVectorsPerWarp) * kVector;
  bool valid = first < Index(slab_elements);

  float acc[kVector] = {};
#pragma unroll 8
  for (int turn = 0; turn < ceil_div(kSplits, kLanesPerVector); ++turn) {
    int split = turn * kLanesPerVector + first_split;
    Vector<float, kVector>::load(slabs + split * slab_elements + first, valid && split < kSplits).add_to(acc);
  }
#pragma unroll
  for (int distance = kVectorsPerWarp; distance < kWarpSize; distance *= 2)
#pragma unroll
    for (int e = 0; e < kVector; ++e) acc[e] += __shfl_xor_sync(~0u, acc[e], distance);
  if (!valid || first_split > 0) return;

  if constexpr (EpilogueOp::kEnabled) {
#pragma unroll
    for (int e = 0; e < kVector; ++e) {
      unsigned channel = (first + e) / channel_stride % (kGroups * kGroupWidth);
      acc[e] += epilogue.load_bias<1>(channel / kGroupWidth * kGroupBiases + channel % kGroupWidth % kGroupBiases)[0];
    }
  }
  if constexpr (EpilogueOp::kHasResidual) epilogue.load_residual<kVector>(first, true).add_to(acc);
  epilogue.finish<Out, kVector>(acc).store(out + first);
}
