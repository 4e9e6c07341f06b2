// The constants that every depthwise kernel has, here and in planar/. convtune puts a kernel's own values in place of
// these, which are for 32x144x56x56:144x1x3x3:pad=1:groups=144.
#pragma once
#include "cuda/include/axis.cuh"
#include "cuda/include/epilogue.cuh"

// The problem.
constexpr Op kOp = kFprop;
using Element = Half;
using Out = Half;  // float for a slab of split-K
using EpilogueOp = Epilogue<Element, true, false, Clamp>;  // enabled, with a residual, the activation
using Index = Index32;
using D = UnitAxis;
using H = Axis<56, 56, 3, 1, 1, 1>;  // size, out, taps, pad, stride, dilation
using W = Axis<56, 56, 3, 1, 1, 1>;
constexpr int kChannelsX = 144;
constexpr int kMultiplier = 1;  // channel k of y belongs to channel k / kMultiplier of x

// The tiling.
constexpr int kThreads = 128;
constexpr int kTileH = 2;  // a thread's outputs
constexpr int kTileW = 2;
constexpr int kChunkT = 1;  // the part of the filter that is unrolled together. Only in wgrad has it any depth.
constexpr int kChunkR = 3;
constexpr int kChunkS = 3;
constexpr int kSplitK = 1;  // wgrad's gridDim.y
constexpr int kSmemBytes = 28672;  // dynamic shared memory at the launch
