// The end of a depthwise wgrad: a block adds its threads' accumulators, in a fixed order, and writes them to dw.
#pragma once
#include "cuda/depthwise/thread_tile.cuh"

// The block's threads are kTeams teams of kMembers. A team has kFilters filters, and acc is [filter][tap of the chunk].
template <int kTeams, int kMembers, int kFilters>
DEVICE void store_block_sums(const float* acc, int team, int member, int first_filter, Tap first, Out* out) {
  constexpr int kAccumulators = kFilters * kChunkTaps;
  constexpr int kPitch = kAccumulators | 1;  // odd, so that lanes fall in different banks
  static_assert(kOp != kWgrad || kSmemBytes == kGiven || kTeams * kMembers * kPitch * sizeof(float) <= kSmemBytes);
  float* partials = reinterpret_cast<float*>(smem);  // [member][team][accumulator]
  if (team < kTeams && member < kMembers) {
#pragma unroll
    for (int i = 0; i < kAccumulators; ++i) partials[(member * kTeams + team) * kPitch + i] = acc[i];
  }
  __syncthreads();

#pragma unroll 1
  for (unsigned i = threadIdx.x; i < kTeams * kAccumulators; i += kThreads) {
    float total = 0;
#pragma unroll 8
    for (int other = 0; other < kMembers; ++other)
      total += partials[(other * kTeams + i / kAccumulators) * kPitch + i % kAccumulators];
    unsigned filter = first_filter + i / kChunkTaps;
    Tap tap = first + Tap::in_chunk(i % kChunkTaps);
    Index offset = (Index(blockIdx.y) * kChannelsY + filter) * kFilterTaps + tap.in_filter();
    if (filter < kChannelsY && tap.exists()) Vector<Out, 1>::rounded(&total).store(out + offset);
  }
}
