// The constants of wgrad.c, beside those of the geometry and the tiling. convtune puts a kernel's own values in place
// of these.
#pragma once

#define kBlockK 64L  // pixels in a strip, at most
#define kSplitK 2L  // tasks that share a tile's pixels
#define kSumsPerTask 4096L  // elements of dw in a task of split_sum
