// Depthwise wgrad on NCHW tensors. A block keeps its channels, and walks over their boxes through the batch, bringing
// each box of dy and its patch of x into shared memory. A thread has an accumulator for each tap of one filter.
// blockIdx.y is the split of K. A filter with too many taps for the registers goes a chunk to a block.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/depthwise/block_sum.cuh"
#include "cuda/planar/box.cuh"

static_assert(kAnySize || InputLayout::kBytes + OutputLayout::kBytes <= kSmemBytes);

extern "C" __global__ void __launch_bounds__(kThreads)
planar_wgrad(const Element* dy, const Element* x, Out* out, Given<Sizes, kAnySize> given) {
  await_earlier_launches();
  const Sizes sizes = sizes_of<Sizes>(given);
  const Index batch = count_of(given);
  const Tap first = Tap::first_of_chunk(blockIdx.x % kChunks);
  const int channel_box = blockIdx.x / kChunks, team = threadIdx.x / kTeamSize, member = threadIdx.x % kTeamSize;
  const bool active = (team < kTeams) & (channel_box * kTeams + team < kChannelsY);

  float acc[kChunkT][kChunkR][kChunkS] = {};
#pragma unroll 1
  for (Index box_number = blockIdx.y; box_number < batch * sizes.boxes_per_image; box_number += kSplitK) {
    const Box box(sizes, channel_box, box_number);
    const StagedInput inputs = box.inputs(0);
    const StagedOutput outputs = box.outputs(sizes.input.bytes);
    inputs.load(x, batch);
    outputs.load(dy, batch);
    cp_async_commit();
    cp_async_wait<0>();
    __syncthreads();

#pragma unroll 1
    for (unsigned number = member; number < box.tiles() && active; number += kTeamSize) {
      const ThreadTile tile = box.tile(number);
      if (!tile.active) continue;
      float gradients[kTileH][kTileW];
      for_each_output([&](int i, int j) {
        gradients[i][j] = tile.has_output(i, j) ? read_float(box.address(outputs, team, tile, i, j)) : 0.0f;
      });
#pragma unroll
      for (int t = 0; t < kChunkT; ++t) {
        if (!tile.has_plane(first.t + t)) continue;
        Window<float> window;
        box.read(window, inputs, team / kMultiplier, tile, first + Tap{t, 0, 0});
        for_each_output([&](int i, int j) {
          // Past the edge of dy, a zero times an infinite x would spoil a tap that never reads it.
          if (!tile.has_output(i, j)) return;
          for_each_tap(first, [&](int r, int s) { acc[t][r][s] += gradients[i][j] * window.at(i, r, j, s); });
        });
      }
    }
    __syncthreads();
  }
  store_block_sums<kTeams, kTeamSize, 1>(&acc[0][0][0], team, member, channel_box * kTeams, first, out);
}
