// With channels last, a thread takes a vector of channels, and loads its window straight from global memory.
#pragma once
#include "cuda/depthwise/nhwc_constants.cuh"
#include "cuda/depthwise/thread_tile.cuh"

constexpr int kVectorX = const_max(kVectorY / kMultiplier, 1);
constexpr int kTilesPerBlock = kThreads / kThreadsC;
static_assert(kChannelsY % kVectorY == 0);

using InputVector = Vector<Element, kOp == kDgrad ? kVectorY : kVectorX>;

// Loads the inputs for one plane of taps, from `first` on. `channels` points to the thread's own in the first pixel.
DEVICE void load_window(Window<InputVector>& window, const ThreadTile& tile, const Element* channels, Tap first) {
  const Element* base = channels + tile.input_pixel(first.t) * kInputChannels;
  window.fill(tile, first, [&](int h, int w) {
    bool valid = tile.active & tile.has_plane(first.t) & tile.has_input(h, w);
    return InputVector::load(base + ((long long)h * TileCols::kInputs + w) * kInputChannels, valid);
  });
}
