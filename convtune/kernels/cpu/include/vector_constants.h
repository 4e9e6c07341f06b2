// The constant that all C kernels have. convtune puts the CPU's own value in place of this one.
#pragma once

#define kLanes 4L  // floats in a vector: 16 for AVX-512, 8 for AVX2, and 4 for SSE and NEON
