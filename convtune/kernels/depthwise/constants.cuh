// The constants of fprop_dgrad.cu and wgrad.cu. convtune puts a kernel's own values in place of these, which are
// for 32x144x56x56:144x1x3x3:pad=1:groups=144.
#pragma once
#include "common/axis.cuh"
#include "common/ptx.cuh"

// The problem. Tensors are NHWC and KRSC.
constexpr Op kOp = kFprop;
using Element = Half;
using Out = Half;  // float for a slab of split-K
using Index = Index32;
using H = Axis<56, 56, 3, 1, 1, 1>;  // size, out, taps, pad, stride, dilation
using W = Axis<56, 56, 3, 1, 1, 1>;
constexpr int kChannelsX = 144;
constexpr int kMultiplier = 1;  // channel k of y belongs to channel k / kMultiplier of x

// The tiling.
constexpr int kThreads = 128;
constexpr int kThreadsC = 18;  // the parameter `block_c`: threads along the channels
constexpr int kVectorY = 8;  // the parameter `channels`: a thread's channels of y
constexpr int kTileH = 2;  // a thread's outputs
constexpr int kTileW = 2;
constexpr int kChunkR = 3;  // the part of the filter that is unrolled together
constexpr int kChunkS = 3;
constexpr int kSplitK = 1;  // wgrad's gridDim.y
constexpr int kSmemBytes = 2592;  // dynamic shared memory at the launch

// If kStagedW is not 0, a block is a rectangle so many tiles wide, whose patch of the input is in shared memory.
constexpr int kStagedW = 0;
constexpr int kPatchH = 1;
constexpr int kPatchW = 1;
constexpr int kPatchTop = -1;  // the patch's corner, from the first tile's `base`
constexpr int kPatchLeft = -1;
