// The constants of implicit_gemm.cu. convtune puts a kernel's own values in place of these, which are for
// 32x256x14x14:256x256x3x3:pad=1.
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
using H = Axis<14, 14, 3, 1, 1, 1>;  // size, out, taps, pad, stride, dilation
using W = Axis<14, 14, 3, 1, 1, 1>;
constexpr int kGroups = 1;
constexpr int kGroupChannels = 256;  // channels of x in a group
constexpr int kGroupFilters = 256;  // channels of y in a group
constexpr int kGroupBiases = 256;  // column n of a group takes its bias number n % kGroupBiases; see packing/
constexpr bool kChannelsFirst = false;  // A and B are NCDHW and KCTRS, and so is dw. Otherwise channels are last.
constexpr bool kOutChannelsFirst = false;  // the same for the output of fprop or dgrad
constexpr bool kRoundedB = false;  // to tf32, already

// The tiling.
constexpr bool kTensorCores = true;  // the family `mma`, and otherwise `simt`
constexpr int kBlockM = 128;
constexpr int kBlockN = 128;
constexpr int kBlockK = 32;
constexpr int kWarpsM = 2;
constexpr int kWarpsN = 2;
constexpr int kWarpsK = 1;  // sliced-K: so many warps share each output
constexpr int kStages = 4;
constexpr int kSplitK = 1;  // gridDim.y

// These follow from the problem and the config together.
constexpr int kVectorA = 8;  // elements in one access to global memory
constexpr int kVectorB = 8;
constexpr int kVectorOut = 8;
constexpr int kRowSpanA = 32;  // elements of a row that neighbouring threads load: one or more whole panels
constexpr int kRowSpanB = 32;
constexpr bool kRefills = true;  // false if the prologue loads all of a block's k-tiles
constexpr int kSmemBytes = 65536;  // dynamic shared memory at the launch
