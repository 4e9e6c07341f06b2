// The constants of warp_specialized.cu. convtune puts a kernel's own values in place of these, which are for
// 32x256x14x14:256x256x3x3:pad=1.
#pragma once
#include "cuda/include/axis.cuh"
#include "cuda/include/epilogue.cuh"

// The problem. Tensors are NHWC and KRSC, in one group.
constexpr Op kOp = kFprop;
using Element = Half;
using Out = Half;  // float for a slab of split-K
using EpilogueOp = Epilogue<Element, true, false, Clamp>;  // enabled, with a residual, the activation
using Index = Index32;
using D = UnitAxis;
using H = Axis<14, 14, 3, 1, 1, 1>;  // size, out, taps, pad, stride, dilation
using W = Axis<14, 14, 3, 1, 1, 1>;
constexpr int kChannels = 256;  // of x
constexpr int kFilters = 256;  // channels of y
constexpr bool kHasDepth = false;  // whether the im2col tensor map has five axes, and not four
constexpr int kLowerD = 0;  // its lower corner
constexpr int kLowerH = -1;
constexpr int kLowerW = -1;

// The tiling.
constexpr int kBlockM = 128;
constexpr int kBlockN = 128;
constexpr int kConsumers = 2;  // warpgroups
constexpr bool kPingPong = false;  // they take work tiles in turn, and otherwise share each one's rows
constexpr int kStages = 4;
constexpr int kSplitK = 1;
constexpr int kRasterGroup = 1;  // the parameter `band`: tiles go down so many rows before they go across

constexpr bool kTmaStore = true;  // for 16-bit results, unless a strided dgrad scatters them
constexpr int kStrips = 2;  // of shared memory, through which a warp stores those
constexpr int kProducerRegisters = 40;  // for each thread, after setmaxnreg
constexpr int kConsumerRegisters = 232;
constexpr int kSmemBytes = 163920;  // dynamic shared memory at the launch
