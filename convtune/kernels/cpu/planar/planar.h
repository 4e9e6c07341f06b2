// The tiling of planar.c and planar_wgrad.c.
#pragma once
#include "cpu/include/basics.h"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
// The accumulators: rows by vectors of the output or, in wgrad, rows by columns of the filter.
#define kTileH 4L
#define kTileV 1L
#define kTapRows 3L  // rows of the filter that fprop and dgrad take together: all, or one
#define kUnrollsTaps true  // those of a row of the filter
// ---- End of the constants. ----
