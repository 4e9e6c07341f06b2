// Takes the accumulators from registers to global memory. It reuses the stages' shared memory.
#pragma once
#include "igemm/block_tile.cuh"
#include "igemm/strips.cuh"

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

// The way of `store_tile`, backwards. Several strips' loads are issued together, so that they share one latency.
template <class Strips>
DEVICE void add_residual(Accumulators& acc, const Strips& strips, const EpilogueOp& epilogue) {
  using Run = Vector<Element, Strips::kRun>;
  constexpr int kLoadsInFlight = 16;
  constexpr int kAhead = const_min(Strips::kCount, const_max(kLoadsInFlight / Strips::kTurns, 1));
  Vector<Element, kVectorOut> loaded[kAhead][Strips::kTurns];
  auto load = [&](int number) {
#pragma unroll
    for (int turn = 0; turn < Strips::kTurns; ++turn) {
      Offset global = strips.slot(number, turn).global;
      loaded[number % kAhead][turn] = epilogue.load_residual<kVectorOut>(global.offset, global.valid);
    }
  };
#pragma unroll
  for (int number = 0; number < kAhead; ++number) load(number);
#pragma unroll
  for (int number = 0; number < Strips::kCount; ++number) {
#pragma unroll
    for (int turn = 0; turn < Strips::kTurns; ++turn)
      if (Slot slot = strips.slot(number, turn); slot.exists)
        st_shared(slot.shared, loaded[number % kAhead][turn].bits);
    if (number + kAhead < Strips::kCount) load(number + kAhead);
    strips.sync();
    strips.for_each_run(number, [&](int i, int j, unsigned shared) {
      Run{ld_shared<Run::kBytes>(shared)}.add_to(&acc[i][j]);
    });
    strips.sync();
  }
}

template <class Strips>
DEVICE void store_tile(const Accumulators& acc, const Strips& strips, const EpilogueOp& epilogue, Out* out) {
  const auto results = epilogue.finish<Out, kAccM * kAccN>(&acc[0][0]);
#pragma unroll
  for (int number = 0; number < Strips::kCount; ++number) {
    strips.for_each_run(number, [&](int i, int j, unsigned shared) {
      st_shared(shared, results.template slice<Strips::kRun>(i * kAccN + j).bits);
    });
    strips.sync();
#pragma unroll(Strips::kTurns <= 8 || kVectorOut >= 4 ? Strips::kTurns : 2)  // narrow stores are too many to unroll
    for (int turn = 0; turn < Strips::kTurns; ++turn) {
      Slot slot = strips.slot(number, turn);
      if (!slot.exists) break;
      auto bits = ld_shared<kVectorOut * sizeof(Out)>(slot.shared);
      if (slot.global.valid) st_global(out + slot.global.offset, bits);
    }
    strips.sync();
  }
}
