// The constants of transpose.cu. convtune puts a kernel's own values in place of these, which take 64x56x56 images
// from NCHW to NHWC.
#pragma once
#include "cuda/include/ptx.cuh"

using From = Half;
using To = Half;
using Index = Index32;
constexpr int kThreads = 256;
constexpr int kRows = 64;
constexpr int kCols = 3136;
constexpr int kTileRows = 64;
constexpr int kTileCols = 64;
constexpr int kPitch = 66;  // of the tile in shared memory: an odd number of banks
