// Divides the GEMM among blocks, and a block's tile among warps.
#pragma once
#include "cuda/include/im2col.cuh"
#include "cuda/convolution.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
// The problem, beyond what convolution.cuh has.
constexpr int kGroupBiases = 64;  // column n of a group takes its bias number n % kGroupBiases; see packing/
constexpr bool kChannelsFirst = false;  // A and B are NCDHW and KCTRS, and so is dw. Otherwise channels are last.
constexpr bool kOutChannelsFirst = false;  // the same for the output of fprop or dgrad
constexpr bool kRoundedB = false;  // to tf32, already

// The tiling.
constexpr bool kTensorCores = true;  // the family `mma`, and otherwise `simt`
constexpr int kBlockM = 128;
constexpr int kBlockN = 128;
constexpr int kBlockK = 32;
constexpr int kWarpsM = 2;
constexpr int kWarpsN = 2;
constexpr int kWarpsK = 1;  // sliced-K: so many warps share each output
constexpr int kStages = 4;
constexpr int kSplitK = 1;  // gridDim.y

// These follow from the problem and the config together.
constexpr int kVectorA = 8;  // elements in one access to global memory
constexpr int kVectorB = 8;
constexpr int kVectorOut = 8;
constexpr int kRowSpanA = 32;  // elements of a row that neighbouring threads load: one or more whole panels
constexpr int kRowSpanB = 32;
constexpr bool kRefills = true;  // false if the prologue loads all of a block's k-tiles
constexpr int kSmemBytes = 65536;  // dynamic shared memory at the launch
// ---- End of the constants. ----

using Input = Im2col<Index, D, H, W, kOp == kDgrad, kInputChannels, kChannelsFirst>;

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
