// With channels last, a thread takes a vector of channels, and loads its window straight from global memory.
#pragma once
#include "cuda/depthwise/thread_tile.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
constexpr int kThreadsC = 8;  // the parameter `block_c`: threads along the channels
constexpr int kVectorY = 8;  // the parameter `channels`: a thread's channels of y

// If kStagedW is not 0, a block is a rectangle so many tiles wide, whose patch of the input is in shared memory.
constexpr int kStagedW = 0;
constexpr int kPatchH = 1;
constexpr int kPatchW = 1;
constexpr int kPatchTop = -1;  // the patch's corner, from the first tile's `base`
constexpr int kPatchLeft = -1;
// ---- End of the constants. ----

constexpr int kVectorX = const_max(kVectorY / kMultiplier, 1);
constexpr int kTilesPerBlock = kThreads / kThreadsC;
static_assert(kChannelsY % kVectorY == 0);

using InputVector = Vector<Element, kOp == kDgrad ? kVectorY : kVectorX>;

// Loads the inputs for one plane of taps, from `first` on. `channels` points to the thread's own in the first pixel.
DEVICE void load_window(Window<InputVector>& window, const ThreadTile& tile, const Element* channels, Tap first) {
  const Element* base = channels + tile.input_pixel(first.t) * kInputChannels;
  window.fill(tile, first, [&](int h, int w) {
    bool valid = tile.active & tile.has_plane(first.t) & tile.has_input(h, w);
    return InputVector::load(base + ((long long)h * tile.cols.sizes.inputs + w) * kInputChannels, valid);
  });
}
