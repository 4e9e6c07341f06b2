// Takes the accumulators from registers to global memory. It reuses the stages' shared memory.
#pragma once
#include "common/vector.cuh"
#include "igemm/block_tile.cuh"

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
      for (int i = 0; i < kVectors; ++i) {
        Float4 other = {ld_shared<Float4::kBytes>(address(slice, i))};
#pragma unroll
        for (int e = 0; e < 4; ++e) acc[i / kPerRow][i % kPerRow * 4 + e] += other[e];
      }
  }
  __syncthreads();
}

// A lane's accumulators are scattered in short runs. Each warp passes them through its own strip of shared
// memory, a few rows at a time, so that it stores whole rows with wide vectors.
template <class Fragments, class Gemm, class EpilogueOp>
DEVICE void store_tile(Accumulators& acc, const Gemm& gemm, const WarpTile& warp, EpilogueOp epilogue, Out* out) {
  constexpr int kRunM = Fragments::kRunM, kRunN = Fragments::kRunN;
  constexpr int kRowsPerLane = const_max(kRunM, 2), kStripRows = kLanesM * kRowsPerLane;
  constexpr int kPitch = kWarpN + 8;  // padded against bank conflicts
  constexpr int kVectorsPerRow = kWarpN / kVectorOut, kStores = kStripRows * kVectorsPerRow / kWarpSize;
  static_assert(kWarpsM * kWarpsN * kStripRows * kPitch * sizeof(Out) <= kSmemBytes);
  auto address = [&](int row, int column) {
    return smem_base() + ((warp.index * kStripRows + row) * kPitch + column) * unsigned(sizeof(Out));
  };
#pragma unroll
  for (int strip = 0; strip < kWarpM / kStripRows; ++strip) {
#pragma unroll
    for (int i = 0; i < kRowsPerLane; ++i)
#pragma unroll
      for (int j = 0; j < kAccN; j += kRunN) {
        int row = acc_coordinate<kLanesM, kRunM>(warp.lane / kLanesN, i);
        int column = acc_coordinate<kLanesN, kRunN>(warp.lane % kLanesN, j);
        st_shared(address(row, column), epilogue.template finish<Out, kRunN>(&acc[strip * kRowsPerLane + i][j]).bits);
      }
    __syncwarp();
#pragma unroll(kVectorOut >= 4 ? kStores : 2)  // narrow stores are too many to unroll
    for (int turn = 0; turn < kStores; ++turn) {
      unsigned vector = turn * kWarpSize + warp.lane;
      int row = vector / kVectorsPerRow, column = vector % kVectorsPerRow * kVectorOut;
      auto bits = ld_shared<kVectorOut * sizeof(Out)>(address(row, column));
      Offset target = gemm.output_row(warp.first_m + strip * kStripRows + row);
      int n = gemm.tile.first_n + warp.first_n + column;
      if (target.valid && (kGemmN % kBlockN == 0 || n < kGemmN)) st_global(out + (target.offset + n), bits);
    }
    __syncwarp();
  }
}
