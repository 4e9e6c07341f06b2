// Convolution as an implicit GEMM, out = A * B: the kernel of the families `mma` and `simt`.
//
//           GEMM_M   GEMM_N   GEMM_K   A    B
//   fprop   N P Q    K        R S C    x    w
//   dgrad   N H W    C        R S K    dy   w
//   wgrad   K        R S C    N P Q    dy   x
//
// Outside such tables, M, N and K are always the GEMM's, and the convolution's N and K are the batch and the filters.
// A 3-D convolution has D before H W, T before R S, and Z before P Q.
//
// A block computes a kBlockM x kBlockN tile. Its k-tiles go by cp.async into a ring of kStages stages in swizzled
// shared memory, and from there into two sets of register fragments, so that each MMA overlaps the loads for the
// next. The ops differ only in their iterators, which say where an element of A or B lies.
//
// Grid: (tiles, kSplitK, dgrad's phases). With split-K each split writes a slab of floats, for split_sum.cu.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/igemm/block_tile.cuh"
#include "cuda/igemm/fprop_dgrad.cuh"
#include "cuda/igemm/wgrad.cuh"
#include "cuda/igemm/smem_tile.cuh"
#include "cuda/igemm/tile_loader.cuh"
#include "cuda/igemm/warp_mma.cuh"
#include "cuda/igemm/warp_simt.cuh"
#include "cuda/igemm/sliced_k.cuh"
#include "cuda/igemm/bias.cuh"
#include "cuda/igemm/strips.cuh"

using Gemm = conditional_t<kOp == kWgrad, Wgrad, FpropDgrad>;
using TileA = SmemTile<Gemm::IteratorA::kKMajor, kBlockM>;
using TileB = SmemTile<Gemm::IteratorB::kKMajor, kBlockN>;
using LoaderA = TileLoader<Gemm, Gemm::IteratorA, TileA, 0>;
using LoaderB = TileLoader<Gemm, Gemm::IteratorB, TileB, TileA::kBytes>;
using Fragments = conditional_t<kTensorCores, MmaFragments<TileA, TileB>, SimtFragments<TileA, TileB>>;
using Strips = conditional_t<kOutChannelsFirst, ColumnStrips<Gemm, Fragments>, RowStrips<Gemm, Fragments>>;

constexpr int kStageBytes = TileA::kBytes + TileB::kBytes;
// The block takes a k-tile in k-groups. In each, every one of its kWarpsK slices has one set of fragments.
constexpr int kKGroupSize = Fragments::kK * kWarpsK, kKGroups = kBlockK / kKGroupSize;
static_assert(kBlockK % kKGroupSize == 0 && kStages >= 2);
static_assert(kStages * kStageBytes <= kSmemBytes && Strips::kBytes <= kSmemBytes);

// A thread issues its copies of a k-tile in shares, one in each k-group, so that the MMAs never wait behind them all.
// The later shares have less time to arrive, so a k-tile is not divided if it has few copies, or is the only one in
// flight.
constexpr int kCopies = LoaderA::kAccesses + LoaderB::kAccesses, kFewestInShare = 4;
constexpr int kShares = kRefills && kStages > 2 ? const_max(const_min(kKGroups, kCopies / kFewestInShare), 1) : 1;

// It is a template because only FpropDgrad has a direct sum. See padded_filter.cuh.
template <class Gemm>
DEVICE void leave_out_padded_weights(Accumulators& acc, const Gemm& gemm, const WarpTile& warp, const Element* a,
                                     const Element* b) {
  if (warp.k_slice > 0) return;
  sum_nans_again<kAccN>(acc, [&](int i, int j) {
    const int row = acc_coordinate<kLanesM, Fragments::kRunM>(warp.lane / kLanesN, i);
    const int column = acc_coordinate<kLanesN, Fragments::kRunN>(warp.lane % kLanesN, j);
    return gemm.direct_sum(a, b, warp.first_m + row, warp.first_n + column);
  });
}

extern "C" __global__ void __launch_bounds__(kThreads)
implicit_gemm(const Element* a, const Element* b, Out* out, EPILOGUE_PARAMETERS, long long batch,
              Given<Input::Sizes, kAnySize> given) {
  const long long slab_elements = count_of(given);
  const Gemm gemm(batch, sizes_of<Input::Sizes>(given));
  const WarpTile warp;
  const EpilogueOp epilogue = EPILOGUE_ARGUMENTS;
  await_earlier_launches();
  LoaderA loader_a(gemm, a);
  LoaderB loader_b(gemm, b);
  // A k-tile past the end fills its stage with zeros and reads nothing, which spares the main loop a branch.
  auto begin_k_tile = [&](Index k_tile, unsigned stage) {
    k_tile = keep_in_register(k_tile);  // knowing it to be small, the compiler would divide it in 8 bits, more slowly
    loader_a.begin(k_tile, stage);
    loader_b.begin(k_tile, stage);
  };
  auto load_share = [&](int share) {
    int first = ceil_div(share * kCopies, kShares), end = ceil_div((share + 1) * kCopies, kShares);
    loader_a.load(first, end);
    loader_b.load(first - LoaderA::kAccesses, end - LoaderA::kAccesses);
    if (share == kShares - 1) cp_async_commit();
  };
  auto load_fragments = [&](unsigned stage, int k_group) {
    return Fragments(stage, warp, warp.k_slice * Fragments::kK, k_group * kKGroupSize);
  };

  // Prologue: fill every stage, and wait for the first. Of the last stage's shares, the main loop issues all but one.
  constexpr int kFullStages = kShares == 1 ? kStages : kStages - 1;
  const unsigned first_stage = smem_base(), last_stage = first_stage + (kStages - 1) * kStageBytes;
#pragma unroll 1
  for (int k_tile = 0; k_tile < kFullStages; ++k_tile) {
    begin_k_tile(k_tile, first_stage + k_tile * kStageBytes);
#pragma unroll
    for (int share = 0; share < kShares; ++share) load_share(share);
  }
  if constexpr (kFullStages < kStages) {
    begin_k_tile(kStages - 1, last_stage);
    load_share(0);
  }
  const WarpBias warp_bias(epilogue, gemm.tile, warp);
  Accumulators acc = {};
  cp_async_wait<kFullStages - 1>();
  __syncthreads();

  // Main loop. It counts by the k-tile that it begins to load, which is kStages ahead of the one that it multiplies.
  unsigned stage = first_stage;
  Fragments fragments = load_fragments(stage, 0);
#pragma unroll 1
  for (Index k_tile = kStages; k_tile < gemm.tile.k_tiles + kStages; ++k_tile) {
#pragma unroll
    for (int k_group = 1; k_group < kKGroups; ++k_group) {
      Fragments next = load_fragments(stage, k_group);
      if (k_group < kShares) load_share(k_group);
      fragments.mma(acc);
      fragments = next;
    }
    // One barrier says both that the next stage has arrived and that every warp has read all of this one.
    cp_async_wait<kStages - 2>();
    __syncthreads();
    if constexpr (kRefills) begin_k_tile(k_tile, stage);
    stage = stage == last_stage ? first_stage : stage + kStageBytes;
    Fragments next = load_fragments(stage, 0);
    if constexpr (kRefills) load_share(0);
    else cp_async_commit();  // an empty group keeps the waits in step with the stages
    fragments.mma(acc);
    fragments = next;
  }
  cp_async_commit();  // a wait covers only committed copies, and the last share's zeros must not land in the epilogue
  cp_async_wait<0>();
  __syncthreads();

  // Epilogue.
  if constexpr (kWarpsK > 1) reduce_k_slices(acc, warp);
  if constexpr (kZerosMeetInputs) leave_out_padded_weights(acc, gemm, warp, a, b);
  const Strips strips = {gemm, warp};
  if (!strips.takes_part()) return;
  if (epilogue.has_bias()) warp_bias.add_to<Fragments::kRunN>(acc, warp);
  if constexpr (EpilogueOp::kHasResidual) add_residual(acc, strips, epilogue);
  store_tile(acc, strips, epilogue, out + (kSplitK > 1 ? blockIdx.y * slab_elements : 0));
}
