// Depthwise wgrad. A thread has an accumulator for each of its channels and taps, and walks over tiles of dy,
// loading each tile's window of x once. The block then adds its threads' accumulators. blockIdx.y is the split of K,
// and each split writes a slab. A filter with too many taps for the registers goes a chunk to a block.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/depthwise/block_sum.cuh"
#include "cuda/depthwise/nhwc_window.cuh"

extern "C" __global__ void __launch_bounds__(kThreads)
depthwise_wgrad(const Element* dy, const Element* x, Out* out, Given<TileSizes, kAnySize> given) {
  await_earlier_launches();
  const TileSizes sizes = sizes_of<TileSizes>(given);
  int thread_c = threadIdx.x % kThreadsC, tile_in_block = threadIdx.x / kThreadsC;
  const Tap first = Tap::first_of_chunk(blockIdx.x % kChunks);
  int first_channel = blockIdx.x / kChunks * kThreadsC * kVectorY, channel = first_channel + thread_c * kVectorY;
  Index tiles = count_of(given) * sizes.tiles_per_image();

  float acc[kVectorY][kChunkT][kChunkR][kChunkS] = {};
#pragma unroll 1
  for (Index turn = 0; turn < tiles; turn += kSplitK * kTilesPerBlock) {
    Index number = turn + blockIdx.y * kTilesPerBlock + tile_in_block;
    bool active = (tile_in_block < kTilesPerBlock) & (channel < kChannelsY) & (number < tiles);
    ThreadTile tile = ThreadTile::numbered(sizes, number, active);
    const Element* corner = dy + (tile.output_pixel() * kChannelsY + channel);
    Vector<Element, kVectorY> gradients[kTileH][kTileW];
    for_each_output([&](int i, int j) {
      const Element* from = corner + ((long long)i * sizes.cols.outputs + j) * kChannelsY;
      gradients[i][j] = Vector<Element, kVectorY>::load(from, active & tile.has_output(i, j));
    });
#pragma unroll
    for (int t = 0; t < kChunkT; ++t) {
      Window<InputVector> window;
      load_window(window, tile, x + channel / kMultiplier, first + Tap{t, 0, 0});
      for_each_output([&](int i, int j) {
        // Past the edge of dy, a zero times an infinite x would spoil a tap that never reads it.
        if (!tile.has_output(i, j)) return;
        float gradient[kVectorY];
        gradients[i][j].widen(gradient);
        for_each_tap(first, [&](int r, int s) {
          const InputVector inputs = window.at(i, r, j, s);
#pragma unroll
          for (int k = 0; k < kVectorY; ++k) acc[k][t][r][s] += gradient[k] * inputs[k / kMultiplier];
        });
      });
    }
  }
  store_block_sums<kThreadsC, kTilesPerBlock, kVectorY>(&acc[0][0][0][0], thread_c, tile_in_block, first_channel, first,
                                                        out);
}
