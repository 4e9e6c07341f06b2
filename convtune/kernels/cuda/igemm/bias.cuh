// The bias of a warp's columns. It is loaded before the main loop, which hides its latency, and is added after it.
//
// Starting the accumulators at the bias would save the additions. But when a value from a global load reaches an MMA,
// ptxas stops interleaving the loop's other instructions with its MMAs, and leaves them in runs of 50 or more.
#pragma once
#include "cuda/igemm/block_tile.cuh"

struct WarpBias {
  static constexpr int kPerLane = ceil_div(kWarpN, kWarpSize);

  // Lane l holds columns l, l + 32 and so on, so that the main loop gives up few registers.
  Vector<Element, 1> values[kPerLane];

  DEVICE WarpBias(const EpilogueOp& epilogue, const BlockTile& tile, const WarpTile& warp) {
#pragma unroll
    for (int i = 0; i < kPerLane; ++i) {
      int column = i * kWarpSize + warp.lane;
      unsigned n = tile.first_n + warp.first_n + column;
      values[i] = epilogue.load_bias<1>(tile.group * kGroupBiases + n % kGroupBiases, column < kWarpN);
    }
  }

  template <int kRunN> DEVICE void add_to(Accumulators& acc, const WarpTile& warp) const {
#pragma unroll
    for (int j = 0; j < kAccN; ++j) {
      int column = acc_coordinate<kLanesN, kRunN>(warp.lane % kLanesN, j);
      float held = values[acc_coordinate<kLanesN, kRunN>(0, j) / kWarpSize][0];  // the same index in every lane
      float bias = __shfl_sync(~0u, held, column % kWarpSize);
#pragma unroll
      for (auto& row : acc) row[j] += bias;
    }
  }
};
