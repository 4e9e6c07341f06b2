// The constants of im2col.c, beside those of the geometry and the tiling. convtune puts a kernel's own values in place
// of these.
#pragma once
#include "cpu/include/basics.h"

#define kBlockK 128L  // rows of the im2col in a pass, at most
#define kIsPointwise false  // whether the im2col is the input itself
#define kPrefetchesWeights false  // those of the next tile, while this one is used
