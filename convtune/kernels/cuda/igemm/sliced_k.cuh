// Adds up the accumulators of warps that share an output. It reuses the stages' shared memory.
#pragma once
#include "cuda/igemm/block_tile.cuh"

// Sliced-K: the other slices' warps hand their accumulators to the first, which adds them in a fixed order.
DEVICE void reduce_k_slices(Accumulators& acc, const WarpTile& warp) {
  using Float4 = Vector<float, 4>;
  constexpr int kSliceThreads = kThreads / kWarpsK, kPerRow = kAccN / 4, kVectors = kAccM * kPerRow;
  static_assert((kWarpsK - 1) * kBlockM * kBlockN * sizeof(float) <= kSmemBytes);
  auto address = [](int slice, int i) {  // [slice - 1][i][thread]
    return smem_base() + (((slice - 1) * kVectors + i) * kSliceThreads + threadIdx.x % kSliceThreads) * Float4::kBytes;
  };
  if (warp.k_slice > 0) {
#pragma unroll
    for (int i = 0; i < kVectors; ++i)
      st_shared(address(warp.k_slice, i), Float4::rounded(&acc[i / kPerRow][i % kPerRow * 4]).bits);
  }
  __syncthreads();
  if (warp.k_slice == 0) {
#pragma unroll
    for (int slice = 1; slice < kWarpsK; ++slice)
#pragma unroll
      for (int i = 0; i < kVectors; ++i)
        Float4{ld_shared<Float4::kBytes>(address(slice, i))}.add_to(&acc[i / kPerRow][i % kPerRow * 4]);
  }
  __syncthreads();
}
