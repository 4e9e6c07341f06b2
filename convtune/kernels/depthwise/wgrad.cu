// Depthwise wgrad. A thread has an accumulator for each of its channels and taps, and walks over tiles of dy,
// loading each tile's window of x once. The block then adds its threads' accumulators in a fixed order. blockIdx.y is
// the split of K, and each split writes a slab. A filter with too many taps for the registers goes a chunk to a block.

#include "depthwise/constants.cuh"
#include "depthwise/thread_tile.cuh"

constexpr int kChunkTaps = kChunkR * kChunkS, kAccumulators = kVectorY * kChunkTaps;

extern "C" __global__ void __launch_bounds__(kThreads)
depthwise_wgrad(const Element* dy, const Element* x, Out* out, long long batch) {
  int thread_c = threadIdx.x % kThreadsC, tile_in_block = threadIdx.x / kThreadsC;
  int chunk = blockIdx.x % kChunks, first_r = chunk / kChunksS * kChunkR, first_s = chunk % kChunksS * kChunkS;
  int first_channel = blockIdx.x / kChunks * kThreadsC * kVectorY, channel = first_channel + thread_c * kVectorY;
  Index tiles = batch * ThreadTile::kPerImage;

  float acc[kVectorY][kChunkR][kChunkS] = {};
#pragma unroll 1
  for (Index turn = 0; turn < tiles; turn += kSplitK * kTilesPerBlock) {
    Index number = turn + blockIdx.y * kTilesPerBlock + tile_in_block;
    bool active = (tile_in_block < kTilesPerBlock) & (channel < kChannelsY) & (number < tiles);
    ThreadTile tile = ThreadTile::numbered(number, active);
    Window window;
    window.load(tile, x + channel / kMultiplier, first_r, first_s);
    const Element* corner = dy + (tile.output_pixel() * kChannelsY + channel);
    for_each_output([&](int i, int j) {
      const Element* from = corner + ((long long)i * W::kOut + j) * kChannelsY;
      float gradients[kVectorY];
      Vector<Element, kVectorY>::load(from, tile.has_output(i, j)).widen(gradients);
      // Past the edge of dy, a zero times an infinite x would spoil a tap that never reads it.
      if (!(tile.rows.has_output(i) & tile.cols.has_output(j))) return;
      for_each_tap([&](int r, int s) {
        const InputVector inputs = window.at(i, r, j, s);
#pragma unroll
        for (int k = 0; k < kVectorY; ++k) acc[k][r][s] += gradients[k] * inputs[k / kMultiplier];
      });
    });
  }

  constexpr int kPitch = kAccumulators | 1;  // odd, so that lanes fall in different banks
  static_assert(kOp != kWgrad || kThreads * kPitch * sizeof(float) <= kSmemBytes);
  float* partials = reinterpret_cast<float*>(smem);  // [thread][accumulator]
#pragma unroll
  for (int i = 0; i < kAccumulators; ++i)
    partials[threadIdx.x * kPitch + i] = acc[i / kChunkTaps][i / kChunkS % kChunkR][i % kChunkS];
  __syncthreads();

#pragma unroll 1
  for (unsigned i = threadIdx.x; i < kThreadsC * kAccumulators; i += kThreads) {
    float total = 0;
#pragma unroll 8
    for (int other = 0; other < kTilesPerBlock; ++other)
      total += partials[(other * kThreadsC + i / kAccumulators) * kPitch + i % kAccumulators];
    unsigned k = first_channel + i / kChunkTaps, r = first_r + i / kChunkS % kChunkR, s = first_s + i % kChunkS;
    Index offset = ((Index(blockIdx.y) * kChannelsY + k) * H::kTaps + r) * W::kTaps + s;
    if (k < kChannelsY) Vector<Out, 1>::rounded(&total).store(out + offset);
  }
}
