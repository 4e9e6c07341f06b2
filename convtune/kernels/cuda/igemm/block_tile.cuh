// Divides the GEMM among blocks, and a block's tile among warps.
#pragma once
#include "cuda/include/im2col.cuh"
#include "cuda/igemm/constants.cuh"

constexpr int kFilterTaps = D::kTaps * H::kTaps * W::kTaps;

// The GEMM's sizes are those of one group.
constexpr int kGemmN = kOp == kFprop ? kGroupFilters : kOp == kDgrad ? kGroupChannels : kFilterTaps * kGroupChannels;
constexpr int kGroupInputs = kOp == kDgrad ? kGroupFilters : kGroupChannels;  // channels of the tensor that is gathered

using Input = Im2col<Index, D, H, W, kOp == kDgrad, Index(kGroups) * kGroupInputs, kChannelsFirst>;
using Offset = Predicated<Index>;

// blockIdx.x counts tiles along N fastest, so that neighbouring blocks share their rows of A, then groups, and
// then tiles along M. blockIdx.y is the split of K.
struct BlockTile {
  static constexpr int kTilesN = ceil_div(kGemmN, kBlockN);

  int first_n, group;
  Index first_m, first_k_tile, k_tiles, k_end;

  DEVICE explicit BlockTile(Index gemm_k) {
    first_n = blockIdx.x % kTilesN * kBlockN;
    group = blockIdx.x / kTilesN % kGroups;
    first_m = Index(blockIdx.x / kTilesN / kGroups) * kBlockM;
    k_tiles = ceil_div(ceil_div(gemm_k, kBlockK), kSplitK);
    first_k_tile = kSplitK > 1 ? blockIdx.y * k_tiles : 0;
    k_end = kSplitK > 1 ? min(gemm_k, (first_k_tile + k_tiles) * kBlockK) : gemm_k;
  }
};

constexpr int kThreads = kWarpSize * kWarpsM * kWarpsN * kWarpsK;
constexpr int kWarpM = kBlockM / kWarpsM, kWarpN = kBlockN / kWarpsN;
static_assert(kWarpM * kWarpsM == kBlockM && kWarpN * kWarpsN == kBlockN, "the warps must divide the block's tile");
static_assert(kWarpM % 16 == 0 && kWarpN % 16 == 0, "a warp's tile is a multiple of 16x16");

struct WarpTile {
  int lane = threadIdx.x % kWarpSize;
  int index = threadIdx.x / kWarpSize;
  int first_m = index % kWarpsM * kWarpM;
  int first_n = index / kWarpsM % kWarpsN * kWarpN;
  int k_slice = index / (kWarpsM * kWarpsN) % kWarpsK;
};

// As in mma.sync, a warp's lanes form 8 rows of 4.
constexpr int kLanesM = 8, kLanesN = 4;
constexpr int kAccM = kWarpM / kLanesM, kAccN = kWarpN / kLanesN;
using Accumulators = float[kAccM][kAccN];

// The row, or column, of a lane's i-th accumulator. Lane 0 has the first kRun of them, lane 1 the next kRun, and
// so on round the kLanes lanes again and again.
template <int kLanes, int kRun> CONSTEXPR int acc_coordinate(int lane, int i) {
  return (i / kRun * kLanes + lane) * kRun + i % kRun;
}
