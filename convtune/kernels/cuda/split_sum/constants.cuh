// The constants of split_sum.cu. convtune puts a kernel's own values in place of these.
#pragma once
#include "cuda/include/epilogue.cuh"

using Element = Half;  // of the bias and the residual
using Out = Half;
using Index = Index32;
constexpr int kThreads = 128;
constexpr int kVector = 4;  // adjacent elements that a thread sums
constexpr int kSplits = 16;
constexpr int kLanesPerVector = 2;  // which share its slabs

using EpilogueOp = Epilogue<Element, true, false, Clamp>;  // enabled, with a residual, the activation
constexpr Index kChannelStride = 1;  // in the result: 1 if its channels are last, and otherwise the pixels of an image
constexpr int kGroups = 1;
constexpr int kGroupWidth = 256;  // channels of the result in a group
constexpr int kGroupBiases = 256;  // channel n of a group takes its bias number n % kGroupBiases; see packing/
