// The constants of strided.cu. convtune puts a kernel's own values in place of these, which take every other
// column of a matrix 128 wide.
#pragma once
#include "cuda/include/ptx.cuh"

using From = float;
using To = Half;
using Index = Index32;
constexpr int kThreads = 256;
constexpr int kPerThread = 4;  // elements

// Axes are innermost first, and strides are in elements.
constexpr int kRank = 2;
__device__ constexpr long long kSizes[] = {64, 1};  // that of the outermost is not used
__device__ constexpr long long kSourceStrides[] = {2, 128};
__device__ constexpr long long kTargetStrides[] = {1, 64};
constexpr long long kSourceOrigin = 0;  // the offset of the first element, where a stride is negative
constexpr long long kTargetOrigin = 0;
