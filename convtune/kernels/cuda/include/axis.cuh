// The types in which a convolution's constants are written.
#pragma once

enum Op { kFprop, kDgrad, kWgrad };

// One spatial axis of the forward pass. Output o, tap t reads input o * kStride - kPad + t * kDilation.
template <int size, int out, int taps, int pad, int stride, int dilation> struct Axis {
  static constexpr int kSize = size, kOut = out, kTaps = taps, kPad = pad, kStride = stride, kDilation = dilation;
};

// The depth of a 2-D convolution, and also the height of a 1-D one.
using UnitAxis = Axis<1, 1, 1, 0, 1, 1>;
