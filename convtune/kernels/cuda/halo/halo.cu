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

// Sums output channel n of the block, for pixel m of the patch, one product at a time. See padded_filter.cuh.
DEVICE float direct_sum(unsigned patch, Rows::Phase rows, Cols::Phase cols, unsigned m, unsigned first_n, unsigned n) {
  auto element = [](unsigned start, unsigned chunk, unsigned e) {
    return Vector<Element, 1>{ld_shared<sizeof(Element)>(start + chunk * kChunkBytes + e * sizeof(Element))}[0];
  };
  float sum = Vector<float, 1>{ld_shared<sizeof(float)>(smem_base() + kBiasStart + n * sizeof(float))}[0];
#pragma unroll 1
  for (unsigned k = 0; k < rows.taps * cols.taps * kGroupInputs && sum == sum; ++k) {
    const auto [r, s] = cols.divmod_taps(k / kGroupInputs);
    const unsigned c = k % kGroupInputs, tap = rows.filter_tap(r) * W::kTaps + cols.filter_tap(s);
    if (!connects(c, tap, (first_n + n) % kGroupOutputs)) continue;
    const unsigned to_tap = Rows::place_of_tap(rows, r) * kRowPitch + Cols::place_of_tap(cols, s) * kPixelPitch;
    const unsigned filters = filters_of_tile(n / kChunk) + tap * kTapChunks + filters_of_chunk(c / kChunk);
    const unsigned filter = kOp == kFprop ? n : c, channel = kOp == kFprop ? c : n;
    sum += element(patch, first_chunk(m, n) + to_tap, c) *
           element(smem_base(), filters + filter % kChunk * kFilterPitch, channel % kChunk);
  }
  return sum;
}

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
        if constexpr (kZerosMeetInputs)
          sum_nans_again<2 * kGroupMmas>(acc, [&](int i, int j) {
            return direct_sum(address, to.rows, to.cols, tile.m(i), first_n, tile.n(j));
          });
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
