// A maximum or an average over windows. A thread makes one pack of the output, and the caches serve the overlaps.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/memory_bound/functions.cuh"
#include "cuda/memory_bound/packs.cuh"

template <int kTapCount, int kBefore, int kAfter, int kStride, int kDilation> struct Window {
  static constexpr int kTaps = kTapCount;

  static DEVICE Size place(Size output, int tap) { return output * kStride - kBefore + Size(tap) * kDilation; }

  // The taps that lie before the end of the padding.
  static DEVICE int padded_taps(Size output, Size size) {
    Size taps = ceil_div(size + kAfter - place(output, 0), kDilation);
    return taps < kTaps ? taps : kTaps;
  }
};

// ---- Constants. convtune puts a kernel's own values in place of these. ----
using In = Half;
using Out = Half;
constexpr bool kAverages = false;
constexpr bool kCountsPadding = false;
using D = Window<1, 0, 0, 1, 1>;
using H = Window<3, 1, 1, 2, 1>;
using W = Window<3, 1, 1, 2, 1>;
// ---- End of the constants. ----

constexpr int kUnrolledTaps = const_min(W::kTaps, 5);

DEVICE bool is_inside(Size place, Size size) { return Index64(place) < Index64(size); }

extern "C" __global__ void __launch_bounds__(kThreads)
    pool(const In* input, Out* output, Size input_pitch, Size output_pitch, Size pixels, Size channels, Size depth,
         Size height, Size width, Size output_depth, Size output_height, Size output_width) {
  await_earlier_launches();
  Index64 rest = thread_in_grid();
  Size channel = next_digit(rest, ceil_div(channels, kPack)) * kPack, pixel = rest;
  if (pixel >= pixels) return;
  int count = pack_length(channel, channels);
  Size w = next_digit(rest, output_width), h = next_digit(rest, output_height), d = next_digit(rest, output_depth);

  float results[kPack], taps = 0;
#pragma unroll
  for (float& result : results) result = kAverages ? 0 : -infinity();
#pragma unroll 1
  for (int row = 0; row < D::kTaps * H::kTaps; ++row) {
    Size z = D::place(d, row / H::kTaps), y = H::place(h, row % H::kTaps);
    if (!is_inside(z, depth) || !is_inside(y, height)) continue;
    const In* from = input + ((rest * depth + z) * height + y) * width * input_pitch + channel;
#pragma unroll kUnrolledTaps
    for (int tap = 0; tap < W::kTaps; ++tap) {
      Size x = W::place(w, tap);
      if (!is_inside(x, width)) continue;
      float pack[kPack];
      load_pack(pack, from + x * input_pitch, count);
#pragma unroll
      for (int i = 0; i < kPack; ++i) results[i] = kAverages ? results[i] + pack[i] : step_maximum(results[i], pack[i]);
      ++taps;
    }
  }
  if constexpr (kAverages) {
    if (kCountsPadding) taps = D::padded_taps(d, depth) * H::padded_taps(h, height) * W::padded_taps(w, width);
#pragma unroll
    for (float& result : results) result /= fmaxf(taps, 1);
  }
  store_pack(output + pixel * output_pitch + channel, results, count);
}
