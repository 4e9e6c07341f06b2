// Fprop and dgrad from a patch of the input that is staged once, with its halo: the kernel of the family `halo`.
//
//           GEMM_M               GEMM_N   GEMM_K   A    B
//   fprop   a patch's pixels     K        R S C    x    w
//   dgrad   those of one phase   C        R S K    dy   w
//
// An implicit GEMM loads each input again for every tap, and the weights again for every tile. Here a persistent block
// keeps the weights of kBlockN output channels, and takes patch after patch through a ring of kStages. Its warps run
// every tap, and every phase of a strided dgrad, from that one copy.
//
// blockIdx.x counts the kSlabs blocks that share a patch fastest.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/halo/patch.cuh"
#include "cuda/halo/filters.cuh"
#include "cuda/halo/warp_tile.cuh"
#include "cuda/halo/store.cuh"

// Shared memory holds the filters, and then these.
constexpr int kBiasStart = kFilterBytes, kStripsStart = kBiasStart + kBiasBytes;
constexpr int kPatchesStart = kStripsStart + kWarps * kStripBytes;
static_assert(kPatchesStart + kStages * kPatchBytes <= kSmemBytes);

DEVICE void compute_patch(const Patch& patch, unsigned address, int first_n, const EpilogueOp& epilogue, Out* out) {
  const unsigned warp = threadIdx.x / kWarpSize, strip = smem_base() + kStripsStart + warp * kStripBytes;
#pragma unroll 1
  for (unsigned number = warp; number < kWarpTiles; number += kWarps) {
    const WarpTile tile(number, address, smem_base());
#pragma unroll 1
    for (int row_phase = 0; row_phase < Rows::Phase::kPhases; ++row_phase)
#pragma unroll  // so that the taps along a row are constants
      for (int col_phase = 0; col_phase < Cols::Phase::kPhases; ++col_phase) {
        const Destination to = {patch, tile, Rows::Phase(row_phase), Cols::Phase(col_phase), first_n + tile.first_n};
        Accumulators acc;
        tile.start_at_bias(acc, smem_base() + kBiasStart);
        tile.multiply(acc, to.rows, to.cols);
        store(acc, to, strip, epilogue, out);
      }
  }
}

extern "C" __global__ void __launch_bounds__(kThreads, kBlocksPerSm)
halo(const Element* input, const Element* w, Out* out, EPILOGUE_PARAMETERS, long long batch) {
  await_earlier_launches();
  const EpilogueOp epilogue = EPILOGUE_ARGUMENTS;
  const int first_n = blockIdx.x % kSlabs * kBlockN;
  const Index patches = batch * kPatchesPerImage, first = blockIdx.x / kSlabs, stride = gridDim.x / kSlabs;
  auto address = [](unsigned turn) { return smem_base() + kPatchesStart + turn % kStages * kPatchBytes; };
  auto stage_patch = [&](unsigned turn) {
    if (Index number = first + turn * stride; number < patches)
      Patch(number).stage(address(turn), input, first_n / kGroupOutputs);
    cp_async_commit();
  };

  stage_filters(smem_base(), w, first_n);
#pragma unroll 1
  for (int turn = 0; turn < kStages - 1; ++turn) stage_patch(turn);
  stage_bias(smem_base() + kBiasStart, epilogue, first_n);
#pragma unroll 1
  for (unsigned turn = 0; first + turn * stride < patches; ++turn) {
    stage_patch(turn + kStages - 1);
    cp_async_wait<kStages - 1>();
    __syncthreads();
    compute_patch(Patch(first + turn * stride), address(turn), first_n, epilogue, out);
    __syncthreads();  // every warp has read all of this stage
  }
}
