// The constants of halo.cu. convtune puts a kernel's own values in place of these, which are for
// 32x64x56x56:64x64x3x3:pad=1.
#pragma once
#include "cuda/include/axis.cuh"
#include "cuda/include/epilogue.cuh"

// The problem, once its channels have been widened to whole chunks. See widening.py.
constexpr Op kOp = kFprop;
using Element = Half;
using Out = Half;
using EpilogueOp = Epilogue<Element, true, false, Clamp>;  // enabled, with a residual, the activation
using Index = Index32;
using H = Axis<56, 56, 3, 1, 1, 1>;  // size, out, taps, pad, stride, dilation
using W = Axis<56, 56, 3, 1, 1, 1>;
constexpr int kGroups = 1;
constexpr int kGroupChannels = 64;  // channels of x in a group
constexpr int kGroupFilters = 64;  // channels of y in a group

// These describe x and w as they are in memory, before widening.
constexpr int kMerged = 1;  // so many of their groups make one of ours
constexpr int kPlainChannels = 64;  // in one of theirs
constexpr int kFold = 1;  // so many of their columns make one of ours
constexpr int kShift = 0;  // the padding that is folded in with them
constexpr int kPlainWidth = 56;
constexpr int kPlainTaps = 3;  // along the width
constexpr bool kIsNarrow = false;  // x is read, or written, an element at a time
constexpr bool kXChannelsFirst = false;  // only if it is narrow
constexpr bool kWChannelsFirst = false;  // only if it is narrow or merged

// Through every tap and phase, pixel 0 reads the input from the lowest place to kReach further on.
constexpr int kLowestH = -1;
constexpr int kReachH = 2;
constexpr int kLowestW = -1;
constexpr int kReachW = 2;

// The tiling.
constexpr int kTileH = 8;  // the pixels of a patch
constexpr int kTileW = 56;
constexpr int kBlockN = 64;  // the output channels of a block
constexpr int kWarps = 8;
constexpr int kWarpM = 112;  // pixels and channels that a warp takes at a time
constexpr int kWarpN = 32;
constexpr int kStages = 1;  // patches in shared memory
constexpr int kBlocksPerSm = 1;
constexpr int kSmemBytes = 170240;  // dynamic shared memory at the launch
