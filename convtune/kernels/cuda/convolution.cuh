// The convolution that a family's kernel computes. The values here are for 32x64x56x56:64x64x3x3:pad=1.
// The depthwise kernels take each channel of x for a group.
#pragma once
#include "cuda/include/epilogue.cuh"
#include "cuda/include/sizes.cuh"

enum Op { kFprop, kDgrad, kWgrad };

// One spatial axis of the forward pass. Output o, tap t reads input o * kStride - kPad + t * kDilation.
//
// In the run-time form both sizes are kGiven. So is the padding, unless the axis is known to have none at either end.
// Such an axis may still be cropped, unless it is `pointwise`, which means one tap and no cropping.
template <int size_, int out_, int taps, int pad_, int stride, int dilation, bool pointwise = false> struct Axis {
  static constexpr int kSize = size_, kOut = out_, kTaps = taps, kPad = pad_, kStride = stride, kDilation = dilation;
  static constexpr bool kIsExact = kSize != kGiven, kIsPointwise = pointwise;

  Size<kSize> size;
  Size<kOut> out;
  Size<kPad> pad;
};

// The depth of a 2-D convolution, and also the height of a 1-D one.
using UnitAxis = Axis<1, 1, 1, 0, 1, 1>;

// ---- Constants. convtune puts a kernel's own values in place of these. ----
constexpr Op kOp = kFprop;
using Element = Half;
using Out = Half;  // float for a slab of split-K
using EpilogueOp = Epilogue<Element, true, false, Clamp>;  // enabled, with a residual, the activation
using Index = Index32;
using D = UnitAxis;
using H = Axis<56, 56, 3, 1, 1, 1>;  // size, out, taps, pad, stride, dilation
using W = Axis<56, 56, 3, 1, 1, 1>;
constexpr int kGroups = 1;
constexpr int kGroupChannels = 64;  // channels of x in a group
constexpr int kGroupFilters = 64;  // channels of y in a group
// ---- End of the constants. ----

constexpr bool kAnySize = !(D::kIsExact && H::kIsExact && W::kIsExact);
constexpr int kFilterTaps = D::kTaps * H::kTaps * W::kTaps;
constexpr int kChannelsX = kGroups * kGroupChannels, kChannelsY = kGroups * kGroupFilters;

// The input is x and the output y, except in dgrad, where they are dy and dx.
constexpr int kGroupInputs = kOp == kDgrad ? kGroupFilters : kGroupChannels, kInputChannels = kGroups * kGroupInputs;
constexpr int kGroupOutputs = kOp == kDgrad ? kGroupChannels : kGroupFilters, kOutputChannels = kGroups * kGroupOutputs;
constexpr int kGemmN = kOp == kWgrad ? kFilterTaps * kGroupChannels : kGroupOutputs;  // of one group

using Offset = Predicated<Index>;
