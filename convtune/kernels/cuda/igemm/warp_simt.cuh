// A warp's operands in registers, and their product on float FMAs: each lane adds up outer products.
#pragma once
#include "cuda/include/vector.cuh"
#include "cuda/igemm/block_tile.cuh"

// Every load from shared memory brings four elements, along whichever way the tile is contiguous.
template <class TileA, class TileB> struct SimtFragments {
  static constexpr int kK = 4;
  // A lane's adjacent accumulators; see acc_coordinate.
  static constexpr int kRunM = TileA::kKMajor ? 1 : 4, kRunN = TileB::kKMajor ? 1 : 4;
  static_assert(kAccM % kRunM == 0 && kAccN % kRunN == 0);

  float a[kAccM][kK], b[kAccN][kK];

  // Loads them from a stage, at k + more_k, of which more_k is a constant.
  DEVICE SimtFragments(unsigned stage_address, const WarpTile& warp, int k, int more_k) {
    load<TileA, kLanesM>(a, stage_address, warp.first_m + warp.lane / kLanesN * kRunM, k, more_k);
    load<TileB, kLanesN>(b, stage_address + TileA::kBytes, warp.first_n + warp.lane % kLanesN * kRunN, k, more_k);
  }

  DEVICE void mma(Accumulators& acc) const {
#pragma unroll
    for (int k = 0; k < kK; ++k)
#pragma unroll
      for (int i = 0; i < kAccM; ++i)
#pragma unroll
        for (int j = 0; j < kAccN; ++j) acc[i][j] = fmaf(a[i][k], b[j][k], acc[i][j]);
  }

  template <class Tile, int kLanes, int kCount>
  static DEVICE void load(float (&values)[kCount][kK], unsigned tile, int mn, int k, int more_k) {
    using Four = Vector<Element, 4>;
#pragma unroll
    for (int i = 0; i < kCount; ++i) {
      if constexpr (Tile::kKMajor) {  // four of K, for row or column i
        Four four = {ld_shared<Four::kBytes>(tile + Tile::offset(mn, k + more_k, i * kLanes))};
        four.widen(values[i]);
      } else {  // one of K, for the run of four rows or columns that i is in
        int run = i / 4 * 4, own_k = i % 4;
        Four four = {ld_shared<Four::kBytes>(tile + Tile::offset(k, mn + run * kLanes, more_k + own_k))};
#pragma unroll
        for (int e = 0; e < 4; ++e) values[run + e][own_k] = four[e];
      }
    }
  }
};
