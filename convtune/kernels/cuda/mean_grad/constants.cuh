// The constants of mean_grad.cu. convtune puts a kernel's own values in place of these, which are for
// 32x7x7x2048:mean=1,2.
#pragma once
#include "cuda/include/ptx.cuh"

using Element = Half;
using Index = Index32;
constexpr int kThreads = 256;
constexpr int kVector = 8;  // elements in a store
constexpr int kPerThread = 2;  // stores

// Neighbouring axes of one kind are merged, so they alternate between averaged and kept.
constexpr int kRank = 3;
constexpr bool kInnermostAveraged = false;
__device__ constexpr long long kSizes[] = {2048, 49, 1};  // innermost first; that of the outermost is not used
